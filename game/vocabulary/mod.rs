//! Interprets word-list notation, such as `(to) run`, `lorry / truck` and `der Pilz, -e`. Decides
//! which part of a phrase is on the board, which typed answers are certainly right, and which need
//! a self-check, in which the pupil judges the answer. The web page receives the results as JSON.

mod answers;
mod choices;
mod endings;
mod self_check;
mod tokens;
mod words;

use crate::letters::count_letters;
pub use self_check::SelfCheck;
use self_check::words_in;
use tokens::{Kind, Token, words_of};
pub use words::ARTICLES;

/// Each optional piece doubles an answer's forms, so from the fourth on, the pieces are kept or
/// omitted together.
const MAX_OPTIONAL: usize = 4;
/// Any further answers of one entry need a self-check.
const MAX_ANSWERS: usize = 16;

/// A text split into alternating required and optional pieces, starting with a required one. On the
/// board, optional pieces are shown from the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Pieces(pub Vec<String>);

pub struct Notation {
    pub phrase: String,
    pub board: Pieces,
    /// The accepted answers. Several may also be typed together, in any order. The first uses only
    /// words that are in the phrase.
    pub answers: Vec<Pieces>,
    /// `None` for a phrase with no notation, which never needs a self-check.
    pub self_check: Option<SelfCheck>,
}

impl Notation {
    /// Treats the phrase as plain text, with no notation.
    pub fn whole(phrase: &str) -> Self {
        let board = Pieces(vec![phrase.to_owned()]);
        Self { phrase: phrase.to_owned(), answers: vec![board.clone()], board, self_check: None }
    }

    /// Gives nothing where the phrase has no notation, or would have nothing left to guess.
    pub fn read(phrase: &str) -> Option<Self> {
        let tokens = tokens_of(phrase);
        let board = Pieces::of(&answers::board(&tokens), Token::is_bracketed);
        let mut answers: Vec<Pieces> = Vec::new();
        for answer in
            answers::of(&tokens).iter().map(|answer| Pieces::of(answer, Token::is_optional))
        {
            if answer.requires_a_letter() && !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        answers.truncate(MAX_ANSWERS);
        let is_plain = board.0 == [phrase] && answers == [board.clone()] && !leaves_doubt(&tokens);
        (!is_plain && board.requires_a_letter() && !answers.is_empty()).then(|| Self {
            phrase: phrase.to_owned(),
            board,
            answers,
            self_check: Some(SelfCheck::of(phrase, &tokens)),
        })
    }

    /// Gives the phrase and its board as literal answers. The typed `entry` must have the same
    /// number of words, or `der Malerin` would match `der Maler/-in`.
    pub fn as_written(&self, entry: &str) -> Vec<String> {
        let required =
            self.board.each().filter(|(_, is_optional)| !is_optional).map(|(text, _)| text);
        let mut texts = vec![self.phrase.clone(), self.board.0.concat(), required.collect()];
        texts.retain(|text| {
            self.self_check.is_none() || words_in(text).len() == words_in(entry).len()
        });
        texts
    }

    /// Whether a typed answer that is not certainly right might still be right.
    pub fn needs_self_check(&self, entry: &str) -> bool {
        self.self_check.as_ref().is_some_and(|check| check.covers(&self.phrase, entry))
    }

    /// Says whether the board ends with a label in brackets, such as `(f. pl.)`.
    pub fn has_caption(&self) -> bool {
        let Some((last, true)) = self.board.each().last() else { return false };
        let mut labels = last
            .split(|character: char| !character.is_alphabetic())
            .filter(|word| !word.is_empty());
        let is_set_off = self.board.0[self.board.0.len() - 2].ends_with(' ');
        is_set_off
            && count_letters(last) > 0
            && labels.all(|word| words::may_be_label(word) || words::is_label(&format!("{word}.")))
    }
}

fn tokens_of(text: &str) -> Vec<Token> {
    endings::marked(&tokens::of(text))
}

/// Whether the phrase seems to have notation that no rule turns into answers: `km/h`, `r Tisch`,
/// `la maison f`, `to enjoy oneself`, `go – went – gone`.
fn leaves_doubt(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Slash || words::is_stand_in(&token.text))
        || words_of(tokens).into_iter().filter(|word| words::is_dash(word)).count() > 1
        || matches!(words_of(tokens)[..], ["r" | "e" | "s", noun] if noun.starts_with(char::is_uppercase))
        || matches!(words_of(tokens)[..], [_, .., last] if words::may_be_label(last) || words::is_written_out(last))
}

/// Gives the whole phrase and its board, with brackets, labels and placeholders as optional pieces.
/// Either is `None` if it would have nothing to guess.
pub fn with_notes(phrase: &str) -> [Option<Pieces>; 2] {
    let tokens = tokens_of(phrase);
    let is_note = |token: &Token| token.is_optional() || token.is_bracketed();
    [&tokens, &answers::board(&tokens)]
        .map(|tokens| Some(Pieces::of(tokens, is_note)).filter(Pieces::requires_a_letter))
}

/// Gives the synonyms that a clue names, each with its brackets.
pub fn synonyms(clue: &str) -> Vec<String> {
    answers::synonyms(&tokens_of(clue))
}

/// Removes bracketed remarks that are not attached to a word, such as the transcription `[laʀy]`.
pub fn without_remarks(phrase: &str) -> String {
    if !phrase.contains(['(', '[', '（', '［']) {
        return phrase.to_owned();
    }
    let tokens = tokens_of(phrase);
    let runs = tokens.split_inclusive(|token| token.kind == Kind::Space);
    let typed = runs.filter(|run| run.iter().any(|token| token.kind == Kind::Word));
    typed.map(tokens::text_of).collect()
}

impl Pieces {
    fn of(tokens: &[Token], is_optional: impl Fn(&Token) -> bool) -> Self {
        let (mut pieces, mut required) = (Vec::new(), String::new());
        for token in tokens {
            if is_optional(token) {
                pieces.extend([std::mem::take(&mut required), token.text.clone()]);
            } else {
                required.push_str(&token.text);
            }
        }
        pieces.extend(Some(required).filter(|rest| !rest.is_empty()));
        Self(pieces)
    }

    /// Gives each piece, and whether it is optional.
    pub fn each(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.iter().map(String::as_str).zip([false, true].into_iter().cycle())
    }

    /// Gives the text with and without each optional piece. Keep in step with the page's
    /// `rules/notation.js`.
    pub fn forms(&self) -> impl Iterator<Item = String> {
        (0..1_usize << MAX_OPTIONAL.min(self.0.len() / 2)).map(|left_out| {
            let is_kept = |&(index, _): &(usize, &String)| {
                index % 2 == 0 || left_out >> (index / 2).min(MAX_OPTIONAL - 1) & 1 == 0
            };
            self.0.iter().enumerate().filter(is_kept).map(|(_, text)| text.as_str()).collect()
        })
    }

    fn requires_a_letter(&self) -> bool {
        self.each().any(|(text, is_optional)| !is_optional && count_letters(text) > 0)
    }
}

#[cfg(test)]
mod tests;
