//! The lines of a file, without the blank ones and the comments.

use super::comments::{self, Troubles};
use super::{line_end, skip};
use crate::bank::model::{Fault, Field, Row};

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
    pub has_c_comments: bool,
    pub troubles: Troubles,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, has_c_comments: true, troubles: Troubles::default() }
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
        let comment = (self.has_c_comments)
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
            if let (line, false) = self.next_of_any_kind()? {
                return Some(line);
            }
        }
    }
}

/// `# Week 1` or a lone `#`, but not `#1 fan`.
fn is_hash_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#');
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '\u{85}', '\u{A0}']))
}

/// A line such as ` ```csv `.
pub fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.chars().all(|letter| letter.is_ascii_alphanumeric()))
}
