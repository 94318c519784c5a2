//! Whether a file is a table, and if so what separates its cells and which column is which.

use super::row::Row;
use super::separator::{looks_like_csv, separator_of_most_rows};
use crate::bank::collector::Collector;
use crate::bank::lines::{Line, Lines};
use crate::bank::problem::Table;
use crate::bank::scan;

/// More rows than this above a header are likelier phrases than a title, as in a sorted sheet.
const MAX_TITLE_ROWS: usize = 10;

pub struct Layout {
    pub separator: u8,
    pub phrase_column: usize,
    pub clue_column: usize,
    /// Where the rows of phrases start.
    pub body: usize,
    pub has_header: bool,
    /// The header's own extra column has been reported, so the cells below it need not be.
    pub has_extra_column: bool,
}

impl Layout {
    pub fn detect(text: &str, name: &str, collector: &mut Collector) -> Option<Self> {
        if let Some(layout) = Self::from_header(text, collector) {
            return Some(layout);
        }
        let has_ending = |ending: &str| name.to_ascii_lowercase().ends_with(ending);
        let first = Lines::new(text).next()?;
        let first_line = text[first.content..first.end].trim_end_matches(' ');
        let (separator, body) = match first_line.as_bytes() {
            // The line with which some programs tell Excel the separator.
            [b's', b'e', b'p', b'=', separator @ (b',' | b';' | b'\t')] => (*separator, first.end),
            _ if has_ending(".csv") => (separator_of_most_rows(text, first, collector), 0),
            _ if has_tab_between_cells(text) => (b'\t', 0),
            _ if has_ending(".tsv") => {
                if looks_like_csv(text) {
                    collector.syntax(first.content, Table::NoTabs);
                }
                (b'\t', 0)
            }
            _ => {
                if is_bar_header(first_line) {
                    collector.syntax(first.content, Table::BarHeader);
                }
                return None;
            }
        };
        Some(Self {
            separator,
            phrase_column: 0,
            clue_column: 1,
            body,
            has_header: false,
            has_extra_column: false,
        })
    }

    fn from_header(text: &str, collector: &mut Collector) -> Option<Self> {
        let has_both_words =
            |bytes| scan::has_word(bytes, b"clue") && scan::has_word(bytes, b"phrase");
        let bytes = text.as_bytes();
        if !has_both_words(bytes) {
            return None;
        }
        let mut rows = [b'\t', b';', b','].map(|separator| (separator, Row::new(text, separator)));
        let mut rows_above = 0;
        for line in Lines::new(text) {
            if line.end - line.start >= "phrase,clue".len()
                && has_both_words(&bytes[line.start..line.end])
            {
                for (separator, row) in &mut rows {
                    let Ok(end) = row.read(line.start) else { continue };
                    let Some(layout) = Self::under(row, *separator, end) else { continue };
                    if rows_above > MAX_TITLE_ROWS {
                        collector.syntax(line.content, Table::LateHeader { rows_above });
                    }
                    for cell in row.cells().iter().filter(|cell| layout.is_extra(cell.column)) {
                        collector.syntax(cell.start, Table::ExtraColumn);
                    }
                    return Some(layout);
                }
            }
            rows_above += usize::from(has_content(bytes, line));
        }
        None
    }

    /// The layout under `row`, if that is a header.
    pub fn under(row: &Row, separator: u8, end: usize) -> Option<Self> {
        Some(Self {
            separator,
            phrase_column: row.column_of("phrase")?,
            clue_column: row.column_of("clue")?,
            body: end,
            has_header: true,
            has_extra_column: row.cells().len() > 2,
        })
    }

    fn is_extra(&self, column: usize) -> bool {
        column != self.phrase_column && column != self.clue_column
    }
}

/// Whether a line is more than the separators of an empty row.
fn has_content(bytes: &[u8], line: Line) -> bool {
    let mut at = line.content;
    while at < line.end && matches!(bytes[at], b',' | b';' | b'\t' | b' ' | b'"') {
        at += 1;
    }
    at < line.end
}

fn is_bar_header(line: &str) -> bool {
    let Some((left, right)) = line.trim_matches('|').split_once('|') else { return false };
    let is = |cell: &str, word: &str| cell.trim().eq_ignore_ascii_case(word);
    is(left, "phrase") && is(right, "clue") || is(left, "clue") && is(right, "phrase")
}

fn has_tab_between_cells(text: &str) -> bool {
    let bytes = text.as_bytes();
    if !bytes.contains(&b'\t') {
        return false;
    }
    for line in Lines::new(text) {
        let mut at = line.content;
        while at < line.end && bytes[at] != b'\t' {
            at += 1;
        }
        if at < line.end && scan::skip_space(text, at, line.end, b'\n') < line.end {
            return true;
        }
    }
    false
}
