//! Whether the lines of a file follow a convention.

use super::lines::{Lines, SourceLine};

/// Fewer lines that look alike may do so by chance.
const MIN_LINES: usize = 3;
const MAX_TITLES: usize = 3;
/// Enough to tell "most" from "few".
const SAMPLE: usize = 200;

pub enum Share<'a> {
    /// Every line of `body` does, which starts with `first`, below the titles.
    Every {
        titles: Vec<SourceLine<'a>>,
        first: SourceLine<'a>,
        body: Lines<'a>,
    },
    /// More than three in four do, but not the line `odd`.
    Most {
        first: SourceLine<'a>,
        odd: SourceLine<'a>,
    },
    Few,
}

/// `follows` is asked about each line in turn, at most once.
pub fn survey<'a>(lines: &Lines<'a>, mut follows: impl FnMut(&str) -> bool) -> Share<'a> {
    let (mut rest, mut titles) = (lines.clone(), Vec::new());
    let (body, first) = loop {
        let body = rest.clone();
        match rest.next() {
            Some(line) if follows(line.text) => break (body, line),
            Some(line) if titles.len() < MAX_TITLES => titles.push(line),
            _ => return Share::Few,
        }
    };
    let (mut hits, mut odd) = (1, Vec::new());
    for line in rest {
        if follows(line.text) {
            hits += 1;
        } else {
            odd.push(line);
        }
        if !odd.is_empty() && hits + odd.len() >= SAMPLE {
            break;
        }
    }
    match odd[..] {
        [] if hits >= MIN_LINES => Share::Every { titles, first, body },
        [line, ..] if odd.len() * 3 < hits => Share::Most { first, odd: line },
        _ => Share::Few,
    }
}
