//! The table form: a phrase and an optional clue on each row.

mod layout;
mod row;
mod separator;

pub use layout::Layout;

use super::check::{check_clue, check_phrase};
use super::collector::Collector;
use super::lines::Lines;
use super::problem::Table;
use row::{Cell, Row, Unquoted};

pub fn parse(text: &str, layout: &Layout, collector: &mut Collector) {
    let mut lines = Lines::new(text);
    lines.at = layout.body;
    let mut row = Row::new(text, layout.separator);
    let mut table = Body {
        text,
        layout,
        phrase_space: Unquoted::default(),
        clue_space: Unquoted::default(),
        is_first_row: true,
        lone_one: None,
        is_numbered: false,
    };
    while let Some(line) = lines.next_checked(collector) {
        match row.read(line.start) {
            Ok(end) => {
                lines.at = end;
                table.take(&row, collector);
            }
            Err((offset, problem)) => {
                // An earlier cell of this row may have run over several lines.
                lines.at = super::scan::find(text.as_bytes(), offset, b'\n');
                collector.syntax(offset, problem);
            }
        }
    }
}

/// The rows under the header.
struct Body<'a> {
    text: &'a str,
    layout: &'a Layout,
    phrase_space: Unquoted,
    clue_space: Unquoted,
    is_first_row: bool,
    /// The place of a `1` that was the previous row's phrase.
    lone_one: Option<usize>,
    is_numbered: bool,
}

impl Body<'_> {
    fn take(&mut self, row: &Row, collector: &mut Collector) {
        let cells = row.cells();
        let cells = match cells {
            [] => return,
            // A spreadsheet pads a lone `#` with empty cells.
            [only] if self.is_lone_hash(only) => return,
            [_] if !self.is_first_row => cells,
            _ if self.is_header(row, collector) => return,
            [first, rest @ ..] if self.is_number(first, rest, collector) => return,
            _ => cells,
        };

        let (mut phrase, mut clue, mut extra) = (None, None, None);
        let (mut index, count) = (0, cells.len());
        while index < count {
            let cell = &cells[index];
            index += 1;
            if cell.column == self.layout.phrase_column {
                phrase = Some(cell);
            } else if cell.column == self.layout.clue_column {
                clue = Some(cell);
            } else if extra.is_none() && !self.layout.has_extra_column {
                extra = Some(cell);
            }
        }
        match (extra, phrase, clue) {
            (Some(extra), ..) => {
                collector
                    .syntax(extra.start, Table::ExtraCell { separator: self.layout.separator });
            }
            (None, None, Some(clue)) => collector.syntax(clue.start, Table::ClueWithoutPhrase),
            _ => {}
        }

        let mut clue_text = "";
        if let Some(clue) = clue {
            let clue = clue.written(self.text, &mut self.clue_space);
            check_clue(&clue, collector);
            clue_text = clue.text;
        }
        if let Some(phrase) = phrase {
            let phrase = phrase.written(self.text, &mut self.phrase_space);
            check_phrase(&phrase, collector);
            collector.keep(phrase.text, clue_text);
        }
    }

    fn is_lone_hash(&self, cell: &Cell) -> bool {
        let bytes = self.text.as_bytes();
        cell.end == cell.start + 1
            && bytes[cell.start] == b'#'
            && cell.column == 0
            && super::scan::byte_at(bytes, cell.end) == self.layout.separator
    }

    /// Whether the row names columns. Only a first row of `phrase` alone may, at this point.
    fn is_header(&mut self, row: &Row, collector: &mut Collector) -> bool {
        const HEADINGS: [&str; 14] = [
            "phrase", "phrases", "clue", "clues", "hint", "hints", "answer", "answers", "puzzle",
            "puzzles", "word", "words", "category", "question",
        ];
        let (text, cells) = (self.text, row.cells());
        let is_first_row = std::mem::take(&mut self.is_first_row);
        if self.layout.has_header {
            let is_header = Layout::under(row, self.layout.separator, 0).is_some();
            if is_header {
                collector.syntax(cells[0].start, Table::SecondHeader);
            }
            return is_header;
        }
        if !is_first_row {
            return false;
        }
        let is_heading = |cell: &Cell| HEADINGS.iter().any(|heading| cell.is(text, heading));
        let is_unknown = match cells {
            [only] if only.is(text, "phrase") => return true,
            [only] => only.is(text, "phrases"),
            _ => cells.iter().all(is_heading),
        };
        if is_unknown {
            collector.syntax(cells[0].start, Table::UnknownHeader);
        }
        is_unknown
    }

    /// Whether the row starts with a bullet or its own number, as a list saved from Word does.
    /// With no header to say otherwise, its phrase would pass for a clue. One error covers all.
    fn is_number(&mut self, first: &Cell, rest: &[Cell], collector: &mut Collector) -> bool {
        if self.layout.has_header || rest.is_empty() {
            return false;
        }
        let marker = &self.text.as_bytes()[first.start..first.end];
        let place = match (marker, self.lone_one.take()) {
            ([b'1'], _) if !self.is_numbered => {
                self.lone_one = Some(first.start);
                return false;
            }
            ([b'2'], Some(one)) => one,
            ([b'0'..=b'9', ..], _) if self.is_numbered => return true,
            // "1.", "a)", "(1)", a bullet, and the bullet of Word's Symbol font.
            (
                [b'1' | b'a', b'.' | b')']
                | b"(1)"
                | b"\xE2\x80\xA2"
                | b"\xEF\x82\xB7"
                | b"\xC2\xB7"
                | b"*",
                _,
            ) => first.start,
            _ => return false,
        };
        if !std::mem::replace(&mut self.is_numbered, true) {
            collector.syntax(place, Table::Numbered);
        }
        true
    }
}
