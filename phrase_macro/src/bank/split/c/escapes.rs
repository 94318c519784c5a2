//! C's escape sequences and line continuations.

use crate::bank::model::{Fault, Field, MAX_FAULTS, SyntaxFault};

/// C joins a line that ends in a backslash to the next, before it reads anything else.
pub fn join_lines<'a>(file: &Field<'a>) -> Field<'a> {
    let text = file.text();
    file.edited(text.match_indices('\\').filter_map(|(at, _)| {
        // As in gcc and clang, spaces after the backslash, which nobody can see, change nothing.
        let next_line = text[at + 1..].trim_start_matches([' ', '\t']).strip_prefix('\n')?;
        Some((at..text.len() - next_line.len(), ""))
    }))
}

/// Decodes a literal's escapes. An invalid escape is reported, and left in the text.
pub fn undo<'a>(literal: &Field<'a>) -> (Field<'a>, Vec<Fault>) {
    let text = literal.text();
    let (mut edits, mut faults, mut at) = (Vec::new(), Vec::new(), 0);
    let mut not_utf8 = None;
    while let Some(start) = text[at..].find('\\').map(|length| at + length)
        && faults.len() <= MAX_FAULTS
    {
        let Some((mut bytes, mut rest)) = escape(&text[start..]) else {
            faults.push(SyntaxFault::BadEscape.at(literal.origin(start)));
            at = start + 1;
            continue;
        };
        // One character may be spelled by several escapes, a byte each.
        while str::from_utf8(&bytes).is_err_and(|error| error.error_len().is_none())
            && let Some((more, after)) = escape(rest)
        {
            bytes.extend(more);
            rest = after;
        }
        at = text.len() - rest.len();
        match String::from_utf8(bytes) {
            Ok(character) => edits.push((start..at, character)),
            Err(_) => not_utf8 = not_utf8.or(Some(literal.origin(start))),
        }
    }
    faults.extend(not_utf8.map(|offset| SyntaxFault::EscapeNotUtf8.at(offset)));
    (literal.edited(edits), faults)
}

/// Gives the bytes of the escape that `text` starts with, and what follows it.
fn escape(text: &str) -> Option<(Vec<u8>, &str)> {
    let text = text.strip_prefix('\\')?;
    let (kind, rest) = text.split_at_checked(1)?;
    let byte = |(value, rest)| Some((vec![u8::try_from(value).ok()?], rest));
    let character = match kind {
        "\"" | "'" | "\\" | "?" => kind.parse().ok()?,
        "a" => '\x07',
        "b" => '\x08',
        "e" => '\x1B',
        "f" => '\x0C',
        "n" => '\n',
        "r" => '\r',
        "t" => '\t',
        "v" => '\x0B',
        "u" | "U" => {
            let digits = if kind == "u" { 4 } else { 8 };
            let (value, after) = number(rest, 16, digits)?;
            let character = char::from_u32(value).filter(|_| after.len() + digits == rest.len())?;
            return Some((character.to_string().into(), after));
        }
        "x" => return byte(number(rest, 16, usize::MAX)?),
        _ => return byte(number(text, 8, 3)?),
    };
    Some((character.to_string().into(), rest))
}

/// Gives the value of one or more digits, and what follows them.
fn number(text: &str, radix: u32, max_digits: usize) -> Option<(u32, &str)> {
    let length = text.chars().take(max_digits).take_while(|digit| digit.is_digit(radix)).count();
    Some((u32::from_str_radix(&text[..length], radix).ok()?, &text[length..]))
}
