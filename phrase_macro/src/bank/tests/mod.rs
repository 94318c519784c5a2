mod conventions;
mod declaration;
mod encodings;
mod examples;
mod gcc;
mod growth;
mod guesses;
mod invariants;
mod layouts;
mod list;
mod messages;
mod near_misses;
mod offers;
mod one_paste;
mod properties;
mod releases;
mod settings;
mod snapshots;
mod table;

use std::fmt::Write;

use proptest::test_runner::{Config, RngSeed};

use super::{Puzzle, Verbosity, read};

/// A short name for each kind of fault, and words that only its cause has.
const KINDS: &[(&str, &str)] = &[
    ("Dash", "contains a dash"),
    ("TooLong", "characters long"),
    ("Invisible", ") in position"),
    ("Empty", "has no phrases"),
    ("OpenComment", "comment is never closed"),
    ("CodeFence", "code fence"),
    ("Undecodable", "cannot be read as"),
    ("ExtraCell", "more cells than"),
    ("ClueWithoutPhrase", "clue has no phrase"),
    ("OpenQuote", "cell is never closed"),
    ("PartlyQuoted", "only part of"),
    ("SecondHeader", "second header"),
    ("LateHeader", "rows above it"),
    ("Json", "looks like JSON"),
    ("NoColumn", "cannot be followed"),
    ("Contradiction", "contradicts"),
    ("StrayLine", "stray text"),
    ("BadStart", "does not start as"),
    ("MissingComma", "no comma"),
    ("ExtraComma", "before this comma"),
    ("AfterCloser", "comes after the closing"),
    ("CurlyQuote", "curly quote"),
    ("InnerQuote", "quote ends the phrase"),
    ("OpenQuote", "no closing double quote"),
    ("NotQuoted", "not in double quotes"),
    ("NotComma", "should stand here"),
    ("BadEscape", "valid C escape"),
    ("EscapeNotUtf8", "escapes spell"),
    ("Directive", "a # line"),
    ("InnerBrace", "more braces"),
    ("MissingBrace", "phrases is never closed"),
    ("MissingSemicolon", "no semicolon"),
    ("TextAfterEnd", "text after the closing"),
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn bank(name: &str, file: impl AsRef<[u8]>) -> Vec<Puzzle> {
    invariants::check(file.as_ref(), name);
    match read(file.as_ref(), name, Verbosity::Full) {
        Ok(bank) => bank.puzzles,
        Err(error) => panic!("{error}"),
    }
}

/// Prints the puzzles as `list --answers` does.
fn answers(puzzles: &[Puzzle]) -> String {
    let mut answers = String::new();
    for (number, Puzzle { phrase, clue, category }) in (1..).zip(puzzles) {
        let [clue, category] = [clue, category].map(|text| text.as_deref().unwrap_or(""));
        let line = format!("{number}.\t{phrase}\t{clue}\t{category}");
        writeln!(answers, "{}", line.trim_end_matches('\t')).unwrap();
    }
    answers
}

/// Each entry as `phrase => clue [category]`.
#[track_caller]
fn entries(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let entry = |Puzzle { phrase, clue, category }| {
        let clue = clue.map_or_else(String::new, |clue| format!(" => {clue}"));
        phrase + &clue + &category.map_or_else(String::new, |category| format!(" [{category}]"))
    };
    bank(name, file).into_iter().map(entry).collect()
}

#[track_caller]
fn note(name: &str, file: impl AsRef<[u8]>) -> Option<String> {
    read(file.as_ref(), name, Verbosity::Full).unwrap().note
}

/// The entries of a bank whose note holds `words`.
#[track_caller]
fn noted(name: &str, file: impl AsRef<[u8]>, words: &str) -> Vec<String> {
    let note = note(name, &file).unwrap_or_default();
    assert!(
        note.starts_with(&format!("note: {name}: ")) && note.contains(words),
        "{words}: {note}"
    );
    entries(name, file)
}

#[track_caller]
fn error(name: &str, file: impl AsRef<[u8]>) -> String {
    invariants::check(file.as_ref(), name);
    read(file.as_ref(), name, Verbosity::Full).unwrap_err()
}

/// Each fault as `line:column Kind`, with the place as the message prints it.
#[track_caller]
fn faults(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let error = error(name, file);
    let kind = |cause: &str| KINDS.iter().find(|(_, words)| cause.contains(words)).expect(cause).0;
    let mut places = invariants::places(&error, name);
    if places.is_empty() {
        return vec![kind(error.lines().next().unwrap()).to_owned()];
    }
    places.sort_by_key(|&(line, column, _)| (line, column));
    places.iter().map(|(line, column, cause)| format!("{line}:{column} {}", kind(cause))).collect()
}

#[track_caller]
fn stays_as_typed(file: &str) {
    assert_eq!(entries("b.txt", file), file.lines().collect::<Vec<_>>());
}

/// The file below the lines that its error offers.
#[track_caller]
fn with_offer(name: &str, file: &str) -> String {
    let offer = invariants::offer(&error(name, file));
    assert!(!offer.is_empty(), "no offer");
    offer + file
}

/// The setting that a message names in the sentence that has `words`.
#[track_caller]
fn named_setting(message: &str, words: &str) -> String {
    let after = message.split_once(words).unwrap_or_else(|| panic!("{words}: {message}")).1;
    format!("# {}\n", after.split_once(": # ").unwrap().1.lines().next().unwrap())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
