//! A file of any format as rows of cells, and as entries. A list is a table of one column.

use std::ops::Range;

use super::{Columns, Fault, Field, Role};

/// A cell that is not empty, without its quotes and its surrounding white space.
pub struct Cell<'a> {
    pub column: usize,
    pub field: Field<'a>,
}

#[derive(Default)]
pub struct Row<'a> {
    /// The row's offset in the file, including any bullet.
    pub start: usize,
    /// The row's line, as it was typed.
    pub line: &'a str,
    /// The cells stand in order from left to right.
    pub cells: Vec<Cell<'a>>,
    /// The number of columns, with the empty ones.
    pub width: usize,
    pub lost_its_bullet: bool,
    /// The cells in quotes that hold a line break, each from its opening quote to its end.
    pub multiline_cells: Vec<Range<usize>>,
    /// The category of the nearest heading above the row.
    pub heading: Option<Field<'a>>,
}

impl<'a> Row<'a> {
    pub fn of(fields: impl IntoIterator<Item = Field<'a>>) -> Self {
        let mut row = Self::default();
        for field in fields {
            row.push(field);
        }
        row
    }

    pub fn push(&mut self, field: Field<'a>) {
        if !field.text().is_empty() {
            self.cells.push(Cell { column: self.width, field });
        }
        self.width += 1;
    }

    pub fn field(&self, column: usize) -> Option<&Field<'a>> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[index].field)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.field.text())
    }

    pub fn first_text(&self) -> &str {
        self.cells.first().map_or("", |cell| cell.field.text())
    }

    pub fn unread(&self, fault: Fault) -> Unread {
        Unread {
            row: self.start..self.multiline_cells.last().map_or(self.start, |cell| cell.end),
            fault,
        }
    }

    /// Gives the distance in lines from a row above, which is 1 for the very next line.
    pub fn lines_below(&self, above: &Row, text: &str) -> usize {
        text[above.start..self.start].matches('\n').count()
    }

    pub fn is_split(&self) -> bool {
        self.cells.len() > 1
    }

    /// Whether a cell holds just `word`, in any case.
    pub fn has(&self, word: &str) -> bool {
        self.texts().any(|text| text.eq_ignore_ascii_case(word))
    }

    pub fn names_phrase_and_clue(&self) -> bool {
        self.is_split() && self.has("phrase") && self.has("clue")
    }

    /// Whether each cell is `phrase`, `clue` or `category`.
    pub fn is_standard_header(&self) -> bool {
        let is_name =
            |text: &str| Role::ALL.iter().any(|role| text.eq_ignore_ascii_case(role.name()));
        self.has("phrase") && self.texts().all(is_name)
    }
}

#[derive(Default)]
pub struct Table<'a> {
    pub header: Option<Row<'a>>,
    /// Every row has at least one cell.
    pub rows: Vec<Row<'a>>,
    pub columns: Columns,
    /// The indexes of the rows that have a Markdown row of dashes between them and the next.
    pub ruled_rows: Vec<usize>,
}

impl Table<'_> {
    pub fn has_standard_header(&self) -> bool {
        self.header.as_ref().is_some_and(Row::is_standard_header)
    }
}

/// A puzzle that is not yet checked.
pub struct Entry<'a> {
    pub phrase: Field<'a>,
    pub clue: Option<Field<'a>>,
    pub category: Option<Field<'a>>,
    /// The index of its table, and of its row there.
    pub place: (usize, usize),
}

impl<'a> Entry<'a> {
    pub fn field(&self, role: Role) -> Option<&Field<'a>> {
        match role {
            Role::Phrase => Some(&self.phrase),
            Role::Clue => self.clue.as_ref(),
            Role::Category => self.category.as_ref(),
        }
    }
}

/// A row that should have given an entry, and did not.
pub struct Unread {
    /// The row's range in the file. A quoted cell can make it span several lines.
    pub row: Range<usize>,
    pub fault: Fault,
}

/// The result of reading a file in a given format, before its phrases are checked.
#[derive(Default)]
pub struct Reading<'a> {
    /// Only a Markdown file has more than one table.
    pub tables: Vec<Table<'a>>,
    pub entries: Vec<Entry<'a>>,
    pub unread: Vec<Unread>,
    /// Syntax errors, which no setting can suppress.
    pub faults: Vec<Fault>,
    /// The offsets of the lines above a header.
    pub titles: Vec<usize>,
    /// The offsets of rows that are skipped without an error because they have no phrase, such as a
    /// card with only a picture.
    pub without_phrase: Vec<usize>,
    /// The lines of a Markdown file that are in no table.
    pub outside: Vec<Row<'a>>,
}

impl<'a> Reading<'a> {
    pub fn rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.tables.iter().flat_map(|table| &table.rows)
    }

    pub fn row_of(&self, entry: &Entry) -> &Row<'a> {
        let (table, row) = entry.place;
        &self.tables[table].rows[row]
    }

    /// Gives the offset where the first puzzle is, or was meant to be.
    pub fn start(&self) -> Option<usize> {
        let unread = self.unread.iter().map(|unread| unread.row.start);
        self.entries.first().map(|entry| self.row_of(entry).start).into_iter().chain(unread).min()
    }
}
