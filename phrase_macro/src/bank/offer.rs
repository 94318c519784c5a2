//! Collects the settings that make a stopped bank build, so that one paste is enough.
//!
//! Each setting is put to the test of reading the file with it, so the preview is what a paste gives.

use super::model::characters::has_spaced_dash;
use super::model::{Doubt, FaultKind, FirstRow, Layout, Offer, Outcome, Question, Role, Setting};

/// An offer names no more lines than this. Beyond that, editing the file is less work.
pub const MAX_NAMED_LINES: usize = 5;

/// `read_with` reads the file with the given settings at its top.
pub fn make(first: &Outcome, is_strict: bool, read_with: impl Fn(&[Setting]) -> Outcome) -> Offer {
    let mut offer = Offer::default();
    let mut latest: Option<Outcome> = None;
    loop {
        let outcome = latest.as_ref().unwrap_or(first);
        let answer = match &outcome.doubt {
            Some(doubt) if can_be_offered(doubt, &offer, outcome, is_strict) => {
                offer.answered.push(doubt.clone());
                doubt.answer.clone()
            }
            Some(doubt) => {
                offer.open = Some(doubt.clone());
                break;
            }
            None => next_cure(outcome, &offer, is_strict),
        };
        if answer.is_empty() {
            break;
        }
        offer.settings.extend(answer);
        latest = Some(read_with(&offer.settings));
    }

    let last = latest.as_ref().unwrap_or(first);
    if last.verdict.faults.iter().any(|fault| !fault.kind.is_of_a_row()) {
        // No setting cures the file. The error still has to ask what stopped it.
        return Offer { open: first.doubt.clone(), ..Offer::default() };
    }
    offer.faulty_rows = last.verdict.faulty_rows.len();
    offer.all_rows = offer.faulty_rows + last.verdict.puzzles.len();
    offer.preview = last.preview.clone();
    offer
}

fn can_be_offered(doubt: &Doubt, offer: &Offer, outcome: &Outcome, is_strict: bool) -> bool {
    let names_lines =
        |setting: &&Setting| matches!(setting, Setting::LeaveOut(_) | Setting::CategoryLines(_));
    !doubt.answer.is_empty()
        && !doubt.answer.iter().any(|setting| is_barred(setting, outcome, is_strict))
        && offer.settings.iter().chain(&doubt.answer).filter(names_lines).count() <= MAX_NAMED_LINES
}

/// Gives the next settings for a file that has no open question, or none if it needs no more.
fn next_cure(outcome: &Outcome, offer: &Offer, is_strict: bool) -> Vec<Setting> {
    let Outcome { verdict, format, .. } = outcome;
    if format.layout == Layout::Declaration
        || verdict.faults.iter().any(|fault| !fault.kind.is_of_a_row())
    {
        return Vec::new();
    }
    let columns = columns_of_a_new_table(outcome, offer);
    if !columns.is_empty() || verdict.faults.is_empty() {
        return columns;
    }
    let is_few =
        verdict.faulty_rows.len() * 10 <= verdict.faulty_rows.len() + verdict.puzzles.len();
    // Leaving out a header would not put the columns in its order.
    let has_header = verdict.faults.iter().any(|fault| fault.kind == FaultKind::LateHeader);
    let cures = [
        (has_dashed_title(outcome), Setting::Headings(true)),
        (verdict.dashed_rows > 0, Setting::AllowDashes),
        (is_few && !has_header, Setting::LeaveOutFaulty),
    ];
    cures
        .into_iter()
        .filter(|(helps, setting)| *helps && !is_barred(setting, outcome, is_strict))
        .map(|(_, setting)| setting)
        .take(1)
        .collect()
}

/// Beside an offered separator stand the two columns, so that they are easy to swap.
fn columns_of_a_new_table(outcome: &Outcome, offer: &Offer) -> Vec<Setting> {
    let is_new = offer.answered.iter().any(|doubt| matches!(doubt.question, Question::Table(_)));
    if !is_new || matches!(outcome.format.first_row, FirstRow::Names(_)) {
        return Vec::new();
    }
    let columns =
        outcome.preview.columns.iter().filter_map(|column| Some((column.role?, column.index?)));
    let unsaid =
        columns.filter(|&(role, _)| role != Role::Category && !outcome.format.chooses(role));
    unsaid.map(|(role, index)| Setting::Column(role, Some(index))).collect()
}

/// Whether the only fault is a dash between spaces in the first line, as in `Unit 3 - Food`.
fn has_dashed_title(Outcome { verdict, format, .. }: &Outcome) -> bool {
    let [fault] = &verdict.faults[..] else { return false };
    let FaultKind::Dash { phrase, .. } = &fault.kind else { return false };
    verdict.is_first_row_faulty
        && verdict.is_list
        && !verdict.puzzles.is_empty()
        && format.first_row == FirstRow::Unsaid
        && has_spaced_dash(phrase)
}

/// A setting is not offered where the file has decided that already, or where CI forbids it.
fn is_barred(setting: &Setting, outcome: &Outcome, is_strict: bool) -> bool {
    outcome.settings.decides(setting) || is_strict && setting.gets_around_the_rules()
}
