//! Splits one line where quotes mean nothing: at a given text, at spaces, or at Markdown's bars.

use std::ops::Range;

use super::skip;
use crate::bank::model::{Field, Row, Separator};
use crate::rules::is_dash;

/// Splits the text into at most `parts` cells, of which the last takes the rest. A spreadsheet's
/// separator has no such limit.
pub fn row<'a>(whole: Field<'a>, separator: &Separator, parts: usize) -> Row<'a> {
    match separator {
        Separator::None => return Row::of([whole]),
        Separator::AfterBold => return after_bold(&whole),
        Separator::Bars => return at_bars(&whole),
        _ => {}
    }
    let parts = if separator.counts_cells() { usize::MAX } else { parts };
    let (mut row, mut at, text) = (Row::default(), 0, whole.text());
    while row.width + 1 < parts
        && let Some(found) = next_separator(&text[at..], separator)
    {
        row.push(whole.slice(at..at + found.start).trim());
        at = skip(text, at + found.end, char::is_whitespace);
    }
    row.push(whole.slice(at..text.len()));
    row
}

fn next_separator(text: &str, separator: &Separator) -> Option<Range<usize>> {
    let is_any_dash = |found, wanted| found == wanted || is_dash(found) && is_dash(wanted);
    match separator {
        Separator::Cells(character) | Separator::Tight(character) => {
            text.find(*character).map(|at| at..at + 1)
        }
        // Prefer an exact match, so that an en dash as the separator wins over an earlier hyphen.
        Separator::Text(characters) if !characters.is_ascii() => {
            find(text, characters, |found, wanted| found == wanted)
                .or_else(|| find(text, characters, is_any_dash))
        }
        Separator::Text(characters) => find(text, characters, is_any_dash),
        Separator::Spaces(least) => spaces(text, *least),
        Separator::None | Separator::AfterBold | Separator::Bars => None,
    }
}

/// Finds the separator. The start or end of the text counts as its surrounding space, and a run
/// such as `--` also matches a longer run.
fn find(text: &str, separator: &str, is_same: fn(char, char) -> bool) -> Option<Range<usize>> {
    let core = separator.trim();
    let first = core.chars().next()?;
    let is_first = |found| is_same(found, first);
    let is_run = core.chars().all(is_first) && (is_dash(first) || core.len() > first.len_utf8());
    let is_gap = |next: Option<char>| next.is_none_or(char::is_whitespace);
    text.match_indices(is_first).find_map(|(start, _)| {
        let before = text[..start].chars().next_back();
        if is_run && before.is_some_and(is_first) || !separator.starts_with(core) && !is_gap(before)
        {
            return None;
        }
        let mut rest = &text[start..];
        for character in core.chars() {
            rest = rest.strip_prefix(|found| is_same(found, character))?;
        }
        let rest = if is_run { rest.trim_start_matches(is_first) } else { rest };
        (separator.ends_with(core) || is_gap(rest.chars().next()))
            .then(|| start..text.len() - rest.len())
    })
}

fn spaces(text: &str, least: usize) -> Option<Range<usize>> {
    text.match_indices(char::is_whitespace).find_map(|(start, space)| {
        let end = skip(text, start, char::is_whitespace);
        (space == "\t" || text[start..end].chars().count() >= least).then_some(start..end)
    })
}

/// Splits `**phrase** - clue` and `**phrase:** clue`, as chat programs write them.
fn after_bold<'a>(line: &Field<'a>) -> Row<'a> {
    let is_link = |character| character == ':' || is_dash(character);
    let text = line.text();
    let Some((phrase, clue)) = text.strip_prefix("**").and_then(|rest| rest.split_once("**"))
    else {
        return Row::of([line.clone()]);
    };
    let (phrase, clue) = (phrase.trim_end().trim_end_matches(is_link), clue.trim_start());
    let clue =
        clue.strip_prefix([',', ';', '|']).unwrap_or_else(|| clue.trim_start_matches(is_link));
    let parts = [2..2 + phrase.len(), text.len() - clue.len()..text.len()];
    Row::of(parts.map(|range| line.slice(range).trim()))
}

fn at_bars<'a>(line: &Field<'a>) -> Row<'a> {
    let text = line.text();
    let bars = text.match_indices('|').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\\'));
    let mut start = 0;
    Row::of(bars.chain([text.len()]).filter_map(|end| {
        let range = std::mem::replace(&mut start, end + 1)..end;
        let is_outside = range.is_empty() && (end == 0 || end == text.len());
        let cell = line.slice(range).replace("\\|", "|").replace("<br>", " ");
        (!is_outside).then(|| cell.trim())
    }))
}
