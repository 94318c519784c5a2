//! The values that pass from one stage to the next. Offsets count bytes of the decoded text.

pub mod characters;
pub mod excerpt;
mod fault;
mod field;
pub mod names;
mod table;

pub use fault::{Fault, MAX_FAULTS, Wording};
pub use field::Field;
pub use table::{Cell, Columns, MAX_PHRASES, Roles, Row, Table};

/// A decoded file, whose lines all end in a line feed.
pub struct Document {
    pub name: String,
    pub text: String,
    pub notes: Vec<String>,
}

impl Document {
    pub fn has_extension(&self, extension: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }

    pub fn is_spreadsheet(&self) -> bool {
        self.has_extension("csv") || self.has_extension("tsv")
    }
}

/// What kind of file it is, as far as the rules and the cures for a phrase depend on that.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    Declaration,
    List,
    /// A list under `# as typed`, where no header would be seen.
    Typed,
    #[default]
    Table,
}

/// What was found out on the way, besides the phrases.
#[derive(Default)]
pub struct Reading {
    pub form: Form,
    pub allows_dashes: bool,
    pub faults: Vec<Fault>,
    /// One for each guess, and for each thing that was left out.
    pub notes: Vec<String>,
    /// How else the lines may be meant, and the edit that says so. It is a note where they pass
    /// as phrases, and the one cure where they do not.
    pub doubt: Option<String>,
}

pub struct Entry<'a> {
    pub phrase: Field<'a>,
    pub clue: Option<Field<'a>>,
    pub category: Option<Field<'a>>,
}

/// The entries of a file, not yet checked.
pub struct Parsed<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Which columns they came from, where that was a choice: `from "Word", clues from ...`.
    pub sources: Option<String>,
    pub reading: Reading,
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// `line 3`, or `line 3 and 2 more`. None where there is no offset.
pub fn on_lines(text: &str, offsets: impl IntoIterator<Item = usize>) -> Option<String> {
    let mut offsets = offsets.into_iter();
    let first = line_number(text, offsets.next()?);
    Some(match offsets.count() {
        0 => format!("line {first}"),
        more => format!("line {first} and {more} more"),
    })
}

/// A header for the user to type, on a line of its own. The compiler would print a tab as spaces.
pub fn header_line(names: &[&str], separator: &str) -> String {
    if separator == "\t" {
        format!("{}\n(For each <TAB>, press the Tab key.)", names.join("<TAB>"))
    } else {
        names.join(&excerpt::visible(separator))
    }
}
