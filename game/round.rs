//! The rules of one phrase, for both games. Nothing here reads or prints.

use crate::letters::{Key, characters, is_letter};

/// One character of the phrase.
pub struct Tile<'a> {
    pub text: &'a str,
    pub key: Key,
    pub is_hidden: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
}

pub struct Round<'a> {
    tiles: Vec<Tile<'a>>,
    strikes: u64,
    max_strikes: u64,
}

impl<'a> Round<'a> {
    pub fn new(phrase: &'a str, max_strikes: u64) -> Self {
        let tile = |text| Tile { text, key: Key::of(text), is_hidden: is_letter(text) };
        Self { tiles: characters(phrase).map(tile).collect(), strikes: 0, max_strikes }
    }

    /// Shows a character at no risk, and returns how often the phrase has it.
    pub fn reveal(&mut self, key: &Key) -> usize {
        let mut count = 0;
        for tile in &mut self.tiles {
            if tile.key == *key {
                tile.is_hidden = false;
                count += 1;
            }
        }
        count
    }

    /// As [`Self::reveal`], but a character that the phrase lacks is a strike.
    pub fn guess(&mut self, key: &Key) -> usize {
        let count = self.reveal(key);
        self.strikes += u64::from(count == 0);
        count
    }

    /// Compares by letters alone. Right shows the whole phrase, and wrong is a strike.
    pub fn solve(&mut self, letters: &[Key]) -> bool {
        let is_right = self.letters().eq(letters);
        if is_right {
            self.tiles.iter_mut().for_each(|tile| tile.is_hidden = false);
        } else {
            self.strikes += 1;
        }
        is_right
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.strikes >= self.max_strikes {
            Some(Outcome::Lost)
        } else if self.tiles.iter().any(|tile| tile.is_hidden) {
            None
        } else {
            Some(Outcome::Won)
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = &Key> {
        self.tiles.iter().filter(|tile| is_letter(tile.text)).map(|tile| &tile.key)
    }

    pub fn tiles(&self) -> &[Tile<'a>] {
        &self.tiles
    }

    pub fn strikes(&self) -> u64 {
        self.strikes
    }

    pub fn strikes_left(&self) -> u64 {
        self.max_strikes.saturating_sub(self.strikes)
    }
}

/// The phrase with a dash for each letter that is still hidden.
pub fn dash_it(round: &Round) -> String {
    round.tiles.iter().map(|tile| if tile.is_hidden { "-" } else { tile.text }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(letters: &str) -> Vec<Key> {
        characters(letters).map(Key::of).collect()
    }

    #[test]
    fn a_guess_reveals_each_occurrence_in_its_own_case() {
        let mut round = Round::new("Été, the 4th!", 3);
        assert_eq!(dash_it(&round), "---, --- 4--!");
        assert_eq!(round.guess(&Key::of("e")), 3);
        assert_eq!(dash_it(&round), "É-é, --e 4--!");
    }

    #[test]
    fn only_what_the_phrase_lacks_is_a_strike_and_it_is_one_every_time() {
        let mut round = Round::new("Go 4 it!", 3);
        let strikes = keys("gg4!z-").into_iter().map(|key| {
            round.guess(&key);
            round.strikes()
        });
        assert_eq!(strikes.collect::<Vec<_>>(), [0, 0, 0, 0, 1, 2]);
        assert_eq!(round.outcome(), None);
        round.guess(&Key::of("z"));
        assert_eq!(round.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn the_last_strike_loses_even_with_no_dash_left() {
        let mut round = Round::new("1999", 1);
        round.guess(&Key::of("x"));
        assert_eq!(round.outcome(), Some(Outcome::Lost));
    }

    #[test]
    fn solving_compares_letters_in_order() {
        let mut round = Round::new("Né, 2 on!", 3);
        assert!(!round.solve(&keys("none")));
        assert_eq!((round.strikes(), dash_it(&round).as_str()), (1, "--, 2 --!"));
        assert!(round.solve(&keys("NEON")));
        assert_eq!(round.outcome(), Some(Outcome::Won));
    }
}
