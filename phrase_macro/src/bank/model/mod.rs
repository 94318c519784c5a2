//! The values that pass from one stage to the next. Offsets count bytes of the decoded text.

pub mod characters;
mod doubt;
pub mod excerpt;
mod fault;
mod field;
mod format;
mod outcome;
mod preview;
mod reading;
mod setting;
mod shape;

pub use doubt::{Doubt, Offer, Question, SAMPLE_ROWS};
pub use fault::{Fault, FaultKind, FileFault, FileType, MAX_FAULTS, SettingFault, SyntaxFault};
pub use field::Field;
pub use format::{Columns, Export, FirstRow, Format, Layout, Role, Roles, Separator};
pub use outcome::{Note, Outcome, Puzzle, Verdict};
pub use preview::{Preview, PreviewColumn};
pub use reading::{Cell, Entry, Reading, Row, Table, Unread};
pub use setting::{MAX_SETTINGS, Setting, Settings};
pub use shape::Shape;

/// More phrases would take the compiler many gigabytes. Reading stops just past this number.
pub const MAX_PHRASES: usize = 2_000_000;
/// Characters that a spreadsheet's export adds around a line's text, for empty cells and quoting.
pub const PADDING: [char; 5] = [',', ';', '\t', ' ', '"'];
/// Characters that a spreadsheet's export adds after a row's only cell.
pub const EMPTY_CELLS: [char; 4] = [',', ';', '\t', ' '];

/// A decoded file, whose lines all end in a line feed.
pub struct Document {
    pub name: String,
    pub text: String,
    /// The name of the encoding that the file was in, unless that is UTF-8.
    pub other_encoding: Option<&'static str>,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Normal,
    /// `PHRASE_BANK_STRICT` is set, so the settings that allow dashes or leave out rows are errors.
    Strict,
    /// The macro has the argument `lines`, so every line is a phrase.
    Lines,
}

impl Document {
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    /// Gives the separator that the extension `.csv` or `.tsv` implies.
    pub fn separator_of_its_name(&self) -> Option<char> {
        match &*self.name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "csv" => Some(','),
            "tsv" => Some('\t'),
            _ => None,
        }
    }
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Whether a spreadsheet or Markdown puts this character around a lone cell.
pub fn is_padding(character: char) -> bool {
    character == '|' || PADDING.contains(&character)
}
