//! A question that stops a build, and the settings that are offered for a bank that stops.

use super::{Preview, Separator, Setting};

/// An offer reads the file again for each answer, so it reads only this many rows.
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
    /// The table may have a category in each column.
    pub may_be_by_column: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Table(Separator),
    /// Most rows have more columns than the format allows for, which is this many.
    Width(usize),
    Columns,
    /// The first column is often empty or faulty, and the second may have the phrases.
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
    /// The lines are code fences or rules.
    Decoration,
    WithoutBullet,
    OutsideTables,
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
    /// The first puzzles, as the file gives them with those lines.
    pub preview: Preview,
    /// The questions that those lines answer.
    pub answered: Vec<Doubt>,
    /// A question that they leave open, because its answer is too long or is not allowed.
    pub open: Option<Doubt>,
    /// The lines that answer the questions in the other way: they leave the rows as they are.
    pub keep: Vec<Setting>,
    /// With those lines, some rows are still faulty.
    pub keep_leaves_faults: bool,
    /// With the offered lines, this many rows are still faulty, unless the lines leave them out.
    pub faulty_rows: usize,
    pub all_rows: usize,
    /// Those two numbers count only the first [`SAMPLE_ROWS`] rows of a longer file.
    pub counts_a_sample: bool,
    /// `# leave out faulty rows` would make the bank build.
    pub may_drop_rows: bool,
}

impl Offer {
    /// Whether the offered lines give other puzzles, and do not just let faulty rows pass or go.
    pub fn changes_the_reading(&self) -> bool {
        let is_a_cure =
            |setting: &Setting| matches!(setting, Setting::AllowDashes | Setting::LeaveOutFaulty);
        !self.settings.iter().all(is_a_cure)
    }

    pub fn first_question(&self) -> Option<&Doubt> {
        self.answered.first().or(self.open.as_ref())
    }
}
