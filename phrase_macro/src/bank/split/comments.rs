//! The comments of C, which lists and tables may have too.

use super::line_end;
use crate::bank::model::Wording;

pub const NEVER_CLOSED: Wording =
    ("this comment is never closed", "Put */ where the comment ends.");

pub struct Comment {
    pub start: usize,
    pub end: usize,
    /// A `/*` that runs to the end of the text.
    pub is_open: bool,
}

/// The comment that starts at `start`, if one does.
pub fn at(text: &str, start: usize) -> Option<Comment> {
    if text[start..].starts_with("//") {
        return Some(Comment { start, end: line_end(text, start), is_open: false });
    }
    let after = text[start..].strip_prefix("/*")?.split_once("*/").map(|(_, after)| after);
    Some(Comment { start, end: text.len() - after.map_or(0, str::len), is_open: after.is_none() })
}
