//! Builds the JSON that is embedded in the page: the bank, the options, the letter tables and the
//! translations. `scripts/rules/data.js` declares its type.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::alphabets::{Alphabet, alphabets, persian, rare_letters};
use super::{Page, fingerprint, words};
use crate::letters::{Rules, tables};
use crate::options::DEFAULT_STRIKES;
use crate::puzzles::{self, Bank, Puzzle, is_in, is_playable, shown};
use crate::vocabulary::{ARTICLES, Notation, SelfCheck, synonyms, with_notes, without_remarks};

pub fn json(bank: Bank, puzzles: &[Puzzle], page: &Page) -> String {
    let Page { title, language, exercise, speak, capitals, options } = page;
    let rules = Rules::new(&options.distinct);
    let phrases: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.phrase).collect();
    let rows = rows(puzzles, &options.categories);
    let clues: Vec<&str> = rows.iter().map(|row| row[1]).filter(|clue| is_playable(clue)).collect();
    let notations: BTreeMap<&str, Notation> = (phrases.iter().chain(&clues))
        .filter_map(|&text| Some((text, Notation::read(text)?)))
        .collect();
    let column = |index: usize| array(rows.iter().map(|row| shown(row[index])));
    let (sentences, words) = words::by_language();
    let data = json!({
        "id": fingerprint::of(puzzles, options),
        "title": title_of(title),
        "rounds": options.rounds.unwrap_or(0),
        "strikes": options.strikes.unwrap_or(DEFAULT_STRIKES),
        // The seed is a string, because JavaScript's numbers lose precision above 2^53.
        "seed": options.seed.map_or_else(String::new, |seed| seed.to_string()),
        "free": options.free,
        "distinct": rules.distinct(),
        "tables": letter_tables(),
        "maxPhrase": puzzles::MAX_INPUT,
        "vocabulary": options.vocabulary == Some(true),
        "showsNotes": options.vocabulary != Some(false),
        "reverse": options.reverse,
        "capitals": capitals,
        "language": language.unwrap_or(""),
        "exercise": exercise.unwrap_or(""),
        "speak": speak,
        "forward": side(&phrases, &notations, &rules),
        "reversed": side(&clues, &notations, &rules),
        "sentences": sentences,
        "words": words,
        "categories": array(categories(bank, &rows).map(shown)),
        "columns": { "phrase": column(0), "clue": column(1), "category": column(2) },
        "notations": map(notations.iter().map(|(&text, notation)| (text, reading(notation)))),
        "articles": array(ARTICLES.split(' ')),
        "firstClues": first_clues(puzzles, &options.categories),
    });
    // `</script>` and `<!--` would break the HTML script element, even inside a JSON string.
    data.to_string().replace('<', "\\u003c")
}

fn array(values: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    values.into_iter().collect()
}

fn map(fields: impl IntoIterator<Item = (impl Into<String>, impl Into<Value>)>) -> Value {
    fields.into_iter().collect()
}

/// Collapses whitespace as `document.title` does, because pupils' result codes contain the title in
/// that form.
fn title_of(title: &str) -> String {
    title.replace(char::is_control, " ").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn keyboards(phrases: &[&str], rules: &Rules) -> Value {
    let keyboard =
        |Alphabet { keys, is_pool }| json!({ "keys": keys.join(" "), "isPool": is_pool });
    array(alphabets(phrases, rules).into_iter().map(keyboard))
}

/// Gives the keyboards and flags for one direction of play. `texts` are the phrases, or the clues
/// for a reversed game.
fn side(texts: &[&str], notations: &BTreeMap<&str, Notation>, rules: &Rules) -> Value {
    // Brackets may hold a phonetic transcription, whose letters do not belong on the keyboard.
    let typed: Vec<String> = texts.iter().map(|text| without_remarks(text)).collect();
    let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
    let mut side = json!({
        "alphabets": keyboards(&typed, rules),
        "hasPuzzles": !texts.is_empty(),
        "persian": persian(texts),
        "rareLetters": rare_letters(&typed, rules),
        "hasNotation": texts.iter().any(|text| notations.contains_key(text)),
    });
    let full = keyboards(texts, rules);
    if full != side["alphabets"] {
        side["fullAlphabets"] = full;
    }
    side
}

/// Gives the phrase, the clue and the category of each row in the wanted categories.
fn rows<'a>(puzzles: &[Puzzle<'a>], wanted: &[String]) -> Vec<[&'a str; 3]> {
    let mut rows = Vec::new();
    for puzzle in puzzles {
        for &(clue, category) in puzzle.rows.iter().filter(|row| is_in(row.1, wanted)) {
            rows.push([puzzle.phrase, clue.unwrap_or(""), category.unwrap_or("")]);
        }
    }
    rows
}

/// Gives the categories that `rows` use, in the bank's order. `rows` is grouped by phrase, so a
/// repeated phrase can change its order.
fn categories<'a>(bank: Bank<'a>, rows: &[[&'a str; 3]]) -> impl Iterator<Item = &'a str> {
    let mut used: HashSet<&str> = rows.iter().map(|row| row[2]).collect();
    bank.categories.iter().flatten().copied().filter(move |category| used.remove(category))
}

/// Gives each phrase's first clue, if that clue is outside the wanted categories. Saved games of
/// format version 2 need it, because they were reversed with that clue.
fn first_clues(puzzles: &[Puzzle], wanted: &[String]) -> Value {
    map(puzzles.iter().filter_map(|Puzzle { phrase, rows, .. }| {
        let (clue, category) = rows.iter().find_map(|&(clue, category)| Some((clue?, category)))?;
        (!is_in(category, wanted)).then(|| (*phrase, shown(clue)))
    }))
}

/// Serialises a phrase's notation, omitting fields that the page can derive from the phrase.
fn reading(notation: &Notation) -> Value {
    let Notation { phrase, board, answers, self_check } = notation;
    let SelfCheck { words, alternatives, nouns } = self_check.clone().unwrap_or_default();
    let all_answers = array(answers.iter().map(|answer| answer.0.clone()));
    let synonyms = synonyms(phrase);
    let [noted_phrase, noted_board] = with_notes(phrase);
    let fields = [
        (board.0 != [phrase.as_str()]).then(|| ("board", board.0.clone().into())),
        (answers != std::slice::from_ref(board)).then_some(("answers", all_answers)),
        notation.has_caption().then(|| ("hasCaption", true.into())),
        (synonyms != [phrase.as_str()]).then(|| ("synonyms", synonyms.into())),
        (!words.is_empty()).then(|| ("words", words.into())),
        Some(("mainWords", alternatives.into())),
        (!nouns.is_empty()).then(|| ("nouns", json!(nouns))),
        noted_phrase.filter(|noted| noted.0.len() > 1).map(|noted| ("notedPhrase", noted.0.into())),
        noted_board.filter(|noted| noted != board).map(|noted| ("notedBoard", noted.0.into())),
    ];
    map(fields.into_iter().flatten())
}

fn letter_tables() -> Value {
    let blocks = |blocks: tables::Blocks| {
        array(blocks.iter().map(|&(first, last)| array([first, last].map(u32::from))))
    };
    let table = |table: &[(char, &str)]| map(table.iter().copied());
    json!({
        "ignoringMarks": blocks(tables::IGNORING_MARKS),
        "withVowelSigns": blocks(tables::WITH_VOWEL_SIGNS),
        "korean": blocks(tables::KOREAN),
        "untyped": blocks(tables::UNTYPED),
        "signs": tables::NOT_LETTERS,
        "sameKey": table(tables::SAME_KEY),
        "spelledOut": table(tables::SPELLED_OUT),
        "jamo": table(tables::JAMO),
        "jamoPairs": table(tables::JAMO_PAIRS),
        "oneKey": tables::ONE_KEY,
    })
}
