//! All that the page knows of the bank and of letters. `scripts/data.js` has its type.

use std::collections::HashMap;

use super::alphabets::{Alphabet, alphabets, persian, rare_letters};
use super::json::{array, object, string, strings};
use super::{Page, fingerprint, words};
use crate::letters::{Rules, tables};
use crate::options::{DEFAULT_STRIKES, Options};
use crate::puzzles::{self, Puzzle, is_playable, shown};
use crate::vocabulary::Notation;

pub fn json(puzzles: &[Puzzle], page: &Page) -> String {
    let Page { language, exercise, speak, options, .. } = page;
    let rules = Rules::new(&options.distinct);
    let phrases: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.phrase).collect();
    let clues = puzzles.iter().flat_map(|puzzle| &puzzle.clues).copied();
    let clues: Vec<&str> = clues.filter(|clue| is_playable(clue)).collect();
    let (settings, phrase_keys) = (settings(options, &rules), keys(&phrases, &rules));
    let values = settings.iter().map(|(_, value)| value.as_str());
    let [sentences, words] = words::json();
    let fields = [
        ("id", string(fingerprint::of(values, &phrase_keys, puzzles))),
        ("maxPhrase", puzzles::MAX_INPUT.to_string()),
        ("vocabulary", options.vocabulary.to_string()),
        ("reverse", options.reverse.to_string()),
        ("language", string(language.unwrap_or(""))),
        ("exercise", string(exercise.unwrap_or(""))),
        ("speak", string(speak)),
        ("forward", side(&phrases, phrase_keys, &rules)),
        ("reversed", side(&clues, keys(&clues, &rules), &rules)),
        ("sentences", sentences),
        ("words", words),
    ];
    object(settings.into_iter().chain(fields).chain(bank(puzzles, &options.categories)))
}

fn settings(options: &Options, rules: &Rules) -> [(&'static str, String); 6] {
    [
        ("rounds", options.rounds.unwrap_or(0).to_string()),
        ("strikes", options.strikes.unwrap_or(DEFAULT_STRIKES).to_string()),
        // As text, because JavaScript's numbers end at 2^53.
        ("seed", string(options.seed.map_or_else(String::new, |seed| seed.to_string()))),
        ("free", strings(&options.free)),
        ("distinct", strings(rules.distinct())),
        ("tables", letter_tables()),
    ]
}

fn keys(phrases: &[&str], rules: &Rules) -> String {
    let alphabet = |Alphabet { keys, is_pool }| {
        object([("keys", string(keys.join(" "))), ("isPool", is_pool.to_string())])
    };
    array(alphabets(phrases, rules).into_iter().map(alphabet))
}

fn side(phrases: &[&str], keys: String, rules: &Rules) -> String {
    object([
        ("alphabets", keys),
        ("hasPuzzles", (!phrases.is_empty()).to_string()),
        ("persian", string(persian(phrases))),
        ("rareLetters", string(rare_letters(phrases, rules))),
        ("hasNotation", phrases.iter().any(|phrase| Notation::read(phrase).is_some()).to_string()),
    ])
}

/// The categories that are not `wanted` have no name here, even where a phrase is also in one.
fn bank(puzzles: &[Puzzle], wanted: &[String]) -> [(&'static str, String); 2] {
    let mut categories = puzzles::categories(puzzles);
    categories.retain(|&category| puzzles::is_in(Some(category), wanted));
    let numbers: HashMap<&str, usize> = categories.iter().copied().zip(0..).collect();
    let row = |&(clue, category): &(Option<&str>, Option<&str>)| {
        let clue = clue.unwrap_or("");
        let number = category.and_then(|category| numbers.get(category));
        let unnamed = if wanted.is_empty() { "null" } else { "-1" };
        [
            if is_playable(clue) { with_notation(clue) } else { string(shown(clue)) },
            number.map_or_else(|| unnamed.to_owned(), usize::to_string),
        ]
    };
    let puzzle = |Puzzle { phrase, rows, .. }: &Puzzle| {
        array([with_notation(phrase)].into_iter().chain(rows.iter().flat_map(row)))
    };
    [
        ("categories", strings(categories.iter().map(|category| shown(category)))),
        ("puzzles", array(puzzles.iter().map(puzzle))),
    ]
}

/// To keep the page small, a board that is the whole text is left empty, and the answers are left
/// out where the board is the only one.
fn with_notation(text: &str) -> String {
    let Some(Notation { board, mut answers, .. }) = Notation::read(text) else {
        return string(text);
    };
    if answers == [board.clone()] {
        answers.clear();
    }
    let board = if board.0 == [text] { Vec::new() } else { board.0 };
    let answers = answers.iter().map(|answer| strings(&answer.0));
    array([string(text), strings(board)].into_iter().chain(answers))
}

fn letter_tables() -> String {
    let blocks = |blocks: tables::Blocks| {
        array(
            blocks
                .iter()
                .map(|&ends| array(<[char; 2]>::from(ends).map(|end| u32::from(end).to_string()))),
        )
    };
    let map = |table: &[(char, &str)]| {
        object(table.iter().map(|(key, text)| (key.to_string(), string(text))))
    };
    object([
        ("ignoringMarks", blocks(tables::IGNORING_MARKS)),
        ("withVowelSigns", blocks(tables::WITH_VOWEL_SIGNS)),
        ("korean", blocks(tables::KOREAN)),
        ("untyped", blocks(tables::UNTYPED)),
        ("signs", string(tables::SIGNS)),
        ("sameKey", map(tables::SAME_KEY)),
        ("spelledOut", map(tables::SPELLED_OUT)),
        ("jamo", map(tables::JAMO)),
        ("jamoPairs", map(tables::JAMO_PAIRS)),
        ("oneKey", string(tables::ONE_KEY)),
    ])
}
