//! Every option, once. The parser, the help and the options file all read this table.

use super::Given;
use super::values::{self, letters, number};
use crate::page;

pub struct Entry {
    pub name: &'static str,
    /// The help calls its value this. It is empty for a switch.
    pub value: &'static str,
    /// A message sends the user to the first of these. The classic game's name is empty.
    pub commands: &'static [&'static str],
    pub help: &'static str,
    /// A switch gets `yes` or `no`. The error goes on from the option's name.
    pub set: fn(&mut Given, &str) -> Result<(), String>,
}

const PAGE: &[&str] = &["page"];
const PLAY_AND_PAGE: &[&str] = &["play", "page"];

pub const OPTIONS: &[Entry] = &[
    Entry {
        name: "strikes",
        value: "N",
        commands: &["play", "page", ""],
        help: "Wrong guesses that lose (classic: {classic}; play: {strikes})",
        set: |given, text| number(text, 1).map(|count| given.page.options.strikes = Some(count)),
    },
    Entry {
        name: "rounds",
        value: "N",
        commands: PLAY_AND_PAGE,
        help: "Stop after N rounds (default: when the phrases run out)",
        set: |given, text| number(text, 1).map(|count| given.page.options.rounds = Some(count)),
    },
    Entry {
        name: "seed",
        value: "N",
        commands: PLAY_AND_PAGE,
        help: "The same N always gives the same puzzles in order",
        set: |given, text| number(text, 0).map(|seed| given.page.options.seed = Some(seed)),
    },
    Entry {
        name: "free",
        value: "LETTERS",
        commands: PLAY_AND_PAGE,
        help: "Show these letters from the start",
        set: |given, text| letters(text, "RSTLNE").map(|all| given.page.options.free.extend(all)),
    },
    Entry {
        name: "distinct",
        value: "LETTERS",
        commands: PLAY_AND_PAGE,
        help: "Count these as letters of their own: with ñ, n is not ñ",
        set: |given, text| letters(text, "äöü").map(|all| given.page.options.distinct.extend(all)),
    },
    Entry {
        name: "category",
        value: "NAME",
        commands: PLAY_AND_PAGE,
        help: "Only this category; repeat it for several",
        set: |given, text| {
            given.page.options.categories.push(text.to_owned());
            Ok(())
        },
    },
    Entry {
        name: "vocabulary",
        value: "",
        commands: PLAY_AND_PAGE,
        help: "Read a word list's notation: (to) run, lorry / truck",
        set: |given, text| {
            values::switch(text).map(|is_on| given.page.options.vocabulary = Some(is_on))
        },
    },
    Entry {
        name: "no-vocabulary",
        value: "",
        commands: PLAY_AND_PAGE,
        help: "Every letter has to be guessed, even in brackets",
        set: |given, text| {
            values::switch(text).map(|is_off| given.page.options.vocabulary = Some(!is_off))
        },
    },
    Entry {
        name: "reverse",
        value: "",
        commands: PLAY_AND_PAGE,
        help: "Guess the clue, with the phrase as its clue",
        set: |given, text| values::switch(text).map(|is_on| given.page.options.reverse = is_on),
    },
    Entry {
        name: "title",
        value: "TEXT",
        commands: PAGE,
        help: "Its title",
        set: |given, text| values::title(text).map(|title| given.page.title = title),
    },
    Entry {
        name: "language",
        value: "CODE",
        commands: PAGE,
        help: "Its own words are in this language, not in the\nbrowser's: {languages}",
        set: |given, text| {
            values::one_of(text, page::languages()).map(|code| given.page.language = Some(code))
        },
    },
    Entry {
        name: "exercise",
        value: "NAME",
        commands: PAGE,
        help: "Offer only one of: {exercises}",
        set: |given, text| values::exercise(text).map(|name| given.page.exercise = name),
    },
    Entry {
        name: "speak",
        value: "CODE",
        commands: PAGE,
        help: "The phrases' language, for its voice, such as en-GB",
        set: |given, text| values::spoken_language(text).map(|code| given.page.speak = code),
    },
    Entry {
        name: "capitals",
        value: "",
        commands: PAGE,
        help: "Capital letters count in a written answer",
        set: |given, text| values::switch(text).map(|is_on| given.page.capitals = is_on),
    },
    Entry {
        name: "answers",
        value: "",
        commands: &["list"],
        help: "Show the phrases, clues and categories",
        set: |given, text| values::switch(text).map(|is_on| given.answers = is_on),
    },
];

impl Entry {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.name == name)
    }

    pub fn is_switch(&self) -> bool {
        self.value.is_empty()
    }
}
