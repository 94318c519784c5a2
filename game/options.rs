//! The options that the `play` and `page` commands share.

pub const DEFAULT_STRIKES: u64 = 6;

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub rounds: Option<u64>,
    pub strikes: Option<u64>,
    pub seed: Option<u64>,
    /// Letters that are shown from the start, one per string.
    pub free: Vec<String>,
    /// Letters that do not match their base letter, such as `ñ`, one per string.
    pub distinct: Vec<String>,
    /// The categories to play. An empty list means all of them.
    pub categories: Vec<String>,
    /// Whether to interpret word-list notation. With `None`, the page shows notes such as `(to)`
    /// from the start, but does not split alternatives such as `lorry / truck`.
    pub vocabulary: Option<bool>,
    pub reverse: bool,
}
