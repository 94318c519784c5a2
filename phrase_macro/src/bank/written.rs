//! The way back from unquoted or joined text to its place in the file.

/// Pairs of an offset in a rewritten text and the offset that it came from, both rising.
pub type Shifts = [(usize, usize)];

/// Where the byte at `offset` of a rewritten text came from, if the text began at `start`.
pub fn unshift(shifts: &Shifts, start: usize, offset: usize) -> usize {
    if shifts.is_empty() {
        return start + offset;
    }
    match shifts.partition_point(|&(rewritten, _)| rewritten <= offset) {
        0 => start + offset,
        after => shifts[after - 1].1 + offset - shifts[after - 1].0,
    }
}

/// A phrase or a clue with its quoting undone, and the way back to its place in the file.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub text: &'a str,
    pub start: usize,
    pub shifts: &'a Shifts,
}

impl<'a> Written<'a> {
    pub fn verbatim(file: &'a str, start: usize, end: usize) -> Self {
        Self { text: &file[start..end], start, shifts: &[] }
    }
}
