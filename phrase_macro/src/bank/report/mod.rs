//! Puts what was read into words: the errors, or the note.

mod errors;
mod flaws;
mod offer;
mod preview;
mod remarks;

use super::model::excerpt::start_of;
use super::model::{
    Basis, Document, Entry, Fault, Layout, Recipe, Remark, Separator, Setting, Sheet, Verdict,
    line_number,
};
use super::split::line_end;

pub use errors::of_file;

const MAX_FAULTY_ROWS_SHOWN: usize = 5;

/// How much a call says. The macros share no state, so this is what keeps a build from saying a
/// thing twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// The errors, and what is said once a build: the note, the offer and the farewell.
    Full,
    Errors,
}

/// All that there is to tell of a file.
pub struct Account<'a> {
    pub document: &'a Document,
    pub sheet: &'a Sheet<'a>,
    pub recipe: &'a Recipe,
    pub entries: &'a [Entry<'a>],
    pub verdict: &'a Verdict<'a>,
    /// None unless the voice is full.
    pub remarks: Option<Vec<Remark>>,
}

impl Account<'_> {
    /// None for a bank that took no guess and has nothing odd.
    pub fn note(&self) -> Option<String> {
        let Recipe { dialect, columns, settings } = self.recipe;
        let is_plain = dialect.basis == Basis::Evident
            && !dialect.has_markers
            && dialect.hint.is_none()
            && settings.0.is_empty()
            && !columns.iter().any(|own| own.are_guessed);
        if self.remarks.as_ref()?.is_empty() && is_plain && self.document.note.is_none() {
            return None;
        }
        let count = counted(self.verdict.sound.len(), "puzzle");
        let mut lines = vec![format!("{}: {count}, read like this:", self.document.name)];
        lines.extend(self.preview(&self.verdict.sound));
        lines.extend(self.how_it_was_read());
        lines.extend(self.faulty_rows());
        lines.extend(self.offer_of_columns());
        Some(format!("note: {}", lines.join("\n").replace('\n', "\n      ")))
    }

    /// The last one also says what was read, and offers the lines that make it build.
    pub fn errors(&self) -> Vec<String> {
        let name = &self.document.name;
        let (mut faults, total) = self.faults();
        if total == 0 {
            let cure = "Type at least one. Comments, titles and headings do not count.";
            faults.push(Fault::of_file(name, "has no phrases", cure));
        }
        let mut messages = errors::messages(self.document, faults, total);
        let is_about_rows =
            self.sheet.faults.is_empty() && self.recipe.dialect.layout != Layout::Declaration;
        let mut lines = Vec::new();
        if self.remarks.is_some() && is_about_rows {
            if !self.entries.is_empty() {
                lines.push("The file was read like this:".to_owned());
                lines.extend(self.preview(&self.entries.iter().collect::<Vec<_>>()));
            }
            lines.extend(self.how_it_was_read());
            lines.extend(self.other_columns());
            lines.extend(self.offer_that_builds());
        }
        if let Some(last) = messages.last_mut().filter(|_| !lines.is_empty()) {
            *last = format!("{last}\n{}", lines.join("\n"));
        }
        messages
    }

    fn faulty_rows(&self) -> Vec<String> {
        let faulty = &self.verdict.faulty;
        let count = counted(faulty.len(), "faulty row");
        let rows = faulty.iter().take(MAX_FAULTY_ROWS_SHOWN).map(|row| {
            format!("  {}: {}", self.quoted_line(row.start()), flaws::reason(row.flaws[0].breach))
        });
        let more = (faulty.len() > MAX_FAULTY_ROWS_SHOWN)
            .then(|| format!("  and {} more", faulty.len() - MAX_FAULTY_ROWS_SHOWN));
        let first = (!faulty.is_empty()).then(|| format!("Left out: {count}."));
        first.into_iter().chain(rows).chain(more).collect()
    }

    /// `line 3, "Top dog"`
    fn quoted_line(&self, offset: usize) -> String {
        let text = &self.document.text;
        let line = &text[line_start(text, offset)..line_end(text, offset)];
        format!("line {}, \"{}\"", line_number(text, offset), start_of(line.trim()))
    }

    /// `add this line at the top: # clue: none`, or what to do about a setting that is in its way.
    fn advice(&self, setting: &Setting) -> String {
        if self.recipe.settings.decides(setting) {
            format!("change your settings to say: {setting}")
        } else {
            format!("add this line at the top: {setting}")
        }
    }

    fn separator(&self) -> &Separator {
        &self.recipe.dialect.splitter.separator
    }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a comma`, or `" - "`.
fn in_words(separator: &Separator) -> String {
    match separator {
        Separator::Cells('\t') => "a tab".to_owned(),
        Separator::Cells(',') | Separator::Tight(',') => "a comma".to_owned(),
        Separator::Cells(';') | Separator::Tight(';') => "a semicolon".to_owned(),
        Separator::Cells(sign) | Separator::Tight(sign) => {
            format!("\"{}\"", start_of(&sign.to_string()))
        }
        Separator::Signs(signs) => format!("\"{}\"", start_of(signs)),
        Separator::Bars => "\"|\"".to_owned(),
        Separator::Spaces(1) => "a space".to_owned(),
        Separator::Spaces(_) => "two or more spaces".to_owned(),
        Separator::None | Separator::Bold => "the separator".to_owned(),
    }
}
