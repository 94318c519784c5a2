//! The words for each fault of a row, and for its cure. No cure spells a word for the user.

use std::mem::discriminant;

use unicode_segmentation::UnicodeSegmentation;

use super::{Findings, counted, in_words};
use crate::bank::model::characters::position;
use crate::bank::model::excerpt::{LINE, code_point, shortened};
use crate::bank::model::{
    Document, Entry, Fault, FaultKind, Field, Layout, Role, SAVE_AS_UTF8, Separator, Setting,
    line_number,
};
use crate::rules::{MAX_INPUT, is_dash};

const FAREWELL: &str = "You broke the rules.  We can't play.  BYE!!";
const QUOTING: &str = "To keep quotes in a cell, put quotes around it and double its own:\n\
                       \"\"\"Hello,\"\" she said\"";

pub struct Words {
    pub cause: String,
    pub cure: String,
    /// These offsets get a caret, besides the fault's own.
    pub carets: Vec<usize>,
}

impl Words {
    fn new(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: cure.into(), carets: Vec::new() }
    }
}

/// Says in the note why a row was left out.
pub fn reason(kind: &FaultKind) -> String {
    let reason = match kind {
        FaultKind::Dash(_) => "it has a dash",
        FaultKind::TooLong => &format!("it has over {MAX_INPUT} characters"),
        FaultKind::Invisible(..) => "it has an invisible character",
        FaultKind::ExtraCell => "it has a cell too many",
        FaultKind::LoneClue => "it has no phrase",
        FaultKind::OpenQuote | FaultKind::PartlyQuoted => "its quotes are unclear",
        FaultKind::SecondHeader => "it repeats the headings",
        FaultKind::CodeFence => "it is a code fence",
        FaultKind::Layout { cause, .. } | FaultKind::WholeFile { cause, .. } => cause,
    };
    reason.to_owned()
}

/// Of the faults that have one cure, only the first is shown in full.
pub fn have_one_cure(document: &Document, one: &Fault, other: &Fault) -> bool {
    match (&one.kind, &other.kind) {
        (FaultKind::Layout { cure, .. }, FaultKind::Layout { cure: other, .. }) => cure == other,
        (kind, other_kind) => {
            discriminant(kind) == discriminant(other_kind)
                && is_nul(document, one) == is_nul(document, other)
        }
    }
}

pub fn is_nul(document: &Document, fault: &Fault) -> bool {
    matches!(fault.kind, FaultKind::Invisible(..))
        && document.text[fault.offset..].starts_with('\0')
}

/// Gives the words for a fault that kept its row from being read at all.
pub fn without_entry(document: &Document, fault: &Fault) -> Words {
    let line = line_number(&document.text, fault.offset);
    match &fault.kind {
        FaultKind::Layout { cause, cure } | FaultKind::WholeFile { cause, cure } => {
            Words::new(cause, cure)
        }
        FaultKind::OpenQuote => Words::new(
            "the double quote that opens this cell is never closed",
            format!("Type a \" at the end of the cell, or delete this one.\n{QUOTING}"),
        ),
        FaultKind::PartlyQuoted => Words::new(
            "only part of this cell is in double quotes, so it is unclear where it ends",
            QUOTING,
        ),
        FaultKind::SecondHeader => Words::new(
            "this is a second header",
            format!(
                "Delete line {line}, and any title that belongs to it. Keep the columns\n\
                 of all rows in the order of the first header."
            ),
        ),
        FaultKind::CodeFence => Words::new(
            "this line is a code fence, not a phrase",
            format!("It came along from a web page or a chat. Delete line {line}."),
        ),
        _ => Words::new(
            "this clue has no phrase",
            format!("Type its phrase in the empty cell, or delete line {line}."),
        ),
    }
}

impl Findings<'_> {
    /// A cure points to the `offer` where that has a line for it.
    pub(super) fn words(&self, fault: &Fault, entry: Option<&Entry>, offer: &[Setting]) -> Words {
        match (&fault.kind, entry) {
            (FaultKind::Dash(at), Some(entry)) => self.dash(entry, *at, offer),
            (FaultKind::TooLong, Some(entry)) => self.too_long(entry, offer),
            (FaultKind::Invisible(role, at), Some(entry)) => Self::invisible(entry, *role, *at),
            (FaultKind::ExtraCell, Some(entry)) => self.extra_cell(entry),
            _ => without_entry(self.document, fault),
        }
    }

    /// Explains the separator that the offer has, if only that would split the lines.
    fn new_separator(&self, offer: &[Setting]) -> Option<String> {
        let separator = self.recipe.dialect.likely_separator.clone()?;
        let (signs, setting) = (in_words(&separator), Setting::Separator(separator));
        offer
            .contains(&setting)
            .then(|| format!("If a clue follows {signs}, add the line '{setting}', as below."))
    }

    fn dash(&self, entry: &Entry, at: usize, offer: &[Setting]) -> Words {
        let (phrase, text) = (&entry.phrase, entry.phrase.text());
        let dialect = &self.recipe.dialect;
        let is_list = || self.sheet.rows().all(|row| row.cells.len() == 1);
        let mut cure =
            Vec::from_iter((self.remarks.is_some() && is_list()).then(|| FAREWELL.to_owned()));
        cure.extend(text[at..].chars().next().and_then(what_dash));
        let allow = Setting::AllowDashes;
        cure.push(if dialect.layout == Layout::Declaration {
            format!(
                "The game hides letters behind dashes. Reword the phrase so that it has none.\n\
                 A setting such as \"{allow}\" does nothing in a C declaration."
            )
        } else {
            format!(
                "The game hides letters behind dashes. To keep the dashes that belong to your words,\n\
                 add the line \"{allow}\"{}. Delete any others.",
                if offer.contains(&allow) { ", as below" } else { " at the top" }
            )
        });
        cure.extend(self.new_separator(offer));

        Words {
            cause: format!(
                "\"{}\" contains a dash in position {}!!",
                shortened(text),
                position(text, at)
            ),
            cure: cure.join("\n"),
            carets: text
                .match_indices(is_dash)
                .take(LINE)
                .map(|(at, _)| phrase.origin(at))
                .collect(),
        }
    }

    fn too_long(&self, entry: &Entry, offer: &[Setting]) -> Words {
        let text = entry.phrase.text();
        let length = text.graphemes(true).count();
        let cause = format!(
            "\"{}\" is {length} characters long; the limit is {MAX_INPUT}",
            shortened(text)
        );
        let line = line_number(&self.document.text, entry.phrase.start());
        let shorten =
            format!("it by {}, or delete line {line}.", counted(length - MAX_INPUT, "character"));
        match self.new_separator(offer) {
            Some(other_cure) => {
                Words::new(cause, format!("{other_cure}\nOtherwise shorten {shorten}"))
            }
            None => Words::new(cause, format!("Shorten {shorten}")),
        }
    }

    fn invisible(entry: &Entry, role: Role, at: usize) -> Words {
        let text = entry.field(role).map_or("", Field::text);
        let character = text[at..].chars().next().unwrap_or_default();
        let label =
            if role == Role::Phrase { String::new() } else { format!("the {} ", role.name()) };
        let (name, code) = (what_invisible(character), code_point(character));
        let cause = format!(
            "{label}\"{}\" contains {name} ({code}) in position {}",
            shortened(text),
            position(text, at)
        );
        let cure = match character {
            '\0' => SAVE_AS_UTF8,
            '\u{1B}' => "Delete it, with the colour code that follows it.",
            _ if character.is_whitespace() => "Type a space in its place.",
            _ => "You may not see it, so delete the words around it and type them again.",
        };
        Words::new(cause, cure)
    }

    fn extra_cell(&self, entry: &Entry) -> Words {
        let width = self.recipe.columns[entry.table].width.unwrap_or(0);
        let cure = match self.separator() {
            Separator::Cells('\t') => "Leave just one tab between two cells.".to_owned(),
            Separator::Cells(sign) | Separator::Tight(sign) => format!(
                "If {} is part of a cell, put double quotes around that whole cell:\n\"Ready{sign} steady{sign} go\"",
                in_words(self.separator())
            ),
            _ => "If a | is part of a cell, type it as \\|.".to_owned(),
        };
        let cause =
            format!("this row has more cells than the table's {}", counted(width, "column"));
        Words::new(cause, cure + "\nOtherwise delete this cell, and any after it.")
    }
}

fn what_dash(dash: char) -> Option<String> {
    let code = code_point(dash);
    (dash != '-').then(|| {
        format!("This sign ({code}) is a dash too. Word processors put it in for a typed -.")
    })
}

fn what_invisible(character: char) -> &'static str {
    match character {
        '\0' => "a NUL character",
        '\t' => "a tab",
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "a line break",
        '\u{1B}' => "an escape character",
        '\u{AD}' => "a soft hyphen",
        '\u{200B}' => "a zero-width space",
        '\u{FEFF}' => "a byte order mark",
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "a direction override",
        _ if character.is_control() => "a control character",
        _ => "an invisible character",
    }
}
