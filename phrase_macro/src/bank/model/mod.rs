//! The values that pass from one stage to the next. Offsets count bytes of the decoded text.

pub mod characters;
pub mod excerpt;
mod fault;
mod field;

pub use fault::{Fault, MAX_FAULTS, Wording};
pub use field::Field;

/// More would take the compiler many gigabytes. A layout stops reading just past it.
pub const MAX_PHRASES: usize = 2_000_000;

/// A decoded file, whose lines all end in a line feed.
pub struct Document {
    pub name: String,
    pub text: String,
}

impl Document {
    pub fn has_extension(&self, extension: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// A cell that is not empty, without its quotes and its surrounding white space.
pub struct Cell<'a> {
    pub column: usize,
    pub field: Field<'a>,
}

pub struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Row<'a> {
    pub fn of_one(field: Field<'a>) -> Self {
        Self { cells: vec![Cell { column: 0, field }] }
    }

    pub fn field(&self, column: usize) -> Option<&Field<'a>> {
        self.cells.iter().find(|cell| cell.column == column).map(|cell| &cell.field)
    }

    /// The column of the cell that holds just `word`, in any case.
    pub fn column_of(&self, word: &str) -> Option<usize> {
        let cell = self.cells.iter().find(|cell| cell.field.text().eq_ignore_ascii_case(word))?;
        Some(cell.column)
    }
}

/// What a layout knows of its columns.
#[derive(Default)]
pub enum Columns {
    #[default]
    One,
    Named {
        phrase: usize,
        clue: usize,
        separator: char,
        has_others: bool,
    },
    Unnamed {
        separator: char,
    },
}

/// A layout's result. A list is a table of one column.
#[derive(Default)]
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub columns: Columns,
    pub faults: Vec<Fault>,
}

impl Table<'_> {
    pub fn refused(fault: Fault) -> Self {
        Self { faults: vec![fault], ..Self::default() }
    }

    /// Whether the rest of the file can no longer change what the build says.
    pub fn is_full(&self) -> bool {
        self.rows.len() > MAX_PHRASES || self.faults.len() > MAX_FAULTS
    }
}

pub struct Entry<'a> {
    pub phrase: Field<'a>,
    pub clue: Option<Field<'a>>,
}

/// The entries of a file, not yet checked.
pub struct Parsed<'a> {
    pub entries: Vec<Entry<'a>>,
    pub faults: Vec<Fault>,
}
