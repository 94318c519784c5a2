//! All that the page knows of the bank and of letters. `scripts/rules/data.js` has its type.

use std::collections::{BTreeMap, HashSet};

use super::alphabets::{Alphabet, alphabets, persian, rare_letters};
use super::json::{array, object, string, strings};
use super::{Page, fingerprint, words};
use crate::letters::{Rules, tables};
use crate::options::{DEFAULT_STRIKES, Options};
use crate::puzzles::{self, Bank, Puzzle, is_in, is_playable, shown};
use crate::vocabulary::{Notation, without_remarks};

pub fn json(bank: Bank, puzzles: &[Puzzle], page: &Page) -> String {
    let Page { title, language, exercise, speak, capitals, options } = page;
    let rules = Rules::new(&options.distinct);
    let settings = settings(options, &rules);
    let all_phrases: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.phrase).collect();
    let values = settings.iter().map(|(_, value)| value.as_str());
    let id = fingerprint::of(values, &keys(&all_phrases, &rules), puzzles);

    let rows = rows(puzzles, &options.categories);
    let clues: Vec<&str> = rows.iter().map(|row| row[1]).filter(|clue| is_playable(clue)).collect();
    let notations: BTreeMap<&str, Notation> = (all_phrases.iter().chain(&clues))
        .filter_map(|&text| Some((text, Notation::read(text)?)))
        .collect();
    let side = |texts| side(texts, &notations, &rules);
    let column = |index: usize| strings(rows.iter().map(|row| shown(row[index])));
    let [sentences, words] = words::json();
    let fields = [
        ("id", string(id)),
        ("title", string(title_of(title))),
        ("maxPhrase", puzzles::MAX_INPUT.to_string()),
        ("vocabulary", options.vocabulary.to_string()),
        ("reverse", options.reverse.to_string()),
        ("capitals", capitals.to_string()),
        ("language", string(language.unwrap_or(""))),
        ("exercise", string(exercise.unwrap_or(""))),
        ("speak", string(speak)),
        ("forward", side(&all_phrases)),
        ("reversed", side(&clues)),
        ("sentences", sentences),
        ("words", words),
        ("categories", strings(categories(bank, &rows).map(shown))),
        ("columns", object([("phrase", column(0)), ("clue", column(1)), ("category", column(2))])),
        ("notations", object(notations.iter().map(|(text, notation)| (text, reading(notation))))),
        ("firstClues", first_clues(puzzles, &options.categories)),
    ];
    object(settings.into_iter().chain(fields))
}

/// Gives the title as a browser shows it, which is what a result's code holds.
fn title_of(title: &str) -> String {
    title.replace(char::is_control, " ").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn settings(options: &Options, rules: &Rules) -> [(&'static str, String); 6] {
    [
        ("rounds", options.rounds.unwrap_or(0).to_string()),
        ("strikes", options.strikes.unwrap_or(DEFAULT_STRIKES).to_string()),
        // It is text, because JavaScript's numbers end at 2^53.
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

fn side(texts: &[&str], notations: &BTreeMap<&str, Notation>, rules: &Rules) -> String {
    // What stands in brackets may be a transcription, whose letters nobody types.
    let typed: Vec<String> = texts.iter().map(|text| without_remarks(text)).collect();
    let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
    let (usual, full) = (keys(&typed, rules), keys(texts, rules));
    let full = (full != usual).then_some(("fullAlphabets", full));
    let fields = [
        ("alphabets", usual),
        ("hasPuzzles", (!texts.is_empty()).to_string()),
        ("persian", string(persian(texts))),
        ("rareLetters", string(rare_letters(&typed, rules))),
        ("hasNotation", texts.iter().any(|text| notations.contains_key(text)).to_string()),
    ];
    object(fields.into_iter().chain(full))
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

/// Gives the categories of the rows in the order of the file, which no later row can change.
fn categories<'a>(bank: Bank<'a>, rows: &[[&'a str; 3]]) -> impl Iterator<Item = &'a str> {
    let mut used: HashSet<&str> = rows.iter().map(|row| row[2]).collect();
    bank.categories.iter().flatten().copied().filter(move |category| used.remove(category))
}

/// Games of version 2 were reversed by a phrase's first clue, even one of another category.
fn first_clues(puzzles: &[Puzzle], wanted: &[String]) -> String {
    object(puzzles.iter().filter_map(|Puzzle { phrase, rows, .. }| {
        let (clue, category) = rows.iter().find_map(|&(clue, category)| Some((clue?, category)))?;
        (!is_in(category, wanted)).then(|| (phrase, string(shown(clue))))
    }))
}

/// To keep the page small, a field is left out where the page can tell what it would be.
fn reading(Notation { phrase, board, answers }: &Notation) -> String {
    let all_answers = array(answers.iter().map(|answer| strings(&answer.0)));
    let fields = [
        (board.0 != [phrase.as_str()]).then(|| ("board", strings(&board.0))),
        (answers != std::slice::from_ref(board)).then_some(("answers", all_answers)),
    ];
    object(fields.into_iter().flatten())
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
