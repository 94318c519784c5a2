//! Derives the accepted answers from a word-list entry such as `lorry / truck`.
//!
//! The rules look at punctuation and word shape, and accept only answers that are certainly right.
//! Doubtful answers are left to a self-check, in which the pupil judges the answer.

use super::choices::readings;
use super::tokens::{Answer, Kind, Token, split, text_of, words_of};
use super::words::{
    has_article, is_label, is_placeholder, is_separable, is_short, is_small, plain,
};

/// Gives the part that is shown as tiles: the first alternative before a ` / `, with any shared
/// noun. `le / la pianiste` gives `le pianiste`.
pub fn board(tokens: &[Token]) -> Answer {
    let Some(end) = tokens.iter().position(|token| token.text.starts_with(" / ")) else {
        return tokens.to_vec();
    };
    let (first, rest) = tokens.split_at(end);
    if rest[0].kind != Kind::Slash {
        return first.to_vec();
    }
    let noun = rest.iter().position(|token| token.kind == Kind::Space).unwrap_or(rest.len());
    [first, &board(&rest[noun..])].concat()
}

/// Gives the entry's accepted answers. Inflected forms, such as `, flew, flown` after `fly`, become
/// an optional suffix.
pub fn of(tokens: &[Token]) -> Vec<Answer> {
    let lists = lists(tokens);
    let mut answers = Vec::new();
    for (index, parts) in lists.iter().enumerate() {
        let (synonyms, forms) = parts.split_at(if are_synonyms(parts) { parts.len() } else { 1 });
        let forms: String =
            forms.iter().flat_map(|form| [", ".to_owned(), text_of(form)]).collect();
        let end = (!forms.is_empty()).then(|| Token::new(&forms, Kind::Form));
        // In `el/la actor, actriz`, the noun for `la` comes later, so only an entry's last part can
        // be trusted to give a second form.
        let is_last = parts.len() == 1 && index + 1 == lists.len();
        let sides = synonyms.iter().flat_map(|synonym| sides(synonym));
        for reading in sides.flat_map(|side| readings(side, is_last)) {
            answers.push(reading.into_iter().chain(end.clone()).collect::<Answer>());
        }
    }
    if !answers.iter().all(|answer| is_slight(answer)) && !is_alternatives_only(tokens) {
        answers.retain(|answer| !is_slight(answer));
    }
    answers
}

/// Gives every possible synonym in the entry, even doubtful ones, with brackets kept and endings
/// removed.
pub fn synonyms(tokens: &[Token]) -> Vec<String> {
    let parts = lists(tokens).into_iter().flatten().filter(|part| !is_slight(part));
    let without_endings = |side: &[Token]| {
        side.iter().filter(|token| token.kind != Kind::Ending).map(|token| &*token.text).collect()
    };
    parts.flat_map(sides).map(without_endings).collect()
}

/// Splits the entry into alternatives at ` / ` and `;`, and each alternative at its commas. In a
/// sentence, a comma or semicolon splits only after closing punctuation: `Wie bitte?, Was?`.
fn lists(tokens: &[Token]) -> Vec<Vec<&[Token]>> {
    let mut lists = Vec::new();
    for alternative in split(tokens, Kind::Or) {
        if is_sentence(alternative) {
            lists.extend(sentences(alternative).into_iter().map(|sentence| vec![sentence]));
        } else {
            let groups = split(alternative, Kind::Semicolon).into_iter();
            lists.extend(groups.map(|group| split(group, Kind::Comma)));
        }
    }
    lists.retain(|parts| !parts.is_empty());
    lists
}

fn sentences(tokens: &[Token]) -> Vec<&[Token]> {
    let is_break = |pair: &[Token]| {
        ends_a_sentence(&pair[0].text) && matches!(pair[1].kind, Kind::Comma | Kind::Semicolon)
    };
    match tokens.windows(2).position(is_break) {
        Some(at) => [vec![&tokens[..=at]], sentences(&tokens[at + 2..])].concat(),
        None => split(tokens, Kind::Or),
    }
}

fn ends_a_sentence(word: &str) -> bool {
    word.ends_with(['.', '!', '?', '。', '！', '？', '؟'])
        && !(word.ends_with("..") || is_placeholder(word) || is_label(word))
}

/// A sentence ends in closing punctuation, or has at least four words and a comma, and starts with
/// a capital but goes on in lower case after the comma.
fn is_sentence(tokens: &[Token]) -> bool {
    let words = words_of(tokens);
    let starts = |part: &[Token], case: fn(char) -> bool| part[0].text.starts_with(case);
    words.last().is_some_and(|word| ends_a_sentence(word))
        || matches!(split(tokens, Kind::Comma)[..], [first, second, ..] if words.len() > 3
            && starts(first, char::is_uppercase) && starts(second, char::is_lowercase))
}

/// Whether comma-separated parts are synonyms. They are not if one may be a form of another (it has
/// the same first letter, as in `fly, flew`, or contains it, as in `essen, gegessen`), or is only
/// an article, ending or label: `Hund, der`.
fn are_synonyms(parts: &[&[Token]]) -> bool {
    let last_word = |part: &&[Token]| {
        let mut words = words_of(part).into_iter().filter(|word| !is_placeholder(word));
        plain(words.next_back().unwrap_or_default())
    };
    let words: Vec<String> = parts.iter().map(last_word).collect();
    let is_form_of = |word: &String, earlier: &String| {
        word.chars().next() == earlier.chars().next() || word.contains(earlier.as_str())
    };
    !(1..parts.len()).any(|at| {
        is_slight(parts[at])
            || is_short(&words[at])
            || is_label(&parts[at][0].text)
            || words[..at].iter().any(|earlier| is_form_of(&words[at], earlier))
    })
}

/// Whether the answer is only an ending, an article, a pronoun or a placeholder. Such an answer is
/// normally not accepted alone.
fn is_slight(answer: &[Token]) -> bool {
    let mut required =
        answer.iter().filter(|token| token.kind == Kind::Word && !token.is_optional());
    match (required.next(), required.next()) {
        (Some(word), None) => is_small(&word.text),
        (first, _) => first.is_none(),
    }
}

/// Whether the entry has only words separated by ` / `. Every alternative is then accepted, even a
/// lone article.
fn is_alternatives_only(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| matches!(token.kind, Kind::Word | Kind::Space | Kind::Or))
}

/// Splits at unspaced slashes if all sides have the same structure: `sofa/couch`,
/// `le chat/la chatte`, `a lot (of)/lots (of)`. A unit such as `m/s` and a separable verb such as
/// `an/rufen` stay whole.
fn sides(part: &[Token]) -> Vec<&[Token]> {
    let sides = split(part, Kind::Slash);
    let words: Vec<Vec<&str>> = sides.iter().map(|side| words_of(side)).collect();
    let is_lone_word = |side: &Vec<&str>| matches!(side[..], [word] if !is_placeholder(word) && !word.ends_with('-') && (word.len() > 1 || is_small(word)));
    let starts_alike = |side: &Vec<&str>| side.len() > 1 && words[0].first() == side.first();
    let is_remark = |token: Option<&Token>| token.is_some_and(|token| token.kind == Kind::Remark);
    let are_whole = words.iter().all(is_lone_word)
        && !words.iter().any(|side| is_separable(side[0]))
        || words.iter().all(|side| has_article(side))
        || words.iter().all(starts_alike)
        || sides.iter().all(|side| is_remark(side.first()))
        || sides.iter().all(|side| is_remark(side.last()));
    if are_whole { sides } else { vec![part] }
}
