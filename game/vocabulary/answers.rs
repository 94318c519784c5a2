//! The rules that turn a textbook's entry into its answers. Each function's comment is one rule.
//!
//! They go by shape, so they cannot be right for every entry. None is added for a single one.

use super::feminine::is_sure_ending;
use super::tokens::{Answer, Kind, Token, split, text_of, words_of};
use super::variants::product;
use super::words::{has_article, is_ending, is_label, is_placeholder, is_separable, is_small};
use crate::letters::count_letters;

/// The board has the first alternative before a ` / `, unless that is only half an answer.
pub fn board(tokens: &[Token]) -> Answer {
    let first = tokens.split(|token| token.text == " / ").next().unwrap_or(tokens);
    let mut alternatives: Vec<Answer> =
        split(tokens, Kind::Or).into_iter().map(Vec::from).collect();
    if first.len() < tokens.len() && share_the_noun(&mut alternatives) {
        alternatives.swap_remove(0)
    } else {
        first.to_vec()
    }
}

pub fn of(tokens: &[Token]) -> Vec<Answer> {
    let mut parts = joined(split(tokens, Kind::Or).into_iter().flat_map(synonyms), is_addition);
    share_the_noun(&mut parts);
    let mut answers: Vec<Answer> = parts.iter().flat_map(|part| without_slashes(part)).collect();
    share_the_remark(&mut answers);
    answers.extend(with_shared_start(tokens));
    answers
}

/// Semicolons and commas part synonyms, as in `puddle; small pool`, but not in a sentence.
fn synonyms(alternative: &[Token]) -> Vec<Answer> {
    if is_sentence(alternative) {
        return vec![alternative.to_vec()];
    }
    let of_group = |group| match &split(group, Kind::Comma)[..] {
        [verb, forms @ ..] if are_verb_forms(verb, forms) => {
            let forms = forms.iter().map(|form| text_of(form)).collect::<Vec<_>>().join(", ");
            vec![[*verb, &[Token::new(&format!(", {forms}"), Kind::Form)]].concat()]
        }
        parts => joined(parts.iter().map(|part| part.to_vec()), is_gender),
    };
    split(alternative, Kind::Semicolon).into_iter().flat_map(of_group).collect()
}

/// A sentence ends as one does. Or it has four words, and only its first part has a capital.
fn is_sentence(tokens: &[Token]) -> bool {
    let words = words_of(tokens);
    let ends_one = |word: &&str| {
        word.ends_with(['.', '!', '?', '。', '！', '？', '؟'])
            && !(word.ends_with("..") || is_placeholder(word) || is_label(word))
    };
    let starts = |part: &[Token], case: fn(char) -> bool| part[0].text.starts_with(case);
    words.last().is_some_and(ends_one)
        || matches!(split(tokens, Kind::Comma)[..], [first, second, ..] if words.len() > 3
            && starts(first, char::is_uppercase) && starts(second, char::is_lowercase))
}

/// Three parts or more are the forms of one verb where they start alike, as in `fly, flew, flown`
/// and `fahren, fuhr, ist gefahren`, or where the last starts with the first: `go, went, gone`.
fn are_verb_forms(verb: &[Token], forms: &[&[Token]]) -> bool {
    let last_word = |part| words_of(part).pop().unwrap_or_default();
    let [second, .., last] = forms else { return false };
    let [verb, second, last] = [verb, second, last].map(last_word);
    let is_alike = |word: &str| word.chars().next() == verb.chars().next();
    last.starts_with(verb)
        || is_alike(second) && (is_alike(last) || is_alike(last.trim_start_matches("ge")))
}

/// An ending, a labelled form or a placeholder is no answer alone: `-e`, `pl. geese`, `sth.`.
fn is_addition(before: &[Token], part: &[Token]) -> bool {
    let words = words_of(part);
    is_its_ending(before, part)
        || words.first().is_some_and(|first| is_label(first))
        || !words.is_empty() && words.iter().all(|word| is_placeholder(word))
}

/// An ending has a dash, or is a single letter or a known ending after a longer word: `amigo/a`.
fn is_its_ending(before: &[Token], part: &[Token]) -> bool {
    let stem = words_of(before).pop().map_or(0, count_letters);
    match words_of(part)[..] {
        [first, ..] if is_ending(first) => true,
        [word] if word.len() == 1 => stem > 1 && word.starts_with(char::is_lowercase),
        [word] => stem > 2 && is_sure_ending(word),
        _ => false,
    }
}

/// Nor is an article or a single letter after a comma: `Hund, der` and `maison, f`.
fn is_gender(before: &[Token], part: &[Token]) -> bool {
    let is_slight =
        |part| matches!(words_of(part)[..], [word] if is_small(word) || word.len() == 1);
    is_slight(part) && !is_slight(before)
}

/// Makes each part that `belongs` to the one before it an optional end of that one.
fn joined(
    parts: impl Iterator<Item = Answer>,
    belongs: impl Fn(&[Token], &[Token]) -> bool,
) -> Vec<Answer> {
    let mut answers: Vec<Answer> = Vec::new();
    for part in parts {
        let Some(before) = answers.last_mut().filter(|before| belongs(before, &part)) else {
            answers.push(part);
            continue;
        };
        for word in split(&part, Kind::Space).into_iter().flat_map(|run| split(run, Kind::Slash)) {
            before.push(Token::new(&format!(" {}", text_of(word)), Kind::Form));
        }
    }
    answers
}

/// Articles, pronouns or placeholders in a row share what follows the last: `le / la pianiste`.
/// This says whether they did.
fn share_the_noun(parts: &mut [Answer]) -> bool {
    let is_leader = |token: &Token| is_small(&token.text) || is_placeholder(&token.text);
    let count = parts.iter().take_while(|part| part.len() == 1 && is_leader(&part[0])).count();
    let (leaders, rest) = parts.split_at_mut(count);
    let Some([last, noun @ ..]) = rest.first().map(Vec::as_slice) else { return false };
    let is_shared = is_leader(last) && leaders.first().is_some_and(|first| first[0] != *last);
    if is_shared {
        for leader in leaders {
            leader.extend_from_slice(noun);
        }
    }
    is_shared
}

/// A slash parts whole answers where they are built alike: `un boulanger/une boulangère`. It parts
/// only the words beside it where a side could not stand alone: `il/elle dessine`, `amigo/a`, and
/// the `tennis` of `to play football/tennis`. Otherwise it does both: `cinema/movie theater`.
fn without_slashes(part: &[Token]) -> Vec<Answer> {
    let sides = split(part, Kind::Slash);
    let words: Vec<Vec<&str>> = sides.iter().map(|side| words_of(side)).collect();
    let Some(first) = words.first() else { return Vec::new() };
    let is_torn = sides.windows(2).any(|pair| is_its_ending(pair[0], &pair[1][..1]))
        || words[..words.len() - 1].iter().any(|side| {
            side.last()
                .is_none_or(|word| is_placeholder(word) || is_small(word) || is_separable(word))
        });
    let mut answers: Vec<Answer> = (sides.iter().zip(&words))
        .filter(|(_, side)| !is_torn && (has_article(side) || !has_article(first)))
        .map(|(side, _)| side.to_vec())
        .collect();
    let is_alike =
        |side: &Vec<&str>| side.len() == first.len() || has_article(side) && has_article(first);
    if answers.len() < sides.len() || !words.iter().all(is_alike) {
        answers.extend(word_by_word(part));
    }
    answers
}

/// Gives the answers where each slash parts only the words beside it. A verb's prefix also joins
/// its verb: `an/rufen`.
pub fn word_by_word(part: &[Token]) -> Vec<Answer> {
    let runs = part.chunk_by(|one, next| (one.kind == Kind::Space) == (next.kind == Kind::Space));
    product(runs.map(|run| {
        let mut choices = joined(split(run, Kind::Slash).into_iter().map(Vec::from), is_its_ending);
        if let [prefix, verb] = words_of(run)[..]
            && choices.len() == 2
            && is_separable(prefix)
            && verb.ends_with('n')
            && !is_small(verb)
            && !is_separable(verb)
        {
            choices.insert(0, choices.concat());
        }
        if choices.is_empty() { vec![run.to_vec()] } else { choices }
    }))
}

/// A lone word after a ` / ` may also stand for just the last word: `mit dem Fahrrad / Rad`.
fn with_shared_start(tokens: &[Token]) -> Option<Answer> {
    let [[start @ .., last], [word]] = split(tokens, Kind::Or)[..] else { return None };
    let are_words =
        [last, word].iter().all(|token| token.kind == Kind::Word && !token.is_optional());
    (are_words && !start.is_empty()).then(|| [start, std::slice::from_ref(word)].concat())
}

/// A remark that opens the entry holds for each synonym: `(to) walk / stroll`.
fn share_the_remark(answers: &mut [Answer]) {
    let Some((first, others)) = answers.split_first_mut() else { return };
    if let [remark, space, ..] = &first[..]
        && (remark.kind, space.kind) == (Kind::Remark, Kind::Space)
    {
        for answer in others.iter_mut().filter(|answer| answer[0].kind != Kind::Remark) {
            answer.splice(..0, [remark.clone(), space.clone()]);
        }
    }
}
