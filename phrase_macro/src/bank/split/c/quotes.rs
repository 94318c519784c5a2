//! Where a string literal ends, or where its author meant it to when its quotes are wrong.

use std::ops::Range;

use crate::bank::model::SyntaxFault::{self, CurlyQuote, InnerQuote, NotComma, OpenQuote};
use crate::bank::model::characters::QUOTES;

pub struct Literal {
    /// The text between the quotes.
    pub body: Range<usize>,
    pub end: usize,
    pub fault: Option<(usize, SyntaxFault)>,
}

/// Reads the literal that opens at `open`. It never runs past its line.
pub fn read(text: &str, open: usize) -> Literal {
    let after = |quote: usize| quote + text[quote..].chars().next().map_or(0, char::len_utf8);
    let (start, is_curly) = (after(open), !text[open..].starts_with('"'));
    let close = if is_curly { None } else { closing_quote(text, start) };
    if let Some(close) = close
        && text[close..].strip_prefix('"').is_some_and(may_follow_literal)
    {
        return Literal { body: start..close, end: close + 1, fault: None };
    }
    let (body_end, end, fault) = match (meant_end(text, start), close) {
        (Ok(meant), _) if is_curly => (meant, after(meant), (open, CurlyQuote)),
        (Ok(meant), Some(close)) if close < meant => (meant, after(meant), (close, InnerQuote)),
        (Ok(meant), _) => (meant, after(meant), (meant, CurlyQuote)),
        (Err(end), Some(close)) => {
            let next = text.len() - skip_blanks(&text[after(close)..]).len();
            (close, end.max(next), (next, NotComma))
        }
        (Err(end), None) => (end, end, (open, if is_curly { CurlyQuote } else { OpenQuote })),
    };
    Literal { body: start..body_end, end, fault: Some(fault) }
}

/// Finds the end of unquoted text: the next literal, a `}` or the end of the line. A quote that
/// ends an entry is included, since only the opening quote was forgotten.
pub fn end_of_unquoted(text: &str, start: usize) -> usize {
    let end = text[start..].find(['\n', '}', '"']).map_or(text.len(), |length| start + length);
    let follows_comma = text[start..end].trim_end_matches([' ', '\t']).ends_with(',');
    end + usize::from(!follows_comma && ends_entry(&text[end..]))
}

fn may_follow_literal(rest: &str) -> bool {
    let next = skip_blanks(rest);
    next.is_empty()
        || next.starts_with([',', '}', '\n', '/', '"', ';'])
        || next.len() < rest.len() && next.starts_with(QUOTES)
}

/// Finds the `"` that ends the literal. A `”` that closes nothing and stands before `, "` ends it
/// too, since C would join `"One”, “Two"` into one phrase.
fn closing_quote(text: &str, start: usize) -> Option<usize> {
    let (mut is_escaped, mut has_curly) = (false, false);
    for (at, character) in rest_of_line(text, start) {
        let is_quote = !is_escaped && QUOTES.contains(&character);
        let starts_next = |rest| skip_blanks(rest).starts_with(QUOTES);
        if is_quote
            && (character == '"'
                || !has_curly && text[at..].strip_prefix("”,").is_some_and(starts_next))
        {
            return Some(at);
        }
        has_curly |= is_quote;
        is_escaped = !is_escaped && character == '\\';
    }
    None
}

/// Finds the first quote on the line that looks like the end of an entry. If there is none, `Err`
/// holds the end of the line, or the offset of a closing `};`.
fn meant_end(text: &str, start: usize) -> Result<usize, usize> {
    let mut end = start;
    for (at, character) in rest_of_line(text, start) {
        let is_escaped = character == '"' && text[start..at].ends_with('\\');
        if !is_escaped && ends_entry(&text[at..]) {
            return Ok(at);
        }
        if character == '}' && skip_blanks(&text[at + 1..]).starts_with(';') {
            break;
        }
        end = at + character.len_utf8();
    }
    Err(end)
}

/// Whether `rest` starts with a quote that ends an entry, to judge by what follows it.
fn ends_entry(rest: &str) -> bool {
    let Some(next) = rest.strip_prefix(QUOTES).map(skip_blanks) else { return false };
    let next_entry = next.strip_prefix(',').map(skip_blanks);
    let last = next_entry.unwrap_or(next);
    next_entry.is_some_and(|entry| entry.starts_with(QUOTES) || entry.starts_with("NULL"))
        || last.is_empty()
        || last.starts_with(['}', '\n', '/'])
}

fn rest_of_line(text: &str, start: usize) -> impl Iterator<Item = (usize, char)> {
    let characters = text[start..].char_indices().take_while(|&(_, next)| next != '\n');
    characters.map(move |(at, character)| (start + at, character))
}

fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches([' ', '\t'])
}
