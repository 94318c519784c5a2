//! Reads a bank from its bytes. Nothing here knows of tokens or of the file system.
//!
//! Each stage turns one value into the next, and uses no module that [`read`] reaches after it.
//! [`model`] has those values, and [`split`] the scanners that the layouts share.

mod check;
mod columns;
mod decode;
mod layout;
mod model;
mod report;
mod split;

pub use model::excerpt::visible;
pub use report::Voice;

use model::Entry;

/// A checked phrase, and what goes with it.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub phrase: String,
    pub clue: Option<String>,
}

/// The puzzles, or one message for each error. `name` is the file's path, fit to print.
pub fn read(bytes: &[u8], name: &str, voice: Voice) -> Result<Vec<Puzzle>, Vec<String>> {
    let (document, damage) = decode::decode(bytes, name);
    if let Some(fault) = damage {
        return Err(report::errors(&document, || vec![fault], voice));
    }
    let table = layout::read(&document);
    let parsed = columns::assign(table);
    if check::is_sound(&parsed) {
        Ok(parsed.entries.iter().map(puzzle).collect())
    } else {
        Err(report::errors(&document, || check::faults(&parsed, name), voice))
    }
}

fn puzzle(entry: &Entry) -> Puzzle {
    Puzzle {
        phrase: entry.phrase.text().to_owned(),
        clue: entry.clue.as_ref().map(|clue| clue.text().to_owned()),
    }
}

#[cfg(test)]
mod tests;
