//! All that one reading of a file comes to. Nothing here borrows from the file.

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

/// What a build that succeeds has to mention. The numbers are offsets of lines.
#[derive(Debug, PartialEq)]
pub enum Note {
    Titles(Vec<usize>),
    WithoutPhrase(Vec<usize>),
    /// These rows have no category, and others have one.
    WithoutCategory(Vec<usize>),
    DittoMarks(Vec<usize>),
    CommentsLikeRows(Vec<usize>),
    CommentsLikeSettings(Vec<usize>),
    /// These settings stand below a phrase, or in a C declaration.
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
    /// In a file that is too long for an offer to read whole, the sample ends at this offset.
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
