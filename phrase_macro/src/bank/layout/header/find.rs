//! Finds the header, and with it the separator.

use super::splitter::Splitter;
use crate::bank::layout::sheet;
use crate::bank::model::{Document, Roles, Row, names};
use crate::bank::split::cells::{PADDING, Separator};
use crate::bank::split::lines::{Lines, SourceLine};

/// More rows than this above a header are likelier phrases than a title, as in a sorted sheet.
pub const MAX_TITLES: usize = 10;
/// Enough lines to tell whether a separator is in use.
const SAMPLE: usize = 100;

pub struct Header<'a> {
    pub row: Row<'a>,
    pub roles: Roles,
    pub splitter: Splitter,
    /// What stands above it.
    pub titles: Vec<SourceLine<'a>>,
    pub body: Lines<'a>,
}

/// A row with the cells `phrase` and `clue`, wherever it stands.
pub fn standard<'a>(lines: &Lines<'a>) -> Option<Header<'a>> {
    let splitters = |line: SourceLine| {
        let has_name = line.text.to_ascii_lowercase().contains("clue");
        let signs = sheet::SEPARATORS.into_iter().rev().filter(|_| has_name);
        signs.map(|sign| Splitter::Cells(Separator::Any(sign))).collect()
    };
    search(lines, usize::MAX, splitters, |header| is_standard(&header.row))
}

pub fn is_standard(row: &Row) -> bool {
    row.has("phrase") && row.has("clue")
}

/// A first row, below any titles, with people's own names or their own separator.
pub fn own<'a>(document: &Document, lines: &Lines<'a>) -> Option<Header<'a>> {
    let splitters = |line: SourceLine| {
        let cells = ['\t', ';', ',', '|'].into_iter().filter(|&sign| line.text.contains(sign));
        let signs = signs_between_words(line.text).map(|signs| Splitter::Signs {
            signs: signs.to_owned(),
            is_in_quotes: document.is_spreadsheet(),
        });
        cells.map(|sign| Splitter::Cells(Separator::Any(sign))).chain(signs).collect()
    };
    search(lines, MAX_TITLES, splitters, |header| {
        let cell_count = |line: &SourceLine| header.splitter.cell_count(lines.text, *line);
        let is_title = |line| cell_count(line) < header.row.cells.len();
        let is_expected = matches!(header.splitter, Splitter::Cells(_))
            && (header.titles.is_empty() || document.is_spreadsheet());
        // A list may have `Question & Answer` among its phrases.
        let is_in_use = || {
            let sample: Vec<SourceLine> = header.body.clone().take(SAMPLE).collect();
            sample.iter().filter(|line| cell_count(line) > 1).count() * 2 >= sample.len().max(1)
        };
        header.row.texts().all(names::is_standard)
            || header.titles.iter().all(is_title) && (is_expected || is_in_use())
    })
}

/// A first row that says only `phrase`, as a sheet of one column has.
pub fn lone<'a>(document: &Document, lines: &Lines<'a>) -> Option<Header<'a>> {
    let mut body = lines.clone();
    let first = body.find(|line| has_text(*line))?;
    let name = first.text.trim_matches(PADDING).to_ascii_lowercase();
    if name != "phrase" && !(name == "phrases" && document.is_spreadsheet()) {
        return None;
    }
    let declared = sheet::declared(lines.clone().next()?.text);
    let sign = declared.or_else(|| sheet::separator(document, lines)?.ok()).unwrap_or('\t');
    let splitter = Splitter::Cells(Separator::Any(sign));
    let mut row = splitter.row(lines.text, first).0.ok()?;
    let phrase = row.cells.first().filter(|cell| names::is_known(cell.field.text()))?.column;
    row.width = phrase + 1;
    Some(Header {
        row,
        roles: Roles { phrase, ..Roles::default() },
        splitter,
        titles: Vec::new(),
        body,
    })
}

/// Whether it is more than an empty row, or the line that tells Excel the separator.
fn has_text(line: SourceLine) -> bool {
    !line.text.trim_matches(PADDING).is_empty() && sheet::declared(line.text).is_none()
}

fn search<'a>(
    lines: &Lines<'a>,
    max_titles: usize,
    splitters: impl Fn(SourceLine) -> Vec<Splitter>,
    is_header: impl Fn(&Header<'a>) -> bool,
) -> Option<Header<'a>> {
    let (mut rest, mut titles) = (lines.clone(), Vec::new());
    while titles.len() <= max_titles {
        let line = rest.find(|line| has_text(*line))?;
        for splitter in splitters(line) {
            let (Ok(row), end) = splitter.row(lines.text, line) else { continue };
            let Some(roles) = names::roles(&row) else {
                continue;
            };
            let mut header = Header { row, roles, splitter, titles, body: rest.clone() };
            header.body.at = end;
            if is_header(&header) {
                return Some(header);
            }
            titles = header.titles;
        }
        titles.push(line);
    }
    None
}

/// The first few runs of up to three signs, each with the spaces around it.
fn signs_between_words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |run: &&str| {
        let signs = run.trim();
        (1..=3).contains(&signs.chars().count())
            && !matches!(signs, "," | ";" | "|")
            && !signs.contains('"')
    };
    line.split(char::is_alphanumeric).filter(is_separator).take(3)
}
