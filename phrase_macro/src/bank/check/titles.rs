//! Finds the lines that are left out as titles. A strict build checks them for dashes and length,
//! as it does phrases.

use crate::bank::model::{EMPTY_CELLS, Field, FirstRow, Format, Reading, Row};
use crate::bank::split::line_end;

/// Gives the lines above a header, and what `# first row: headings` drops, unless that is the header
/// of a table.
pub fn all<'a>(text: &'a str, reading: &Reading<'a>, format: &Format) -> Vec<Field<'a>> {
    let above_the_header = reading.titles.iter().map(|&start| {
        let line = text[start..line_end(text, start)].trim_end_matches(EMPTY_CELLS);
        Field::new(text, start..start + line.len())
    });
    let is_dropped = format.first_row == FirstRow::Headings && !format.is_by_column;
    let first_rows = reading.tables.iter().filter(|_| is_dropped).filter_map(|table| {
        let is_a_list = !table.rows.iter().any(Row::is_split);
        table.header.as_ref().filter(|header| is_a_list || !header.is_split())
    });
    let cells = first_rows.flat_map(|row| &row.cells).map(|cell| cell.field.clone());
    above_the_header.chain(cells).collect()
}
