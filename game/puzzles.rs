//! Turns the bank into puzzles: merges duplicates, filters by category, reverses if asked, and
//! shuffles.
//!
//! Teachers write seeds into lesson plans, so a bank and a seed must give the same order on every
//! platform and in every release. Nothing that decides it may change: not what counts as a
//! duplicate, not the generator, and not the shuffle.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use unicode_normalization::UnicodeNormalization;

use crate::letters::{characters, is_letter};

/// The longest clue that `--reverse` can use as a puzzle. It equals the macro's limit for a phrase.
pub const MAX_INPUT: usize = 80;
/// A clue or category is cut to this many characters for display.
const MAX_SHOWN: usize = 1000;
/// One character can hold any number of marks, so the bytes need a limit too.
const MAX_SHOWN_BYTES: usize = 32 * MAX_SHOWN;

/// The parallel arrays from `phrase_bank!`, `phrase_clues!` and `phrase_categories!`.
#[derive(Clone, Copy)]
pub struct Bank<'a> {
    pub phrases: &'a [&'a str],
    pub clues: &'a [Option<&'a str>],
    pub categories: &'a [Option<&'a str>],
}

/// A phrase, its clue and its category.
type Entry<'a> = (&'a str, Option<&'a str>, Option<&'a str>);

impl<'a> Bank<'a> {
    pub fn entries(self) -> impl Iterator<Item = Entry<'a>> {
        let entries = self.phrases.iter().zip(self.clues).zip(self.categories);
        entries.map(|((&phrase, &clue), &category)| (phrase, clue, category))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle<'a> {
    pub phrase: &'a str,
    pub clues: Vec<&'a str>,
    /// Each category is spelled as at its first occurrence in the bank.
    pub categories: Vec<&'a str>,
    /// The clue and the category of each row that has this phrase.
    pub rows: Vec<(Option<&'a str>, Option<&'a str>)>,
}

/// Gives the puzzles of the `wanted` categories, or all if none is named, in the bank's order. The
/// error holds an unknown category name and the known ones.
pub fn select<'a, 'w>(
    bank: Bank<'a>,
    wanted: &'w [String],
) -> Result<Vec<Puzzle<'a>>, (&'w str, Vec<&'a str>)> {
    let mut puzzles = merge(bank.entries());
    if wanted.is_empty() {
        return Ok(puzzles);
    }
    let known = categories(&puzzles);
    let find = |name: &'w String| {
        let category = known.iter().find(|text| identity(text) == identity(name.trim()));
        category.copied().ok_or_else(|| (name.as_str(), known.clone()))
    };
    let wanted: Vec<&str> = wanted.iter().map(find).collect::<Result<_, _>>()?;
    puzzles.retain(|puzzle| puzzle.categories.iter().any(|text| wanted.contains(text)));
    Ok(puzzles)
}

/// Swaps phrases and clues, using each puzzle's first clue in the `wanted` categories. Also returns
/// how many puzzles were left out for lack of a playable clue.
pub fn reversed<'a>(puzzles: &[Puzzle<'a>], wanted: &[String]) -> (Vec<Puzzle<'a>>, usize) {
    let (mut entries, mut left_out) = (Vec::new(), 0);
    for Puzzle { phrase, categories, rows, .. } in puzzles {
        let clue =
            rows.iter().find_map(|&(clue, category)| clue.filter(|_| is_in(category, wanted)));
        let Some(clue) = clue.filter(|clue| is_playable(clue)) else {
            left_out += 1;
            continue;
        };
        entries.push((clue, Some(*phrase), None));
        entries.extend(categories.iter().map(|&category| (clue, None, Some(category))));
    }
    (merge(entries), left_out)
}

/// Says whether a row's category is among those that are wanted. If none is named, all are.
pub fn is_in(category: Option<&str>, wanted: &[String]) -> bool {
    let is_named = |category| wanted.iter().any(|name| identity(name.trim()) == identity(category));
    wanted.is_empty() || category.is_some_and(is_named)
}

/// Says whether a clue can be a puzzle.
pub fn is_playable(clue: &str) -> bool {
    characters(clue).nth(MAX_INPUT).is_none() && clue.split_inclusive(|_| true).any(is_letter)
}

/// Gives the message about puzzles that [`reversed`] left out, if there are any.
pub fn left_out(count: usize) -> Option<String> {
    let why = format!("is missing, has no letter or is over {MAX_INPUT} characters");
    (count > 0).then(|| format!("Left out by --reverse, as the clue {why}: {count}"))
}

/// Gives the puzzles' categories without duplicates, in order of first appearance.
pub fn categories<'a>(puzzles: &[Puzzle<'a>]) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    puzzles
        .iter()
        .flat_map(|puzzle| &puzzle.categories)
        .copied()
        .filter(|&text| seen.insert(text))
        .collect()
}

pub fn shuffle(puzzles: &mut [Puzzle], seed: u64) {
    let mut generator = SplitMix64(seed);
    // Fisher-Yates shuffle. The modulo bias is below one in 10^12 for any bank.
    for last in (1..puzzles.len()).rev() {
        let pick = generator.next() % (last as u64 + 1);
        puzzles.swap(last, usize::try_from(pick).unwrap_or(last));
    }
}

/// Shortens an overlong clue or category for display.
pub fn shown(text: &str) -> String {
    let limit = (0..=MAX_SHOWN_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    let start: String = characters(&text[..limit.unwrap_or(0)]).take(MAX_SHOWN).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// Picks a random seed that is short enough to read out to a class.
pub fn draw_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Merges rows with the same phrase into one puzzle, with all their clues and categories.
fn merge<'a>(entries: impl IntoIterator<Item = Entry<'a>>) -> Vec<Puzzle<'a>> {
    let (mut puzzles, mut places) = (Vec::new(), HashMap::new());
    let (mut spellings, mut clues, mut categories) =
        (HashMap::new(), HashSet::new(), HashSet::new());
    for (phrase, clue, category) in entries {
        let place = *places.entry(identity(phrase)).or_insert(puzzles.len());
        if place == puzzles.len() {
            puzzles.push(Puzzle { phrase, ..Puzzle::default() });
        }
        let category = category.map(|text| *spellings.entry(identity(text)).or_insert(text));
        puzzles[place].rows.push((clue, category));
        puzzles[place].clues.extend(clue.filter(|&text| clues.insert((place, text))));
        puzzles[place].categories.extend(category.filter(|&text| categories.insert((place, text))));
    }
    puzzles
}

/// The key for comparing phrases or categories, which ignores case and Unicode normalisation.
pub fn identity(text: &str) -> String {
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

    /// Users rely on these orders. If this test fails, fix the code, never the test.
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
            rows: [("Drink", "Food"), ("Shop", "Town"), ("Drink", "Food")]
                .map(|(clue, category)| (Some(clue), Some(category)))
                .into(),
        };
        assert_eq!(select(bank, &["fOOd".into()]), Ok(vec![cafe()]));
        assert_eq!(select(bank, &["town".into()]).unwrap()[0], cafe());
        assert_eq!(select(bank, &["food".into(), "town".into()]).unwrap().len(), 2);
        assert_eq!(select(bank, &["food".into(), "x".into()]), Err(("x", vec!["Food", "Town"])));
    }

    #[test]
    fn reversing_joins_shared_clues_and_counts_those_that_cannot_be_played() {
        let (eighty, long) = ("e\u{301}".repeat(80), "x".repeat(81));
        let bank = Bank {
            phrases: &["big", "none", "large", "year", "long", "fits", "big"],
            clues: &[
                Some("Groß"),
                None,
                Some("groß"),
                Some("1999"),
                Some(&long),
                Some(&eighty),
                Some("dick"),
            ],
            categories: &[Some("A"), None, Some("B"), None, None, None, None],
        };
        let (puzzles, left_out) = reversed(&select(bank, &[]).unwrap(), &[]);
        let Puzzle { phrase, clues, categories, .. } = &puzzles[0];
        assert_eq!(
            (*phrase, &clues[..], &categories[..]),
            ("Groß", &["big", "large"][..], &["A", "B"][..])
        );
        assert_eq!((puzzles[1].phrase, puzzles.len(), left_out), (&*eighty, 2, 3));
    }

    #[test]
    fn reversing_takes_the_clue_of_the_chosen_category() {
        let bank = Bank {
            phrases: &["bank", "bank"],
            clues: &[Some("Bank"), Some("Ufer")],
            categories: &[Some("One"), Some("Two")],
        };
        for (wanted, clue) in [(vec![], "Bank"), (vec!["two".to_owned()], "Ufer")] {
            assert_eq!(reversed(&select(bank, &wanted).unwrap(), &wanted).0[0].phrase, clue);
        }
    }

    /// `eighty.txt` has one phrase of the greatest length that the macro accepts. `tests/ui` checks
    /// that the macro rejects a longer one.
    #[test]
    fn a_clue_can_be_played_where_the_macro_would_take_it_as_a_phrase() {
        let longest = phrase_macro::phrase_bank!("tests/ui/banks/eighty.txt")[0];
        assert!(is_playable(longest) && !is_playable(&format!("{longest}x")));
    }

    #[test]
    fn a_long_clue_shows_its_first_thousand_characters() {
        let thousand = "e\u{301}".repeat(1000);
        assert_eq!(shown(&thousand), thousand);
        assert_eq!(shown(&format!("{thousand}x")), format!("{thousand}…"));
        assert!(shown(&format!("e{}", "\u{301}".repeat(100_000))).len() < 40_000);
    }
}
