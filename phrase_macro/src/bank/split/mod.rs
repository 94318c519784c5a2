//! The scanners that the layouts share.

pub mod cells;
pub mod comments;
pub mod lines;
pub mod marker;
pub mod survey;

/// The offset of the line feed that ends the line at `from`, or else the text's end.
pub fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// The offset of the first character at or after `from` that is not to be skipped.
pub fn skip(text: &str, from: usize, is_skipped: impl Fn(char) -> bool) -> usize {
    text.len() - text[from..].trim_start_matches(is_skipped).len()
}
