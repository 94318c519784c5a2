//! What is wrong with a file or with one of its rows, and where.

use std::rc::Rc;

use super::{Role, Setting};

/// A stage stops looking for faults just past this many.
pub const MAX_FAULTS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub offset: usize,
    pub kind: FaultKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    // Faults of one row, which `# leave out faulty rows` can drop.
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
    // Faults that no setting can suppress.
    /// In a strict build, a line that is left out as a title has a dash or is too long.
    InTitle(Box<Self>),
    Syntax(SyntaxFault),
    Setting(SettingFault),
    /// The bytes are not valid in the encoding of this name.
    Undecodable(&'static str),
    /// A fault of the whole file, reported without a line and column.
    File(FileFault),
}

/// A fault in a C declaration, a list of quoted strings or a comment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SyntaxFault {
    OpenComment,
    Json,
    /// Text stands above the declaration, which starts on this line.
    StrayLine(usize),
    BadStart,
    MissingComma,
    ExtraComma,
    /// A phrase follows the `""` or `NULL` that ends the list.
    AfterCloser,
    CurlyQuote,
    InnerQuote,
    OpenQuote,
    NotQuoted,
    NotComma,
    BadEscape,
    EscapeNotUtf8,
    Directive,
    InnerBrace,
    MissingBrace,
    MissingSemicolon,
    TextAfterEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingFault {
    ForbiddenWhenStrict,
    Contradiction(Setting),
    TooManySettings,
    /// The file has only this many columns.
    NoColumn(usize),
    NoPhraseColumn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFault {
    NotText(FileType),
    Empty,
    TooManyPhrases,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileType {
    Zip,
    EmptyZip,
    Pdf,
    Rtf,
    OldOffice,
    Html,
    Xml,
}

impl Fault {
    /// Gives the invisible character that the fault is about, if it is about one.
    pub fn invisible(&self) -> Option<char> {
        let FaultKind::Invisible { text, at, .. } = &self.kind else { return None };
        text[*at..].chars().next()
    }

    pub fn is_dash(&self) -> bool {
        matches!(self.kind, FaultKind::Dash { .. })
    }
}

impl FaultKind {
    pub fn is_of_a_row(&self) -> bool {
        !matches!(
            self,
            Self::InTitle(_)
                | Self::Syntax(_)
                | Self::Setting(_)
                | Self::Undecodable(_)
                | Self::File(_)
        )
    }

    pub fn at(self, offset: usize) -> Fault {
        Fault { offset, kind: self }
    }
}

impl SyntaxFault {
    pub fn at(self, offset: usize) -> Fault {
        FaultKind::Syntax(self).at(offset)
    }
}

impl From<FileFault> for Fault {
    fn from(fault: FileFault) -> Self {
        FaultKind::File(fault).at(0)
    }
}
