//! Splits a spreadsheet's row into cells.
//!
//! CSV crates read past an unclosed or misplaced quote without a word, and keep no place inside a
//! cell. Both matter more here than the little that they would save.

use super::lines::Split;
use super::{line_end, skip};
use crate::bank::model::{Fault, Field, Row};

/// What a spreadsheet adds around a line's text: empty cells, and quotes.
pub const PADDING: [char; 5] = [',', ';', '\t', ' ', '"'];

const QUOTING: &str = "To keep quotes in a cell, wrap it in quotes and double its own:\n\
                       \"\"\"Hello,\"\" she said\"";

/// A sign of ASCII.
#[derive(Clone, Copy)]
pub enum Separator {
    Any(char),
    /// Only where it has no space after it, as punctuation would, and is not that of `1,000`.
    Tight(char),
}

impl Separator {
    pub fn sign(self) -> char {
        let (Self::Any(sign) | Self::Tight(sign)) = self;
        sign
    }

    /// The number of cells that it makes of one line, the empty ones too.
    pub fn width_of(self, line: &str) -> usize {
        if line.contains(self.sign()) { row(line, 0, self).0.map_or(1, |row| row.width) } else { 1 }
    }

    fn is_at(self, text: &str, at: usize) -> bool {
        let Some(after) = text[at..].strip_prefix(self.sign()) else { return false };
        let is_thousands = || {
            let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
            self.sign() == ','
                && digits == 3
                && text[..at].ends_with(|digit: char| digit.is_ascii_digit())
        };
        matches!(self, Self::Any(_)) || !(after.starts_with([' ', '\u{A0}']) || is_thousands())
    }

    /// The end of a cell with no quotes.
    fn find(self, text: &str, from: usize) -> usize {
        let signs = text[from..].match_indices([self.sign(), '\n']);
        let mut ends = signs.map(|(length, own)| (from + length, own));
        ends.find(|&(at, own)| own == "\n" || self.is_at(text, at)).map_or(text.len(), |(at, _)| at)
    }
}

/// The row that starts at `start`.
pub fn row(text: &str, start: usize, separator: Separator) -> Split<'_> {
    let (mut row, mut at, sign) = (Row::default(), start, separator.sign());
    loop {
        at = skip_padding(text, at, sign);
        let (field, end, is_quoted) = match quoted(text, at, sign) {
            Ok(Some((field, end))) => (field, end, true),
            Ok(None) => {
                let end = separator.find(text, at);
                (Field::new(text, at..end).trim(), end, false)
            }
            Err(fault) => return (Err(fault), line_end(text, at)),
        };
        // A spreadsheet pads the comment that is a lone `#` with empty cells.
        if row.width == 0
            && &text[at..end] == "#"
            && text[end..line_end(text, end)].split(sign).all(is_empty)
        {
            return (Ok(row), line_end(text, end));
        }
        row.push(field, is_quoted);
        if !text[end..].starts_with(sign) {
            return (Ok(row), end);
        }
        at = end + sign.len_utf8();
    }
}

/// The offsets of the `candidates` that stand outside quotes in the row at `start`, and its end.
pub fn separators(text: &str, start: usize, candidates: &[char]) -> (Vec<usize>, usize) {
    let (mut found, mut at) = (Vec::new(), start);
    loop {
        at = skip(text, at, |character| character == ' ');
        if text[at..].starts_with('"') {
            let Some(close) = closing_quote(text, at) else { return (found, line_end(text, at)) };
            at = close + 1;
            continue;
        }
        at = skip(text, at, |character| character != '\n' && !candidates.contains(&character));
        if !text[at..].starts_with(candidates) {
            return (found, at);
        }
        found.push(at);
        at += 1;
    }
}

/// The cell in quotes at `open`, and its end. None where a quote is punctuation: `"Hi" she said`.
fn quoted(text: &str, open: usize, separator: char) -> Result<Option<(Field<'_>, usize)>, Fault> {
    if !text[open..].starts_with('"') {
        return Ok(None);
    }
    let never_closed = || {
        let cure = format!("Put a \" at the end of the cell, or delete this one.\n{QUOTING}");
        Fault::at(open, ("the double quote that opens this cell is never closed", cure))
    };
    let close = closing_quote(text, open).ok_or_else(never_closed)?;
    let (inside, end) =
        (Field::new(text, open + 1..close), skip_padding(text, close + 1, separator));
    if end == text.len() || text[end..].starts_with([separator, '\n']) {
        Ok(Some((inside.trim().replace("\"\"", "\""), end)))
    } else if inside.text().contains('\n') {
        Err(never_closed())
    } else if inside.text().contains(separator) {
        let cause = "only part of this cell is in double quotes, so it is unclear where it ends";
        Err(Fault::at(open, (cause, QUOTING)))
    } else {
        Ok(None)
    }
}

/// The first quote after `open` that is not doubled.
fn closing_quote(text: &str, open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += text[at..].find('"')?;
        if !text[at..].starts_with("\"\"") {
            return Some(at);
        }
        at += 2;
    }
}

fn skip_padding(text: &str, from: usize, separator: char) -> usize {
    skip(text, from, |space| space.is_whitespace() && space != separator && space != '\n')
}

fn is_empty(cell: &str) -> bool {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).trim().is_empty()
}
