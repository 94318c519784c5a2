//! The words for each fault, and for its cure. No cure spells a word for the user.

use std::mem::discriminant;

use unicode_segmentation::UnicodeSegmentation;

use super::file::{self, SAVE_AS_UTF8};
use super::{counted, in_words, syntax};
use crate::bank::model::characters::{has_spaced_dash, position};
use crate::bank::model::excerpt::{code_point, shortened};
use crate::bank::model::{
    Document, Fault, FaultKind, FirstRow, Format, Layout, Offer, Outcome, Role, Separator, Setting,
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
        FaultKind::LateHeader => "this header stands among the puzzles".to_owned(),
        FaultKind::Syntax(fault) => syntax::words(*fault).0,
        FaultKind::Setting(fault) => file::of_setting(fault).0,
        FaultKind::Undecodable(encoding) => {
            let line = line_number(&document.text, fault.offset);
            format!("line {line} of {} cannot be read as {encoding} text", document.name)
        }
        FaultKind::File(fault) => file::of_file(*fault, document).0,
    }
}

/// Says what to type. It is empty where the offer says it all.
pub fn cure(fault: &Fault, document: &Document, outcome: &Outcome, offer: &Offer) -> String {
    let line = line_number(&document.text, fault.offset);
    let cure = match &fault.kind {
        FaultKind::Dash { phrase, .. } => of_dash(phrase, document, outcome, offer),
        FaultKind::TooLong(phrase) => {
            let excess = counted(phrase.graphemes(true).count() - MAX_INPUT, "character");
            let is_split =
                offer.settings.iter().any(|setting| matches!(setting, Setting::Separator(_)));
            let start = if is_split { "If it is all one phrase, shorten" } else { "Shorten" };
            format!("{start} it by {excess}, or delete line {line}.")
        }
        FaultKind::Invisible { text, at, .. } => {
            match text[*at..].chars().next().unwrap_or_default() {
                '\0' => SAVE_AS_UTF8,
                '\u{1B}' => "Delete it, with the colour code that follows it.",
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
        FaultKind::Syntax(fault) => syntax::words(*fault).1.to_owned(),
        FaultKind::Setting(fault) => file::of_setting(fault).1,
        FaultKind::Undecodable(_) => SAVE_AS_UTF8.to_owned(),
        FaultKind::File(fault) => file::of_file(*fault, document).1,
    };
    cure + &other_separator(fault, &outcome.format).unwrap_or_default()
}

/// A row that is added to a table may have a tab or a dash where the header has another sign.
fn other_separator(fault: &Fault, format: &Format) -> Option<String> {
    let may_separate = match &fault.kind {
        FaultKind::Dash { phrase, .. } => has_spaced_dash(phrase),
        _ => invisible(fault) == Some('\t'),
    };
    let has_header = matches!(format.first_row, FirstRow::Names(_));
    let sign = in_words(&format.separator);
    (may_separate && has_header)
        .then(|| format!("\nIf a clue follows it, type {sign} there, as in the header."))
}

fn of_dash(phrase: &str, document: &Document, outcome: &Outcome, offer: &Offer) -> String {
    const REASON: &str = "The game hides letters behind dashes.";
    let allow = Setting::AllowDashes;
    let cure = if outcome.format.layout == Layout::Declaration {
        Some(format!(
            "{REASON} Reword the phrase so that it has none.\n\
             A setting such as \"{allow}\" does nothing in a C declaration."
        ))
    } else if super::offer::splits_at_the_dash(offer) {
        None
    } else if document.is_strict {
        Some(format!("{REASON} Reword the phrase so that it has none."))
    } else if !offer.settings.is_empty()
        && !offer.settings.contains(&allow)
        && offer.faulty_rows == 0
    {
        Some(format!(
            "{REASON} With the lines to copy below, no phrase has one.\n\
             To keep a dash that belongs to a word, add the line \"{allow}\"."
        ))
    } else {
        let place = if offer.settings.contains(&allow) { ", as below" } else { " at the top" };
        Some(format!(
            "{REASON} To keep the dashes that belong to your words,\n\
             add the line \"{allow}\"{place}. Delete any others."
        ))
    };
    let farewell = outcome.verdict.is_list.then(|| FAREWELL.to_owned());
    let which = phrase.chars().find(|&sign| is_dash(sign)).and_then(what_dash);
    [farewell, which, cure].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn of_extra_cell(separator: &Separator, width: usize) -> String {
    let cure = match separator {
        Separator::Cells('\t') => "Leave just one tab between two cells.".to_owned(),
        Separator::Cells(sign) | Separator::Tight(sign) => format!(
            "If {} is part of a cell, put double quotes around that whole cell:\n\"Ready{sign} steady{sign} go\"",
            in_words(separator)
        ),
        _ => "If a | is part of a cell, type it as \\|.".to_owned(),
    };
    cure + &format!(
        "\nIf it is a further column, add the line \"{}\" at the top. Otherwise delete it.",
        Setting::Width(width + 1)
    )
}

/// Of the faults that have one cure, only the first is shown in full.
pub fn have_one_cure(one: &Fault, other: &Fault) -> bool {
    match (&one.kind, &other.kind) {
        (FaultKind::Syntax(one), FaultKind::Syntax(other)) => one == other,
        (FaultKind::Setting(one), FaultKind::Setting(other)) => {
            discriminant(one) == discriminant(other)
        }
        (kind, other_kind) => {
            discriminant(kind) == discriminant(other_kind)
                && invisible(one).eq(&Some('\0')) == invisible(other).eq(&Some('\0'))
        }
    }
}

/// Gives the invisible character that the fault is about, if it is about one.
pub fn invisible(fault: &Fault) -> Option<char> {
    let FaultKind::Invisible { text, at, .. } = &fault.kind else { return None };
    text[*at..].chars().next()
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
