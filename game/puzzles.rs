//! Which puzzles come, and in what order: join, merge, filter, and then shuffle.
//!
//! Teachers write seeds into lesson plans, so a bank and a seed must give the same order on every
//! platform and in every release. Nothing that decides it may change: not what counts as a
//! duplicate, not the generator, and not the shuffle.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use unicode_normalization::UnicodeNormalization;

use crate::letters::characters;

/// Of a longer clue or category, a player sees the start.
const MAX_SHOWN: usize = 1000;
/// One character can hold any number of marks, so the bytes need a limit too.
const MAX_SHOWN_BYTES: usize = 32 * MAX_SHOWN;

/// What the three macros give.
#[derive(Clone, Copy)]
pub struct Bank<'a> {
    pub phrases: &'a [&'a str],
    pub clues: &'a [Option<&'a str>],
    pub categories: &'a [Option<&'a str>],
}

impl<'a> Bank<'a> {
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Option<&'a str>, Option<&'a str>)> {
        let entries = self.phrases.iter().zip(self.clues).zip(self.categories);
        entries.map(|((&phrase, &clue), &category)| (phrase, clue, category))
    }
}

#[derive(Debug, PartialEq)]
pub struct Puzzle<'a> {
    pub phrase: &'a str,
    pub clues: Vec<&'a str>,
    /// Each as the bank first spells it.
    pub categories: Vec<&'a str>,
}

/// The puzzles of the `wanted` categories, or all if none is named, in the bank's order. The error
/// is a name that no category has, and the names that there are.
pub fn select<'a, 'w>(
    bank: Bank<'a>,
    wanted: &'w [String],
) -> Result<Vec<Puzzle<'a>>, (&'w str, Vec<&'a str>)> {
    let mut puzzles = merge(bank);
    if wanted.is_empty() {
        return Ok(puzzles);
    }
    let known = categories(&puzzles);
    let find = |name: &'w String| {
        let category = known.iter().find(|own| identity(own) == identity(name.trim()));
        category.copied().ok_or_else(|| (name.as_str(), known.clone()))
    };
    let wanted: Vec<&str> = wanted.iter().map(find).collect::<Result<_, _>>()?;
    puzzles.retain(|puzzle| puzzle.categories.iter().any(|own| wanted.contains(own)));
    Ok(puzzles)
}

/// Each once, in the order in which they come.
pub fn categories<'a>(puzzles: &[Puzzle<'a>]) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    puzzles
        .iter()
        .flat_map(|puzzle| &puzzle.categories)
        .copied()
        .filter(|&own| seen.insert(own))
        .collect()
}

pub fn shuffle(puzzles: &mut [Puzzle], seed: u64) {
    let mut generator = SplitMix64(seed);
    // Fisher and Yates's shuffle. The remainder's bias is below one in 10^12 for any bank.
    for last in (1..puzzles.len()).rev() {
        let pick = generator.next() % (last as u64 + 1);
        puzzles.swap(last, usize::try_from(pick).unwrap_or(last));
    }
}

/// A clue or a category as a player sees it.
pub fn shown(text: &str) -> String {
    let limit = (0..=MAX_SHOWN_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    let start: String = characters(&text[..limit.unwrap_or(0)]).take(MAX_SHOWN).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// Short enough to read out to a class.
pub fn draw_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Each phrase once, with all its clues and categories.
fn merge(bank: Bank<'_>) -> Vec<Puzzle<'_>> {
    let (mut puzzles, mut places) = (Vec::new(), HashMap::new());
    let (mut spellings, mut clues, mut categories) =
        (HashMap::new(), HashSet::new(), HashSet::new());
    for (phrase, clue, category) in bank.entries() {
        let place = *places.entry(identity(phrase)).or_insert(puzzles.len());
        if place == puzzles.len() {
            puzzles.push(Puzzle { phrase, clues: Vec::new(), categories: Vec::new() });
        }
        let category = category.map(|own| *spellings.entry(identity(own)).or_insert(own));
        puzzles[place].clues.extend(clue.filter(|&own| clues.insert((place, own))));
        puzzles[place].categories.extend(category.filter(|&own| categories.insert((place, own))));
    }
    puzzles
}

/// Case and the encoding of accents make no new phrase or category.
fn identity(text: &str) -> String {
    text.to_lowercase().nfd().collect()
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
        let phrases: Vec<&str> = bank.split(' ').collect();
        let none = vec![None; phrases.len()];
        let mut puzzles =
            select(Bank { phrases: &phrases, clues: &none, categories: &none }, &[]).unwrap();
        shuffle(&mut puzzles, seed);
        puzzles.iter().map(|puzzle| puzzle.phrase).collect()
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
    fn a_duplicate_has_all_its_clues_and_is_in_all_its_categories() {
        let bank = Bank {
            phrases: &["Café", "Cafe", "CAFE\u{301}", "café"],
            clues: &[Some("Drink"), None, Some("Shop"), Some("Drink")],
            categories: &[Some("Food"), Some("Town"), Some("TOWN"), Some("food")],
        };
        let cafe = || Puzzle {
            phrase: "Café",
            clues: vec!["Drink", "Shop"],
            categories: vec!["Food", "Town"],
        };
        assert_eq!(select(bank, &["fOOd".into()]), Ok(vec![cafe()]));
        assert_eq!(select(bank, &["town".into()]).unwrap()[0], cafe());
        assert_eq!(select(bank, &["food".into(), "town".into()]).unwrap().len(), 2);
        assert_eq!(select(bank, &["food".into(), "x".into()]), Err(("x", vec!["Food", "Town"])));
    }

    #[test]
    fn a_long_clue_shows_its_first_thousand_characters() {
        let thousand = "e\u{301}".repeat(1000);
        assert_eq!(shown(&thousand), thousand);
        assert_eq!(shown(&format!("{thousand}x")), format!("{thousand}…"));
        assert!(shown(&format!("e{}", "\u{301}".repeat(100_000))).len() < 40_000);
    }
}
