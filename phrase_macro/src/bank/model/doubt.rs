//! The questions that a compile error asks about an ambiguous bank, and the settings that it
//! suggests (the offer).

use super::{Preview, Separator, Setting};

/// The file is reread for each suggested setting, so only this many rows are used.
pub const SAMPLE_ROWS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Doubt {
    pub question: Question,
    /// The offset of the first line that the question is about.
    pub offset: usize,
    /// The settings that probably answer it.
    pub answer: Vec<Setting>,
    /// The setting that answers it and leaves the lines as they are, if there is one.
    pub keep: Option<Setting>,
    /// Whether the error should also mention `# each column is a category`.
    pub may_be_by_column: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Table(Separator),
    /// Most rows have more columns than this expected number.
    Width(usize),
    Columns,
    /// The phrase column (the first index) is often empty or too long, so the phrases may be in the
    /// other column (the second index).
    PhraseColumn(usize, usize),
    FirstRow,
    /// A row with a header's names stands below other lines, and few rows split as it does.
    HeaderBelowTitles,
    /// A row of dashes stands below a row of a Markdown table, as it does below a header.
    LaterHeader,
    Bullets,
    Bold,
    Categories,
    EmptyCategories,
    /// The lines are code fences or dividers.
    Decoration,
    WithoutBullet,
    OutsideTables,
    /// Most lines are quoted strings with commas, but a slip keeps the file from being read so.
    BrokenStrings,
    /// A list has the quotes or the empty columns of a saved spreadsheet.
    SheetMarks,
    /// A quoted cell, which ends at this offset, probably holds the next row.
    SwallowedRow(usize),
    /// A row lacks the table's separator, and has another in its place.
    OtherSeparator {
        typed: Separator,
        wanted: Separator,
    },
    /// A category differs only in accents or spaces from the one at the offset `earlier`.
    TwinCategories {
        name: String,
        earlier_name: String,
        earlier: usize,
    },
}

impl Question {
    /// Whether `# rows: as typed` answers the question.
    pub fn is_about_rows(&self) -> bool {
        matches!(
            self,
            Self::LaterHeader
                | Self::Decoration
                | Self::WithoutBullet
                | Self::SwallowedRow(_)
                | Self::OtherSeparator { .. }
                | Self::TwinCategories { .. }
        )
    }

    pub fn at(self, offset: usize, answer: impl IntoIterator<Item = Setting>) -> Doubt {
        let answer = answer.into_iter().collect();
        Doubt { question: self, offset, answer, keep: None, may_be_by_column: false }
    }
}

#[derive(Default)]
pub struct Offer {
    /// The lines to paste at the top of the file.
    pub settings: Vec<Setting>,
    /// The first puzzles, as read with `settings`.
    pub preview: Preview,
    /// The questions that `settings` answer.
    pub answered: Vec<Doubt>,
    /// A question that the suggested settings do not answer: it needs an edit by hand, too many
    /// settings, or a forbidden one.
    pub open: Option<Doubt>,
    /// The alternative to `settings`: the settings that keep the rows as they are read now.
    pub keep: Vec<Setting>,
    /// Some rows are still faulty with the `keep` settings.
    pub keep_leaves_faults: bool,
    /// With the offered lines, this many rows are still faulty, unless the lines leave them out.
    pub faulty_rows: usize,
    pub all_rows: usize,
    /// `faulty_rows` and `all_rows` count only the first [`SAMPLE_ROWS`] rows of a longer file.
    pub counts_a_sample: bool,
    /// `# leave out faulty rows` would make the bank build.
    pub may_drop_rows: bool,
}

impl Offer {
    /// Whether the settings change how rows are read, rather than only allowing dashes or dropping
    /// faulty rows.
    pub fn changes_the_reading(&self) -> bool {
        let is_a_cure =
            |setting: &Setting| matches!(setting, Setting::AllowDashes | Setting::LeaveOutFaulty);
        !self.settings.iter().all(is_a_cure)
    }

    pub fn first_question(&self) -> Option<&Doubt> {
        self.answered.first().or(self.open.as_ref())
    }
}
