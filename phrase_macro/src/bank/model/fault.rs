//! What is wrong with a file or with one of its rows, and where.

use super::Role;

/// A stage stops looking for faults just past this many.
pub const MAX_FAULTS: usize = 1000;

/// A cause on one line, and a cure for someone who knows no Rust.
pub type Wording = (&'static str, &'static str);

pub const SAVE_AS_UTF8: &str = "Open the file, see that this line is right, and save it as UTF-8:\n\
                            Excel, also on a Mac: File > Save As, and the type \"CSV UTF-8\".\n\
                            Google Sheets: File > Download > Comma-separated values.\n\
                            Notepad: File > Save as > Encoding: UTF-8.\n\
                            TextEdit: Format > Make Plain Text, then save as Unicode (UTF-8).\n\
                            Word: save as \"Plain Text\", with the encoding Unicode (UTF-8).";

/// An error, in words.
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
}

/// A fault of one row, which the bank can do without. It is put into words only if it is shown.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub offset: usize,
    pub breach: Breach,
}

/// Each number is an offset in the text of the phrase, the clue or the category.
#[derive(Clone, Copy, PartialEq)]
pub enum Breach {
    Dash(usize),
    TooLong,
    Invisible(Role, usize),
    ExtraCell,
    LoneClue,
    OpenQuote,
    PartlyQuoted,
    SecondHeader,
    CodeFence,
}

impl Breach {
    pub fn at(self, offset: usize) -> Flaw {
        Flaw { offset, breach: self }
    }
}
