//! Collects the settings that make a stopped bank build, so that one paste is enough.
//!
//! Each setting is put to the test of reading the file with it, so the preview is what a paste gives.

use super::model::characters::has_spaced_dash;
use super::model::{
    Doubt, Fault, FaultKind, FirstRow, Offer, Outcome, Question, Role, Separator, Setting,
};

/// An offer names no more lines than this. Beyond that, editing the file is less work.
pub const MAX_NAMED_LINES: usize = 5;

/// `read_with` reads the file with the given settings at its top.
pub fn make(first: &Outcome, is_strict: bool, read_with: impl Fn(&[Setting]) -> Outcome) -> Offer {
    let (keep, keep_leaves_faults) = settings_that_keep(first, is_strict, &read_with);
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
            None => further_settings(outcome, &offer, is_strict),
        };
        if answer.is_empty() {
            break;
        }
        offer.settings.extend(answer);
        latest = Some(read_with(&offer.settings));
    }

    let last = latest.as_ref().unwrap_or(first);
    if has_incurable_fault(last) {
        // The error still has to ask what stopped the build.
        return Offer { open: first.doubt.clone(), keep, keep_leaves_faults, ..Offer::default() };
    }
    (offer.keep, offer.keep_leaves_faults) = (keep, keep_leaves_faults);
    offer.preview = last.preview.clone();
    offer.counts_a_sample = latest.is_some() && first.sample_end.is_some();
    if offer.open.is_none() && last.format.layout.has_settings() {
        add_cures(&mut offer, last, is_strict);
    }
    offer
}

/// Answers each question with the setting that leaves the lines as they are, and says whether
/// faults then remain.
fn settings_that_keep(
    first: &Outcome,
    is_strict: bool,
    read_with: impl Fn(&[Setting]) -> Outcome,
) -> (Vec<Setting>, bool) {
    let mut keep = Vec::new();
    let mut latest: Option<Outcome> = None;
    while let Some(Doubt { keep: Some(setting), .. }) = &latest.as_ref().unwrap_or(first).doubt {
        keep.push(setting.clone());
        latest = Some(read_with(&keep));
    }
    let Some(outcome) = latest else { return (keep, false) };
    if !needs_dashes_allowed(&outcome, is_strict) {
        return (keep, !outcome.verdict.faults.is_empty());
    }
    keep.push(Setting::AllowDashes);
    (keep, !outcome.verdict.faults.iter().all(Fault::is_dash))
}

fn can_be_offered(doubt: &Doubt, offer: &Offer, outcome: &Outcome, is_strict: bool) -> bool {
    let names_lines =
        |setting: &&Setting| matches!(setting, Setting::LeaveOut(_) | Setting::CategoryLines(_));
    !doubt.answer.is_empty()
        && doubt.answer.iter().all(Setting::can_be_copied)
        && !doubt.answer.iter().any(|setting| is_barred(setting, outcome, is_strict))
        && offer.settings.iter().chain(&doubt.answer).filter(names_lines).count() <= MAX_NAMED_LINES
}

/// Gives the settings that go with a reading that has no open question, or none if it needs none.
fn further_settings(outcome: &Outcome, offer: &Offer, is_strict: bool) -> Vec<Setting> {
    if !outcome.format.layout.has_settings() || has_incurable_fault(outcome) {
        return Vec::new();
    }
    let drop_title = Setting::Headings(true);
    if has_dashed_title(outcome) && !is_strict && !is_barred(&drop_title, outcome, is_strict) {
        return vec![drop_title];
    }
    columns_of_a_new_table(outcome, offer)
}

/// Adds the settings for faulty rows. Those change no reading, so counting shows their effect.
fn add_cures(offer: &mut Offer, outcome: &Outcome, is_strict: bool) {
    let Outcome { verdict, format, settings, .. } = outcome;
    let all = verdict.faulty_rows.len() + verdict.puzzles.len();
    let mut faulty = verdict.faulty_rows.len();
    if needs_dashes_allowed(outcome, is_strict) {
        offer.settings.push(Setting::AllowDashes);
        faulty -= verdict.dashed_rows;
    }
    if faulty < all && settings.has(&Setting::LeaveOutFaulty) {
        faulty = 0;
    }
    // A row that was pasted with tabs for separators is wanted.
    let is_pasted =
        |fault: &Fault| fault.invisible() == Some('\t') && format.separator != Separator::None;
    offer.may_drop_rows = (1..all).contains(&faulty)
        && !is_barred(&Setting::LeaveOutFaulty, outcome, is_strict)
        && !verdict.faults.iter().any(is_pasted);
    // Leaving out a header would not put the columns in its order.
    let has_header = verdict.faults.iter().any(|fault| fault.kind == FaultKind::LateHeader);
    if offer.may_drop_rows && faulty * 10 <= all && !has_header {
        offer.settings.push(Setting::LeaveOutFaulty);
    }
    (offer.faulty_rows, offer.all_rows) = (faulty, all);
}

fn needs_dashes_allowed(outcome: &Outcome, is_strict: bool) -> bool {
    outcome.verdict.dashed_rows > 0
        && !outcome.verdict.faults.is_empty()
        && !is_barred(&Setting::AllowDashes, outcome, is_strict)
}

fn has_incurable_fault(outcome: &Outcome) -> bool {
    outcome.verdict.faults.iter().any(|fault| !fault.kind.is_of_a_row())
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
