//! Tells whether two pages have the same puzzles and rules.
//!
//! Games that were saved in versions 1 and 2 are found by this alone. So neither what goes into it
//! nor the order may change, and that includes the tables of letters and the alphabets.

use std::collections::HashMap;

use super::json::{array, string, strings};
use crate::puzzles::{self, Puzzle, shown};

/// The settings and the keys come as JSON. The hash is FNV-1a.
pub fn of<'a>(settings: impl Iterator<Item = &'a str>, keys: &str, puzzles: &[Puzzle]) -> String {
    let categories = puzzles::categories(puzzles);
    let numbers: HashMap<&str, usize> = categories.iter().copied().zip(0..).collect();
    let puzzle = |Puzzle { phrase, clues, categories, .. }: &Puzzle| {
        let mut parts = vec![string(phrase)];
        parts.extend(clues.iter().map(|clue| string(shown(clue))));
        parts.extend(categories.iter().map(|category| numbers[category].to_string()));
        array(parts)
    };
    let text = settings.collect::<String>()
        + keys
        + &strings(categories.iter().map(|category| shown(category)))
        + &array(puzzles.iter().map(puzzle));
    let hash = text.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    format!("{hash:x}")
}
