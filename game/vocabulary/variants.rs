//! The other ways to write one answer: with its abbreviations written out, and with only one of the
//! alternatives in a remark.

use super::tokens::{self, Answer, Kind, Token, text_of};
use super::words::written_out;
use super::{MAX_ANSWERS, answers};

/// Gives the answer itself first.
pub fn of(answer: &[Token]) -> Vec<Answer> {
    product(answer.iter().enumerate().map(|(at, token)| {
        let others = match token.kind {
            Kind::Word if at == 0 && is_before_noun(answer) => full_article(&token.text),
            Kind::Word => written_out(&token.text)
                .iter()
                .map(|long| vec![Token::new(long, Kind::Form)])
                .collect(),
            Kind::Remark => of_remark(&token.text),
            // These are the forms of a verb, such as `, was/were, been`.
            Kind::Form if token.text.contains('/') => {
                (answers::word_by_word(&forms_in(&token.text)).iter())
                    .map(|forms| vec![Token::new(&text_of(forms), Kind::Form)])
                    .collect()
            }
            _ => Vec::new(),
        };
        [vec![vec![token.clone()]], others].concat()
    }))
}

/// Gives the first answers that take one of the choices at each place, in order.
pub fn product(places: impl Iterator<Item = Vec<Answer>>) -> Vec<Answer> {
    places.fold(vec![Vec::new()], |starts, choices| {
        let longer = starts.iter().flat_map(|start: &Answer| {
            choices.iter().map(move |choice| [&start[..], choice].concat())
        });
        longer.take(MAX_ANSWERS).collect()
    })
}

fn is_before_noun(answer: &[Token]) -> bool {
    matches!(answer, [article, _, noun, ..] if article.text.len() == 1 && noun.text.starts_with(char::is_uppercase))
}

/// German lists give an article by its last letter: `r Tisch`.
fn full_article(letter: &str) -> Vec<Answer> {
    let articles = ["der", "die", "das"].into_iter().filter(|article| article.ends_with(letter));
    articles.map(|article| vec![Token::new(article, Kind::Word)]).collect()
}

fn forms_in(text: &str) -> Answer {
    tokens::of(&text.replace(',', ""))
}

/// A remark is read as an entry is, and all of it stays optional: `(auf/über)`, `(à [qch])`.
fn of_remark(remark: &str) -> Vec<Answer> {
    let mut inside = remark.chars();
    let _brackets = (inside.next(), inside.next_back());
    let tokens = tokens::of(inside.as_str());
    if tokens
        .iter()
        .all(|token| matches!(token.kind, Kind::Word | Kind::Space) && !token.is_optional())
    {
        return Vec::new();
    }
    let optional = |token: Token| {
        if token.kind == Kind::Space { token } else { Token { kind: Kind::Form, ..token } }
    };
    let readings = answers::of(&tokens).into_iter().flat_map(|answer| of(&answer));
    readings.map(|answer| answer.into_iter().map(optional).collect()).collect()
}
