//! The scanners, which cut text into lines, rows and cells. The `format` module chooses which to
//! use.

pub mod anki;
pub mod bullet;
pub mod c;
pub mod cells;
mod comments;
pub mod heading;
pub mod lines;
pub mod rows;
pub mod strings;
pub mod unquoted;

use super::model::{Fault, Field};

/// Holds the strings of a C declaration or of a list in quotes, and the faults of its syntax.
#[derive(Default)]
pub struct Strings<'a> {
    pub texts: Vec<Field<'a>>,
    pub faults: Vec<Fault>,
}

impl Strings<'_> {
    fn refused(fault: Fault) -> Self {
        Self { texts: Vec::new(), faults: vec![fault] }
    }
}

/// Finds the line feed that ends the line at `from`, or else the text's end.
pub fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// Finds the first character at or after `from` that is not to be skipped.
pub fn skip(text: &str, from: usize, is_skipped: impl Fn(char) -> bool) -> usize {
    text.len() - text[from..].trim_start_matches(is_skipped).len()
}
