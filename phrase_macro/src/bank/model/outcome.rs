//! The result of reading and checking a file once. Nothing here borrows from the file's text.

use super::{Doubt, Fault, FirstRow, Format, Preview, Separator, Settings};

/// A checked phrase, and what goes with it.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub phrase: String,
    pub clue: Option<String>,
    pub category: Option<String>,
}

#[derive(Default)]
pub struct Verdict {
    /// The puzzles of the rows that have no fault.
    pub puzzles: Vec<Puzzle>,
    /// The faults that stop the build, in file order.
    pub faults: Vec<Fault>,
    /// The offset of each faulty row, also where a setting leaves it out.
    pub faulty_rows: Vec<usize>,
    /// Of the faulty rows, this many have a dash and no other fault.
    pub dashed_rows: usize,
    pub is_first_row_faulty: bool,
    /// No row has a second cell.
    pub is_list: bool,
}

/// Something that a successful build prints a note about. The numbers are byte offsets of lines.
#[derive(Debug, PartialEq)]
pub enum Note {
    Titles(Vec<usize>),
    WithoutPhrase(Vec<usize>),
    /// These rows have no category, and others have one.
    WithoutCategory(Vec<usize>),
    DittoMarks(Vec<usize>),
    CommentsLikeRows(Vec<usize>),
    CommentsLikeSettings(Vec<usize>),
    /// These settings are ignored, because they are below a phrase or in a C declaration.
    IdleSettings(Vec<usize>),
    /// Every line of a list, or all but one, has this separator.
    NotSplit(Separator),
}

#[derive(Default)]
pub struct Outcome {
    pub settings: Settings,
    pub format: Format,
    pub verdict: Verdict,
    /// The first open question. Its answer may change the reading, and so the later questions.
    pub doubt: Option<Doubt>,
    pub preview: Preview,
    pub notes: Vec<Note>,
    /// For a long file, the end of the part that is reread to try out suggested settings.
    pub sample_end: Option<usize>,
}

impl Outcome {
    pub fn refused(fault: Fault) -> Self {
        Self { verdict: Verdict { faults: vec![fault], ..Verdict::default() }, ..Self::default() }
    }

    /// Whether the file has a header, or a row with several cells.
    pub fn is_table(&self) -> bool {
        !self.verdict.is_list || matches!(self.format.first_row, FirstRow::Names(_))
    }

    pub fn builds(&self) -> bool {
        self.verdict.faults.is_empty() && self.doubt.is_none()
    }
}
