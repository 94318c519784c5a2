//! Quoted strings with commas between them, as JSON, Python and the inside of a C array have them.

use std::ops::Range;

use super::lines::{Lines, SourceLine};
use super::{Strings, heading, skip};
use crate::bank::model::{Field, MAX_PHRASES, SyntaxFault};

const QUOTES: [char; 2] = ['"', '\''];

/// Finds where the first string should be, if the file is in brackets, as `words = [...];` is.
fn in_brackets(text: &str) -> Option<usize> {
    let first = Lines::new(text).find(|line| !is_heading(line))?;
    let is_name = |name: &str| !name.contains(QUOTES) && !name.starts_with(['[', '{']);
    let (open, brackets) = match first.text.split_once('=') {
        Some((name, _)) if is_name(name) => {
            (next_token(text, first.content + name.len() + 1), "[{(")
        }
        _ => (first.content, "[{"),
    };
    text[open..].strip_prefix(|character| brackets.contains(character))?;
    let start = next_token(text, open + 1);
    let innermost =
        skip(text, start, |character| "[{".contains(character) || character.is_whitespace());
    text[innermost..].strip_prefix(QUOTES)?;
    let last = Lines::new(text).last()?;
    last.text.trim_end_matches(';').ends_with([']', '}', ')']).then_some(start)
}

/// Whether the file is strings in brackets, or was meant as that.
pub fn is_in_brackets(text: &str) -> bool {
    in_brackets(text).is_some()
}

/// Whether the file is nothing but strings with commas. Lines like `"cat","pet"` are a sheet's rows.
pub fn is_bare_list(text: &str) -> bool {
    let Some((_, end)) = string(text, next_token(text, 0)) else { return false };
    let is_sheet = text[end..].starts_with(",\"") && Lines::new(text).nth(1).is_some();
    !is_sheet && text[end..].trim_start().starts_with(',') && strings(text).is_ok()
}

/// Gives the strings and any `## Name` headings, in file order.
pub fn read(text: &str) -> Strings<'_> {
    let mut texts = match strings(text) {
        Ok(strings) => strings,
        Err(offset) => return Strings::refused(SyntaxFault::Json.at(offset)),
    };
    texts.extend(Lines::new(text).filter(is_heading).map(|line| line.field()));
    texts.sort_by_key(Field::start);
    Strings { texts, faults: Vec::new() }
}

fn is_heading(line: &SourceLine) -> bool {
    heading::category(&line.field(), &[]).is_some()
}

/// Reads the strings. The error is the offset of the first thing that does not belong among them.
fn strings(text: &str) -> Result<Vec<Field<'_>>, usize> {
    let start = in_brackets(text);
    let (mut strings, mut at) = (Vec::new(), start.unwrap_or_else(|| next_token(text, 0)));
    while let Some((field, end)) = string(text, at) {
        strings.push(field.trim());
        at = next_token(text, end);
        if strings.len() > MAX_PHRASES {
            return Ok(strings);
        } else if !text[at..].starts_with(',') {
            break;
        }
        at = next_token(text, at + 1);
    }
    if start.is_some() && text[at..].starts_with([']', '}', ')']) {
        at = next_token(text, skip(text, at + 1, |character| character == ';'));
    }
    if at == text.len() { Ok(strings) } else { Err(at) }
}

fn next_token(text: &str, from: usize) -> usize {
    let at = skip(text, from, char::is_whitespace);
    if !text[at..].starts_with(['#', '/']) {
        return at;
    }
    let mut lines = Lines { at, ..Lines::new(text) };
    lines.find(|line| !is_heading(line)).map_or(text.len(), |line| line.content)
}

/// Reads the string that opens at `open`, without its quotes and escapes, and gives its end.
fn string(text: &str, open: usize) -> Option<(Field<'_>, usize)> {
    let quote = text[open..].chars().next().filter(|quote| QUOTES.contains(quote))?;
    let (body, mut edits, mut at) = (&text[open + 1..], Vec::new(), 0);
    loop {
        at += body[at..].find([quote, '\\', '\n'])?;
        if body[at..].starts_with(quote) {
            return Some((Field::new(text, open + 1..open + 1 + at).edited(edits), open + at + 2));
        }
        let (range, replacement) = escape(body, at)?;
        at = range.end;
        edits.push((range, replacement));
    }
}

fn escape(body: &str, start: usize) -> Option<(Range<usize>, String)> {
    let character = match body[start..].strip_prefix('\\')?.chars().next()? {
        character @ ('"' | '\'' | '\\' | '/') => character,
        'n' => '\n',
        't' => '\t',
        _ => {
            // Decode consecutive `\uXXXX` escapes together, since JSON writes an emoji as a
            // surrogate pair.
            let unit =
                |at| u16::from_str_radix(body.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
            let units: Vec<u16> = (start..).step_by(6).map_while(unit).collect();
            let text = String::from_utf16(&units).ok().filter(|text| !text.is_empty())?;
            return Some((start..start + 6 * units.len(), text));
        }
    };
    Some((start..start + 2, character.into()))
}
