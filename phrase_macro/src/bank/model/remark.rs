//! What the note has to say about a line.

#[derive(Clone, Copy)]
pub struct Remark {
    pub offset: usize,
    pub kind: RemarkKind,
}

/// In the order in which the note gives them. `report/remarks.rs` has the words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RemarkKind {
    // What became of a line that is no puzzle.
    Heading,
    GuessedHeading,
    LaterHeader,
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
    LikeHeading,
    AboveDivider,
    Pairs,
    Unmarked,
    KeepsMarker,
    KeepsBold,
    KeepsQuotes,
    StillMarked,
    Markup,
    StrayTab,
    OtherSeparator,
    Unsplit,
    NoClue,
    NoCategory,
    QuestionMarks,
    NothingVisible,
}

impl RemarkKind {
    pub fn at(self, offset: usize) -> Remark {
        Remark { offset, kind: self }
    }
}
