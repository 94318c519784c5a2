//! Markdown's tables, each with its own header.

use crate::bank::format::names;
use crate::bank::model::{FirstRow, Format, Row, Table};
use crate::bank::split::lines::is_ruling;

/// Sorts the rows into tables. A line with no bar, or above the first table, goes into `outside`.
pub fn tables<'a>(
    text: &str,
    rows: Vec<Row<'a>>,
    format: &Format,
    outside: &mut Vec<Row<'a>>,
) -> Vec<Table<'a>> {
    let places: Vec<Place> = (0..rows.len()).map(|index| place(text, &rows, index)).collect();
    let mut tables: Vec<Table> = Vec::new();
    let mut rows = rows.into_iter().zip(places);
    while let Some((row, place)) = rows.next() {
        let is_header = match place {
            Place::AboveARuling => tables.last().is_none_or(|table| is_another_header(&row, table)),
            place => place == Place::Top,
        };
        match tables.last_mut() {
            _ if is_header => {
                rows.next();
                let mut table = Table::default();
                if format.first_row != FirstRow::Puzzle {
                    table.header = Some(row);
                } else if !row.cells.is_empty() {
                    table.rows.push(row);
                }
                tables.push(table);
            }
            _ if row.cells.is_empty() => {}
            // Skip a row of dashes, but not `| - | - |`, which may be data.
            Some(_) if is_ruling(row.line) && row.line.contains("--") => {}
            Some(table) if row.line.contains('|') => {
                table.ruled_rows.extend((place == Place::AboveARuling).then_some(table.rows.len()));
                table.rows.push(row);
            }
            _ => outside.push(row),
        }
    }
    tables
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// The row starts a block, and has a row of dashes below it.
    Top,
    /// The row is in the middle of a block, between a row and a row of dashes that more rows follow.
    AboveARuling,
    Other,
}

fn place(text: &str, rows: &[Row], index: usize) -> Place {
    let has_bar = |row: &Row| row.line.contains('|');
    let (row, Some(dashes)) = (&rows[index], rows.get(index + 1)) else { return Place::Other };
    if !has_bar(row) || !is_ruling(dashes.line) {
        return Place::Other;
    }
    // Some files have a blank line between all their rows.
    let is_below_a_row = rows[..index].last().is_some_and(|above| {
        has_bar(above) && row.lines_below(above, text) <= dashes.lines_below(row, text)
    });
    if !is_below_a_row {
        Place::Top
    } else if dashes.line.contains("--") && rows.get(index + 2).is_some_and(has_bar) {
        Place::AboveARuling
    } else {
        Place::Other
    }
}

/// Whether a row in mid-table starts a new table: it repeats the header, or has phrase and clue
/// headings.
fn is_another_header(row: &Row, table: &Table) -> bool {
    table.header.as_ref().is_some_and(|header| header.texts().eq(row.texts()))
        || names::of(row).is_some_and(|named| !named.clues.is_empty())
}
