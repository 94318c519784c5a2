//! The lines of a list or a table, without the blank ones, the comments and the headings.

use super::comments::{self, Troubles};
use super::{line_end, marker, skip};
use crate::bank::model::{Fault, Field, Form, Row, Table, Wording};

const CODE_FENCE: Wording = (
    "this line is a code fence, not a phrase",
    "It came along when the bank was copied from a page or a chat. Delete it.",
);
/// In bytes. Each phrase gets a copy of its heading, so a huge one would multiply.
pub const MAX_HEADING: usize = 400;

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

/// What a line may be, besides a phrase or a `#` comment. Each has all that those before it have.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Syntax {
    Bare,
    Comments,
    Headings,
    /// A bullet or a number starts each line, and is no part of it.
    Markers,
}

#[derive(Clone)]
pub struct Lines<'a> {
    pub text: &'a str,
    /// Where the search for the next line starts.
    pub at: usize,
    pub syntax: Syntax,
    heading: Option<Field<'a>>,
    troubles: Troubles,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        Self { text, at: 0, syntax, heading: None, troubles: Troubles::default() }
    }

    /// Every row that `split` makes of these lines, but for the empty ones.
    pub fn into_table(mut self, mut split: impl FnMut(SourceLine<'a>) -> Split<'a>) -> Table<'a> {
        let mut table = Table::new(self.text);
        while !table.is_full()
            && let Some(line) = self.next()
        {
            if is_code_fence(line.text) {
                table.reading.faults.push(Fault::at(line.content, CODE_FENCE));
                continue;
            }
            let row;
            (row, self.at) = split(line);
            match row {
                Ok(row) if row.cells.is_empty() => {}
                Ok(row) => table.rows.push(Row { heading: self.heading.clone(), ..row }),
                Err(fault) => table.reading.faults.push(fault),
            }
        }
        self.troubles.report(&mut table, |offset| offset);
        if self.heading.is_some() {
            table.reading.notes.push("Each line that starts with ## names a category.".into());
        }
        table
    }

    /// Each line as one phrase.
    pub fn into_list(self, form: Form) -> Table<'a> {
        let mut table = self.into_table(|line| (Ok(Row::of([line.field()])), line.end));
        table.reading.form = form;
        table
    }

    /// The comments, each up to the end of the line on which it starts.
    pub fn comments(mut self) -> impl Iterator<Item = SourceLine<'a>> {
        let all = std::iter::from_fn(move || self.next_of_any_kind());
        all.filter_map(|(line, is_comment)| is_comment.then_some(line))
    }

    /// The next line that is not blank, and whether it is a comment.
    pub fn next_of_any_kind(&mut self) -> Option<(SourceLine<'a>, bool)> {
        let content = skip(self.text, self.at, char::is_whitespace);
        if content == self.text.len() {
            return None;
        }
        let start = self.at + self.text[self.at..content].rfind('\n').map_or(0, |at| at + 1);
        let comment = (self.syntax >= Syntax::Comments)
            .then(|| comments::skip(self.text, content, &mut self.troubles))
            .flatten();
        // Many comments may share one long line.
        let end = line_end(&self.text[..comment.unwrap_or(self.text.len())], content);
        self.at = comment.unwrap_or(end);
        let text = self.text[content..end].trim_end();
        Some((SourceLine { start, content, end, text }, comment.is_some() || is_hash_comment(text)))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = SourceLine<'a>;

    fn next(&mut self) -> Option<SourceLine<'a>> {
        loop {
            let (line, false) = self.next_of_any_kind()? else { continue };
            if self.syntax >= Syntax::Headings
                && let Some(heading) = heading(line)
            {
                self.heading = Some(heading);
            } else if self.syntax < Syntax::Markers {
                return Some(line);
            } else if let text = marker::split(line.text).map_or(line.text, |(_, rest)| rest)
                && !text.is_empty()
            {
                let content = line.content + line.text.len() - text.len();
                return Some(SourceLine { start: content, content, text, ..line });
            }
        }
    }
}

/// `# Week 1` or a lone `#`, but not `#1 fan`.
fn is_hash_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#');
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\u{85}', '\u{A0}']))
}

/// The `Animals` of `## Animals`, without bold and without a spreadsheet's empty cells.
fn heading(line: SourceLine<'_>) -> Option<Field<'_>> {
    let name = line.text.strip_prefix("##")?.trim_start_matches('#').strip_prefix(' ')?;
    let end = line.text.trim_end_matches([',', ';', '\t', ' ']).len();
    let start = end.min(line.text.len() - name.len());
    (end - start <= MAX_HEADING).then(|| line.field().slice(start..end).trim().without_bold())
}

/// A line such as ` ```csv `, which comes along when a bank is copied from a chat or a README.
fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.chars().all(|letter| letter.is_ascii_alphanumeric()))
}
