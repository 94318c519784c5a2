//! The table of options, which the parser, `--help` and options files all use. `--options`,
//! `--help` and `--version` are handled by the parser itself.

use super::Given;
use super::values::{self, letters, number};
use crate::page;

pub struct Entry {
    pub name: &'static str,
    /// The value's placeholder in `--help`, such as `N`. Empty for a switch.
    pub value: &'static str,
    /// The commands that accept the option, with `""` for the classic game. `--help` and error
    /// messages list the option under the first one.
    pub commands: &'static [&'static str],
    pub help: &'static str,
    /// Parses and stores the value, which is `yes` or `no` for a switch. The caller puts the
    /// option's name before the error message.
    pub set: fn(&mut Given, &str) -> Result<(), String>,
}

const PAGE: &[&str] = &["page"];
const PLAY_AND_PAGE: &[&str] = &["play", "page"];

pub const OPTIONS: &[Entry] = &[
    Entry {
        name: "strikes",
        value: "N",
        commands: &["play", "page", ""],
        help: "Wrong guesses to lose a round (classic: {classic}; play: {strikes})",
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
        help: "The same N gives the same order of puzzles",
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
        help: "Treat these as separate letters: n will not find ñ",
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
        help: "The page's title",
        set: |given, text| values::title(text).map(|title| given.page.title = title),
    },
    Entry {
        name: "language",
        value: "CODE",
        commands: PAGE,
        help: "The language of buttons and messages (default: the\nbrowser's): {languages}",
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
        help: "The phrases' language, for speech, such as en-GB",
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
