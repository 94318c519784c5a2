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

use model::{Document, Entry, Field, Parsed};

#[derive(Debug)]
pub struct Bank {
    pub puzzles: Vec<Puzzle>,
    /// What the reader decided. A plain bank has none.
    pub note: Option<String>,
}

/// A checked phrase, and what goes with it.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub phrase: String,
    pub clue: Option<String>,
    pub category: Option<String>,
}

/// The bank, or one message for each error. `name` is the file's path, fit to print.
pub fn read(bytes: &[u8], name: &str, voice: Voice) -> Result<Bank, Vec<String>> {
    let (document, damage) = decode::decode(bytes, name);
    if let Some(fault) = damage {
        return Err(report::errors(&document, vec![fault], voice));
    }
    let parsed = columns::assign(layout::read(&document));
    let faults = check::faults(&parsed, name);
    if faults.is_empty() {
        Ok(bank(&document, &parsed, voice))
    } else {
        Err(report::errors(&document, faults, voice))
    }
}

fn bank(document: &Document, parsed: &Parsed, voice: Voice) -> Bank {
    let text = |field: &Field| field.text().to_owned();
    let puzzle = |entry: &Entry| Puzzle {
        phrase: text(&entry.phrase),
        clue: entry.clue.as_ref().map(text),
        category: entry.category.as_ref().map(text),
    };
    let note = || report::note(document, parsed, &check::doubts(parsed, &document.text));
    Bank {
        puzzles: parsed.entries.iter().map(puzzle).collect(),
        note: (voice == Voice::Full).then(note).flatten(),
    }
}

#[cfg(test)]
mod tests;
