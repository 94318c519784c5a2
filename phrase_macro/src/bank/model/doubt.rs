//! A question that stops a build, and the settings that are offered for a bank that stops.

use super::{Preview, Separator, Setting};

#[derive(Clone, Debug)]
pub struct Doubt {
    pub question: Question,
    /// The offset of the first line that the question is about.
    pub offset: usize,
    /// The settings that probably answer it.
    pub answer: Vec<Setting>,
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
}

impl Question {
    pub fn at(self, offset: usize, answer: impl IntoIterator<Item = Setting>) -> Doubt {
        Doubt { question: self, offset, answer: answer.into_iter().collect() }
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
    /// With those lines, this many rows are still faulty, and are left out if the lines say so.
    pub faulty_rows: usize,
    pub all_rows: usize,
}
