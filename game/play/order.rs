//! Which puzzles come, and in what order.
//!
//! Teachers write seeds into lesson plans, so a bank and a seed must give the same order on every
//! platform and in every release. Nothing that decides it may change: not what counts as a
//! duplicate, not the generator, and not the shuffle.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, PartialEq)]
pub struct Puzzle<'a> {
    pub phrase: &'a str,
    pub clue: Option<&'a str>,
}

pub fn shuffled<'a>(bank: &[&'a str], clues: &[Option<&'a str>], seed: u64) -> Vec<Puzzle<'a>> {
    let mut puzzles = distinct(bank, clues);
    let mut generator = SplitMix64(seed);
    // Fisher and Yates's shuffle. The remainder's bias is below one in 10^12 for any bank.
    for last in (1..puzzles.len()).rev() {
        let pick = generator.next() % (last as u64 + 1);
        puzzles.swap(last, usize::try_from(pick).unwrap_or(last));
    }
    puzzles
}

/// Short enough to read out to a class.
pub fn draw_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Each phrase once, with the first clue it has. Case and the encoding of accents make no new one.
fn distinct<'a>(bank: &[&'a str], clues: &[Option<&'a str>]) -> Vec<Puzzle<'a>> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut places = HashMap::new();
    for (&phrase, &clue) in bank.iter().zip(clues) {
        let same: String = phrase.to_lowercase().nfd().collect();
        let place = *places.entry(same).or_insert(puzzles.len());
        match puzzles.get_mut(place) {
            Some(first) => first.clue = first.clue.or(clue),
            None => puzzles.push(Puzzle { phrase, clue }),
        }
    }
    puzzles
}

/// The generator of Steele, Lea and Flood, with its usual constants.
struct SplitMix64(u64);

impl SplitMix64 {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(bank: &str, seed: u64) -> String {
        let bank: Vec<&str> = bank.split(' ').collect();
        shuffled(&bank, &vec![None; bank.len()], seed).iter().map(|puzzle| puzzle.phrase).collect()
    }

    /// These orders are a promise. If this test fails, mend the code, never the test.
    #[test]
    fn a_seed_gives_the_same_order_for_ever() {
        let bank = "a b c d e f g h i j";
        assert_eq!(order(bank, 0), "gdcjibehaf");
        assert_eq!(order(bank, 7), "ibfjaedcgh");
        assert_eq!(order(bank, 1 << 32), "jheadicfbg");
        assert_eq!(order(bank, u64::MAX), "dechfaibjg");
        assert_eq!(order("a b A c d e f b g h i j", 7), "ibfjaedcgh");
    }

    #[test]
    fn a_duplicate_comes_once_and_lends_its_clue() {
        let puzzles = distinct(&["Café", "Cafe", "CAFE\u{301}"], &[None, None, Some("Coffee")]);
        let expected = [("Café", Some("Coffee")), ("Cafe", None)];
        assert_eq!(puzzles, expected.map(|(phrase, clue)| Puzzle { phrase, clue }));
    }
}
