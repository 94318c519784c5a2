//! Signs that the lines of a list hold more than a phrase each. None is sure enough to act on.

use super::separated;
use crate::bank::model::characters::spaced_dash;
use crate::bank::model::{header_line, line_number};
use crate::bank::split::lines::{Lines, SourceLine, Syntax};
use crate::bank::split::survey::{Share, survey};

/// Those with spaces come before the same sign without.
const SIGNS: [&str; 10] = [" >> ", ">>", " = ", ": ", "; ", " / ", "/", "=", ":", ", "];
/// A comma is punctuation, unless this many lines have it after their first word.
const MIN_LINES_WITH_A_COMMA: usize = 6;
/// Few sayings have as many commas.
const MIN_WORDS_IN_A_ROW: usize = 6;

pub fn doubt(lines: &Lines) -> Option<String> {
    let first = lines.clone().next()?;
    if is_code(lines.text, first) {
        return Some(
            "This looks like a JSON or Python list. Write one phrase on each line,\n\
             with no brackets, quotes or commas."
                .into(),
        );
    }
    if let Some((first, separator, width)) = separator(lines) {
        return Some(add_header(lines, first, &separator, width));
    }
    let is_one_row = first.text.split([',', ';']).nth(MIN_WORDS_IN_A_ROW - 1).is_some();
    (is_one_row && lines.clone().nth(1).is_none())
        .then(|| "If this line holds several phrases, put each on a line of its own.".into())
}

/// `["a", "b"]`, `words = [...]` or `{"words": ...}`.
fn is_code(text: &str, first: SourceLine) -> bool {
    let value = first.text.split_once('=').map_or("", |(_, value)| value.trim_start());
    (first.text.starts_with(['[', '{']) || value.starts_with(['[', '{', '(']))
        && text.trim_end().trim_end_matches(';').ends_with([']', '}', ')'])
        && text.contains(['"', '\''])
}

/// What most lines have between two parts, the first line with it, and the number of its parts.
fn separator<'a>(lines: &Lines<'a>) -> Option<(SourceLine<'a>, String, usize)> {
    let first_with = |has: &dyn Fn(&str) -> bool| match survey(lines, has) {
        Share::Every { first, .. } | Share::Most { first, .. } => Some(first),
        Share::Few => None,
    };
    let of_a_table = separated::SEPARATORS.into_iter().find_map(|separator| {
        let inner = |line: &str| separator.width_of(line.trim_end_matches(separator.sign()));
        let first = first_with(&|line| inner(line) > 1)?;
        Some((first, separator.sign().into(), inner(first.text)))
    });
    let dash = || {
        let first = first_with(&|line| spaced_dash(line).is_some())?;
        Some((first, format!(" {} ", &first.text[spaced_dash(first.text)?]), 2))
    };
    let other = |sign: &str| {
        let is_comma = sign == ", ";
        let first = first_with(&|line| {
            line.split_once(sign).is_some_and(|(before, after)| {
                // As in `10:30` and `24/7`.
                let is_number = sign.len() == 1
                    && before.ends_with(char::is_numeric)
                    && after.starts_with(char::is_numeric);
                !(before.is_empty()
                    || after.is_empty()
                    || is_number
                    || is_comma && before.contains(' '))
            })
        })?;
        let is_telling = !is_comma || lines.clone().nth(MIN_LINES_WITH_A_COMMA - 1).is_some();
        let width = if sign == "; " { first.text.split(sign).count() } else { 2 };
        is_telling.then(|| (first, sign.to_owned(), width))
    };
    of_a_table.or_else(dash).or_else(|| SIGNS.into_iter().find_map(other))
}

fn add_header(lines: &Lines, first: SourceLine, separator: &str, width: usize) -> String {
    let names = ["phrase", "clue", "notes", "notes", "notes", "notes"];
    let sign = separator.trim();
    // Under `phrase,clue` and `phrase;clue`, a number is part of its phrase.
    let keeps_markers = lines.syntax == Syntax::Markers && width == 2 && matches!(sign, "," | ";");
    format!(
        "If a clue follows the \"{sign}\", {}add this line above line {}:\n{}",
        if keeps_markers { "delete the bullets or numbers, and\n" } else { "" },
        line_number(lines.text, first.content),
        header_line(&names[..width.min(names.len())], separator)
    )
}
