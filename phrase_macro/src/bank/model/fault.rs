//! What is wrong with a file or with one of its rows, and where.

use std::rc::Rc;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub offset: usize,
    pub kind: FaultKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    // A bank can do without a row that has one of these. `report/faults.rs` has their words.
    Dash {
        phrase: Rc<str>,
        /// The offsets in the file of the phrase's dashes.
        dashes: Vec<usize>,
    },
    TooLong(Rc<str>),
    Invisible {
        role: Role,
        text: Rc<str>,
        /// The character's offset in `text`.
        at: usize,
    },
    /// The row has more than this many cells.
    ExtraCell(usize),
    LoneClue,
    OpenQuote,
    PartlyQuoted,
    LateHeader,
    // No setting gets around these two, which bring their own words.
    Layout {
        cause: String,
        cure: String,
    },
    /// This is the only kind that has no place in the file.
    WholeFile {
        cause: String,
        cure: String,
    },
}

impl Fault {
    pub fn of_layout(offset: usize, (cause, cure): (impl Into<String>, impl Into<String>)) -> Self {
        FaultKind::Layout { cause: cause.into(), cure: cure.into() }.at(offset)
    }

    pub fn of_file(name: &str, cause: &str, cure: &str) -> Self {
        let cause = format!("the phrase bank {name} {cause}");
        FaultKind::WholeFile { cause, cure: cure.to_owned() }.at(0)
    }
}

impl FaultKind {
    pub fn is_of_a_row(&self) -> bool {
        !matches!(self, Self::Layout { .. } | Self::WholeFile { .. })
    }

    pub fn at(self, offset: usize) -> Fault {
        Fault { offset, kind: self }
    }
}
