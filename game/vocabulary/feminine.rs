//! A feminine that is given as an ending: `amigo/a`, `joli(e)`, `sportif, -ive`.

use unicode_normalization::UnicodeNormalization;

use super::tokens::{Kind, Token};
use super::words::{ENDING_SIGNS, is_among, is_ending, is_small};

/// Even with no dash, these are endings after a longer word.
const SURE_ENDINGS: &str = "a e as es se ve ne ce te ue ra ère ète ive sse ssa esa essa euse \
    rice trice ière enne ienne onne ette in innen";
/// These may as well be words, as in `adesso, ora`, so they are read both ways.
const OTHER_ENDINGS: &str = "le la na ta da ca sa che que ana ona ora ina elle";
/// An ending may repeat this many of its word's last letters.
const MAX_OVERLAP: usize = 4;

pub fn is_sure_ending(word: &str) -> bool {
    is_among(SURE_ENDINGS, word) && !is_among("in as te", word)
}

/// Gives the phrase with each such word in its feminine, if it has any.
pub fn of(tokens: &[Token]) -> Option<Vec<Token>> {
    let mut changed: Vec<Token> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_text = |token: &Token| matches!(token.kind, Kind::Word | Kind::Remark | Kind::Form);
        let stem = changed.iter().rposition(is_text).filter(|&at| {
            let is_after = |kind| changed[at + 1..].iter().any(|between| between.kind == kind);
            // Before another word, the `a` of `bread, a roll` is no ending.
            let next = tokens[index + 1..].iter().find(|next| next.kind != Kind::Space);
            let is_alone = next.is_none_or(|next| next.kind != Kind::Word);
            let is_set_off = token.kind == Kind::Remark
                || is_ending(&token.text)
                || is_after(Kind::Slash)
                || is_alone && [Kind::Or, Kind::Comma, Kind::Semicolon].into_iter().any(is_after);
            changed[at].kind == Kind::Word && is_set_off
        });
        match stem.and_then(|at| Some((at, feminine(&changed[at].text, &token.text)?))) {
            Some((at, word)) => drop(changed.splice(at.., [Token::new(&word, Kind::Word)])),
            None => changed.push(token.clone()),
        }
    }
    (changed != tokens).then_some(changed)
}

fn feminine(word: &str, given: &str) -> Option<String> {
    let given = given.trim_matches(['(', ')', '[', ']', ' ']);
    let ending = given.trim_start_matches(ENDING_SIGNS);
    let is_feminine = is_among(SURE_ENDINGS, ending)
        || is_among(OTHER_ENDINGS, ending)
        || is_ending(given) && ending.len() > 2 && ending.ends_with(['a', 'e']);
    // After a German noun, `-e` is its plural. After an article, `la` is another article.
    let is_plural =
        word.starts_with(char::is_uppercase) && is_among("e es se", ending) && is_ending(given);
    if !is_feminine || is_plural || is_small(word) && ending.len() > 1 {
        return None;
    }
    let without = |ends: &[&str]| ends.iter().find_map(|end| word.strip_suffix(end));
    let stem = match ending {
        "e" | "es" => None,
        "a" | "as" => without(&["os", "es", "o", "e"]),
        "in" | "innen" => without(&["e"]),
        "rice" => without(&["eur", "ore"]),
        // French doubles a last letter, as in `bon(ne)`, or changes it, as in `sportif(ve)`.
        "se" | "ve" | "ce" | "sse" => without(&["x", "f", "r"]),
        _ if ending.len() == 2 && ending.ends_with('e') => None,
        _ => before_overlap(word, ending),
    };
    let stem = stem.unwrap_or(word);
    // Spanish drops the accent of a last syllable that is no longer last: `inglés`, `inglesa`.
    let stem = match stem.char_indices().nth_back(1) {
        Some((at, 'á' | 'é' | 'í' | 'ó'))
            if ending.ends_with('a') && stem.ends_with(['n', 's']) =>
        {
            stem[..at].chars().chain(stem[at..].chars().map(bare)).collect()
        }
        _ => stem.to_owned(),
    };
    Some(stem + ending)
}

/// Gives the word up to the letter with which its ending starts: the `sport` of `sportif, -ive`.
fn before_overlap<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
    let first = ending.chars().next().map(bare);
    let mut last_letters = word.char_indices().rev().take(MAX_OVERLAP);
    last_letters
        .find(|&(at, letter)| at > 0 && Some(bare(letter)) == first)
        .map(|(at, _)| &word[..at])
}

fn bare(letter: char) -> char {
    letter.nfd().next().unwrap_or(letter)
}
