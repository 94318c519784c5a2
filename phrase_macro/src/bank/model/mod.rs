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

/// More would take the compiler many gigabytes. Reading stops just past it.
pub const MAX_PHRASES: usize = 2_000_000;
/// The lines that may stand above or below a list. More are likelier phrases.
pub const MAX_TITLES: usize = 3;
/// What a spreadsheet adds around a line's text: empty cells, and quotes.
pub const PADDING: [char; 5] = [',', ';', '\t', ' ', '"'];

/// A decoded file, whose lines all end in a line feed.
#[derive(Clone)]
pub struct Document {
    pub name: String,
    pub text: String,
    /// On its encoding.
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
    /// The index of the row's table.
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

/// What following a recipe gives.
#[derive(Default)]
pub struct Reading<'a> {
    pub entries: Vec<Entry<'a>>,
    /// One for each row that gave no entry, and should have.
    pub unread: Vec<Fault>,
    pub remarks: Vec<Remark>,
}

impl Reading<'_> {
    /// Where the first puzzle is, or was meant to be.
    pub fn start(&self) -> Option<usize> {
        let unread = self.unread.iter().map(|fault| fault.offset);
        self.entries.first().map(|entry| entry.row.start()).into_iter().chain(unread).min()
    }
}

pub struct Verdict<'a> {
    pub builds: bool,
    pub sound: Vec<&'a Entry<'a>>,
    /// In file order.
    pub faulty: Vec<FaultyRow<'a>>,
}

pub struct FaultyRow<'a> {
    /// None where the row could not even be read.
    pub entry: Option<&'a Entry<'a>>,
    /// Never empty.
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
