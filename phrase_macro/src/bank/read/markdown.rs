//! Markdown's tables, each with its own header.

use crate::bank::model::{FirstRow, Format, Row, Table};
use crate::bank::split::lines::is_ruling;

/// Sorts the rows into tables. A line with no bar, or above the first table, goes into `outside`.
pub fn tables<'a>(
    text: &str,
    rows: Vec<Row<'a>>,
    format: &Format,
    outside: &mut Vec<Row<'a>>,
) -> Vec<Table<'a>> {
    let headers: Vec<bool> = (0..rows.len()).map(|index| is_header(text, &rows, index)).collect();
    let mut tables: Vec<Table> = Vec::new();
    let mut rows = rows.into_iter().zip(headers);
    while let Some((row, is_header)) = rows.next() {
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
            Some(table) if row.line.contains('|') => table.rows.push(row),
            _ => outside.push(row),
        }
    }
    tables
}

/// A header stands above a row of dashes. Right below another row, it also needs `--` in those, and
/// a row below them: `| - | - |` or a closing line of dashes starts no table.
fn is_header(text: &str, rows: &[Row], index: usize) -> bool {
    let has_bar = |row: &Row| row.line.contains('|');
    let (row, Some(dashes)) = (&rows[index], rows.get(index + 1)) else { return false };
    if !has_bar(row) || !is_ruling(dashes.line) {
        return false;
    }
    // Some files have a blank line between all their rows.
    let is_below_a_row = rows[..index].last().is_some_and(|above| {
        has_bar(above) && row.lines_below(above, text) <= dashes.lines_below(row, text)
    });
    !is_below_a_row || dashes.line.contains("--") && rows.get(index + 2).is_some_and(has_bar)
}
