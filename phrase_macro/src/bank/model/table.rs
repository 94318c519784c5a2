//! A layout's result: rows of cells, and what it knows of their columns.

use super::{Fault, Field, MAX_FAULTS, Reading};

/// More would take the compiler many gigabytes. A layout stops reading just past it.
pub const MAX_PHRASES: usize = 2_000_000;

/// A cell that is not empty, without its quotes and its surrounding white space.
pub struct Cell<'a> {
    pub column: usize,
    pub field: Field<'a>,
    pub is_quoted: bool,
}

#[derive(Default)]
pub struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
    /// The number of cells, the empty ones too.
    pub width: usize,
    /// The `## heading` that it stands under.
    pub heading: Option<Field<'a>>,
}

impl<'a> Row<'a> {
    pub fn of(fields: impl IntoIterator<Item = Field<'a>>) -> Self {
        let mut row = Self::default();
        for field in fields {
            row.push(field, false);
        }
        row
    }

    pub fn push(&mut self, field: Field<'a>, is_quoted: bool) {
        if !field.text().is_empty() {
            self.cells.push(Cell { column: self.width, field, is_quoted });
        }
        self.width += 1;
    }

    pub fn start(&self) -> usize {
        self.cells.first().map_or(0, |cell| cell.field.start())
    }

    pub fn cell(&self, column: usize) -> Option<&Cell<'a>> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.field.text())
    }

    /// Whether a cell holds just `word`, in any case.
    pub fn has(&self, word: &str) -> bool {
        self.texts().any(|text| text.eq_ignore_ascii_case(word))
    }
}

/// Which column is what.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Roles {
    pub phrase: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
}

impl Roles {
    pub const PHRASE_AND_CLUE: Self = Self { phrase: 0, clue: Some(1), category: None };

    pub fn has(self, column: usize) -> bool {
        [Some(self.phrase), self.clue, self.category].contains(&Some(column))
    }
}

pub enum Columns<'a> {
    /// The layout itself says which is which.
    Fixed(Roles),
    Named {
        header: Row<'a>,
        roles: Roles,
        separator: String,
    },
    /// `has_header` is for one whose names mean nothing here.
    Unnamed {
        separator: String,
        has_header: bool,
    },
}

/// A list is a table of one column.
pub struct Table<'a> {
    pub file: &'a str,
    pub rows: Vec<Row<'a>>,
    pub columns: Columns<'a>,
    pub reading: Reading,
}

impl<'a> Table<'a> {
    pub fn new(file: &'a str) -> Self {
        let columns = Columns::Fixed(Roles::PHRASE_AND_CLUE);
        Self { file, rows: Vec::new(), columns, reading: Reading::default() }
    }

    pub fn refused(fault: Fault) -> Self {
        let mut table = Self::new("");
        table.reading.faults.push(fault);
        table
    }

    pub fn unnamed(self, separator: char) -> Self {
        Self {
            columns: Columns::Unnamed { separator: separator.into(), has_header: false },
            ..self
        }
    }

    /// Whether the rest of the file can no longer change what the build says.
    pub fn is_full(&self) -> bool {
        self.rows.len() > MAX_PHRASES || self.reading.faults.len() > MAX_FAULTS
    }
}
