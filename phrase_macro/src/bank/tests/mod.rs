mod declaration;
mod encodings;
mod gcc;
mod invariants;
mod list;
mod messages;
mod properties;
mod table;

use proptest::test_runner::{Config, RngSeed};

use super::problem::Problem;
use super::{Bank, Detail, read};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn bank(name: &str, file: impl AsRef<[u8]>) -> Bank {
    match read(file.as_ref(), name, Detail::EveryFault) {
        Ok(bank) => bank,
        Err(refusal) => panic!("{}", refusal.messages().join("\n")),
    }
}

/// Each entry as `phrase` or `phrase => clue`.
#[track_caller]
fn entries(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let bank = bank(name, file);
    let entry = |(phrase, clue): (&str, Option<&str>)| {
        clue.map_or_else(|| phrase.to_owned(), |clue| format!("{phrase} => {clue}"))
    };
    bank.phrases().zip(bank.clues()).map(entry).collect()
}

#[track_caller]
fn messages(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    invariants::check(file.as_ref(), name);
    read(file.as_ref(), name, Detail::EveryFault).unwrap_err().messages()
}

/// Each fault as `line:column Kind`, with the place as the message prints it.
#[track_caller]
fn faults(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let refusal = read(file.as_ref(), name, Detail::EveryFault).unwrap_err();
    let summary = |(problem, message): (&Problem, String)| {
        let kind = match problem {
            Problem::Table(problem) => format!("{problem:?}"),
            Problem::C(problem) => format!("{problem:?}"),
            Problem::Encoding(encoding) => format!("{encoding:?}"),
            other => format!("{other:?}"),
        };
        let kind = kind.split([' ', '(']).next().unwrap();
        match invariants::place(&message, name) {
            Some((line, column)) => format!("{line}:{column} {kind}"),
            None => kind.to_owned(),
        }
    };
    let problems = refusal.faults.shown.iter().map(|fault| &fault.problem);
    problems.zip(messages(name, file)).map(summary).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
