//! Splits a spreadsheet's row into cells.
//!
//! No CSV crate is used, because they silently accept an unclosed or misplaced quote, and give no
//! offsets inside a cell. The error messages need both.

use super::lines::Split;
use super::{line_end, skip};
use crate::bank::model::{Fault, FaultKind, Field, Row, Separator};

/// Reads the row that starts at `start`. Only `Separator::Cells` and `Tight` split it.
pub fn row<'a>(text: &'a str, start: usize, separator: &Separator) -> Split<'a> {
    let (separator, is_tight) = match *separator {
        Separator::Cells(character) => (character, false),
        Separator::Tight(character) => (character, true),
        _ => ('\0', false),
    };
    let (mut row, mut at) = (Row::default(), start);
    loop {
        at = skip_padding(text, at, separator);
        let (field, end) = match quoted(text, at, separator) {
            Ok(Some((field, end))) => {
                row.multiline_cells.extend(text[at..end].contains('\n').then_some(at..end));
                (field, end)
            }
            Ok(None) => {
                let end = bare_end(text, at, separator, is_tight);
                (Field::new(text, at..end).trim(), end)
            }
            Err(fault) => return (Err(fault), line_end(text, at)),
        };
        // A lone `#` is still a comment after a spreadsheet has padded it to `#,,`.
        if row.width == 0
            && &text[at..end] == "#"
            && text[end..line_end(text, end)].split(separator).all(is_empty)
        {
            return (Ok(row), line_end(text, end));
        }
        row.push(field);
        if !text[end..].starts_with(separator) {
            return (Ok(row), end);
        }
        at = end + separator.len_utf8();
    }
}

/// Finds the end of a cell that has no quotes.
fn bare_end(text: &str, mut at: usize, separator: char, is_tight: bool) -> usize {
    loop {
        at = skip(text, at, |next| next != separator && next != '\n');
        if !(is_tight && text[at..].starts_with(separator) && is_punctuation(text, at)) {
            return at;
        }
        at += 1;
    }
}

/// Whether the separator at `at` has a space after it, or is the comma of `1,000`.
fn is_punctuation(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
    after.starts_with([' ', '\u{A0}'])
        || digits == 3
            && text[at..].starts_with(',')
            && before.ends_with(|digit: char| digit.is_ascii_digit())
}

/// Reads the quoted cell at `open`. Gives `None` if the cell is not quoted, or if its quotes are
/// punctuation, as in `"Hi" she said`.
fn quoted(text: &str, open: usize, separator: char) -> Result<Option<(Field<'_>, usize)>, Fault> {
    if !text[open..].starts_with('"') {
        return Ok(None);
    }
    // In cells pasted from a spreadsheet, a lone `"` is a ditto mark and does not open a quoted
    // cell.
    let after = &text[skip_padding(text, open + 1, separator)..];
    if separator == '\t' && (after.is_empty() || after.starts_with(['\t', '\n'])) {
        return Ok(None);
    }
    let close = closing_quote(text, open).ok_or(FaultKind::OpenQuote.at(open))?;
    let (inside, end) =
        (Field::new(text, open + 1..close), skip_padding(text, close + 1, separator));
    if end == text.len() || text[end..].starts_with([separator, '\n']) {
        Ok(Some((on_one_line(inside.trim().replace("\"\"", "\"")), end)))
    } else if inside.text().contains('\n') {
        Err(FaultKind::OpenQuote.at(open))
    } else if inside.text().contains(separator) {
        Err(FaultKind::PartlyQuoted.at(open))
    } else {
        Ok(None)
    }
}

/// A line break or a tab inside quotes becomes a space.
fn on_one_line(cell: Field<'_>) -> Field<'_> {
    let has_break = |text: &str| text.contains(['\n', '\t']);
    if has_break(cell.text()) { cell.with_single_spaces(has_break) } else { cell }
}

/// Finds the first quote after `open` that is not doubled.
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
