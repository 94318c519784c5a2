//! The end of an error: the first puzzles as the offer reads them, and the lines to copy.

use super::{counted, preview};
use crate::bank::model::{Offer, Question, Setting};

/// Whether the offer's first answer is that a dash, which is a fault so far, is the separator.
pub fn splits_at_the_dash(offer: &Offer) -> bool {
    let first = offer.answered.first().map(|doubt| &doubt.question);
    matches!(first, Some(Question::Table(separator)) if separator.is_dash())
}

/// `is_dash_a_fault` says that the error starts with the dash at which the offer splits the lines.
pub fn lines(offer: &Offer, is_dash_a_fault: bool, is_strict: bool) -> Vec<String> {
    let (allow, leave_out) = (Setting::AllowDashes, Setting::LeaveOutFaulty);
    let mut lines = Vec::new();
    if !offer.settings.is_empty() {
        let lead = match offer.settings[..] {
            _ if is_dash_a_fault => "If the dash parts a phrase from its clue, like this,",
            [Setting::Headings(true)] if offer.answered.is_empty() => {
                "If the first line is a title, and the puzzles start like this,"
            }
            _ => "To read the file like this,",
        };
        lines.push(lead.to_owned());
        lines.extend(preview::lines(&offer.preview));
        lines.push(match offer.settings.len() {
            1 => "copy this line to the top of the file:".to_owned(),
            _ => "copy these lines to the top of the file. Change any that is wrong:".to_owned(),
        });
        lines.extend(offer.settings.iter().map(Setting::to_string));
    }
    if is_dash_a_fault && is_strict {
        lines.push("If it belongs to the phrase, reword that so that it has none.".to_owned());
    } else if is_dash_a_fault {
        lines.push(format!("If it belongs to the phrase, add the line \"{allow}\" instead."));
    }

    let (faulty, all) = (offer.faulty_rows, offer.all_rows);
    let of_all = format!("{faulty} of {}", counted(all, "row"));
    if offer.settings.contains(&leave_out) {
        lines.push(format!("That leaves out {of_all} as faulty."));
    } else if offer.open.is_some() {
        let remains = "The last question above then remains, and needs an answer of your own.";
        lines.extend((!offer.settings.is_empty()).then(|| remains.to_owned()));
    } else if faulty > 0 {
        let still = (!offer.settings.is_empty())
            .then(|| format!("With that, {of_all} will still be faulty."));
        let drop = (faulty < all && !is_strict).then(|| {
            format!("Correct the rows. The line \"{leave_out}\" at the top would drop {of_all}.")
        });
        lines.extend(still.into_iter().chain(drop));
    }
    lines
}
