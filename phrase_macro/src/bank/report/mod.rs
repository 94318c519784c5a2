//! Puts what was read into words: the error, or the note.

mod error;
mod faults;
mod offer;
mod other_columns;
mod preview;
mod remarks;

use super::model::excerpt::start_of;
use super::model::{
    Basis, Document, Entry, Layout, Recipe, Remark, RemarkKind, Separator, Setting, Sheet, Verdict,
    line_number,
};
use super::split::line_end;

pub use error::refusal;

const MAX_FAULTY_ROWS_SHOWN: usize = 5;

/// Says how much a call prints. The macros share no state, so this is what keeps a build from
/// saying a thing twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Verbosity {
    /// The call prints the faults, and what is said once a build: the note, the offer, the
    /// farewell.
    Full,
    Errors,
}

/// Holds all that there is to tell of one reading of a file.
pub struct Findings<'a> {
    pub document: &'a Document,
    pub sheet: &'a Sheet<'a>,
    pub recipe: &'a Recipe,
    pub entries: &'a [Entry<'a>],
    pub verdict: &'a Verdict<'a>,
    /// Remarks are gathered only for [`Verbosity::Full`].
    pub remarks: Option<Vec<Remark>>,
}

impl Findings<'_> {
    /// A bank that took no guess and has nothing odd gets no note.
    pub fn note(&self) -> Option<String> {
        let Recipe { dialect, columns, settings } = self.recipe;
        let is_plain = dialect.basis == Basis::Evident
            && !dialect.has_markers
            && dialect.likely_separator.is_none()
            && settings.0.is_empty()
            && !columns.iter().any(|columns| columns.are_guessed);
        if self.remarks.as_ref()?.is_empty() && is_plain && self.document.note.is_none() {
            return None;
        }
        let count = counted(self.verdict.sound.len(), "puzzle");
        let warning = self.mostly_left_out().map(|warning| warning + "\n").unwrap_or_default();
        let mut lines = vec![format!("{}: {warning}{count}, read like this:", self.document.name)];
        lines.extend(self.previews(&self.verdict.sound));
        lines.extend(self.how_it_was_read().into_iter().map(|paragraph| paragraph.text));
        lines.extend(self.faulty_rows());
        lines.extend(self.offer_in_words(&self.offer()));
        Some(format!("note: {}", lines.join("\n").replace('\n', "\n      ")))
    }

    /// Warns of a file of which more lines are left out than read.
    fn mostly_left_out(&self) -> Option<String> {
        use RemarkKind::{Closing, NoPhrase, Outside, RowLikeComment, Title};
        let is_left_out = |remark: &&Remark| {
            matches!(remark.kind, Title | Closing | Outside | NoPhrase | RowLikeComment)
        };
        let dropped = if self.verdict.builds { self.verdict.faulty.len() } else { 0 };
        let left_out = self.remarks.as_ref()?.iter().filter(is_left_out).count() + dropped;
        let cure = match self.recipe.dialect.layout {
            Layout::Markdown => {
                "Only tables are read. If the other lines are puzzles, delete the table, or make them its rows."
            }
            _ => "If they are puzzles, correct the lines that are quoted below.",
        };
        let read = self.all_rows() - dropped;
        (left_out > read)
            .then(|| format!("More lines are left out ({left_out}) than read ({read}).\n{cure}"))
    }

    fn faulty_rows(&self) -> Vec<String> {
        let faulty = &self.verdict.faulty;
        let count = counted(faulty.len(), "faulty row");
        let rows = faulty.iter().take(MAX_FAULTY_ROWS_SHOWN).map(|row| {
            format!("  {}: {}", self.quoted_line(row.start()), faults::reason(&row.faults[0].kind))
        });
        let more = (faulty.len() > MAX_FAULTY_ROWS_SHOWN)
            .then(|| format!("  and {} more", faulty.len() - MAX_FAULTY_ROWS_SHOWN));
        let first = (!faulty.is_empty()).then(|| format!("Left out: {count}."));
        first.into_iter().chain(rows).chain(more).collect()
    }

    /// Gives words such as `line 3, "Top dog"`.
    fn quoted_line(&self, offset: usize) -> String {
        let text = &self.document.text;
        let line = &text[line_start(text, offset)..line_end(text, offset)];
        format!("line {}, \"{}\"", line_number(text, offset), start_of(line.trim()))
    }

    /// Says how to put a setting in force: by adding its line, or by changing one that is in its
    /// way.
    fn advice(&self, setting: &Setting) -> String {
        let is_in_its_way = |offered: &Setting| offered.contradicts(setting);
        if self.recipe.settings.decides(setting) {
            format!("change your settings to say: {setting}")
        } else if !self.verdict.builds && self.offer().iter().any(is_in_its_way) {
            format!("change the lines to copy so that they say: {setting}")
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

/// Gives words such as `a comma`, or the signs in quotes.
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
