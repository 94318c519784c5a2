//! Builds the offer: the settings that a compile error suggests, so that one paste fixes the bank.
//!
//! The file is reread with each setting that changes how it is read, so the preview shows what
//! pasting will give.

use super::model::characters::has_spaced_dash;
use super::model::{
    Doubt, Fault, FaultKind, FirstRow, Offer, Outcome, Question, Role, Separator, Setting,
};

/// The most `# leave out:` and `# category lines:` settings in an offer. Beyond that, editing the
/// file is less work.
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
        // No setting can fix the bank, so suggest none, but still ask the first question.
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

/// Gives any settings still worth suggesting once every question is answered.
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

/// Adds `# allow dashes` and `# leave out faulty rows` where they help. Neither changes how rows
/// are split, so the file need not be reread.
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
    // A tab in a table's cell suggests a row pasted from a spreadsheet, which should be corrected
    // rather than dropped.
    let is_pasted =
        |fault: &Fault| fault.invisible() == Some('\t') && format.separator != Separator::None;
    offer.may_drop_rows = (1..all).contains(&faulty)
        && !is_barred(&Setting::LeaveOutFaulty, outcome, is_strict)
        && !verdict.faults.iter().any(is_pasted);
    // Dropping a misplaced header would hide that the rows below it may have another column order.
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

/// When a separator is suggested, also spells out the phrase and clue columns, so that the author
/// can easily swap them.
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

/// A setting is not suggested if the file already sets it either way, or if a strict build forbids
/// it.
fn is_barred(setting: &Setting, outcome: &Outcome, is_strict: bool) -> bool {
    outcome.settings.decides(setting) || is_strict && setting.gets_around_the_rules()
}
