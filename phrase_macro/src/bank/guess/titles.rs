//! Decides which lines at the top of a file are titles, and whether headings follow them.
//!
//! The other guesses say what a row looks like, and ask here about the lines above the first one.

use super::{has_gap, headings, leave_out, mark, names};
use crate::bank::model::{
    Dialect, Document, Entry, Fault, FirstRow, MAX_TITLES, PADDING, Part, RemarkKind, Row, Setting,
    Settings, Table,
};
use crate::bank::split::lines::{Lines, SourceLine};

/// More rows than this above a header are likelier phrases than titles, as in a sorted sheet.
pub const MAX_ABOVE_A_HEADER: usize = 10;
/// This many rows are enough to see what a table's rows are like.
const SAMPLE: usize = 5;
const MAX_CELLS: usize = 20;

/// Counts the lines above the first row, if they are few enough to be titles.
pub fn count<T>(lines: &[T], is_row: impl Fn(&T) -> bool) -> Option<usize> {
    lines.iter().take(MAX_TITLES + 1).position(is_row)
}

pub fn leave_out_titles(dialect: &mut Dialect, titles: &[SourceLine]) {
    leave_out(dialect, titles, RemarkKind::Title);
}

/// Every line above a header is a title, and too many of them are a fault.
pub fn above_header(dialect: &mut Dialect, titles: &[SourceLine], header: &Row) {
    leave_out_titles(dialect, titles);
    let cause = format!("this header has {} rows above it, too many to be titles", titles.len());
    let cure = "If they are phrases, move this line to the top. If not, delete them.";
    let is_too_late = titles.len() > MAX_ABOVE_A_HEADER;
    dialect.fault = is_too_late.then(|| Fault::of_layout(header.start(), (cause, cure)));
}

/// Gives the lines below the first, if a blank line sets that one apart as it would a title.
pub fn below_lone_title<'l, 'a>(
    text: &str,
    lines: &'l [SourceLine<'a>],
) -> Option<&'l [SourceLine<'a>]> {
    let (title, rest) = lines.split_first()?;
    (rest.len() > 1 && has_gap(text, title, &rest[0])).then_some(rest)
}

/// Gives the rows that say what a table's columns hold. A title would make numbers look like text.
pub fn body<'t, 'a>(table: &'t Table<'a>) -> &'t [Row<'a>] {
    &table.rows[count(&table.rows, |row| row.cells.len() > 1).unwrap_or(0)..]
}

/// Counts the rows above a table's first phrase. There a lone cell is a title, and no stray clue.
pub fn above_first_phrase(table: &Table, phrase_column: usize) -> usize {
    let has_no_phrase = |row: &&Row| table.header.is_none() && row.cell(phrase_column).is_none();
    table.rows.iter().take_while(has_no_phrase).count()
}

/// Finds the titles and the headings of a file whose first row has no known names.
///
/// `table` has the lines that no other guess has taken, and is `None` if they are a list.
pub fn without_header<'a>(
    dialect: &mut Dialect,
    document: &'a Document,
    settings: &Settings,
    lines: &[SourceLine<'a>],
    table: Option<&[SourceLine<'a>]>,
) {
    let (splitter, wants_headings) = (dialect.splitter.clone(), settings.wants_headings());
    let is_by_column = settings.has(&Setting::ByColumn);
    let split = |line: &SourceLine<'a>| splitter.row(&document.text, *line).0.unwrap_or_default();
    let is_title = |line: &&SourceLine| {
        dialect.parts.get(&line.content) == Some(&Part::LeftOut(RemarkKind::Title))
    };
    let last_title = lines.iter().take_while(is_title).last();
    let Some(rows) = table.or(is_by_column.then_some(&[])) else {
        return leave_out_titles(dialect, &lines[..lines.len().min(wants_headings.into())]);
    };
    if let Some(last) = last_title {
        // Above numbered rows, the headings have no number, and so were taken for a title.
        if wants_headings && (is_by_column || split(last).cells.len() > 1) {
            mark(dialect, &[*last], Part::Header);
            dialect.first_row = FirstRow::Headings;
        }
        return;
    }

    let lone = count(rows, |line| split(line).cells.len() > 1);
    let (lone, body) = rows.split_at(lone.filter(|_| !dialect.has_markers).unwrap_or(0));
    let sample: Vec<Row> = body.iter().take(SAMPLE).map(split).collect();
    let are_titles = lone.last().is_some_and(|last| {
        is_by_column || is_set_apart(&document.text, last, body, settings) || are_wide(&sample)
    });
    if are_titles || wants_headings && (lone.is_empty() || has_headings(&sample)) {
        leave_out_titles(dialect, lone);
        dialect.first_row = if wants_headings { FirstRow::Headings } else { FirstRow::Puzzle };
    } else if wants_headings {
        leave_out_titles(dialect, &lone[..1]);
    }
}

/// A line of one cell that nothing sets apart is a puzzle with no clue.
fn is_set_apart(text: &str, line: &SourceLine, body: &[SourceLine], settings: &Settings) -> bool {
    let mut between =
        settings.0.iter().filter(|(place, _)| (line.end..body[0].start).contains(&place.start));
    line.text.trim_end_matches(PADDING).ends_with(':')
        || has_gap(text, line, &body[0])
            && !body.get(1).is_some_and(|next| has_gap(text, &body[0], next))
        || between
            .any(|(_, setting)| matches!(setting, Setting::Separator(_) | Setting::Column(..)))
}

/// Whether the rows have three columns of words, not counting a category, which would repeat.
fn are_wide(rows: &[Row]) -> bool {
    let is_unique = |text: &&str| rows.iter().filter(|row| row.has(text)).count() == 1;
    let is_word = |text: &&str| text.contains(char::is_alphabetic) && is_unique(text);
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

/// Whether the first puzzle looks enough like a title for the note to ask.
pub fn may_be_title(document: &Document, first: &Entry, below: &[Entry]) -> bool {
    let (text, start) = (first.phrase.text(), first.row.start());
    let is_at_top = Lines::new(&document.text).next().is_some_and(|line| line.end > start);
    let [second, ..] = below else { return false };
    let has_blank_line = |from: &Entry, to: &Entry| {
        let between = document.text.get(from.row.start()..to.row.start());
        between.is_some_and(|between| between.contains("\n\n"))
    };
    let stands_apart =
        has_blank_line(first, second) && !has_blank_line(second, &below[below.len() - 1]);
    let is_above_the_categories = first.category.is_none() && second.category.is_some();
    is_at_top
        && first.row.cells.len() == 1
        && (below.len() >= 3 && (stands_apart || is_above_the_categories)
            || text.ends_with(':')
            || headings::is_numbered(text) && !headings::is_numbered(second.phrase.text())
            || document.is_spreadsheet() && names::is_known(text))
}
