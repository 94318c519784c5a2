//! Where a list starts and ends, to judge by what its lines have in common.

use std::ops::Range;

use super::{leave_out, mark, titles};
use crate::bank::model::{Dialect, MAX_TITLES, Part, RemarkKind};
use crate::bank::split::heading::MAX_HEADING;
use crate::bank::split::lines::SourceLine;
use crate::bank::split::marker;
use crate::bank::split::signs::bold_end;

/// Fewer lines that look alike may do so by chance.
const MIN_LINES: usize = 3;

/// Finds the lines from the first row to the last, if only titles and closing lines are outside.
fn between(lines: &[SourceLine], is_row: impl Fn(&SourceLine) -> bool) -> Option<Range<usize>> {
    let closing = lines.iter().rev().take(MAX_TITLES + 1).position(&is_row)?;
    Some(titles::count(lines, is_row)?..lines.len() - closing)
}

fn leave_out_around(dialect: &mut Dialect, lines: &[SourceLine], body: &Range<usize>) {
    titles::leave_out_titles(dialect, &lines[..body.start]);
    leave_out(dialect, &lines[body.end..], RemarkKind::Closing);
}

/// Looks for a bullet or a number on every line, but for plain lines that each head some of them.
pub fn find_markers(dialect: &mut Dialect, lines: &[SourceLine]) {
    let is_marked = |line: &SourceLine| marker::split(line.text).is_some();
    let Some(body) = between(lines, is_marked) else { return };
    let with_heading = &lines[body.start.saturating_sub(1)..body.end];
    let (marked, plain): (Vec<SourceLine>, Vec<_>) =
        with_heading.iter().partition(|line| is_marked(line));
    let has_headings = !lines[body.clone()].iter().all(is_marked);
    let is_list = if has_headings {
        body.start > 0
            && with_heading.windows(2).all(|pair| pair.iter().any(is_marked))
            && plain.iter().all(|line| line.text.len() <= MAX_HEADING)
            // Not numbered questions, each with its answer below.
            && (body.end == lines.len() || marked.len() > plain.len())
    } else {
        marked.len() >= MIN_LINES
    };
    if is_list && counts_up(&marked) {
        dialect.has_markers = true;
        leave_out_around(dialect, lines, &body);
        if has_headings {
            mark(dialect, &plain, Part::Heading);
        }
    }
}

/// Numbers that seldom count up are part of the phrases, as in dates: `1. Mai`, `3. Oktober`.
fn counts_up(lines: &[SourceLine]) -> bool {
    let numbers: Vec<u64> = lines.iter().filter_map(|line| marker::split(line.text)?.0).collect();
    let is_step = |pair: &&[u64]| pair[1] == 1 || pair[1].checked_sub(1) == Some(pair[0]);
    numbers.windows(2).filter(is_step).count() * 3 >= numbers.len().saturating_sub(1) * 2
}

/// Looks for a list whose every line starts in bold.
pub fn find_bold(dialect: &mut Dialect, lines: &[SourceLine]) {
    let is_bold = |line: &SourceLine| bold_end(line.text).is_some();
    let is_list = |body: &Range<usize>| {
        // A line with a marker is no title and no closing line.
        let is_whole = !dialect.has_markers || body.len() == lines.len();
        is_whole && body.len() >= MIN_LINES && lines[body.clone()].iter().all(is_bold)
    };
    if let Some(body) = between(lines, is_bold).filter(is_list) {
        dialect.has_bold = true;
        leave_out_around(dialect, lines, &body);
    }
}
