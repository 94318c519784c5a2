//! The top of a file whose first row has no known names: its titles, and any headings.

use super::{frame, leave_out, mark, names};
use crate::bank::model::{Dialect, Document, FirstRow, PADDING, Part, Row, Setting, Settings, Why};
use crate::bank::split::lines::SourceLine;

/// Enough rows to see what they are like.
const SAMPLE: usize = 5;
const MAX_CELLS: usize = 20;

/// `rows` are those of `all` the lines that are rows so far. A list has none.
pub fn find<'a>(
    dialect: &mut Dialect,
    document: &'a Document,
    settings: &Settings,
    all: &[SourceLine<'a>],
    rows: Option<&[SourceLine<'a>]>,
) {
    let (splitter, wants_headings) = (dialect.splitter.clone(), settings.wants_headings());
    let is_by_column = settings.has(&Setting::ByColumn);
    let split = |line: &SourceLine<'a>| splitter.row(&document.text, *line).0.unwrap_or_default();
    let is_title =
        |line: &&SourceLine| dialect.parts.get(&line.content) == Some(&Part::LeftOut(Why::Title));
    let last_title = all.iter().take_while(is_title).last();
    let Some(rows) = rows.or(is_by_column.then_some(&[])) else {
        return leave_out(dialect, &all[..all.len().min(wants_headings.into())], Why::Title);
    };
    if let Some(last) = last_title {
        // Above numbered rows, the headings have no number.
        if wants_headings && (is_by_column || split(last).cells.len() > 1) {
            mark(dialect, &[*last], Part::Header);
            dialect.first_row = FirstRow::Headings;
        }
        return;
    }

    let lone = frame::titles(rows, |line| split(line).cells.len() > 1);
    let (lone, body) = rows.split_at(lone.filter(|_| !dialect.has_markers).unwrap_or(0));
    let sample: Vec<Row> = body.iter().take(SAMPLE).map(split).collect();
    let are_titles = lone.last().is_some_and(|last| {
        is_by_column || is_set_apart(&document.text, last, body, settings) || are_wide(&sample)
    });
    if are_titles || wants_headings && (lone.is_empty() || has_headings(&sample)) {
        leave_out(dialect, lone, Why::Title);
        dialect.first_row = if wants_headings { FirstRow::Headings } else { FirstRow::Puzzle };
    } else if wants_headings {
        leave_out(dialect, &lone[..1], Why::Title);
    }
}

/// Else a line of one cell is a puzzle with no clue.
fn is_set_apart(text: &str, line: &SourceLine, body: &[SourceLine], settings: &Settings) -> bool {
    let has_gap = |above, below| frame::has_gap(text, above, below);
    let mut below =
        settings.0.iter().filter(|(own, _)| (line.end..body[0].start).contains(&own.start));
    line.text.trim_end_matches(PADDING).ends_with(':')
        || has_gap(line, &body[0]) && !body.get(1).is_some_and(|next| has_gap(&body[0], next))
        || below.any(|(_, own)| matches!(own, Setting::Separator(_) | Setting::Column(..)))
}

/// Three columns of words, besides a category, which would repeat.
fn are_wide(rows: &[Row]) -> bool {
    let is_own = |text: &&str| rows.iter().filter(|row| row.has(text)).count() == 1;
    let is_word = |text: &&str| text.contains(char::is_alphabetic) && is_own(text);
    rows.iter().all(|row| row.texts().take(MAX_CELLS).filter(is_word).nth(2).is_some())
}

/// Whether a cell of the first row has a known name, or a capital where those below have none.
fn has_headings(rows: &[Row]) -> bool {
    let has_capital = |row: &Row, column| {
        row.cell(column).is_some_and(|cell| cell.field.text().starts_with(char::is_uppercase))
    };
    let stands_out = |column| {
        has_capital(&rows[0], column) && !rows[1..].iter().any(|row| has_capital(row, column))
    };
    rows[0].cells.iter().any(|cell| names::is_known(cell.field.text()) || stands_out(cell.column))
}
