//! The rules for a file and for each of its rows, whichever format they were written in.

mod notes;
mod settings;
mod titles;

use std::rc::Rc;

pub use notes::notes;

use super::model::characters::{is_invisible, is_plain};
use super::model::excerpt::LINE;
use super::model::{
    Document, Entry, Fault, FaultKind, Field, FileFault, Format, MAX_FAULTS, MAX_PHRASES, Puzzle,
    Reading, Role, Row, Setting, Settings, Verdict,
};
use crate::rules::{MAX_INPUT, check_phrase, is_dash};

pub fn verdict(
    document: &Document,
    reading: &Reading,
    format: &Format,
    settings: &Settings,
) -> Verdict {
    let refusals = refusals(document, reading, settings);
    if !refusals.is_empty() {
        return Verdict { faults: refusals, ..Verdict::default() };
    }
    let mut verdict = Verdict {
        faults: reading.unread.iter().map(|unread| unread.fault.clone()).collect(),
        faulty_rows: reading.unread.iter().map(|unread| unread.row.start).collect(),
        is_list: !reading.rows().any(Row::is_split),
        ..Verdict::default()
    };
    let allows_dashes = settings.has(&Setting::AllowDashes);
    for entry in &reading.entries {
        let faults = faults(entry, reading, allows_dashes);
        match &faults[..] {
            [] => verdict.puzzles.push(puzzle(entry)),
            [first, others @ ..] => {
                let has_only_a_dash =
                    matches!(first.kind, FaultKind::Dash { .. }) && others.is_empty();
                verdict.dashed_rows += usize::from(has_only_a_dash);
                verdict.is_first_row_faulty |= entry.place == (0, 0);
                verdict.faulty_rows.push(reading.row_of(entry).start);
                verdict.faults.extend(faults);
            }
        }
    }
    if settings.has(&Setting::LeaveOutFaulty) && !verdict.puzzles.is_empty() {
        verdict.faults.clear();
    }
    verdict.faults.extend(reading.faults.iter().cloned());
    if document.is_strict() {
        for title in titles::all(&document.text, reading, format) {
            let in_title = |fault: Fault| FaultKind::InTitle(Box::new(fault.kind)).at(fault.offset);
            verdict.faults.extend(broken_rules(&title, false).map(in_title));
        }
    }
    if verdict.faults.is_empty() && verdict.puzzles.is_empty() {
        verdict.faults.push(FileFault::Empty.into());
    }
    verdict.faulty_rows.sort_unstable();
    verdict.faults.sort_by_key(|fault| fault.offset);
    // A fault in a category heading is found once for each phrase below the heading.
    verdict.faults.dedup();
    verdict
}

/// Finds the faults that make it pointless to look at the rows.
fn refusals(document: &Document, reading: &Reading, settings: &Settings) -> Vec<Fault> {
    if reading.entries.len().max(reading.rows().count()) > MAX_PHRASES {
        return vec![FileFault::TooManyPhrases.into()];
    }
    settings::faults(reading, settings, document.is_strict())
}

/// Finds an entry's faults: a dash, too many characters, invisible characters or an extra cell.
fn faults(entry: &Entry, reading: &Reading, allows_dashes: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    for role in Role::ALL {
        let Some(field) = entry.field(role) else { continue };
        let may_be_too_long = role == Role::Phrase && field.text().len() > MAX_INPUT;
        if !may_be_too_long && is_plain(field.text()) {
            continue;
        }
        if role == Role::Phrase {
            faults.extend(broken_rules(field, allows_dashes));
        }
        let text: Rc<str> = field.text().into();
        // A run of one invisible character, such as padding, is one fault.
        let runs = text
            .match_indices(is_invisible)
            .filter(|&(at, character)| !text[..at].ends_with(character));
        let invisible =
            |at| FaultKind::Invisible { role, text: text.clone(), at }.at(field.origin(at));
        faults.extend(runs.take(MAX_FAULTS + 1).map(|(at, _)| invisible(at)));
    }
    if let Some(width) = reading.tables[entry.place.0].columns.width
        && let Some(extra) = reading.row_of(entry).cells.iter().find(|cell| cell.column >= width)
    {
        faults.push(FaultKind::ExtraCell(width).at(extra.field.start()));
    }
    faults
}

fn broken_rules(field: &Field, allows_dashes: bool) -> impl Iterator<Item = Fault> {
    let text = field.text();
    let broken = check_phrase(text);
    let dash = broken.first_dash.filter(|_| !allows_dashes).map(|at| {
        let dashes = text.match_indices(is_dash).take(LINE).map(|(at, _)| field.origin(at));
        FaultKind::Dash { phrase: text.into(), dashes: dashes.collect() }.at(field.origin(at))
    });
    let too_long = |at| FaultKind::TooLong(text.into()).at(field.origin(at));
    dash.into_iter().chain(broken.first_over_the_limit.map(too_long))
}

fn puzzle(entry: &Entry) -> Puzzle {
    let text = |field: &Field| field.text().to_owned();
    Puzzle {
        phrase: text(&entry.phrase),
        clue: entry.clue.as_ref().map(text),
        category: entry.category.as_ref().map(text),
    }
}
