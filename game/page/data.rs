//! All that the page knows of the bank and of letters. `scripts/data.js` has its type.

use std::collections::HashMap;

use super::alphabets::{Alphabet, alphabets, persian};
use super::json::{array, object, string, strings};
use super::{Page, words};
use crate::letters::{Rules, tables};
use crate::options::{DEFAULT_STRIKES, Options};
use crate::puzzles::{self, Puzzle, identity, shown};
use crate::vocabulary::Notation;

pub fn json(puzzles: &[Puzzle], Page { language, options, .. }: &Page) -> String {
    let rules = Rules::new(&options.distinct);
    let (settings, keys) = (settings(options, &rules), keys(puzzles, &rules));
    // Saved games are found by this, so neither what goes into it nor their order may change.
    let bank = bank(puzzles);
    let values = settings.iter().map(|(_, value)| value).chain([&keys, &bank[0].1, &bank[1].1]);
    let id = fingerprint(values.flat_map(|value| value.bytes()));

    let reversed = puzzles::reversed(puzzles).0;
    let [sentences, words] = words::json();
    let fields = [
        ("id", string(format!("{id:x}"))),
        ("maxPhrase", puzzles::MAX_INPUT.to_string()),
        ("vocabulary", options.vocabulary.to_string()),
        ("reverse", options.reverse.to_string()),
        ("language", string(language.unwrap_or(""))),
        ("forward", side(puzzles, keys)),
        ("reversed", side(&reversed, self::keys(&reversed, &rules))),
        ("sentences", sentences),
        ("words", words),
    ];
    let bank = if options.categories.is_empty() {
        bank
    } else {
        self::bank(&only_in(puzzles, &options.categories))
    };
    object(settings.into_iter().chain(fields).chain(bank))
}

pub fn has_notation(puzzles: &[Puzzle]) -> bool {
    puzzles.iter().any(|puzzle| Notation::read(puzzle.phrase).is_some())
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

fn keys(puzzles: &[Puzzle], rules: &Rules) -> String {
    let alphabet = |Alphabet { keys, is_pool }| {
        object([("keys", string(keys.join(" "))), ("isPool", is_pool.to_string())])
    };
    array(alphabets(puzzles, rules).into_iter().map(alphabet))
}

fn side(puzzles: &[Puzzle], keys: String) -> String {
    object([
        ("alphabets", keys),
        ("hasPuzzles", (!puzzles.is_empty()).to_string()),
        ("persian", string(persian(puzzles))),
        ("hasNotation", has_notation(puzzles).to_string()),
    ])
}

fn bank(puzzles: &[Puzzle]) -> [(&'static str, String); 2] {
    let categories = puzzles::categories(puzzles);
    let numbers: HashMap<&str, usize> = categories.iter().copied().zip(0..).collect();
    let puzzle = |Puzzle { phrase, clues, categories }: &Puzzle| {
        let mut parts = vec![string(phrase)];
        parts.extend(clues.iter().map(|clue| string(shown(clue))));
        parts.extend(categories.iter().map(|category| numbers[category].to_string()));
        array(parts)
    };
    [
        ("categories", strings(categories.iter().map(|category| shown(category)))),
        ("puzzles", array(puzzles.iter().map(puzzle))),
    ]
}

/// Without the names of the other categories that a phrase is in.
fn only_in<'a>(puzzles: &[Puzzle<'a>], categories: &[String]) -> Vec<Puzzle<'a>> {
    let wanted: Vec<String> = categories.iter().map(|name| identity(name.trim())).collect();
    let mut puzzles = puzzles.to_vec();
    for puzzle in &mut puzzles {
        puzzle.categories.retain(|own| wanted.contains(&identity(own)));
    }
    puzzles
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

/// FNV-1a. Pages on a disk may share one storage, and this keeps their saved games apart.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
