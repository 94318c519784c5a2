//! Assembles the compile error, and shortens it to fit one screen.

use std::ptr;

use super::{counted, doubts, faults, line_at, offer, quoted_line};
use crate::bank::model::characters::position;
use crate::bank::model::excerpt::{LINE, width, with_carets};
use crate::bank::model::{
    Document, Doubt, Fault, FaultKind, MAX_FAULTS, Offer, Outcome, Question, Separator, line_number,
};

/// The error's share of a 55-line screen. The rest is for the output of the compiler and Cargo.
const MAX_LINES: usize = 46;
/// The compiler puts this many columns before each line of an error.
const INDENT: usize = "error: ".len();
const MAX_LISTED: usize = 20;

/// Gives the faults, then the questions, then the suggested settings. If the screen is full, later
/// faults and questions are omitted.
pub fn error(document: &Document, outcome: &Outcome, offer: &Offer) -> String {
    let faults = worth_telling(outcome);
    let has_dash = faults.iter().any(|fault| fault.is_dash());
    let is_dash_a_fault = has_dash && offer::splits_at_the_dash(offer);
    let ending = offer::lines(document, outcome, offer, is_dash_a_fault);
    let dash_cure = (has_dash && !is_dash_a_fault).then(|| faults::dash_cure(outcome, offer));

    // Where the offer splits lines at a dash that is also reported as a fault, the first question
    // is whether that dash is a separator. `ending` asks that already, so it is skipped here.
    let answered = offer.answered.iter().skip(usize::from(is_dash_a_fault));
    let mut questions: Vec<String> = answered.map(|doubt| asked(document, doubt, offer)).collect();
    let open = offer.open.as_ref().map(|doubt| {
        joined([&asked(document, doubt, offer), &doubts::by_hand(doubt, document.is_strict())])
    });

    let in_full =
        |fault: &Fault| in_full(document, fault, &faults::cure(fault, document, outcome, offer));
    let mut firsts = first_of_each_kind(&faults);
    let mut parts: Vec<String> =
        firsts.iter().take(1).map(|&index| in_full(faults[index])).collect();
    if parts.is_empty() && !questions.is_empty() {
        parts.push(questions.remove(0));
    }
    // Reserve two lines for "N more:" and "Not listed: ...".
    let taken: usize =
        parts.iter().chain(&dash_cure).chain(&open).chain(&ending).map(|part| height(part)).sum();
    let mut room = MAX_LINES.saturating_sub(taken + 2);
    let mut fits = |part: &String| room.checked_sub(height(part)).map(|left| room = left).is_some();
    questions.retain(&mut fits);
    parts.extend(firsts.iter().skip(1).map(|&index| in_full(faults[index])).take_while(&mut fits));
    firsts.truncate(parts.len());

    let further = (0..faults.len()).filter(|index| !firsts.contains(index));
    let on_one_line = |index: usize| {
        format!(
            "{}: {}",
            place(document, faults[index].offset),
            faults::cause(faults[index], document)
        )
    };
    let listed: Vec<String> = further
        .take(MAX_LISTED.saturating_sub(firsts.len()))
        .map(on_one_line)
        .take_while(&mut fits)
        .collect();
    let unlisted = unlisted(faults.len(), firsts.len() + listed.len());
    parts.extend((!listed.is_empty()).then(|| format!("{} more:", listed.len())));
    parts.extend(listed.into_iter().chain(unlisted).chain(dash_cure));
    parts.extend(questions.into_iter().chain(open).chain(ending));
    parts.join("\n")
}

/// Leaves out the faults that would only repeat another message.
fn worth_telling(outcome: &Outcome) -> Vec<&Fault> {
    let question = outcome.doubt.as_ref().map(|doubt| &doubt.question);
    let asks_about_tabs = matches!(
        question,
        Some(
            Question::Table(Separator::Cells('\t') | Separator::Spaces(_))
                | Question::HeaderBelowTitles
                | Question::SwallowedRow(_)
        )
    );
    let mut nuls = 0;
    let is_told = |fault: &&Fault| match fault.invisible() {
        Some('\t') => !asks_about_tabs,
        // A UTF-16 file may have a NUL in every other byte, so report only the first.
        Some('\0') => {
            nuls += 1;
            nuls == 1
        }
        _ => true,
    };
    outcome.verdict.faults.iter().filter(is_told).collect()
}

fn first_of_each_kind(faults: &[&Fault]) -> Vec<usize> {
    let mut firsts: Vec<usize> = Vec::new();
    for (index, fault) in faults.iter().enumerate() {
        if !firsts.iter().any(|&first| faults::have_one_cure(faults[first], fault)) {
            firsts.push(index);
        }
    }
    firsts
}

fn in_full(document: &Document, fault: &Fault, cure: &str) -> String {
    let spot = match &fault.kind {
        FaultKind::File(_) => String::new(),
        FaultKind::Dash { dashes, .. } => spot(document, fault.offset, dashes),
        _ => spot(document, fault.offset, &[]),
    };
    joined([&faults::cause(fault, document), &spot, cure])
}

fn asked(document: &Document, doubt: &Doubt, offer: &Offer) -> String {
    // How to say no to the first question is left to the error's last sentence.
    let is_first = offer.first_question().is_some_and(|first| ptr::eq(first, doubt));
    joined([
        &doubts::question(doubt),
        &place(document, doubt.offset),
        &quoted_line(&document.text, doubt.offset),
        &doubts::advice(doubt, &document.text),
        &if is_first { String::new() } else { doubts::how_to_keep(doubt) },
    ])
}

fn joined<const N: usize>(parts: [&str; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Gives the place, the line, and carets under it. Tools that read Rust's errors take the place
/// from the second line of an error.
fn spot(document: &Document, offset: usize, later_carets: &[usize]) -> String {
    let (start, line) = line_at(&document.text, offset);
    let carets = later_carets.iter().filter_map(|caret| caret.checked_sub(start));
    format!("{}\n{}", place(document, offset), with_carets(line, offset - start, carets))
}

fn place(Document { name, text, .. }: &Document, offset: usize) -> String {
    let (start, line) = line_at(text, offset);
    format!("{name}:{}:{}", line_number(text, offset), position(line, offset - start))
}

fn unlisted(total: usize, listed: usize) -> Option<String> {
    let count = match total - listed {
        0 => return None,
        _ if total > MAX_FAULTS => format!("over {} more faults", MAX_FAULTS - listed),
        more => counted(more, "more fault"),
    };
    Some(format!("Not listed: {count}."))
}

/// Counts the lines that the part takes on a terminal, which wraps the long ones.
fn height(part: &str) -> usize {
    part.split('\n').map(|line| (width(line) + INDENT).div_ceil(LINE + INDENT)).sum()
}
