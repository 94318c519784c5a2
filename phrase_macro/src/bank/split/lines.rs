//! The lines of a file, without the blank ones and the comments.

use super::{comments, line_end, skip};
use crate::bank::model::{Fault, Field, Row, Setting};

#[derive(Clone, Copy)]
pub struct SourceLine<'a> {
    /// The line starts here, before any white space, since a leading tab is an empty cell.
    pub start: usize,
    /// The line's `text` starts here.
    pub content: usize,
    /// The line feed stands here.
    pub end: usize,
    /// The line without the white space around it.
    pub text: &'a str,
}

impl<'a> SourceLine<'a> {
    pub fn field(&self) -> Field<'a> {
        Field::Verbatim { text: self.text, start: self.content }
    }
}

/// Holds a row or its fault, and the row's end, which a quoted cell can put on a later line.
pub type Split<'a> = (Result<Row<'a>, Fault>, usize);

#[derive(Clone)]
pub struct Lines<'a> {
    pub text: &'a str,
    /// The search for the next line starts here.
    pub at: usize,
    pub has_c_comments: bool,
    /// The offset of a comment that is never closed, once the search has reached it.
    pub open_comment: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, has_c_comments: true, open_comment: None }
    }

    /// Gives the comments, each up to the end of the line on which it starts.
    pub fn comments(mut self) -> impl Iterator<Item = SourceLine<'a>> {
        let all = std::iter::from_fn(move || self.next_of_any_kind());
        all.filter_map(|(line, is_comment)| is_comment.then_some(line))
    }

    /// Gives the next line that is not blank, and whether it is a comment.
    pub fn next_of_any_kind(&mut self) -> Option<(SourceLine<'a>, bool)> {
        let content = skip(self.text, self.at, char::is_whitespace);
        if content == self.text.len() {
            return None;
        }
        let start = self.at + self.text[self.at..content].rfind('\n').map_or(0, |at| at + 1);
        let comment = (self.has_c_comments)
            .then(|| comments::skip(self.text, content, &mut self.open_comment))
            .flatten();
        // Search only to the comment's end, to avoid rescanning a long line for each of its
        // comments.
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
            if let (line, false) = self.next_of_any_kind()? {
                return Some(line);
            }
        }
    }
}

/// A comment is `# Week 1`, a lone `#` or a setting, but `#1 fan` is a phrase.
fn is_hash_comment(line: &str) -> bool {
    match line.as_bytes() {
        [b'#'] => true,
        [b'#', ..] if line[1..].starts_with([' ', '\u{85}', '\u{A0}']) => true,
        [b'#' | b'"' | b',' | b';', ..] => Setting::parse(line).is_some(),
        _ => false,
    }
}

/// Whether the line is a Markdown table's row of dashes, such as `|---|:--|`.
pub fn is_ruling(line: &str) -> bool {
    line.chars().all(|character| matches!(character, '|' | '-' | ':' | ' ' | '\t'))
        && line.contains('|')
        && line.contains('-')
}
