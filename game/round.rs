//! The rules for guessing one phrase, shared by the classic game and `play`. There is no I/O here.

use unicode_normalization::UnicodeNormalization;

use crate::letters::{Rules, characters, count_letters, is_accent, is_letter};
use crate::vocabulary::{Notation, Pieces};

/// One character of the phrase.
pub struct Tile {
    pub text: String,
    /// The guesses that reveal this tile, with the base letter first.
    pub keys: Vec<String>,
    pub is_to_guess: bool,
    pub is_hidden: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
}

pub struct Round<'a> {
    notation: Notation,
    rules: &'a Rules,
    tiles: Vec<Tile>,
    strikes: u64,
    max_strikes: u64,
    is_given_up: bool,
}

/// The phrase with a dash for each letter that is not found. `is_found` gets a character's index.
pub fn dash_it(phrase: &str, is_found: impl Fn(usize) -> bool) -> String {
    let shown = |(index, text)| if is_letter(text) && !is_found(index) { "-" } else { text };
    characters(phrase).enumerate().map(shown).collect()
}

impl<'a> Round<'a> {
    pub fn new(phrase: &str, max_strikes: u64, rules: &'a Rules) -> Self {
        Self::of(Notation::whole(phrase), max_strikes, rules)
    }

    pub fn of(notation: Notation, max_strikes: u64, rules: &'a Rules) -> Self {
        let mut tiles = Vec::new();
        for (piece, is_given) in notation.board.each() {
            tiles.extend(characters(piece).map(|text| {
                let (keys, is_to_guess) = (rules.keys(text), is_letter(text) && !is_given);
                Tile { text: text.to_owned(), keys, is_to_guess, is_hidden: is_to_guess }
            }));
        }
        Self { notation, rules, tiles, strikes: 0, max_strikes, is_given_up: false }
    }

    /// Reveals the tiles that match the key, and returns whether there are any. Never adds a
    /// strike.
    pub fn reveal(&mut self, key: &str) -> bool {
        let mut has_any = false;
        for tile in self.tiles.iter_mut().filter(|tile| tile.keys.iter().any(|known| known == key))
        {
            (tile.is_hidden, has_any) = (false, true);
        }
        has_any
    }

    /// Makes a guess in the classic game, and returns whether the phrase has the character. If not,
    /// adds a strike.
    pub fn guess(&mut self, character: &str) -> bool {
        // Arabic vowel marks have keys of their own. Typing a mark that is in the phrase reveals
        // nothing, but is not a strike.
        let is_its_accent = character
            .chars()
            .all(|mark| is_accent(mark) && self.notation.phrase.nfd().any(|part| part == mark));
        let is_there = self.reveal(&self.rules.key(character)) || is_its_accent;
        if !is_there {
            self.strike();
        }
        is_there
    }

    /// Returns whether `entry` is a right solution, and if so reveals every tile.
    pub fn solve(&mut self, entry: &str) -> bool {
        let answers = &self.notation.answers;
        let forms: Vec<String> = answers.iter().flat_map(Pieces::forms).collect();
        let is_right = self.rules.solves(entry, &self.notation.as_written(entry), 1)
            || self.rules.solves(entry, &forms, answers.len());
        for tile in &mut self.tiles {
            tile.is_hidden &= !is_right;
        }
        is_right
    }

    /// Whether an entry that `solve` rejected might still be right, so that the player has to judge
    /// it.
    pub fn needs_self_check(&self, entry: &str) -> bool {
        self.notation.needs_self_check(entry)
    }

    /// Whether a solution of what is on the board can have that many letters.
    pub fn has_length(&self, letters: usize) -> bool {
        self.notation.board.forms().any(|form| count_letters(&form) == letters)
    }

    /// Whether the key matches a letter anywhere in the phrase, including alternatives that are not
    /// on the board.
    pub fn is_in_phrase(&self, key: &String) -> bool {
        let mut letters = characters(&self.notation.phrase).filter(|text| is_letter(text));
        letters.any(|letter| self.rules.keys(letter).contains(key))
    }

    pub fn strike(&mut self) {
        self.strikes += 1;
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.strikes >= self.max_strikes || self.is_given_up {
            Some(Outcome::Lost)
        } else if self.tiles.iter().any(|tile| tile.is_hidden) {
            None
        } else {
            Some(Outcome::Won)
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().filter(|tile| is_letter(&tile.text))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn strikes(&self) -> u64 {
        self.strikes
    }

    pub fn strikes_left(&self) -> u64 {
        self.max_strikes.saturating_sub(self.strikes)
    }

    pub fn dashed(&self) -> String {
        dash_it(&self.notation.board.0.concat(), |index| !self.tiles[index].is_hidden)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_reveals_each_occurrence_in_its_own_case() {
        let rules = Rules::default();
        let mut round = Round::new("Été, the 4th!", 3, &rules);
        assert_eq!(round.dashed(), "---, --- 4--!");
        assert!(round.guess("e"));
        assert_eq!(round.dashed(), "É-é, --e 4--!");
    }

    #[test]
    fn only_what_the_phrase_lacks_is_a_strike_and_it_is_one_every_time() {
        let rules = Rules::default();
        let mut round = Round::new("Go 4 ít!", 3, &rules);
        let strikes = ["g", "g", "4", "!", "\u{301}", "z", "-"].map(|guess| {
            round.guess(guess);
            round.strikes()
        });
        assert_eq!((strikes, round.outcome()), ([0, 0, 0, 0, 0, 1, 2], None));
        round.guess("z");
        assert_eq!(round.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn the_last_strike_loses_even_with_no_dash_left() {
        let rules = Rules::default();
        let mut round = Round::new("1999", 1, &rules);
        round.guess("x");
        assert_eq!(round.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn solving_compares_letters_in_order() {
        let rules = Rules::default();
        let mut round = Round::new("Né, 2 on!", 3, &rules);
        assert!(!round.solve("none"));
        assert_eq!(round.dashed(), "--, 2 --!");
        assert!(round.solve("NEON"));
        assert_eq!(round.outcome(), Some(Outcome::Won));
    }
}
