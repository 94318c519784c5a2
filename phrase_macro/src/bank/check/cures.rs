//! What to do about a phrase that breaks a rule.

use crate::bank::model::characters::{dashes, spaced_dash};
use crate::bank::model::excerpt::code_point;
use crate::bank::model::{Form, Reading};

/// For the dash at `offset`, which is the phrase's first.
pub fn dash(phrase: &str, offset: usize, dash: char, reading: &Reading, is_first: bool) -> String {
    let spaced = spaced_dash(phrase).filter(|range| range.start == offset);
    let edit = match dashes(phrase).nth(1) {
        _ if offset == 0 => "If this is a bullet, delete it.",
        _ if spaced.is_some() => "Delete it and a space beside it.",
        Some(_) => "Put a space in place of each.",
        None => "Put a space in its place.",
    };
    let mut lines = Vec::from_iter(what_dash(dash));
    if let Some(range) = spaced.filter(|_| reading.form == Form::List && reading.doubt.is_none()) {
        lines.push("If a clue follows the dash, add this line above the first phrase:".into());
        lines.push(format!("phrase {} clue\nOtherwise:", &phrase[range]));
    }
    lines.push(format!("The game hides letters behind dashes. {edit}"));
    if is_first && reading.form != Form::Declaration {
        lines.push("Or, to keep every dash, add a first line that says: # allow dashes".into());
    }
    lines.join("\n")
}

pub fn too_long(excess: usize, reading: &Reading) -> String {
    let cure = format!("Shorten it by {excess}, or split it into two phrases.");
    if reading.form != Form::Table {
        return cure;
    }
    cure + "\nIf this column holds the clues, call it clue in a header, and call the\n\
            right one phrase."
}

fn what_dash(dash: char) -> Option<String> {
    let name = match dash {
        '-' => return None,
        '\u{2010}' => "a typographic hyphen",
        '\u{2011}' => "a non-breaking hyphen",
        '\u{2012}' => "a figure dash",
        '\u{2013}' => "an en dash",
        '\u{2014}' => "an em dash",
        '\u{2015}' => "a horizontal bar",
        '\u{2212}' => "a minus sign",
        '\u{5BE}' => "a Hebrew maqaf",
        '\u{301C}' => "a wave dash",
        '\u{FF0D}' => "a full-width hyphen",
        _ => "a Unicode dash",
    };
    let origin = match dash {
        '\u{2010}'..='\u{2015}' => ", which word processors put in for a typed -",
        _ => ", which counts as a dash",
    };
    Some(format!("This is {name} ({}){origin}.", code_point(dash)))
}

/// What the character is called, and the cure.
pub fn invisible(character: char) -> (&'static str, &'static str) {
    const RETYPE: &str = "Delete it. If your editor does not show it, type the line afresh.";
    match character {
        '\t' => (
            "a tab",
            "If a clue follows it, put the separator of the header or of the other\n\
             rows in its place. If not, put a space there.",
        ),
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}' => (
            "a line break",
            "Put a space in its place. If these are two phrases, give each its own\n\
             entry.",
        ),
        '\u{1B}' => ("an escape character", "Delete it, with the colour code that follows it."),
        '\u{AD}' => ("a soft hyphen", RETYPE),
        '\u{200B}' => ("a zero-width space", RETYPE),
        '\u{FEFF}' => ("a byte order mark", RETYPE),
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => ("a direction override", RETYPE),
        _ if character.is_control() => ("a control character", RETYPE),
        _ => ("an invisible character", RETYPE),
    }
}
