//! The rules for a phrase, a clue and a category, whichever layout they were written in.

mod cures;

use unicode_segmentation::UnicodeSegmentation;

use super::model::characters::{dashes, is_blank, is_invisible, offset_after, positions};
use super::model::excerpt::{code_point, shortened};
use super::model::{Entry, Fault, Field, MAX_FAULTS, Parsed, Reading, on_lines};

pub const MAX_INPUT: usize = 80;

/// The faults of the layout and those of the entries, in file order.
pub fn faults(Parsed { entries, reading, .. }: &Parsed, name: &str) -> Vec<Fault> {
    if reading.faults.is_empty() && entries.is_empty() {
        let cure = "Write at least one. Comments, titles and the header do not count.";
        return vec![Fault::of_file(name, "has no phrases", cure)];
    }
    let (mut of_phrases, mut unseen, mut category_start) = (Vec::new(), Vec::new(), None);
    for Entry { phrase, clue, category } in entries {
        let is_first_dash = || of_phrases.iter().all(|fault: &Fault| fault.dashes.is_empty());
        of_phrases.extend(check_phrase(phrase, reading, is_first_dash));
        unseen.extend(invisible(phrase, ""));
        unseen.extend(clue.iter().flat_map(|clue| invisible(clue, "the clue ")));
        // The phrases under one heading share it.
        let is_new = |own: &&Field| category_start.replace(own.start()) != Some(own.start());
        unseen
            .extend(category.iter().filter(is_new).flat_map(|own| invisible(own, "the category ")));
        if of_phrases.len() + unseen.len() > MAX_FAULTS {
            break;
        }
    }
    if let (Some(doubt), Some(first)) = (&reading.doubt, of_phrases.first_mut()) {
        first.cure = format!("{doubt}\nOtherwise:\n{}", first.cure);
        of_phrases.truncate(1);
    }
    let mut faults = [reading.faults.clone(), unseen, of_phrases].concat();
    faults.sort_by_key(|fault| fault.offset);
    faults
}

/// Notes on phrases that pass, but that nobody is likely to have meant.
pub fn doubts(parsed: &Parsed, file: &str) -> Vec<String> {
    let lines = |is_odd: fn(&str) -> bool| {
        let phrases = parsed.entries.iter().map(|entry| &entry.phrase);
        on_lines(file, phrases.filter(|phrase| is_odd(phrase.text())).map(Field::start))
    };
    let lost = lines(|text| text.starts_with('?') && text.trim_matches(['?', ' ']).is_empty());
    let lost = lost.map(|lines| {
        format!(
            "The phrase on {lines} is only question marks, which a wrong encoding\n\
             leaves. Save the original again as UTF-8 (in Excel, as \"CSV UTF-8\")."
        )
    });
    let blank = lines(|text| text.chars().all(is_blank));
    let blank = blank.map(|lines| format!("The phrase on {lines} has nothing visible. Delete it."));
    lost.into_iter().chain(blank).collect()
}

/// A phrase's dashes, and a length over [`MAX_INPUT`].
fn check_phrase(phrase: &Field, reading: &Reading, is_first_dash: impl Fn() -> bool) -> Vec<Fault> {
    let text = phrase.text();
    let dash =
        (!reading.allows_dashes).then(|| dashes(text).next()).flatten().map(|(offset, dash)| {
            let cure = cures::dash(text, offset, dash, reading, is_first_dash());
            Fault::dash(phrase, offset, cure)
        });
    let too_long = offset_after(text, MAX_INPUT).map(|offset| {
        let (shown, length) = (shortened(text), text.graphemes(true).count());
        let cause = format!("\"{shown}\" is {length} characters long; the limit is {MAX_INPUT}");
        Fault::at(phrase.origin(offset), (cause, cures::too_long(length - MAX_INPUT, reading)))
    });
    dash.into_iter().chain(too_long).collect()
}

/// A run of one invisible character, such as padding, is one fault.
fn invisible(field: &Field, label: &str) -> impl Iterator<Item = Fault> {
    let text = field.text();
    let mut position = positions(text);
    let found = text.char_indices().filter(|&(offset, character)| {
        is_invisible(character) && !text[..offset].ends_with(character)
    });
    found.take(MAX_FAULTS + 1).map(move |(offset, character)| {
        let (name, cure) = cures::invisible(character);
        let (shown, code, position) = (shortened(text), code_point(character), position(offset));
        let cause = format!("{label}\"{shown}\" contains {name} ({code}) in position {position}");
        Fault::at(field.origin(offset), (cause, cure))
    })
}
