//! Where a string literal ends, or where its author meant it to when its quotes are wrong.

use crate::bank::problem::C;
use crate::bank::scan;

pub struct Literal {
    /// The text between the quotes.
    pub body: (usize, usize),
    pub end: usize,
    pub fault: Option<(usize, C)>,
}

/// The length of the double quote at `at`: 1 for `"`, 3 for `“`, `”` and `„`, and else 0.
pub fn quote_length(bytes: &[u8], at: usize) -> usize {
    let length = bytes.len();
    if at >= length {
        return 0;
    }
    match bytes[at] {
        b'"' => 1,
        0xE2 if at + 2 < length
            && bytes[at + 1] == 0x80
            && matches!(bytes[at + 2], 0x9C..=0x9E) =>
        {
            3
        }
        _ => 0,
    }
}

/// Reads the literal that opens at `open`. It never runs past its line.
pub fn read(bytes: &[u8], open: usize) -> Literal {
    let start = open + quote_length(bytes, open);
    let is_curly = start > open + 1;
    let close = if is_curly { None } else { closing_quote(bytes, start) };
    if let Some(close) = close {
        let next = skip_blanks(bytes, close + 1);
        let is_sound = match scan::byte_at(bytes, next) {
            b',' | b'}' | b'\n' | b'/' | b'"' | b';' => true,
            _ => next > close + 1 && quote_length(bytes, next) > 0,
        };
        if is_sound && bytes[close] == b'"' {
            return Literal { body: (start, close), end: close + 1, fault: None };
        }
    }
    match (meant_end(bytes, start), close) {
        (Ok(meant), _) => {
            let end = meant + quote_length(bytes, meant);
            let fault = match close {
                _ if is_curly => (open, C::CurlyQuote),
                Some(close) if close < meant => (close, C::InnerQuote),
                _ => (meant, C::CurlyQuote),
            };
            Literal { body: (start, meant), end, fault: Some(fault) }
        }
        (Err(rest_end), Some(close)) => {
            let fault = (skip_blanks(bytes, close + quote_length(bytes, close)), C::NotComma);
            Literal { body: (start, close), end: rest_end.max(fault.0), fault: Some(fault) }
        }
        (Err(rest_end), None) => {
            let problem = if is_curly { C::CurlyQuote } else { C::OpenQuote };
            Literal { body: (start, rest_end), end: rest_end, fault: Some((open, problem)) }
        }
    }
}

/// The `"` at which C ends the literal. A `”` that closes nothing and stands before `, "` ends it
/// too, since C would join `"One”, “Two"` into one phrase.
fn closing_quote(bytes: &[u8], start: usize) -> Option<usize> {
    let (mut at, length, mut has_curly) = (start, bytes.len(), false);
    while at < length {
        match bytes[at] {
            b'\n' => break,
            b'"' => return Some(at),
            b'\\' if scan::byte_at(bytes, at + 1) != b'\n' => at += 1,
            0xE2 if !has_curly && quote_length(bytes, at) > 0 => {
                has_curly = true;
                let is_closing = bytes[at + 2] == 0x9D && scan::byte_at(bytes, at + 3) == b',';
                if is_closing && quote_length(bytes, skip_blanks(bytes, at + 4)) > 0 {
                    return Some(at);
                }
            }
            _ => {}
        }
        at += 1;
    }
    None
}

/// The first quote on the line that looks like the end of an entry. Failing that, the end of the
/// line, short of a closing `};`.
fn meant_end(bytes: &[u8], start: usize) -> Result<usize, usize> {
    let (mut at, length) = (start, bytes.len());
    while at < length && bytes[at] != b'\n' {
        match bytes[at] {
            b'\\' if scan::byte_at(bytes, at + 1) == b'"' => at += 1,
            b'"' | 0xE2 if ends_entry(bytes, at) => return Ok(at),
            b'}' if scan::byte_at(bytes, skip_blanks(bytes, at + 1)) == b';' => break,
            _ => {}
        }
        at += 1;
    }
    Err(at)
}

pub fn ends_entry(bytes: &[u8], at: usize) -> bool {
    let quote = quote_length(bytes, at);
    if quote == 0 {
        return false;
    }
    let mut next = skip_blanks(bytes, at + quote);
    if scan::byte_at(bytes, next) == b',' {
        next = skip_blanks(bytes, next + 1);
        if quote_length(bytes, next) > 0 || bytes[next..].starts_with(b"NULL") {
            return true;
        }
    }
    matches!(scan::byte_at(bytes, next), b'}' | b'\n' | b'/')
}

fn skip_blanks(bytes: &[u8], from: usize) -> usize {
    let (mut at, length) = (from, bytes.len());
    while at < length && matches!(bytes[at], b' ' | b'\t') {
        at += 1;
    }
    at
}
