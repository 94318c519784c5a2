//! The rules for a phrase and a clue, whichever layout they were written in.

use unicode_segmentation::UnicodeSegmentation;

use super::model::characters::{dashes, is_dash, is_invisible, offset_after, positions};
use super::model::excerpt::{code_point, shortened};
use super::model::{Entry, Fault, Field, MAX_FAULTS, Parsed};

pub const MAX_INPUT: usize = 80;

/// Whether [`faults`] would find none. It spares counting the characters of a huge line.
pub fn is_sound(parsed: &Parsed) -> bool {
    let is_sound = |Entry { phrase, clue }: &Entry| {
        offset_after(phrase.text(), MAX_INPUT).is_none()
            && !phrase.text().contains(|character| is_dash(character) || is_invisible(character))
            && !clue.iter().any(|clue| clue.text().contains(is_invisible))
    };
    parsed.faults.is_empty() && !parsed.entries.is_empty() && parsed.entries.iter().all(is_sound)
}

/// The faults of the layout and those of the entries, in no order.
pub fn faults(parsed: &Parsed, name: &str) -> Vec<Fault> {
    if parsed.faults.is_empty() && parsed.entries.is_empty() {
        let cure = "Write at least one. Comments, titles and the header do not count.";
        return vec![Fault::of_file(name, "has no phrases", cure)];
    }
    let mut faults = Vec::new();
    for entry in &parsed.entries {
        faults.extend(check_phrase(&entry.phrase));
        faults.extend(entry.clue.iter().flat_map(|clue| invisible(clue, "the clue ")));
        if faults.len() > MAX_FAULTS {
            break;
        }
    }
    [parsed.faults.clone(), faults].concat()
}

/// A phrase's dashes, its invisible characters, and a length over [`MAX_INPUT`].
fn check_phrase(phrase: &Field) -> impl Iterator<Item = Fault> {
    let dash = dashes(phrase.text()).next();
    let dash = dash.map(|(offset, dash)| Fault::dash(phrase, offset, dash_cure(offset, dash)));
    dash.into_iter().chain(invisible(phrase, "")).chain(too_long(phrase))
}

fn too_long(phrase: &Field) -> Option<Fault> {
    let text = phrase.text();
    let offset = offset_after(text, MAX_INPUT)?;
    let length = text.graphemes(true).count();
    let cause =
        format!("\"{}\" is {length} characters long; the limit is {MAX_INPUT}", shortened(text));
    let cure = format!("Shorten it by {}, or split it into two phrases.", length - MAX_INPUT);
    Some(Fault::at(phrase.origin(offset), (cause, cure)))
}

fn dash_cure(offset: usize, dash: char) -> String {
    let cure = if offset == 0 {
        "The game hides letters behind dashes. Delete this one: use no bullets."
    } else {
        "The game hides letters behind dashes. Put a space in its place."
    };
    let name = match dash {
        '-' => return cure.into(),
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
    format!("This is {name} ({}){origin}.\n{cure}", code_point(dash))
}

/// A run of one invisible character, such as padding, is one fault.
fn invisible(field: &Field, label: &str) -> impl Iterator<Item = Fault> {
    let text = field.text();
    let mut position = positions(text);
    let found = text.char_indices().filter(|&(offset, character)| {
        is_invisible(character) && !text[..offset].ends_with(character)
    });
    found.take(MAX_FAULTS + 1).map(move |(offset, character)| {
        let (name, cure) = name_and_cure(character);
        let (shown, code, position) = (shortened(text), code_point(character), position(offset));
        let cause = format!("{label}\"{shown}\" contains {name} ({code}) in position {position}");
        Fault::at(field.origin(offset), (cause, cure))
    })
}

fn name_and_cure(character: char) -> (&'static str, &'static str) {
    const RETYPE: &str = "Delete it. If your editor does not show it, type the line afresh.";
    match character {
        '\t' => (
            "a tab",
            "Put a space in its place. If it stands before a clue in a table, use the\n\
             same separator as the header or the other rows.",
        ),
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}' => (
            "a line break",
            "Put a space in its place. If these are two phrases, give each its own\n\
             entry, and check that every double quote is closed on its own line.",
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
