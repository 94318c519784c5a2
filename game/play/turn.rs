//! Interprets a line of input in the `play` command. Unlike in the classic game, repeats and typing
//! slips cost no strike.

use std::collections::BTreeMap;

use crate::letters::{Rules, characters, count_letters, is_key};
use crate::round::Round;
use crate::vocabulary::Notation;

/// The result of one line of input. Each `letter` is in its display form.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Found {
        letter: String,
        key: String,
        count: usize,
    },
    Missed {
        letter: String,
    },
    /// The letter is only in an alternative answer that is not on the board.
    Elsewhere {
        letter: String,
    },
    Hinted {
        letter: String,
        key: String,
    },
    NoHint,
    Solved,
    NotSolved,
    /// The solution may be right, but the word list's notation cannot confirm it.
    SelfCheck,
    Skipped,
    Quit,
    /// The letter was already tried. `forms` are the variants typed for it, such as `Å` and `Æ` for
    /// `A`.
    Repeated {
        letter: String,
        forms: Vec<String>,
    },
    Empty,
    NoLetter,
    NoCommand,
    Typo {
        typed: usize,
        needed: usize,
    },
}

/// A round, and the letters that have been tried in it.
pub struct Board<'a> {
    pub round: Round<'a>,
    rules: &'a Rules,
    /// Each key, and the form in which it was typed.
    tried: BTreeMap<String, String>,
}

impl<'a> Board<'a> {
    pub fn new(notation: Notation, strikes: u64, free: &[String], rules: &'a Rules) -> Self {
        let mut board =
            Self { round: Round::of(notation, strikes, rules), rules, tried: BTreeMap::new() };
        for letter in free {
            let key = rules.key(letter);
            board.round.reveal(&key);
            board.tried.insert(key, rules.label(letter));
        }
        board
    }

    /// The letters tried so far, in code point order.
    pub fn tried(&self) -> impl Iterator<Item = String> {
        self.tried.keys().map(|key| self.rules.label(key))
    }

    pub fn enter(&mut self, entry: &str) -> Effect {
        let entry = entry.trim();
        match &*entry.to_ascii_lowercase() {
            "" => Effect::Empty,
            "/hint" => self.hint(),
            "/quit" => Effect::Quit,
            "/skip" => {
                self.round.give_up();
                Effect::Skipped
            }
            _ if characters(entry).count() == 1 && is_key(entry) => self.guess(entry),
            _ => self.solve(entry),
        }
    }

    fn guess(&mut self, typed: &str) -> Effect {
        let (key, form) = (self.rules.key(typed), self.rules.label(typed));
        let letter = self.rules.label(&key);
        if let Some(earlier) = self.tried.get(&key) {
            if *earlier == form {
                return Effect::Repeated { letter: form, forms: Vec::new() };
            }
            let forms =
                [earlier.clone(), form].into_iter().filter(|typed| *typed != letter).collect();
            return Effect::Repeated { letter, forms };
        }
        self.tried.insert(key.clone(), form.clone());
        self.round.reveal(&key);
        let found: Vec<&str> = self
            .round
            .letters()
            .filter(|tile| tile.keys.contains(&key))
            .map(|tile| tile.text.as_str())
            .collect();
        let (count, is_as_typed) =
            (found.len(), found.iter().all(|text| self.rules.label(text) == form));
        if count == 0 && self.round.is_in_phrase(&key) {
            return Effect::Elsewhere { letter };
        }
        if count == 0 {
            self.round.strike();
            return Effect::Missed { letter };
        }
        Effect::Found { letter: if is_as_typed { form } else { letter }, key, count }
    }

    fn solve(&mut self, entry: &str) -> Effect {
        let typed = count_letters(entry);
        let needed = self.round.letters().filter(|tile| tile.is_to_guess).count();
        if self.round.solve(entry) {
            Effect::Solved
        } else if typed == 0 {
            Effect::NoLetter
        } else if entry.starts_with('/') {
            Effect::NoCommand
        } else if self.round.needs_self_check(entry) {
            Effect::SelfCheck
        } else if self.round.has_length(typed) {
            self.round.strike();
            Effect::NotSolved
        } else {
            Effect::Typo { typed, needed }
        }
    }

    fn hint(&mut self) -> Effect {
        let hidden = self.round.tiles().iter().find(|tile| tile.is_hidden);
        let Some(tile) = hidden.filter(|_| self.round.strikes_left() > 1) else {
            return Effect::NoHint;
        };
        let key = tile.keys[0].clone();
        let letter = self.rules.label(&key);
        self.round.reveal(&key);
        self.round.strike();
        self.tried.insert(key.clone(), letter.clone());
        Effect::Hinted { letter, key }
    }
}
