//! The end of a compile error: the suggested settings (the offer), and a preview of the puzzles
//! that they give.

use super::{counted, doubts, preview, quoted_line};
use crate::bank::model::{
    Document, Offer, Outcome, Question, SAMPLE_ROWS, Separator, Setting, line_number,
};

/// Whether the first suggestion is to use a dash as the separator.
pub fn splits_at_the_dash(offer: &Offer) -> bool {
    let first = offer.answered.first().map(|doubt| &doubt.question);
    matches!(first, Some(Question::Table(separator)) if separator.is_dash())
}

/// `is_dash_a_fault` says that the error starts with the dash at which the offer splits the lines.
pub fn lines(
    document: &Document,
    outcome: &Outcome,
    offer: &Offer,
    is_dash_a_fault: bool,
) -> Vec<String> {
    let mut lines = if offer.changes_the_reading() {
        with_preview(document, offer, is_dash_a_fault)
    } else {
        Vec::from_iter(without_preview(offer))
    };
    lines.extend(offer.settings.iter().map(Setting::to_string));
    lines.extend(what_remains(offer));
    let by_column = Setting::ByColumn;
    if offer.answered.iter().any(|doubt| doubt.may_be_by_column)
        && !outcome.settings.decides(&by_column)
    {
        lines.push(format!(
            "If the first row names categories, and their phrases stand below, add only the line\n\
             \"{by_column}\" at the top."
        ));
    }
    lines.extend(doubts::how_to_keep_all(offer));
    lines
}

fn with_preview(document: &Document, offer: &Offer, is_dash_a_fault: bool) -> Vec<String> {
    let lead = match offer.settings[..] {
        _ if is_dash_a_fault => "If the dash separates a phrase from its clue, like this,",
        [Setting::Headings(true)] if offer.answered.is_empty() => {
            "If the first line is a title, and the puzzles start like this,"
        }
        _ => "To read the file like this,",
    };
    let mut lines = vec![lead.to_owned()];
    lines.extend(preview::lines(&offer.preview));
    let splits = |setting: &Setting| matches!(setting, Setting::Separator(separator) if *separator != Separator::None);
    if let Some(offset) = offer.preview.unsplit_row.filter(|_| offer.settings.iter().any(splits)) {
        let line = line_number(&document.text, offset);
        lines.push(format!("where line {line} is not split, and is all one phrase,"));
        lines.push(quoted_line(&document.text, offset));
    }
    lines.push(match offer.settings.len() {
        1 => "copy this line to the top of the file:".to_owned(),
        _ => "copy these lines to the top of the file. Change any that is wrong:".to_owned(),
    });
    lines
}

fn without_preview(offer: &Offer) -> Option<String> {
    let (purpose, lines) = match offer.settings[..] {
        [] => return None,
        [Setting::AllowDashes] => ("allow dashes", "this line"),
        [_] => ("leave out the faulty rows", "this line"),
        _ => ("allow dashes and leave out other faulty rows", "these lines"),
    };
    Some(format!("Or, to {purpose}, copy {lines} to the top of the file:"))
}

/// Says which problems remain after the suggested settings are pasted.
fn what_remains(offer: &Offer) -> Vec<String> {
    let leave_out = Setting::LeaveOutFaulty;
    let rows = if offer.counts_a_sample {
        format!("{} of the first {SAMPLE_ROWS} rows", offer.faulty_rows)
    } else {
        format!("{} of {}", offer.faulty_rows, counted(offer.all_rows, "row"))
    };
    if offer.settings.contains(&leave_out) {
        return vec![format!("That leaves out {rows} as faulty.")];
    }
    let mut lines = Vec::new();
    if !offer.settings.is_empty() && offer.open.is_some() {
        lines.push(
            "The last question above then remains, and needs an answer of your own.".to_owned(),
        );
    }
    if !offer.settings.is_empty() && offer.faulty_rows > 0 {
        lines.push(format!("With that, {rows} will still be faulty."));
    }
    if offer.may_drop_rows {
        lines.push(format!("Or, to drop {rows}, add the line \"{leave_out}\" at the top."));
    }
    lines
}
