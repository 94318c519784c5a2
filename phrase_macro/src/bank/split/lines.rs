//! The lines of a list or a table, without the blank ones and the comments.

use super::{comments, line_end, skip};
use crate::bank::model::{Fault, Field, Row, Table, Wording};

const CODE_FENCE: Wording = (
    "this line is a code fence, not a phrase",
    "It came along when the bank was copied from a page or a chat. Delete it.",
);

#[derive(Clone, Copy)]
pub struct SourceLine<'a> {
    /// Before any white space, since a leading tab is an empty cell.
    pub start: usize,
    /// Where `text` starts.
    pub content: usize,
    /// At the line feed.
    pub end: usize,
    /// Without the white space around it.
    pub text: &'a str,
}

impl<'a> SourceLine<'a> {
    pub fn field(&self) -> Field<'a> {
        Field::Verbatim { text: self.text, start: self.content }
    }
}

/// A row or its fault, and where it ends: a quoted cell can put that on a later line.
pub type Split<'a> = (Result<Row<'a>, Fault>, usize);

#[derive(Clone)]
pub struct Lines<'a> {
    pub text: &'a str,
    /// Where the search for the next line starts.
    pub at: usize,
    open_comment: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, open_comment: None }
    }

    /// Every row that `split` makes of these lines, but for the empty ones.
    pub fn into_table(mut self, split: impl Fn(SourceLine<'a>) -> Split<'a>) -> Table<'a> {
        let mut table = Table::default();
        while !table.is_full()
            && let Some(line) = self.next()
        {
            if is_code_fence(line.text) {
                table.faults.push(Fault::at(line.content, CODE_FENCE));
                continue;
            }
            let row;
            (row, self.at) = split(line);
            match row {
                Ok(row) if row.cells.is_empty() => {}
                Ok(row) => table.rows.push(row),
                Err(fault) => table.faults.push(fault),
            }
        }
        table.faults.extend(self.open_comment.map(|at| Fault::at(at, comments::NEVER_CLOSED)));
        table
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = SourceLine<'a>;

    fn next(&mut self) -> Option<SourceLine<'a>> {
        loop {
            let content = skip(self.text, self.at, char::is_whitespace);
            if content == self.text.len() {
                return None;
            }
            if let Some(comment) = comments::at(self.text, content) {
                self.open_comment = comment.is_open.then_some(comment.start);
                self.at = comment.end;
                continue;
            }
            let start = self.at + self.text[self.at..content].rfind('\n').map_or(0, |at| at + 1);
            let end = line_end(self.text, content);
            self.at = end;
            let text = self.text[content..end].trim_end();
            if !is_hash_comment(text) {
                return Some(SourceLine { start, content, end, text });
            }
        }
    }
}

/// `# Week 1` or a lone `#`, but not `#1 fan`.
fn is_hash_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#');
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\u{85}', '\u{A0}']))
}

/// A line such as ` ```csv `, which comes along when a bank is copied from a chat or a README.
fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.chars().all(|letter| letter.is_ascii_alphanumeric()))
}
