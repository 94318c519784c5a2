//! A file of any layout as rows of cells. A list is a table of one column.

use super::{Fault, Field, Remark};

/// A cell that is not empty, without its quotes and its surrounding white space.
pub struct Cell<'a> {
    pub column: usize,
    pub field: Field<'a>,
    pub is_quoted: bool,
}

impl Cell<'_> {
    pub fn has_line_break(&self) -> bool {
        self.is_quoted && self.field.text().contains(['\n', '\t'])
    }
}

#[derive(Default)]
pub struct Row<'a> {
    /// The cells stand in order from left to right.
    pub cells: Vec<Cell<'a>>,
    /// This counts the empty cells too.
    pub width: usize,
    /// This is the heading of the category that the row stands under.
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

    pub fn names_phrase_and_clue(&self) -> bool {
        self.has("phrase") && self.has("clue")
    }
}

#[derive(Default)]
pub struct Table<'a> {
    pub header: Option<Row<'a>>,
    /// Every row has at least one cell.
    pub rows: Vec<Row<'a>>,
}

impl Table<'_> {
    pub fn widest(&self) -> usize {
        self.rows.iter().chain(&self.header).map(|row| row.width).max().unwrap_or(0)
    }
}

#[derive(Default)]
pub struct Sheet<'a> {
    /// Only a Markdown file has more than one table.
    pub tables: Vec<Table<'a>>,
    /// Each row that could not be split has one fault here.
    pub unread: Vec<Fault>,
    /// These are the faults of the layout, which no setting gets around.
    pub faults: Vec<Fault>,
    pub remarks: Vec<Remark>,
}

impl<'a> Sheet<'a> {
    pub fn refused(fault: Fault) -> Self {
        Self { faults: vec![fault], ..Self::default() }
    }

    /// Gives the last table, which is the one that is being filled.
    pub fn table(&mut self) -> &mut Table<'a> {
        if self.tables.is_empty() {
            self.tables.push(Table::default());
        }
        let last = self.tables.len() - 1;
        &mut self.tables[last]
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.tables.iter().flat_map(|table| &table.rows)
    }
}
