//! Cuts text into rows of cells, as a dialect says.

pub mod anki;
pub mod c;
pub mod cells;
mod comments;
pub mod heading;
pub mod lines;
pub mod marker;
mod rows;
pub mod signs;
pub mod strings;

use super::model::{Dialect, FirstRow, Layout, Sheet};

pub fn sheet<'a>(text: &'a str, dialect: &Dialect) -> Sheet<'a> {
    let mut sheet = match dialect.layout {
        Layout::Declaration => c::read(text),
        Layout::Strings => strings::read(text, &dialect.splitter),
        _ => rows::read(text, dialect),
    };
    let table = sheet.table();
    if dialect.first_row == FirstRow::Headings && table.header.is_none() && !table.rows.is_empty() {
        table.header = Some(table.rows.remove(0));
    }
    sheet.remarks.extend(&dialect.near_misses);
    sheet.faults.extend(dialect.fault.clone());
    sheet
}

/// Finds the line feed that ends the line at `from`, or else the text's end.
pub fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// Finds the first character at or after `from` that is not to be skipped.
pub fn skip(text: &str, from: usize, is_skipped: impl Fn(char) -> bool) -> usize {
    text.len() - text[from..].trim_start_matches(is_skipped).len()
}
