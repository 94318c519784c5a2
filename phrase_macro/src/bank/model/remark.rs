//! What the note has to say about a line.

#[derive(Clone, Copy)]
pub struct Remark {
    pub offset: usize,
    pub why: Why,
}

/// In the order in which the note gives them. `report/remarks.rs` has the words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    // What became of a line that is no puzzle.
    Heading,
    GuessedHeading,
    Title,
    Closing,
    Fence,
    Outside,
    NamesTheSeparator,
    NoWords,
    NoPhrase,
    RowLikeComment,
    NoSetting,
    LateSetting,
    SettingInC,
    NestedComment,
    // What may not be as it was meant.
    LineBreak,
    Ditto,
    MaybeTitle,
    MaybeSeveral,
    Unmarked,
    StillMarked,
    StrayTab,
    OtherSeparator,
    Unsplit,
    NoClue,
    NoCategory,
    QuestionMarks,
    NothingVisible,
}

impl Why {
    pub fn at(self, offset: usize) -> Remark {
        Remark { offset, why: self }
    }
}
