//! A word list's notation: `(to) run`, `trousers [BE]` and `rabbit / bunny`.
//!
//! `game/page/scripts/vocabulary.js` takes the same steps.

use crate::letters::{characters, is_letter};

/// Each doubles the forms of a solution, so any later ones are left out together with this one.
const MAX_REMARKS: usize = 6;

pub struct Notation<'a> {
    /// The characters of the first alternative, and whether each shows from the start.
    pub board: Vec<(&'a str, bool)>,
    /// That alternative, with and without each of its remarks.
    pub forms: Vec<String>,
    /// What solves it too.
    pub others: Vec<String>,
}

/// A character, and its pair of brackets from 1, or 0.
type Piece<'a> = (&'a str, usize);

impl<'a> Notation<'a> {
    /// The phrase as it stands.
    pub fn whole(phrase: &'a str) -> Self {
        let board = characters(phrase).map(|text| (text, false)).collect();
        Self { board, forms: vec![phrase.to_owned()], others: Vec::new() }
    }

    /// None where it has no notation, or would have nothing left to guess.
    pub fn read(phrase: &'a str) -> Option<Self> {
        if !phrase.contains(['(', '[', '/']) {
            return None;
        }
        let pieces = with_remarks(&characters(phrase).collect::<Vec<_>>());
        let alternatives = alternatives(&pieces);
        let (first, others) = alternatives.split_first()?;
        let has_notation = !others.is_empty() || first.iter().any(|&(_, remark)| remark > 0);
        let has_puzzle = first.iter().any(|&(text, remark)| remark == 0 && is_letter(text));
        let others = others.iter().flat_map(|other| forms(other)).chain([phrase.to_owned()]);
        (has_notation && has_puzzle).then(|| Self {
            board: first.iter().map(|&(text, remark)| (text, remark > 0)).collect(),
            forms: forms(first).collect(),
            others: others.filter(|form| characters(form).any(is_letter)).collect(),
        })
    }
}

/// A bracket that is never closed is punctuation.
fn with_remarks<'a>(texts: &[&'a str]) -> Vec<Piece<'a>> {
    let (mut count, mut end) = (0, 0);
    let piece = |(index, &text): (usize, &&'a str)| {
        let close = [("(", ")"), ("[", "]")].into_iter().find(|&(open, _)| open == text);
        if index >= end
            && let Some((_, close)) = close
            && let Some(length) = texts[index..].iter().position(|&own| own == close)
        {
            (count, end) = (count + 1, index + length + 1);
        }
        (text, if index < end { MAX_REMARKS.min(count) } else { 0 })
    };
    texts.iter().enumerate().map(piece).collect()
}

fn alternatives<'p, 'a>(mut pieces: &'p [Piece<'a>]) -> Vec<&'p [Piece<'a>]> {
    const SLASH: [Piece; 3] = [(" ", 0), ("/", 0), (" ", 0)];
    let mut alternatives = Vec::new();
    while let Some(at) = pieces.windows(SLASH.len()).position(|own| own == SLASH) {
        alternatives.push(&pieces[..at]);
        pieces = &pieces[at + SLASH.len()..];
    }
    alternatives.push(pieces);
    alternatives
}

fn forms(alternative: &[Piece]) -> impl Iterator<Item = String> {
    let count = alternative.iter().map(|&(_, remark)| remark).max().unwrap_or(0);
    (0..1_usize << count).map(move |left_out| {
        let is_kept = |&&(_, remark): &&Piece| remark == 0 || left_out >> (remark - 1) & 1 == 0;
        alternative.iter().filter(is_kept).map(|&(text, _)| text).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_show_and_may_be_left_out_and_slashes_part_alternatives() {
        let notation = Notation::read("(to) run [a / b] / jog").unwrap();
        let board: String =
            notation.board.iter().map(|&(text, shows)| if shows { text } else { "_" }).collect();
        assert_eq!(board, "(to)_____[a / b]");
        assert_eq!(notation.forms, ["(to) run [a / b]", " run [a / b]", "(to) run ", " run "]);
        assert!(notation.others.contains(&"jog".to_owned()));
    }

    #[test]
    fn a_phrase_with_no_notation_or_nothing_left_to_guess_is_whole() {
        for phrase in ["run", "and/or", "smile :(", "(to)", "[sic] 1", "1 / one"] {
            assert!(Notation::read(phrase).is_none(), "{phrase}");
        }
    }
}
