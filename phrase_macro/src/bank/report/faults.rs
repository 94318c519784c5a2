//! The wording of each fault (its cause) and of how to fix it (its cure). No cure suggests a
//! respelling of the user's phrase.

use std::mem::discriminant;

use unicode_segmentation::UnicodeSegmentation;

use super::file::{self, SAVE_AS_UTF8};
use super::{counted, in_words, syntax};
use crate::bank::model::characters::{has_spaced_dash, position};
use crate::bank::model::excerpt::{code_point, shortened};
use crate::bank::model::{
    Document, Fault, FaultKind, Layout, Mode, Note, Offer, Outcome, Role, Separator, Setting,
    line_number,
};
use crate::rules::{MAX_INPUT, is_dash};

const FAREWELL: &str = "You broke the rules.  We can't play.  BYE!!";
const QUOTING: &str = "To keep quotes in a cell, put quotes around it and double its own:\n\
                       \"\"\"Hello,\"\" she said\"";

/// Says what is wrong, on one line.
pub fn cause(fault: &Fault, document: &Document) -> String {
    match &fault.kind {
        FaultKind::Dash { phrase, .. } => {
            let at = position(phrase, phrase.find(is_dash).unwrap_or(0));
            format!("\"{}\" contains a dash in position {at}!!", shortened(phrase))
        }
        FaultKind::TooLong(phrase) => {
            let length = phrase.graphemes(true).count();
            format!(
                "\"{}\" is {length} characters long; the limit is {MAX_INPUT}",
                shortened(phrase)
            )
        }
        FaultKind::Invisible { role, text, at } => {
            let character = text[*at..].chars().next().unwrap_or_default();
            let (name, code) = (what_invisible(character), code_point(character));
            let label =
                if *role == Role::Phrase { String::new() } else { format!("the {} ", role.name()) };
            format!(
                "{label}\"{}\" contains {name} ({code}) in position {}",
                shortened(text),
                position(text, *at)
            )
        }
        FaultKind::ExtraCell(width) => {
            format!("this row has more cells than the table's {}", counted(*width, "column"))
        }
        FaultKind::LoneClue => "this clue has no phrase".to_owned(),
        FaultKind::OpenQuote => "the double quote that opens this cell is never closed".to_owned(),
        FaultKind::PartlyQuoted => {
            "only part of this cell is in double quotes, so it is unclear where it ends".to_owned()
        }
        FaultKind::LateHeader => "this header is not at the top of the table".to_owned(),
        FaultKind::InTitle(kind) => cause(&kind.clone().at(fault.offset), document),
        FaultKind::Syntax(fault) => syntax::words(*fault).0,
        FaultKind::Setting(fault) => file::of_setting(fault).0,
        FaultKind::Undecodable(encoding) => {
            let line = line_number(&document.text, fault.offset);
            format!("line {line} of {} cannot be read as {encoding} text", document.name)
        }
        FaultKind::File(fault) => file::of_file(*fault, document).0,
    }
}

/// Says how to fix the fault. The advice for dashes is in [`dash_cure`], which is printed once,
/// after the list of faults.
pub fn cure(fault: &Fault, document: &Document, outcome: &Outcome, offer: &Offer) -> String {
    let line = line_number(&document.text, fault.offset);
    match &fault.kind {
        FaultKind::Dash { phrase, .. } => about_the_dash(phrase, outcome),
        FaultKind::TooLong(phrase) => {
            let excess = counted(phrase.graphemes(true).count() - MAX_INPUT, "character");
            let is_split =
                offer.settings.iter().any(|setting| matches!(setting, Setting::Separator(_)));
            let start = if is_split { "If it is all one phrase, shorten" } else { "Shorten" };
            // A line of C or JSON may hold several phrases, and the brackets around them.
            if matches!(outcome.format.layout, Layout::Declaration | Layout::Strings) {
                return format!("{start} it by {excess}, or delete it with its quotes and comma.");
            }
            format!("{start} it by {excess}, or delete line {line}.")
        }
        FaultKind::Invisible { text, at, .. } => {
            match text[*at..].chars().next().unwrap_or_default() {
                '\0' => SAVE_AS_UTF8,
                '\u{1B}' => "Delete it, with the colour code that follows it.",
                '\t' if outcome.is_table() => return of_pasted_row(&outcome.format.separator),
                space if space.is_whitespace() => "Type a space in its place.",
                _ => "You may not see it, so delete the words around it and type them again.",
            }
            .to_owned()
        }
        FaultKind::ExtraCell(width) => of_extra_cell(&outcome.format.separator, *width),
        FaultKind::LoneClue => format!("Type its phrase in the empty cell, or delete line {line}."),
        FaultKind::OpenQuote => {
            format!("Type a \" at the end of the cell, or delete this one.\n{QUOTING}")
        }
        FaultKind::PartlyQuoted => QUOTING.to_owned(),
        FaultKind::LateHeader => format!(
            "If the file has no header at its top, move this line there. If it has one, delete\n\
             line {line}, and keep the columns of all rows in the order of that first header."
        ),
        FaultKind::InTitle(_) => {
            "This line is read as a title. With PHRASE_BANK_STRICT, a title must obey the two rules\n\
             too: no dash, and at most 80 characters. Reword it, or delete it."
                .to_owned()
        }
        FaultKind::Syntax(fault) => syntax::words(*fault).1.to_owned(),
        FaultKind::Setting(fault) => file::of_setting(fault).1,
        FaultKind::Undecodable(_) if !cfg!(feature = "encodings") && document.mode != Mode::Lines => {
            format!("{SAVE_AS_UTF8}\nOr turn on phrase_macro's feature \"encodings\", which reads other encodings too.")
        }
        FaultKind::Undecodable(_) => SAVE_AS_UTF8.to_owned(),
        FaultKind::File(fault) => file::of_file(*fault, document).1,
    }
}

fn of_pasted_row(separator: &Separator) -> String {
    let separator = in_words(separator);
    format!("If the tab separates two cells, type {separator} in its place. If not, type a space.")
}

fn about_the_dash(phrase: &str, outcome: &Outcome) -> String {
    let farewell = outcome.verdict.is_list.then(|| FAREWELL.to_owned());
    let which = phrase.chars().find(|&character| is_dash(character)).and_then(what_dash);
    let separator = &outcome.format.separator;
    let may_separate = has_spaced_dash(phrase)
        && outcome.is_table()
        && !separator.is_dash()
        && outcome.doubt.is_none();
    let other_separator = may_separate
        .then(|| format!("If a clue follows the dash, type {} in its place.", in_words(separator)));
    [farewell, which, other_separator].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn dash_cure(outcome: &Outcome, offer: &Offer) -> String {
    const REASON: &str = "The game hides letters behind dashes";
    let allow = Setting::AllowDashes;
    let is_cured = offer.changes_the_reading()
        && offer.open.is_none()
        && offer.faulty_rows == 0
        && !outcome.settings.has(&Setting::LeaveOutFaulty)
        && !offer.settings.contains(&allow);
    let has_idle_setting = outcome.notes.iter().any(|note| matches!(note, Note::IdleSettings(_)));
    if is_cured {
        format!("{REASON}. With the lines to copy below, no phrase has one.")
    } else if outcome.format.layout == Layout::Declaration && has_idle_setting {
        format!(
            "{REASON}, so reword the phrase without one.\nSettings do nothing in a C declaration."
        )
    } else {
        format!("{REASON}, so reword the phrase without one.")
    }
}

fn of_extra_cell(separator: &Separator, width: usize) -> String {
    let cure = match separator {
        Separator::Cells('\t') => "Leave just one tab between two cells.".to_owned(),
        Separator::Cells(character) | Separator::Tight(character) => format!(
            "If {} is part of a cell, put double quotes around that whole cell:\n\"Ready{character} steady{character} go\"",
            in_words(separator)
        ),
        _ => "If a | is part of a cell, type it as \\|.".to_owned(),
    };
    cure + &format!(
        "\nIf it is a further column, add the line \"{}\" at the top. Otherwise delete it.",
        Setting::Width(width + 1)
    )
}

/// Whether two faults have the same fix. Only the first of such faults is shown in full.
pub fn have_one_cure(one: &Fault, other: &Fault) -> bool {
    match (&one.kind, &other.kind) {
        (FaultKind::Syntax(one), FaultKind::Syntax(other)) => one == other,
        (FaultKind::Setting(one), FaultKind::Setting(other)) => {
            discriminant(one) == discriminant(other)
        }
        (kind, other_kind) => {
            discriminant(kind) == discriminant(other_kind)
                && one.invisible().eq(&Some('\0')) == other.invisible().eq(&Some('\0'))
        }
    }
}

fn what_dash(dash: char) -> Option<String> {
    let code = code_point(dash);
    (dash != '-').then(|| {
        format!(
            "This character ({code}) is a dash too. Word processors substitute it for a typed -."
        )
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
