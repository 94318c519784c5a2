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
    pub vocabulary: bool,
    pub reverse: bool,
}
