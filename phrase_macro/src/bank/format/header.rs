//! Finds a header by the names in it, and with it the separator.

use super::{names, sheet};
use crate::bank::model::{Format, PADDING, Row, Separator};
use crate::bank::split::lines::{Lines, SourceLine};
use crate::bank::split::{heading, line_end, rows};

/// The most title lines above a header. More are probably phrases, as when a sheet was sorted with
/// its header.
pub const MAX_TITLES: usize = 10;
/// A line with more bytes is not considered as a header, since trying each separator on it would be
/// slow.
const MAX_LENGTH: usize = 4000;

pub struct Header {
    pub offset: usize,
    pub width: usize,
    /// A header that says only `phrase` shows no separator.
    pub separator: Option<Separator>,
    pub is_below_titles: bool,
}

impl Header {
    /// Whether the header may be a phrase of a list: lines stand above it, and most of the rows
    /// below it lack its separator.
    pub fn is_doubtful(&self, text: &str, format: &Format) -> bool {
        let Some(separator) = self.separator.clone().filter(|_| self.is_below_titles) else {
            return false;
        };
        let format = Format { separator, start: line_end(text, self.offset), ..format.clone() };
        let (split, all) = sheet::rows(text, &format).fold((0, 0), |(split, all), row| {
            (split + usize::from(row.is_none_or(|row| row.width > 1)), all + 1)
        });
        split == 0 || split * 2 < all
    }
}

/// Finds the header. If a separator is `given`, no other is tried.
pub fn find(text: &str, format: &Format, given: Option<&Separator>) -> Option<Header> {
    let is_row = |line: &SourceLine| {
        !rows::is_empty_row(line.text)
            && heading::category(&line.field(), &format.category_lines).is_none()
    };
    let lines = Lines { at: format.start, ..Lines::new(text) }.filter(is_row).take(MAX_TITLES + 1);
    let lines: Vec<SourceLine> = lines.take_while(|line| line.text.len() <= MAX_LENGTH).collect();
    let split = |line: &SourceLine, separator: &Separator| {
        let format = Format { separator: separator.clone(), parts: usize::MAX, ..format.clone() };
        let row = rows::split(text, *line, &format).0.unwrap_or_default();
        (row.width, row.cells.len(), is_standard(&row), names::of(&row).is_some())
    };
    let first = |separators_of: &dyn Fn(&str) -> Vec<Separator>, wants_standard: bool| {
        lines.iter().enumerate().find_map(|(index, line)| {
            let separators =
                given.map_or_else(|| separators_of(line.text), |given| vec![given.clone()]);
            separators.into_iter().find_map(|separator| {
                let (width, cells, is_standard, has_names) = split(line, &separator);
                // Titles must have fewer cells than the header. Otherwise a vocabulary row such as
                // `word,Wort` would be taken for a header.
                let is_below_titles =
                    || lines[..index].iter().all(|title| split(title, &separator).1 < cells);
                let is_header =
                    if wants_standard { is_standard } else { has_names && is_below_titles() };
                let separator =
                    if given.is_some() { separator } else { sheet::with_any_spaces(separator) };
                is_header.then_some(Header {
                    offset: line.content,
                    width,
                    separator: Some(separator),
                    is_below_titles: index > 0,
                })
            })
        })
    };
    let any_separators =
        |line: &str| [sheet::separators(true), separators_between_words(line).collect()].concat();
    first(&any_separators, true)
        .or_else(|| lone(lines.first()?, format))
        .or_else(|| first(&|_| sheet::separators(format.is_spreadsheet), false))
}

fn is_standard(row: &Row) -> bool {
    row.names_phrase_and_clue() || row.is_split() && row.is_standard_header()
}

/// Finds a first row that says only `phrase`, as a sheet of one column has.
fn lone(line: &SourceLine, format: &Format) -> Option<Header> {
    let name = line.text.trim_matches(PADDING).to_ascii_lowercase();
    let is_header = name == "phrase" || name == "phrases" && format.is_spreadsheet;
    is_header.then_some(Header {
        offset: line.content,
        width: 2,
        separator: None,
        is_below_titles: false,
    })
}

/// Gives up to three candidate separators: runs of one to three punctuation characters, with the
/// spaces around them.
pub fn separators_between_words(line: &str) -> impl Iterator<Item = Separator> {
    let is_separator = |run: &&str| {
        let characters = run.trim();
        (1..=3).contains(&characters.chars().count())
            && !characters.contains([',', ';', '|', '"', '\t'])
    };
    line.split(char::is_alphanumeric).filter(is_separator).take(3).map(Separator::text)
}
