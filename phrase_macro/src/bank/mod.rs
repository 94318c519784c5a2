//! Reads a bank from its bytes. Nothing here uses the compiler's macro API or the file system.
//!
//! ```text
//! bytes ─ decode ─ format ─ read ─ check ─┬─ the puzzles
//!                    ▲        └─ doubt ───┴─ offer ─ report
//!                settings
//! ```
//!
//! A bank is read exactly as written, or the build fails. Only [`doubt`] guesses what the author
//! meant. A guess can fail the build with a question, but never changes a puzzle.

mod check;
pub mod decode;
mod doubt;
mod format;
pub mod model;
mod offer;
pub mod read;
mod report;
pub mod settings;
mod split;

pub use model::excerpt::visible;
pub use model::{Mode, Puzzle};

use model::{Document, Layout, Outcome, Preview, SAMPLE_ROWS, Setting, Settings};

#[derive(Debug, PartialEq)]
pub struct Bank {
    pub puzzles: Vec<Puzzle>,
    /// Each note is one line, and quotes no phrase. Most banks have none.
    pub notes: Vec<String>,
}

/// A bank that does not build. Writing the error means rereading the file, so that is put off until
/// [`Self::message`] is called.
pub struct Refusal {
    document: Document,
    outcome: Outcome,
}

impl Refusal {
    /// Gives the compile error, including the settings that it suggests.
    pub fn message(&self) -> String {
        report::error(&self.document, &self.outcome, &self.offer())
    }

    fn offer(&self) -> model::Offer {
        let Self { document, outcome: first } = self;
        let text = document.text[..first.sample_end.unwrap_or(document.text.len())].to_owned();
        let sample = Document { text, name: document.name.clone(), ..*document };
        offer::make(first, document.is_strict(), |pasted| outcome(&sample, pasted))
    }
}

/// Reads and checks a bank. `name` is the file's path, already escaped for printing.
pub fn read(bytes: &[u8], name: &str, mode: Mode) -> Result<Bank, Box<Refusal>> {
    let (document, damage) = decode::decode(bytes, name, mode);
    let outcome = damage.map_or_else(|| outcome(&document, &[]), Outcome::refused);
    if !outcome.builds() {
        return Err(Box::new(Refusal { document, outcome }));
    }
    Ok(Bank { notes: report::notes(&document, &outcome), puzzles: outcome.verdict.puzzles })
}

/// Reads the document as if the `pasted` settings stood at its top.
pub fn outcome(document: &Document, pasted: &[Setting]) -> Outcome {
    let settings = settings_in_force(document, pasted);
    let text = settings::without_left_out_lines(&document.text, &settings);
    let format = format::of(document, &text, &settings);
    let reading = read::read(&text, &format);
    // A list of quoted strings is never cut to a sample, which would lose its closing bracket.
    let past_the_sample =
        reading.rows().nth(SAMPLE_ROWS).filter(|_| format.layout != Layout::Strings);
    Outcome {
        sample_end: past_the_sample.map(|row| row.start),
        verdict: check::verdict(document, &reading, &format, &settings),
        doubt: doubt::first(&text, &reading, &format, &settings),
        preview: Preview::of(&reading, &format),
        notes: check::notes(&text, &reading, &format, &settings),
        format,
        settings,
    }
}

/// Gives the settings above the first phrase. Any further down are only comments.
///
/// A setting below other text counts if that text is no phrase, either with the setting (a title
/// above `# first row: headings`) or without it (a header above `# first row: puzzle`).
fn settings_in_force(document: &Document, pasted: &[Setting]) -> Settings {
    if document.mode == Mode::Lines {
        return Settings::default();
    }
    let (at_top, all) = settings::find(&document.text, pasted);
    if at_top.lines.len() == all.lines.len() {
        return all;
    }
    let first_phrase = |settings: &Settings| {
        let text = settings::without_left_out_lines(&document.text, settings);
        read::read(&text, &format::of(document, &text, settings)).start().unwrap_or(usize::MAX)
    };
    let (with_all, with_the_top) = (first_phrase(&all), first_phrase(&at_top));
    let is_in_force = |(offset, setting): &(usize, Setting)| {
        // Below a header, `# as typed` would make a phrase of that header.
        *offset == 0 || *offset < with_all || *offset < with_the_top && *setting != Setting::AsTyped
    };
    Settings { lines: all.lines.into_iter().filter(is_in_force).collect() }
}

#[cfg(test)]
mod tests;
