//! Finds a header by the names in it, and with it the separator.

use super::names;
use super::separator::{SHEET_SIGNS, of_sheet, splitter};
use super::titles::MAX_ABOVE_A_HEADER;
use crate::bank::model::{Document, PADDING, Row, Separator};
use crate::bank::split::lines::SourceLine;

/// This many lines are enough to tell whether a separator is in use.
const SAMPLE: usize = 100;

pub struct Header<'a> {
    pub lines_above: usize,
    pub row: Row<'a>,
    pub separator: Separator,
}

/// Finds the header. If a separator is `given`, no other is tried.
pub fn find<'a>(
    document: &'a Document,
    lines: &[SourceLine<'a>],
    given: Option<&Separator>,
) -> Option<Header<'a>> {
    let search = Search { document, lines, given };
    search.standard().or_else(|| search.lone()).or_else(|| search.in_other_words())
}

/// Gives the separator of a header that too few rows follow, in a list that began as a table.
pub fn of_first_lines(document: &Document, lines: &[SourceLine]) -> Option<Separator> {
    let search = Search { document, lines: lines.get(..3)?, given: None };
    search.in_other_words().map(|header| header.separator)
}

struct Search<'s, 'a> {
    document: &'a Document,
    lines: &'s [SourceLine<'a>],
    given: Option<&'s Separator>,
}

impl<'a> Search<'_, 'a> {
    /// Finds a row with the cells `phrase` and `clue`, wherever it stands.
    fn standard(&self) -> Option<Header<'a>> {
        let has_name = |text: &str| text.to_ascii_lowercase().contains("clue");
        let separators = |line: &str| {
            let all = SHEET_SIGNS.into_iter().rev().map(Separator::Cells);
            all.filter(|separator| {
                self.given.is_none_or(|given| given == separator) && has_name(line)
            })
            .collect()
        };
        let search =
            || self.first(usize::MAX, separators, |header| header.row.names_phrase_and_clue());
        has_name(&self.document.text).then(search)?
    }

    /// Finds a first row that says only `phrase`, as a sheet of one column has.
    fn lone(&self) -> Option<Header<'a>> {
        let name = self.lines.first()?.text.trim_matches(PADDING).to_ascii_lowercase();
        if name != "phrase" && !(name == "phrases" && self.document.is_spreadsheet()) {
            return None;
        }
        let of_file = || of_sheet(self.document, self.lines).unwrap_or(Separator::Cells('\t'));
        let separator = self.given.cloned().unwrap_or_else(of_file);
        self.first(0, |_| vec![separator.clone()], |header| header.row.texts().all(names::is_known))
    }

    /// Finds a first row, below any titles, with people's own names or their own separator.
    fn in_other_words(&self) -> Option<Header<'a>> {
        let separators = |line: &str| match self.given {
            Some(given) => vec![given.clone()],
            None => (['\t', ';', ',', '|'].into_iter().filter(|&sign| line.contains(sign)))
                .map(Separator::Cells)
                .chain(signs_between_words(line).map(Separator::signs))
                .collect(),
        };
        self.first(MAX_ABOVE_A_HEADER, separators, |header| {
            names::is_header(&header.row) && self.fits(header)
        })
    }

    /// Whether the rows bear the header out. A list may have `Question & Answer` among its phrases.
    fn fits(&self, Header { lines_above, row, separator }: &Header) -> bool {
        let splitter = splitter(self.document, separator);
        let count = |line: &SourceLine| {
            splitter.row(&self.document.text, *line).0.map_or(0, |row| row.cells.len())
        };
        let is_expected =
            separator.counts_cells() && (*lines_above == 0 || self.document.is_spreadsheet());
        let sample = || self.lines[lines_above + 1..].iter().take(SAMPLE);
        let is_in_use =
            || sample().filter(|line| count(line) > 1).count() * 2 >= sample().count().max(1);
        names::is_standard(row)
            || self.lines[..*lines_above].iter().all(|title| count(title) < row.cells.len())
                && (is_expected || is_in_use())
    }

    fn first(
        &self,
        max_above: usize,
        separators: impl Fn(&str) -> Vec<Separator>,
        is_header: impl Fn(&Header) -> bool,
    ) -> Option<Header<'a>> {
        let mut lines = self.lines.iter().take(max_above.saturating_add(1)).enumerate();
        lines.find_map(|(lines_above, line)| {
            separators(line.text).into_iter().find_map(|separator| {
                let row = splitter(self.document, &separator).row(&self.document.text, *line).0;
                Some(Header { lines_above, row: row.ok()?, separator }).filter(&is_header)
            })
        })
    }
}

/// Gives the first few runs of up to three signs, each with the spaces around it.
fn signs_between_words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |run: &&str| {
        let signs = run.trim();
        (1..=3).contains(&signs.chars().count())
            && !matches!(signs, "," | ";" | "|")
            && !signs.contains('"')
    };
    line.split(char::is_alphanumeric).filter(is_separator).take(3)
}
