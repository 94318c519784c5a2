//! A word list's notation, such as `(to) run`, `lorry / truck` and `der Pilz, -e`: what the board
//! shows of a phrase, and which typed answers are right. The page gets the outcome as data.

mod answers;
mod feminine;
mod tokens;
mod variants;
mod words;

use crate::letters::count_letters;
use tokens::{Kind, Token};

/// Each doubles the forms of an answer, so any later ones are left out together with this one.
const MAX_OPTIONAL: usize = 6;
/// Each slash between two words doubles the answers of an entry.
const MAX_ANSWERS: usize = 64;

/// These are the required and the optional parts of a text in turns, and the first is required.
/// On the board, the optional ones show from the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Pieces(pub Vec<String>);

pub struct Notation {
    pub phrase: String,
    pub board: Pieces,
    /// Each of these is right, and so are several of them in any order. Where the shape allows two
    /// readings both are here, so only the first is sure to be words of the phrase.
    pub answers: Vec<Pieces>,
}

impl Notation {
    /// Takes the phrase as it stands.
    pub fn whole(phrase: &str) -> Self {
        let board = Pieces(vec![phrase.to_owned()]);
        Self { phrase: phrase.to_owned(), answers: vec![board.clone()], board }
    }

    /// Gives nothing where the phrase has no notation, or would have nothing left to guess.
    pub fn read(phrase: &str) -> Option<Self> {
        let tokens = tokens::of(phrase);
        let board = Pieces::of(&answers::board(&tokens), |token| token.kind == Kind::Remark);
        let readings = [Some(tokens.clone()), feminine::of(&tokens)].into_iter().flatten();
        let all = readings
            .flat_map(|tokens| answers::of(&tokens))
            .flat_map(|answer| variants::of(&answer));
        let mut answers: Vec<Pieces> = Vec::new();
        for answer in all.take(MAX_ANSWERS).map(|answer| Pieces::of(&answer, Token::is_optional)) {
            if answer.requires_a_letter() && !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        let is_plain = board.0 == [phrase] && answers == [board.clone()];
        (!is_plain && board.requires_a_letter() && !answers.is_empty()).then(|| Self {
            phrase: phrase.to_owned(),
            board,
            answers,
        })
    }
}

/// Gives the phrase without the remarks that stand apart from its words, as `[laʀy]` does.
pub fn without_remarks(phrase: &str) -> String {
    if !phrase.contains(['(', '[', '（', '［']) {
        return phrase.to_owned();
    }
    let tokens = tokens::of(phrase);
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

    /// Gives the text with and without each optional piece. `rules/notation.js` takes the same steps.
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
