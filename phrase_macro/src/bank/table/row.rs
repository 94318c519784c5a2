//! Splits a table's row into cells.
//!
//! CSV crates read past an unclosed or misplaced quote without a word, and keep no place inside a
//! cell. Both matter more here than the little that they would save.

use crate::bank::problem::Table;
use crate::bank::scan::{self, NO_STOP};
use crate::bank::written::Written;

/// A cell that is not empty, without its quotes and its surrounding white space.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: usize,
    pub start: usize,
    pub end: usize,
    has_doubled_quotes: bool,
}

/// Space for a cell whose text differs from what the file has.
#[derive(Default)]
pub struct Unquoted {
    text: String,
    shifts: Vec<(usize, usize)>,
}

impl Cell {
    pub fn is(&self, file: &str, word: &str) -> bool {
        self.end - self.start == word.len() && file[self.start..self.end].eq_ignore_ascii_case(word)
    }

    pub fn written<'a>(&self, file: &'a str, space: &'a mut Unquoted) -> Written<'a> {
        if !self.has_doubled_quotes {
            return Written::verbatim(file, self.start, self.end);
        }
        space.text.clear();
        space.shifts.clear();
        let bytes = &file.as_bytes()[..self.end];
        let mut at = self.start;
        loop {
            let quote = scan::find(bytes, at, b'"');
            if quote >= self.end {
                space.text.push_str(&file[at..self.end]);
                return Written { text: &space.text, start: self.start, shifts: &space.shifts };
            }
            space.text.push_str(&file[at..=quote]);
            at = quote + 2;
            space.shifts.push((space.text.len(), at));
        }
    }
}

/// More than any sound row has, and few enough that a row of millions takes no memory.
const MAX_CELLS: usize = 16;

/// One row at a time, in the same space.
pub struct Row<'a> {
    text: &'a str,
    bytes: &'a [u8],
    separator: u8,
    cells: [Cell; MAX_CELLS],
    count: usize,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let unused = Cell { column: 0, start: 0, end: 0, has_doubled_quotes: false };
        Self { text, bytes: text.as_bytes(), separator, cells: [unused; MAX_CELLS], count: 0 }
    }

    pub fn cells(&self) -> &[Cell] {
        self.cells.split_at(self.count).0
    }

    /// The column of the cell that holds just `word`, in any case.
    pub fn column_of(&self, word: &str) -> Option<usize> {
        self.cells().iter().find(|cell| cell.is(self.text, word)).map(|cell| cell.column)
    }

    /// Reads the row at `start` and returns its end, which a quoted cell can put on a later line.
    pub fn read(&mut self, start: usize) -> Result<usize, (usize, Table)> {
        let (bytes, length, separator) = (self.bytes, self.bytes.len(), self.separator);
        let (mut at, mut column) = (start, 0);
        self.count = 0;
        loop {
            at = self.skip_padding(at);
            while at < length && bytes[at] == separator {
                at += 1;
                column += 1;
                at = self.skip_padding(at);
            }
            if at >= length || bytes[at] == b'\n' {
                return Ok(at);
            }
            if bytes[at] == b'"'
                && let Some(end) = self.read_quoted(at, column)?
            {
                at = end;
                continue;
            }
            let start = at;
            while at < length && bytes[at] != separator && bytes[at] != b'\n' {
                at += 1;
            }
            self.push(Cell { column, start, end: at, has_doubled_quotes: false });
            if at >= length || bytes[at] == b'\n' {
                return Ok(at);
            }
        }
    }

    /// Returns the cell's end, or nothing where the quote is punctuation: `"Hi" she said`.
    fn read_quoted(&mut self, open: usize, column: usize) -> Result<Option<usize>, (usize, Table)> {
        let (bytes, length) = (self.bytes, self.bytes.len());
        let (mut has_doubled_quotes, mut has_separator, mut has_line_end) = (false, false, false);
        let mut close = open + 1;
        loop {
            if close >= length {
                return Err((open, Table::OpenQuote));
            }
            match bytes[close] {
                b'"' if close + 1 < length && bytes[close + 1] == b'"' => {
                    has_doubled_quotes = true;
                    close += 1;
                }
                b'"' => break,
                b'\n' => has_line_end = true,
                byte => has_separator |= byte == self.separator,
            }
            close += 1;
        }
        let end = self.skip_padding(close + 1);
        if end >= length || bytes[end] == self.separator || bytes[end] == b'\n' {
            let start = scan::skip_space(self.text, open + 1, close, NO_STOP);
            self.push(Cell { column, start, end: close, has_doubled_quotes });
            Ok(Some(end))
        } else if has_line_end {
            Err((open, Table::OpenQuote))
        } else if has_separator {
            Err((open, Table::PartlyQuoted))
        } else {
            Ok(None)
        }
    }

    /// Skips white space within a cell.
    fn skip_padding(&self, from: usize) -> usize {
        let (bytes, length) = (self.bytes, self.bytes.len());
        let mut at = from;
        while at < length && bytes[at] != self.separator {
            match bytes[at] {
                b' ' | b'\t' | 0x0B | 0x0C => at += 1,
                0x80.. => match scan::space_length(self.text, at) {
                    0 => break,
                    length => at += length,
                },
                _ => break,
            }
        }
        at
    }

    fn push(&mut self, mut cell: Cell) {
        if self.count < MAX_CELLS && cell.start < cell.end {
            cell.end = scan::trimmed_end(self.text, cell.start, cell.end);
            self.cells[self.count] = cell;
            self.count += 1;
        }
    }
}
