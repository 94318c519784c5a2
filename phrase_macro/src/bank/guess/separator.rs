//! Guesses what splits the lines, where no header shows it.

use std::collections::BTreeMap;

use crate::bank::model::characters::{has_spaced_dash, is_invisible};
use crate::bank::model::{Document, PADDING, Row, Separator, Splitter};
use crate::bank::split::cells;
use crate::bank::split::lines::SourceLine;
use crate::rules::{MAX_INPUT, is_dash};

pub const SHEET_SIGNS: [char; 3] = [',', ';', '\t'];

/// Of a longer file, this many lines are looked at, evenly spread.
const SAMPLE: usize = 100;
const FIRST_LINES: usize = 12;
/// A run of more bytes is an ornament.
const MAX_RUN: usize = 12;
/// Two lines with a dash between spaces are likelier two faulty phrases.
const MIN_LINES_WITH_A_DASH: usize = 3;

/// A phrase may hold these signs too. Each comes before those that are part of it.
const LIKELY_SIGNS: [&str; 21] = [
    "<->", "-->", "->", "=>", "→", "⇒", "↔", "⟶", "➔", "=", "::", ": ", "：", "; ", "；", " / ",
    "/", ":", ", ", "，", " ~ ",
];

pub fn splitter(document: &Document, separator: &Separator) -> Splitter {
    let is_in_quotes = document.is_spreadsheet();
    Splitter { separator: separator.clone(), is_in_quotes, ..Splitter::default() }
}

/// Reads a line such as `sep=;`, with which some programs tell Excel their separator.
pub fn declared(text: &str, line: &SourceLine) -> Option<Separator> {
    let line = &text[line.content..line.end];
    let (key, rest) = line.strip_prefix('"').unwrap_or(line).split_at_checked("sep=".len())?;
    let sign = rest.chars().next().filter(|sign| SHEET_SIGNS.contains(sign) || *sign == '|')?;
    let padding = rest[1..].trim_matches(PADDING);
    (key.eq_ignore_ascii_case("sep=") && padding.is_empty()).then_some(Separator::Cells(sign))
}

/// Gives the separator that the file's name or its tabs imply, if they make it a table.
pub fn of_sheet(document: &Document, lines: &[SourceLine]) -> Option<Separator> {
    if document.has_extension("csv") {
        return Some(Separator::Cells(of_most_rows(&document.text, lines)));
    }
    let has_tab = document.text.contains('\t') && lines.iter().any(|line| line.text.contains('\t'));
    (has_tab || document.has_extension("tsv")).then_some(Separator::Cells('\t'))
}

/// A CSV file has commas, unless most of its rows use semicolons or tabs.
fn of_most_rows(text: &str, lines: &[SourceLine]) -> char {
    // How many rows have each outside quotes, and how many have it with no space after it.
    let mut votes = [(0, 0); 3];
    for line in lines {
        let (found, _) = cells::separators(text, line.content, &SHEET_SIGNS);
        for (sign, (rows, tight)) in SHEET_SIGNS.into_iter().zip(&mut votes) {
            let after = || found.iter().filter_map(|&at| text[at..].strip_prefix(sign));
            *rows += usize::from(after().next().is_some());
            *tight += usize::from(after().any(|after| !after.starts_with(' ')));
        }
    }
    let [commas, semicolons, tabs] = votes;
    let (rival, rival_votes) =
        if tabs.0 >= semicolons.0 { ('\t', tabs) } else { (';', semicolons) };
    // Punctuation has a space after it, and a separator has none.
    let wins = rival_votes.1 > commas.1
        || rival_votes.0 > commas.0
        || rival_votes.0 == commas.0 && (rival == '\t' || rival_votes.1 == commas.1);
    if rival_votes.0 * 2 > lines.len() && wins { rival } else { ',' }
}

/// Gives the separator that would make a table of the first lines alone, as in a list that has
/// grown.
pub fn of_first_lines(document: &Document, lines: &[SourceLine]) -> Option<Separator> {
    let first_lines = &lines[..lines.len().min(FIRST_LINES)];
    let found = sure_signs().into_iter().find(|separator| {
        // One row is enough to give a CSV file its semicolons.
        let is_of_csv = document.has_extension("csv") && *separator == Separator::Tight(';');
        let (least, mut split) = (if is_of_csv { 1 } else { least_lines(separator) }, 0);
        // The index is one less than the number of lines so far, which allows for a title.
        first_lines.iter().enumerate().any(|(index, line)| {
            split += LineSample::new(document, &[*line]).split(separator).count();
            split >= least && split * 4 >= index * 3
        })
    });
    found.map(as_setting)
}

fn least_lines(separator: &Separator) -> usize {
    if separator.is_spaced_dash() { MIN_LINES_WITH_A_DASH } else { 2 }
}

/// A setting splits at every comma, whatever follows it.
fn as_setting(separator: Separator) -> Separator {
    if let Separator::Tight(sign) = separator { Separator::Cells(sign) } else { separator }
}

/// Tries separators on a sample of the lines.
pub struct LineSample<'a> {
    document: &'a Document,
    lines: Vec<SourceLine<'a>>,
}

impl<'a> LineSample<'a> {
    pub fn new(document: &'a Document, lines: &[SourceLine<'a>]) -> Self {
        let size = lines.len().min(SAMPLE);
        Self { document, lines: (0..size).map(|index| lines[index * lines.len() / size]).collect() }
    }

    /// Finds signs that no phrase would hold, and that split most lines where the sheet's do not.
    pub fn separator(
        &self,
        of_sheet: Option<&Separator>,
        allows_dashes: bool,
    ) -> Option<Separator> {
        let is_usual = |count: usize| count * 4 >= self.lines.len() * 3;
        if self.lines.len() < 2
            || of_sheet.is_some_and(|separator| {
                is_usual(self.rows(separator).filter(|row| row.width > 1).count())
            })
        {
            return None;
        }
        let makes_table = |separator: &Separator| {
            let (alike, split) = (self.alike(separator), self.split(separator).count());
            // The lines of a poem may all end in a comma.
            let is_more_than_an_end = split >= 2 || split == 1 && alike == self.lines.len();
            is_usual(alike)
                && alike >= least_lines(separator)
                && is_more_than_an_end
                && !(allows_dashes && separator.is_spaced_dash())
        };
        sure_signs().into_iter().find(makes_table)
    }

    /// Trying some thirty separators on such a line would take most of the time to refuse it.
    pub fn has_huge_line(&self) -> bool {
        self.lines.iter().any(|line| line.text.len() > 1 << 16)
    }

    /// Finds what may be meant to split lines that stay whole.
    pub fn likely_separator(&self) -> Option<Separator> {
        let reaches =
            |count: usize, quarters| count >= 2 && count * 4 >= self.lines.len() * quarters;
        let sure =
            sure_signs().into_iter().find(|separator| reaches(self.split(separator).count(), 2));
        let others = LIKELY_SIGNS
            .map(Separator::signs)
            .into_iter()
            .chain([Separator::Spaces(2), Separator::signs("-")])
            .chain(self.lines.iter().take(FIRST_LINES).filter_map(|line| run_of_signs(line.text)));
        let count = |separator: &Separator| match separator {
            Separator::Signs(signs) if signs == ", " => self.commonest(separator).1,
            Separator::Signs(signs) if signs == "-" => {
                self.commonest(separator).1.min(self.split(separator).count())
            }
            _ => self.split(separator).filter(|row| !is_number(separator, row)).count(),
        };
        sure.map(as_setting)
            .or_else(|| others.into_iter().find(|separator| reaches(count(separator), 3)))
    }

    /// Gives the number of columns that most lines have, and how many lines that is.
    pub fn commonest(&self, separator: &Separator) -> (usize, usize) {
        let mut counts = BTreeMap::new();
        for row in self.rows(separator).filter(|row| row.width > 1) {
            *counts.entry(row.width).or_insert(0) += 1;
        }
        counts.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or((2, 0))
    }

    fn alike(&self, separator: &Separator) -> usize {
        if separator.counts_cells() {
            self.commonest(separator).1
        } else {
            self.split(separator).count()
        }
    }

    fn split(&self, separator: &Separator) -> impl Iterator<Item = Row<'a>> {
        self.rows(separator).filter(|row| row.cells.len() > 1)
    }

    /// Splits those of the sample's lines that may have the separator.
    pub fn rows(&self, separator: &Separator) -> impl Iterator<Item = Row<'a>> {
        let sign = match separator {
            Separator::Cells(sign) | Separator::Tight(sign) => Some(*sign),
            // A dash stands for any dash.
            Separator::Signs(signs) => signs.trim().chars().find(|&sign| !is_dash(sign)),
            _ => None,
        };
        let splitter = splitter(self.document, separator);
        let lines =
            self.lines.iter().filter(move |line| sign.is_none_or(|sign| line.text.contains(sign)));
        lines.filter_map(move |line| splitter.row(&self.document.text, *line).0.ok())
    }
}

/// These signs make a table, since no phrase would have them.
fn sure_signs() -> [Separator; 7] {
    let [arrows, slashes, dashes, dash] = [">>", "///", "---", " - "].map(Separator::signs);
    [
        Separator::Cells('|'),
        Separator::Tight(';'),
        Separator::Tight(','),
        arrows,
        slashes,
        dashes,
        dash,
    ]
}

/// Gives a line's first run of signs between spaces, such as ` ## `.
fn run_of_signs(line: &str) -> Option<Separator> {
    let is_sign = |sign: char| !(sign.is_alphanumeric() || sign == '"' || is_invisible(sign));
    let mut inner_words = line.split(' ').skip(1).take(MAX_INPUT);
    let run = inner_words
        .find(|word| (1..=MAX_RUN).contains(&word.len()) && word.chars().all(is_sign))?;
    Some(Separator::Signs(format!(" {run} ")))
}

/// Gives the dash between spaces, if even two lines of a list have one.
pub fn dash_of_two_lines(text: &str, lines: &[SourceLine]) -> Option<Separator> {
    let mut dashed = lines.iter().filter(|line| has_spaced_dash(line.text));
    (has_spaced_dash(text) && dashed.nth(1).is_some()).then(|| Separator::signs(" - "))
}

/// Whether the sign stands inside a number, as in `10:30` and `24/7`.
fn is_number(separator: &Separator, row: &Row) -> bool {
    matches!(separator, Separator::Signs(signs) if signs == ":" || signs == "/")
        && row.cells[0].field.text().ends_with(char::is_numeric)
        && row.cells[1].field.text().starts_with(char::is_numeric)
}
