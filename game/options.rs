//! What the friendly game can be asked for, in a terminal and on the page alike.

pub const DEFAULT_STRIKES: u64 = 6;

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub rounds: Option<u64>,
    pub strikes: Option<u64>,
    pub seed: Option<u64>,
    /// One letter each.
    pub free: Vec<String>,
    /// One letter each.
    pub distinct: Vec<String>,
    /// None means all.
    pub categories: Vec<String>,
    /// Where nobody has said, the page shows an entry's notes, but parts no alternatives.
    pub vocabulary: Option<bool>,
    pub reverse: bool,
}
