//! What is wrong with a file, where, and what to do about it.

use super::Field;
use super::characters::{dashes, position};
use super::excerpt::shortened;

/// A stage stops looking for faults just past this many.
pub const MAX_FAULTS: usize = 1000;
/// No line in a message is long enough to show more.
const MAX_CARETS: usize = 160;

/// A cause on one line, and a cure for someone who knows no Rust.
pub type Wording = (&'static str, &'static str);

#[derive(Clone)]
pub struct Fault {
    /// Nowhere, for a fault of the whole file.
    pub offset: Option<usize>,
    pub cause: String,
    pub cure: String,
    /// For a dash error, the offset of each dash in the phrase.
    pub dashes: Vec<usize>,
}

impl Fault {
    pub fn at(offset: usize, (cause, cure): (impl Into<String>, impl Into<String>)) -> Self {
        Self { offset: Some(offset), cause: cause.into(), cure: cure.into(), dashes: Vec::new() }
    }

    pub fn of_file(name: &str, cause: &str, cure: &str) -> Self {
        Self { offset: None, ..Self::at(0, (format!("the phrase bank {name} {cause}"), cure)) }
    }

    /// The error for a phrase whose first dash is at `offset` of its text.
    pub fn dash(phrase: &Field, offset: usize, cure: String) -> Self {
        let (text, position) = (phrase.text(), position(phrase.text(), offset));
        let cause = format!("\"{}\" contains a dash in position {position}!!", shortened(text));
        let dashes = dashes(text).take(MAX_CARETS).map(|(at, _)| phrase.origin(at)).collect();
        Self { dashes, ..Self::at(phrase.origin(offset), (cause, cure)) }
    }
}
