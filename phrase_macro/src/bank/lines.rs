//! The lines of a list or a table, without the blank ones and the comments.

use super::collector::Collector;
use super::problem::Problem;
use super::scan::{self, NO_STOP};

#[derive(Clone, Copy)]
pub struct Line {
    /// Before any white space, since a leading tab is an empty cell.
    pub start: usize,
    /// The first thing that is not white space.
    pub content: usize,
    /// At the line feed.
    pub end: usize,
}

pub struct Lines<'a> {
    text: &'a str,
    bytes: &'a [u8],
    /// Where the search for the next line starts.
    pub at: usize,
    open_comment: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, bytes: text.as_bytes(), at: 0, open_comment: None }
    }

    /// The next line to parse. Reports what is neither content nor a proper comment.
    pub fn next_checked(&mut self, collector: &mut Collector) -> Option<Line> {
        while !collector.has_enough() {
            let Some(line) = self.next() else {
                if let Some(offset) = self.open_comment.take() {
                    collector.syntax(offset, Problem::OpenComment);
                }
                break;
            };
            if self.bytes[line.content] == b'`' && is_code_fence(&self.text[line.content..line.end])
            {
                collector.syntax(line.content, Problem::CodeFence);
            } else {
                return Some(line);
            }
        }
        None
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let (bytes, length) = (self.bytes, self.bytes.len());
        loop {
            let content = scan::skip_space(self.text, self.at, length, NO_STOP);
            if content >= length {
                return None;
            }
            let is_comment = match bytes[content] {
                b'/' if scan::byte_at(bytes, content + 1) == b'*' => {
                    let Some(close) = scan::find_pair(bytes, content + 2, b'*', b'/') else {
                        (self.open_comment, self.at) = (Some(content), length);
                        return None;
                    };
                    self.at = close + 2;
                    continue;
                }
                b'/' => scan::byte_at(bytes, content + 1) == b'/',
                b'#' => {
                    let after = scan::skip_space(self.text, content + 1, length, b'\n');
                    matches!(scan::byte_at(bytes, content + 1), b' ' | 0xC2 if after > content + 1)
                        || scan::byte_at(bytes, after) == b'\n'
                }
                _ => false,
            };
            let mut start = content;
            while start > self.at && bytes[start - 1] != b'\n' {
                start -= 1;
            }
            let end = scan::find(bytes, content, b'\n');
            self.at = end;
            if !is_comment {
                return Some(Line { start, content, end });
            }
        }
    }
}

/// A line such as ` ```csv `, which comes along when a bank is copied from a chat or a README.
fn is_code_fence(line: &str) -> bool {
    line.trim_end()
        .strip_prefix("```")
        .is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}
