//! Splits a spreadsheet's row into cells.
//!
//! CSV crates read past an unclosed or misplaced quote without a word, and keep no place inside a
//! cell. Both matter more here than the little that they would save.

use super::lines::Split;
use super::{line_end, skip};
use crate::bank::model::{Fault, FaultKind, Field, Row, Separator};

/// Reads the row that starts at `start`. Any separator but those of cells leaves it whole.
pub fn row<'a>(text: &'a str, start: usize, separator: &Separator) -> Split<'a> {
    let (sign, is_tight) = match *separator {
        Separator::Cells(sign) => (sign, false),
        Separator::Tight(sign) => (sign, true),
        _ => ('\0', false),
    };
    let (mut row, mut at) = (Row::default(), start);
    loop {
        at = skip_padding(text, at, sign);
        let (field, end, is_quoted) = match quoted(text, at, sign) {
            Ok(Some((field, end))) => (field, end, true),
            Ok(None) => {
                let end = bare_end(text, at, sign, is_tight);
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

/// Finds the end of a cell that has no quotes.
fn bare_end(text: &str, mut at: usize, sign: char, is_tight: bool) -> usize {
    loop {
        at = skip(text, at, |next| next != sign && next != '\n');
        if !(is_tight && text[at..].starts_with(sign) && is_punctuation(text, at)) {
            return at;
        }
        at += 1;
    }
}

/// Whether the sign at `at` has a space after it, or is the comma of `1,000`.
fn is_punctuation(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
    after.starts_with([' ', '\u{A0}'])
        || digits == 3
            && text[at..].starts_with(',')
            && before.ends_with(|digit: char| digit.is_ascii_digit())
}

/// Finds the `candidates` that stand outside quotes in the row at `start`, and the row's end.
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

/// Reads the cell in quotes at `open`. The quotes of `"Hi" she said` are punctuation, and give
/// none.
fn quoted(text: &str, open: usize, separator: char) -> Result<Option<(Field<'_>, usize)>, Fault> {
    if !text[open..].starts_with('"') {
        return Ok(None);
    }
    // Pasted cells keep a ditto mark as it is.
    let after = &text[skip_padding(text, open + 1, separator)..];
    if separator == '\t' && (after.is_empty() || after.starts_with(['\t', '\n'])) {
        return Ok(None);
    }
    let close = closing_quote(text, open).ok_or(FaultKind::OpenQuote.at(open))?;
    let (inside, end) =
        (Field::new(text, open + 1..close), skip_padding(text, close + 1, separator));
    if end == text.len() || text[end..].starts_with([separator, '\n']) {
        Ok(Some((inside.trim().replace("\"\"", "\""), end)))
    } else if inside.text().contains('\n') {
        Err(FaultKind::OpenQuote.at(open))
    } else if inside.text().contains(separator) {
        Err(FaultKind::PartlyQuoted.at(open))
    } else {
        Ok(None)
    }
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
