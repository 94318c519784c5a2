//! The values that pass from one stage to the next. Offsets count bytes of the decoded text.

pub mod characters;
pub mod excerpt;
mod fault;
mod field;
mod recipe;
mod remark;
mod setting;
mod sheet;

pub use fault::{Fault, FaultKind, MAX_FAULTS, SAVE_AS_UTF8, Wording};
pub use field::Field;
pub use recipe::{
    Basis, Columns, Dialect, Export, FirstRow, Layout, Part, Recipe, Role, Roles, Separator,
    Splitter,
};
pub use remark::{Remark, RemarkKind};
pub use setting::{Setting, Settings};
pub use sheet::{Cell, Row, Sheet, Table};

/// More phrases would take the compiler many gigabytes. Reading stops just past this number.
pub const MAX_PHRASES: usize = 2_000_000;
/// This many lines may stand above or below a list. Any more are likelier to be phrases.
pub const MAX_TITLES: usize = 3;
/// A spreadsheet adds these around a line's text, as empty cells and quotes.
pub const PADDING: [char; 5] = [',', ';', '\t', ' ', '"'];

/// A decoded file, whose lines all end in a line feed.
#[derive(Clone)]
pub struct Document {
    pub name: String,
    pub text: String,
    /// A file that is not UTF-8 has a note that says what it was read as.
    pub note: Option<String>,
}

impl Document {
    pub fn has_extension(&self, extension: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case(extension))
    }

    pub fn is_spreadsheet(&self) -> bool {
        self.has_extension("csv") || self.has_extension("tsv")
    }
}

/// A puzzle that is not yet checked.
pub struct Entry<'a> {
    pub phrase: Field<'a>,
    pub clue: Option<Field<'a>>,
    pub category: Option<Field<'a>>,
    pub row: &'a Row<'a>,
    /// This is the index of the row's table.
    pub table: usize,
}

impl<'a> Entry<'a> {
    pub fn field(&self, role: Role) -> Option<&Field<'a>> {
        match role {
            Role::Phrase => Some(&self.phrase),
            Role::Clue => self.clue.as_ref(),
            Role::Category => self.category.as_ref(),
        }
    }
}

/// Holds what following a recipe gives.
#[derive(Default)]
pub struct Reading<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Each row that should have given an entry, and did not, has one fault here.
    pub unread: Vec<Fault>,
    pub remarks: Vec<Remark>,
}

impl Reading<'_> {
    /// Gives the offset where the first puzzle is, or was meant to be.
    pub fn start(&self) -> Option<usize> {
        let unread = self.unread.iter().map(|fault| fault.offset);
        self.entries.first().map(|entry| entry.row.start()).into_iter().chain(unread).min()
    }
}

pub struct Verdict<'a> {
    pub builds: bool,
    pub sound: Vec<&'a Entry<'a>>,
    /// The faulty rows stand in file order.
    pub faulty: Vec<FaultyRow<'a>>,
}

pub struct FaultyRow<'a> {
    /// A row that could not even be read has no entry.
    pub entry: Option<&'a Entry<'a>>,
    /// There is at least one fault.
    pub faults: Vec<Fault>,
}

impl FaultyRow<'_> {
    pub fn start(&self) -> usize {
        self.entry.map_or(self.faults[0].offset, |entry| entry.phrase.start())
    }
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
