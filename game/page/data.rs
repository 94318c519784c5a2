//! All that the page knows of the bank and of letters. `scripts/data.js` has its type.

use std::collections::HashMap;

use super::alphabets::{Alphabet, alphabets};
use super::json::{array, object, string, strings};
use crate::letters::{Rules, tables};
use crate::options::{DEFAULT_STRIKES, Options};
use crate::puzzles::{self, Puzzle, shown};

pub fn json(puzzles: &[Puzzle], options: &Options) -> String {
    let rules = Rules::new(&options.distinct);
    let categories = puzzles::categories(puzzles);
    let numbers: HashMap<&str, usize> = categories.iter().copied().zip(0..).collect();
    let puzzle = |Puzzle { phrase, clues, categories }: &Puzzle| {
        let mut parts = vec![string(phrase)];
        parts.extend(clues.iter().map(|clue| string(shown(clue))));
        parts.extend(categories.iter().map(|category| numbers[category].to_string()));
        array(parts)
    };
    let alphabet = |Alphabet { keys, is_pool }| {
        object([("keys", string(keys.join(" "))), ("isPool", is_pool.to_string())])
    };
    let mut fields = vec![
        ("rounds", options.rounds.unwrap_or(0).to_string()),
        ("strikes", options.strikes.unwrap_or(DEFAULT_STRIKES).to_string()),
        // As text, because JavaScript's numbers end at 2^53.
        ("seed", string(options.seed.map_or_else(String::new, |seed| seed.to_string()))),
        ("free", strings(&options.free)),
        ("distinct", strings(rules.distinct())),
        ("tables", letter_tables()),
        ("alphabets", array(alphabets(puzzles, &rules).into_iter().map(alphabet))),
        ("categories", strings(categories.iter().map(|category| shown(category)))),
        ("puzzles", array(puzzles.iter().map(puzzle))),
    ];
    let id = fingerprint(fields.iter().flat_map(|(_, value)| value.bytes()));
    fields.push(("id", string(format!("{id:x}"))));
    object(fields)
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
