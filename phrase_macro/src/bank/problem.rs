//! Everything that can be wrong inside a bank file. The words for each are in `wording`.

#[derive(Debug)]
pub struct Fault {
    /// Where in the decoded text, or nowhere for a fault of the whole file.
    pub offset: Option<usize>,
    pub problem: Problem,
    /// Where the phrase or clue at fault starts, if the file has it letter for letter. Its position
    /// then gives the column, and a huge line need not be counted twice.
    pub text_start: Option<usize>,
}

/// Phrases and clues are held shortened and escaped, as the message shows them.
#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    Dash { phrase: String, position: usize, dash: char },
    TooLong { phrase: String, length: usize },
    Invisible { part: Part, text: String, position: usize, character: char },
    Empty,
    NotText(&'static str),
    Encoding(Encoding),
    OpenComment,
    CodeFence,
    Table(Table),
    C(C),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Phrase,
    Clue,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Encoding {
    NotUtf8,
    BrokenUtf16,
    UnmarkedUtf16,
    Utf32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Table {
    ExtraCell { separator: u8 },
    ExtraColumn,
    ClueWithoutPhrase,
    OpenQuote,
    PartlyQuoted,
    SecondHeader,
    LateHeader { rows_above: usize },
    UnknownHeader,
    BarHeader,
    Numbered,
    UnclearSeparator,
    NoTabs,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum C {
    StrayLine { declaration_line: usize },
    BadStart,
    MissingComma,
    ExtraComma,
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

impl From<Table> for Problem {
    fn from(problem: Table) -> Self {
        Self::Table(problem)
    }
}

impl From<C> for Problem {
    fn from(problem: C) -> Self {
        Self::C(problem)
    }
}
