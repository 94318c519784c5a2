//! Splits a spreadsheet's row into cells.
//!
//! CSV crates read past an unclosed or misplaced quote without a word, and keep no place inside a
//! cell. Both matter more here than the little that they would save.

use std::iter;

use super::lines::Split;
use super::{line_end, skip};
use crate::bank::model::{Cell, Fault, Field, Row};

const QUOTING: &str = "To keep quotes in a cell, wrap it in quotes and double its own:\n\
                       \"\"\"Hello,\"\" she said\"";

/// The row that starts at `start`.
pub fn row(text: &str, start: usize, separator: char) -> Split<'_> {
    let (mut cells, mut at, mut column) = (Vec::new(), start, 0);
    loop {
        at = skip_padding(text, at, separator);
        let (field, end) = match quoted(text, at, separator) {
            Ok(Some(cell)) => cell,
            Ok(None) => {
                let end = skip(text, at, |character| character != separator && character != '\n');
                (Field::new(text, at..end).trim(), end)
            }
            Err(fault) => return (Err(fault), line_end(text, at)),
        };
        let is_last = !text[end..].starts_with(separator);
        // A spreadsheet pads the comment that is a lone `#` with empty cells.
        let is_padded_hash = column == 0 && &text[at..end] == "#" && {
            text[end..line_end(text, end)].split(separator).all(is_blank)
        };
        if !field.text().is_empty() && !is_padded_hash {
            cells.push(Cell { column, field });
        }
        if is_last {
            cells.shrink_to_fit();
            return (Ok(Row { cells }), end);
        }
        (at, column) = (end + separator.len_utf8(), column + 1);
    }
}

/// The offset of each of `candidates` that stands outside quotes in the row at `start`.
pub fn separators(text: &str, start: usize, candidates: &[char]) -> impl Iterator<Item = usize> {
    let mut at = start;
    iter::from_fn(move || {
        at = skip(text, at, |character| character == ' ');
        while text[at..].starts_with('"') {
            at = skip(text, closing_quote(text, at)? + 1, |character| character == ' ');
        }
        let found =
            skip(text, at, |character| character != '\n' && !candidates.contains(&character));
        at = found + 1;
        text[found..].starts_with(candidates).then_some(found)
    })
    .fuse()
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

fn is_blank(cell: &str) -> bool {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).trim().is_empty()
}
