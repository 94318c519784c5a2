//! The ways to write a bank. Each layout knows a file of its own kind, and splits it into rows.

mod c;
mod header;
mod list;
mod sheet;

use super::model::{Document, Fault, MAX_PHRASES, Table};

type Layout = fn(&Document) -> Option<Table>;

/// The first that knows the file reads it. Any other file is a list.
const LAYOUTS: [Layout; 3] = [c::read, header::read, sheet::read];

pub fn read(document: &Document) -> Table<'_> {
    let table = LAYOUTS.iter().find_map(|layout| layout(document));
    let table = table.unwrap_or_else(|| list::read(document));
    if table.rows.len() <= MAX_PHRASES {
        return table;
    }
    Table::refused(Fault::of_file(
        &document.name,
        "has more phrases than the limit of 2,000,000",
        "Check that it is the right file. If it is, split it into smaller banks.",
    ))
}
