//! What an entry means in the friendly game, which forgives more than the rules demand.

use std::collections::BTreeMap;

use crate::letters::{Key, capital, characters, is_letter};
use crate::round::Round;

/// What an entry did. Letters are as the screen shows them.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Found { letter: String, key: Key, count: usize },
    Missed { letter: String },
    Solved,
    NotSolved,
    Repeated { letter: String },
    Empty,
    NoLetter,
    Typo { typed: usize, needed: usize },
}

/// A round, and the letters that have been tried in it.
pub struct Board<'a> {
    pub round: Round<'a>,
    tried: BTreeMap<Key, String>,
}

impl<'a> Board<'a> {
    pub fn new(phrase: &'a str, strikes: u64, free: &[String]) -> Self {
        let mut board = Self { round: Round::new(phrase, strikes), tried: BTreeMap::new() };
        for letter in free {
            let key = Key::of(letter);
            board.round.reveal(&key);
            board.tried.insert(key, capital(letter));
        }
        board
    }

    /// In alphabetical order.
    pub fn tried(&self) -> impl Iterator<Item = &str> {
        self.tried.values().map(String::as_str)
    }

    pub fn enter(&mut self, entry: &str) -> Effect {
        let entry = entry.trim();
        let letters: Vec<&str> = characters(entry).filter(|text| is_letter(text)).collect();
        let (typed, needed) = (letters.len(), self.round.letters().count());
        match letters[..] {
            [] if entry.is_empty() => Effect::Empty,
            [] => Effect::NoLetter,
            [letter] if letter == entry => self.guess(letter),
            _ if typed != needed => Effect::Typo { typed, needed },
            _ => {
                let keys: Vec<Key> = letters.into_iter().map(Key::of).collect();
                if self.round.solve(&keys) { Effect::Solved } else { Effect::NotSolved }
            }
        }
    }

    fn guess(&mut self, typed: &str) -> Effect {
        let key = Key::of(typed);
        if let Some(letter) = self.tried.get(&key) {
            return Effect::Repeated { letter: letter.clone() };
        }
        let count = self.round.guess(&key);
        let letter = capital(typed);
        self.tried.insert(key.clone(), letter.clone());
        if count == 0 { Effect::Missed { letter } } else { Effect::Found { letter, key, count } }
    }
}
