//! The notes that a successful build prints. They never quote a line, because the game starts on
//! the same screen and a quote would give away an answer.

use std::collections::BTreeSet;

use super::in_words;
use crate::bank::model::excerpt::visible;
use crate::bank::model::{Document, Layout, Note, Outcome, Setting, line_number};

const MAX_LINES_NAMED: usize = 10;
const MAX_LETTERS_NAMED: usize = 20;

pub fn notes(document: &Document, outcome: &Outcome) -> Vec<String> {
    let faulty = &outcome.verdict.faulty_rows;
    let faulty =
        (!faulty.is_empty()).then(|| format!("left out as faulty: {}.", lines(document, faulty)));
    let others = outcome.notes.iter().map(|note| in_a_sentence(note, document, outcome));
    let all = encoding(document).into_iter().chain(faulty).chain(others);
    all.map(|note| format!("note: {}: {note}", document.name)).collect()
}

fn in_a_sentence(note: &Note, document: &Document, outcome: &Outcome) -> String {
    let lines = |offsets| lines(document, offsets);
    match note {
        Note::Titles(offsets) => {
            format!("left out as a title above the header: {}.", lines(offsets))
        }
        Note::WithoutPhrase(offsets) => {
            format!("left out because the phrase is missing: {}.", lines(offsets))
        }
        Note::WithoutCategory(offsets) => {
            format!("in no category, although other rows have one: {}.", lines(offsets))
        }
        Note::DittoMarks(offsets) => {
            format!(
                "a ditto mark is shown as it is: {}. Type out what it stands for.",
                lines(offsets)
            )
        }
        Note::CommentsLikeRows(offsets) => {
            format!(
                "left out as a comment: {}. If that is a puzzle, start it with a word.",
                lines(offsets)
            )
        }
        Note::CommentsLikeSettings(offsets) => format!(
            "ignored, since it is not a valid setting: {}. A valid example: # clue: column 2",
            lines(offsets)
        ),
        Note::IdleSettings(offsets) if outcome.format.layout == Layout::Declaration => {
            format!("setting ignored, since a C declaration has no settings: {}.", lines(offsets))
        }
        Note::IdleSettings(offsets) => {
            format!(
                "setting ignored, since a phrase comes before it: {}. To apply it, move it to the top.",
                lines(offsets)
            )
        }
        Note::NotSplit(separator) => format!(
            "each line is one phrase. If a clue follows {}, add this line at the top: {}",
            in_words(separator),
            Setting::Separator(separator.clone())
        ),
    }
}

/// Names the detected encoding and lists the non-ASCII letters, so that the author can spot a wrong
/// guess. The letters are sorted, so they reveal no phrase.
fn encoding(document: &Document) -> Option<String> {
    let name = document.other_encoding?;
    let letters: BTreeSet<char> =
        document.text.chars().filter(|letter| !letter.is_ascii()).collect();
    let named = letters.iter().take(MAX_LETTERS_NAMED).map(|letter| visible(&format!(" {letter}")));
    let more = if letters.len() > MAX_LETTERS_NAMED { " ..." } else { "" };
    Some(if letters.is_empty() {
        format!("read as {name}, with no letters beyond ASCII.")
    } else {
        format!(
            "read as {name}, with the letters{}{more} (if those are wrong, save it as UTF-8).",
            named.collect::<String>()
        )
    })
}

/// Gives words such as `lines 3, 8 and 2 more`.
fn lines(document: &Document, offsets: &[usize]) -> String {
    // Several quoted strings may stand on one line.
    let mut offsets = offsets.to_vec();
    offsets.dedup_by(|later, earlier| {
        let between = document.text.get(*earlier..*later);
        between.is_some_and(|text| !text.contains('\n'))
    });
    let numbers = offsets
        .iter()
        .take(MAX_LINES_NAMED)
        .map(|&offset| line_number(&document.text, offset).to_string());
    let numbers = numbers.collect::<Vec<_>>().join(", ");
    match offsets.len() {
        1 => format!("line {numbers}"),
        count if count <= MAX_LINES_NAMED => format!("lines {numbers}"),
        count => format!("lines {numbers} and {} more", count - MAX_LINES_NAMED),
    }
}
