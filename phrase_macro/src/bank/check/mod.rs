//! The rules for a file and for each of its rows, whichever layout they were written in.

mod doubts;
mod near_misses;
mod settings;

pub use doubts::remarks;

use super::model::characters::{is_invisible, is_plain};
use super::model::{
    Entry, Fault, FaultKind, FaultyRow, Field, MAX_FAULTS, MAX_PHRASES, Reading, Recipe, Role,
    Setting, Sheet, Verdict,
};
use crate::rules::{MAX_INPUT, check_phrase};

/// Finds the faults that make it pointless to look at the rows.
pub fn refusals(sheet: &Sheet, recipe: &Recipe, name: &str) -> Vec<Fault> {
    let count = if recipe.settings.has(&Setting::ByColumn) {
        sheet.rows().map(|row| row.cells.len()).sum()
    } else {
        sheet.rows().count()
    };
    if count > MAX_PHRASES {
        let cure = "Check that it is the right file. If it is, split it into smaller banks.";
        return vec![Fault::of_file(name, "has more phrases than the limit of 2,000,000", cure)];
    }
    settings::faults(sheet, recipe)
}

pub fn verdict<'a>(sheet: &Sheet, reading: &'a Reading<'a>, recipe: &Recipe) -> Verdict<'a> {
    let unread =
        reading.unread.iter().map(|fault| FaultyRow { entry: None, faults: vec![fault.clone()] });
    let (mut sound, mut faulty) = (Vec::new(), unread.collect::<Vec<_>>());
    let allows_dashes = recipe.settings.has(&Setting::AllowDashes);
    for entry in &reading.entries {
        match faults(entry, recipe.columns[entry.table].width, allows_dashes) {
            found if found.is_empty() => sound.push(entry),
            found => faulty.push(FaultyRow { entry: Some(entry), faults: found }),
        }
    }
    faulty.sort_by_key(FaultyRow::start);
    let can_do_without = faulty.is_empty() || recipe.settings.has(&Setting::LeaveOutFaulty);
    Verdict {
        builds: sheet.faults.is_empty() && !sound.is_empty() && can_do_without,
        sound,
        faulty,
    }
}

/// This is the one place that says whether a row is faulty.
fn faults(entry: &Entry, width: Option<usize>, allows_dashes: bool) -> Vec<Fault> {
    let mut faults = Vec::new();
    for role in Role::ALL {
        let is_doubtful = |field: &&Field| {
            role == Role::Phrase && field.text().len() > MAX_INPUT || !is_plain(field.text())
        };
        let Some(field) = entry.field(role).filter(is_doubtful) else { continue };
        if role == Role::Phrase {
            let broken = check_phrase(field.text());
            let dash = broken.first_dash.filter(|_| !allows_dashes);
            faults.extend(dash.map(|at| FaultKind::Dash(at).at(field.origin(at))));
            faults.extend(
                broken.first_over_the_limit.map(|at| FaultKind::TooLong.at(field.origin(at))),
            );
        }
        // A run of one invisible character, such as padding, is one fault.
        let found = field
            .text()
            .match_indices(is_invisible)
            .filter(|&(at, character)| !field.text()[..at].ends_with(character));
        faults.extend(
            found
                .take(MAX_FAULTS + 1)
                .map(|(at, _)| FaultKind::Invisible(role, at).at(field.origin(at))),
        );
    }
    if let Some(extra) =
        width.and_then(|width| entry.row.cells.iter().find(|cell| cell.column >= width))
    {
        faults.push(FaultKind::ExtraCell.at(extra.field.start()));
    }
    faults
}
