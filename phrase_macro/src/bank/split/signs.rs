//! Splits one line, with any separator.

use std::ops::Range;

use super::lines::{SourceLine, Split};
use super::{cells, skip};
use crate::bank::model::{Field, Row, Separator, Splitter};
use crate::rules::is_dash;

impl Splitter {
    pub fn row<'a>(&self, text: &'a str, line: SourceLine<'a>) -> Split<'a> {
        if let Separator::Cells(_) | Separator::Tight(_) = self.separator {
            return cells::row(text, line.start, &self.separator);
        }
        let unquoted = || {
            let row = cells::row(&text[..line.end], line.start, &Separator::Cells('\t')).0.ok()?;
            <[_; 1]>::try_from(row.cells).ok().map(|[only]| only.field)
        };
        let whole = self.is_in_quotes.then(unquoted).flatten().unwrap_or_else(|| line.field());
        (Ok(self.split(whole)), line.end)
    }

    /// Splits the text with no regard to quotes.
    pub fn split<'a>(&self, whole: Field<'a>) -> Row<'a> {
        let find = |text: &str| match &self.separator {
            Separator::Cells(sign) | Separator::Tight(sign) => {
                text.find(*sign).map(|at| at..at + 1)
            }
            Separator::Signs(signs) => (self.is_literal)
                .then(|| find(text, signs, |found, sign| found == sign))
                .flatten()
                .or_else(|| {
                    find(text, signs, |found, sign| {
                        found == sign || is_dash(found) && is_dash(sign)
                    })
                }),
            Separator::Spaces(least) => spaces(text, *least),
            _ => None,
        };
        match self.separator {
            Separator::None => return Row::of([whole]),
            Separator::Bold => return at_bold(&whole),
            Separator::Bars => return at_bars(&whole),
            _ => {}
        }
        let (mut row, mut at, text) = (Row::default(), 0, whole.text());
        while self.width.is_none_or(|width| row.width + 1 < width)
            && let Some(found) = find(&text[at..])
        {
            row.push(whole.slice(at..at + found.start).trim(), false);
            at = skip(text, at + found.end, char::is_whitespace);
        }
        row.push(whole.slice(at..text.len()), false);
        row
    }
}

/// Finds the signs. Next to an empty cell they have lost a space, and a run may be longer.
fn find(text: &str, signs: &str, is_same: fn(char, char) -> bool) -> Option<Range<usize>> {
    let core = signs.trim();
    let first = core.chars().next()?;
    let is_first = |found| is_same(found, first);
    let is_run = core.chars().all(is_first) && (is_dash(first) || core.len() > first.len_utf8());
    let is_gap = |next: Option<char>| next.is_none_or(char::is_whitespace);
    text.match_indices(is_first).find_map(|(start, _)| {
        let before = text[..start].chars().next_back();
        if is_run && before.is_some_and(is_first) || !signs.starts_with(core) && !is_gap(before) {
            return None;
        }
        let mut rest = &text[start..];
        for sign in core.chars() {
            rest = rest.strip_prefix(|found| is_same(found, sign))?;
        }
        let rest = if is_run { rest.trim_start_matches(is_first) } else { rest };
        (signs.ends_with(core) || is_gap(rest.chars().next()))
            .then(|| start..text.len() - rest.len())
    })
}

fn spaces(text: &str, least: usize) -> Option<Range<usize>> {
    text.match_indices(char::is_whitespace).find_map(|(start, space)| {
        let end = skip(text, start, char::is_whitespace);
        (space == "\t" || text[start..end].chars().count() >= least).then_some(start..end)
    })
}

/// Gives the offset of the closing `**`, in a line that starts in bold.
pub fn bold_end(line: &str) -> Option<usize> {
    line.strip_prefix("**")?.find("**").filter(|&length| length > 0).map(|length| length + 2)
}

/// Splits `**phrase** - clue`, as chat programs write it.
fn at_bold<'a>(line: &Field<'a>) -> Row<'a> {
    let is_link = |sign| sign == ':' || is_dash(sign);
    let text = line.text();
    let Some(end) = bold_end(text) else { return Row::of([line.clone()]) };
    let phrase = text[2..end].trim_end().trim_end_matches(is_link);
    let clue = text[end + 2..].trim_start();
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
        (!is_outside).then(|| cell.trim().without_bold())
    }))
}
