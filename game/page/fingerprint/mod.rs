//! A page's fingerprint: a checksum of its puzzles and options.
//!
//! **The fingerprint must never change.** It is the only way to find saved games of format versions
//! 1 and 2, and the data of a page embedded in a frame with no URL. It covers the letter tables and
//! keyboards, so this folder has frozen copies of them, and the live ones can be corrected freely.

mod keyboards;
mod letters;

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::options::Options;
use crate::puzzles::{self, Puzzle, shown};
use letters::Letters;

/// A frozen copy of the default for `--strikes`.
const DEFAULT_STRIKES: u64 = 6;

/// Gives the FNV-1a hash of the options, the letter rules and the puzzles, each written as JSON.
pub fn of(puzzles: &[Puzzle], options: &Options) -> String {
    let letters = Letters::new(&options.distinct);
    let categories = puzzles::categories(puzzles);
    let numbers: HashMap<&str, usize> = categories.iter().copied().zip(0..).collect();
    let puzzle = |Puzzle { phrase, clues, categories, .. }: &Puzzle| {
        let mut parts = vec![Value::from(*phrase)];
        parts.extend(clues.iter().map(|clue| shown(clue).into()));
        parts.extend(categories.iter().map(|category| numbers[category].into()));
        parts
    };
    let parts = [
        options.rounds.unwrap_or(0).to_string(),
        options.strikes.unwrap_or(DEFAULT_STRIKES).to_string(),
        json!(options.seed.map_or_else(String::new, |seed| seed.to_string())).to_string(),
        json!(options.free).to_string(),
        json!(letters.distinct).to_string(),
        letters::TABLES_JSON.lines().collect(),
        keyboards::of(puzzles.iter().map(|puzzle| puzzle.phrase), &letters),
        categories.iter().map(|category| shown(category)).collect::<Value>().to_string(),
        puzzles.iter().map(puzzle).collect::<Value>().to_string(),
    ];
    let text = parts.concat().replace('<', "\\u003c");
    let hash = text.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    format!("{hash:x}")
}
