//! The named cases in `tests/banks`.
//!
//! A case starts with `==== NAME: what it shows`, and then has the bank's text, with `⇥` for a tab.
//! Its further parts each start with a line of their own:
//!
//! - `---- stops: ...` lists the faults and the question, and has the offered lines below it.
//! - `---- notes: ...` lists the notes of the build that succeeds.
//! - `---- gives` has the puzzles below it, with ` | ` between their parts. Where the bank stops,
//!   they are those that it gives with the offered lines at its top.

use std::fs;

use super::{Mode, answers, built, invariants, note_names, read, root, stops};

/// Gives each case's name, bank text and `----` sections.
pub fn all() -> Vec<[String; 3]> {
    let mut cases = Vec::new();
    for file in ["formats", "settings", "doubts"] {
        let text = fs::read_to_string(root().join(format!("tests/banks/{file}.txt"))).unwrap();
        for case in text.split("\n==== ").skip(1) {
            let (title, rest) = case.split_once('\n').unwrap();
            let (bank, parts) = rest.split_at(rest.find("\n---- ").expect(title) + 1);
            let name = title.split(':').next().unwrap();
            cases.push([name.to_owned(), bank.replace('⇥', "\t"), parts.to_owned()]);
        }
    }
    cases
}

/// Reads the bank, and writes the `----` sections that its case should have.
fn parts(name: &str, bank: &str) -> String {
    invariants::check(bank.as_bytes(), name);
    let (mut parts, mut offer) = (String::new(), String::new());
    if let Err(refusal) = read(bank.as_bytes(), name, Mode::Normal) {
        offer = invariants::offer(&refusal.message());
        parts = format!("---- stops: {}\n{offer}", stops(name, bank).join(", "));
        if offer.is_empty() {
            return parts;
        }
    }
    let bank = offer + bank;
    let notes = note_names(name, &bank);
    if !notes.is_empty() {
        parts.extend(["---- notes: ", &notes.join(", "), "\n"]);
    }
    parts + "---- gives\n" + &answers(&built(name, bank).puzzles).replace('\t', " | ")
}

#[test]
fn each_case_does_what_it_says() {
    let cases = all();
    assert!(cases.len() > 80, "the cases are missing");
    let wrong = cases.iter().filter_map(|[name, bank, expected]| {
        let actual = parts(name, bank);
        (actual.trim_end() != expected.trim_end()).then(|| format!("==== {name}\n{bank}{actual}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "These cases did this instead:\n{}", wrong.join("\n"));
}
