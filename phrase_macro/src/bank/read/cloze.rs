//! Anki's cloze deletions, called gaps here: `The capital of Peru is {{c1::Lima::a hint}}`.

use std::ops::Range;

use crate::bank::model::{Entry, Field};

/// Each gap gets a copy of the sentence, so their number is limited. A card with more gaps is read
/// as plain text.
const MAX_GAPS: usize = 50;

struct Gap<'a> {
    number: &'a str,
    whole: Range<usize>,
    answer: Range<usize>,
}

/// Gives an entry for each gap, with the sentence as its clue. A card with no gap is one entry.
pub fn entries(card: Entry<'_>, has_clues: bool) -> Vec<Entry<'_>> {
    let all = gaps(card.phrase.text());
    if all.is_empty() {
        let clue = card.clue.map(|clue| with_answers(&clue, &gaps(clue.text()), None));
        return vec![Entry { clue, ..card }];
    }
    let entry = |gap: &Gap| Entry {
        phrase: card.phrase.slice(gap.answer.clone()).trim(),
        clue: has_clues.then(|| with_answers(&card.phrase, &all, Some(gap.number))),
        category: card.category.clone(),
        ..card
    };
    all.iter().map(entry).collect()
}

/// Fills in the gaps, but shows `...` for all those with the number `hidden`, as Anki does.
fn with_answers<'a>(sentence: &Field<'a>, gaps: &[Gap], hidden: Option<&str>) -> Field<'a> {
    let shown = |gap: &Gap| {
        if Some(gap.number) == hidden { "..." } else { &sentence.text()[gap.answer.clone()] }
    };
    sentence.edited(gaps.iter().map(|gap| (gap.whole.clone(), shown(gap))))
}

fn gaps(text: &str) -> Vec<Gap<'_>> {
    let gap = |(start, open): (usize, &str)| {
        let rest = text[start + open.len()..].split("{{").next()?;
        let (inside, _) = rest.split_once("}}")?;
        let mut parts = inside.split("::");
        let number = parts.next().filter(|part| part.parse::<u16>().is_ok())?;
        let answer = parts.next().filter(|part| !part.trim().is_empty())?;
        let from = start + open.len() + number.len() + "::".len();
        let end = start + open.len() + inside.len() + "}}".len();
        Some(Gap { number, whole: start..end, answer: from..from + answer.len() })
    };
    let gaps: Vec<Gap> = text.match_indices("{{c").filter_map(gap).collect();
    if gaps.len() > MAX_GAPS { Vec::new() } else { gaps }
}
