//! The rules for a file and for each of its rows, whichever layout they were written in.

mod doubts;
mod settings;

pub use doubts::remarks;

use super::model::characters::{is_invisible, is_plain};
use super::model::{
    Breach, Entry, Fault, FaultyRow, Field, Flaw, MAX_FAULTS, MAX_PHRASES, Reading, Recipe, Role,
    Setting, Sheet, Verdict,
};
use crate::rules::{MAX_INPUT, check_phrase};

/// What makes it pointless to look at the rows.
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
    let unread = reading.unread.iter().map(|&flaw| FaultyRow { entry: None, flaws: vec![flaw] });
    let (mut sound, mut faulty) = (Vec::new(), unread.collect::<Vec<_>>());
    let allows_dashes = recipe.settings.has(&Setting::AllowDashes);
    for entry in &reading.entries {
        match flaws(entry, recipe.columns[entry.table].width, allows_dashes) {
            flaws if flaws.is_empty() => sound.push(entry),
            flaws => faulty.push(FaultyRow { entry: Some(entry), flaws }),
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

/// The one place that says whether a row is faulty.
fn flaws(entry: &Entry, width: Option<usize>, allows_dashes: bool) -> Vec<Flaw> {
    let mut flaws = broken_rules(&entry.phrase, allows_dashes);
    for role in Role::ALL {
        let Some(field) = entry.field(role).filter(|own| !is_plain(own.text())) else { continue };
        // A run of one invisible character, such as padding, is one flaw.
        let found = field
            .text()
            .match_indices(is_invisible)
            .filter(|&(at, own)| !field.text()[..at].ends_with(own));
        flaws.extend(
            found
                .take(MAX_FAULTS + 1)
                .map(|(at, _)| Breach::Invisible(role, at).at(field.origin(at))),
        );
    }
    if let Some(extra) =
        width.and_then(|width| entry.row.cells.iter().find(|cell| cell.column >= width))
    {
        flaws.push(Breach::ExtraCell.at(extra.field.start()));
    }
    flaws
}

fn broken_rules(phrase: &Field, allows_dashes: bool) -> Vec<Flaw> {
    if phrase.text().len() <= MAX_INPUT && is_plain(phrase.text()) {
        return Vec::new();
    }
    let broken = check_phrase(phrase.text());
    let dash = broken.first_dash.filter(|_| !allows_dashes);
    let dash = dash.map(|at| Breach::Dash(at).at(phrase.origin(at)));
    let length = broken.first_over_the_limit.map(|at| Breach::TooLong.at(phrase.origin(at)));
    dash.into_iter().chain(length).collect()
}
