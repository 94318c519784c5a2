mod accounting;
mod cases;
mod declaration;
#[cfg(feature = "encodings")]
mod encodings;
mod gcc;
mod invariants;
mod lines;
mod list;
mod manual;
mod messages;
#[cfg(feature = "encodings")]
mod properties;
#[cfg(feature = "encodings")]
mod releases;
#[cfg(feature = "encodings")]
mod snapshots;
mod strict;
mod table;
mod utf8_only;

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

use super::model::characters::position;
use super::model::{FaultKind, Setting, line_number};
use super::{Bank, Mode, Puzzle, decode, outcome, read};

/// Runs `cases` cases if `THOROUGH` is set, as in `.ci/run`, and otherwise the first fifth of them.
fn seeded(cases: u32) -> Config {
    let cases = if std::env::var_os("THOROUGH").is_some() { cases } else { cases.div_ceil(5) };
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

#[track_caller]
fn built(name: &str, file: impl AsRef<[u8]>) -> Bank {
    invariants::check(file.as_ref(), name);
    read(file.as_ref(), name, Mode::Normal)
        .unwrap_or_else(|refusal| panic!("{}", refusal.message()))
}

/// Prints the puzzles as `list --answers` does, without the numbers.
fn answers(puzzles: &[Puzzle]) -> String {
    let line = |Puzzle { phrase, clue, category }: &Puzzle| {
        let [clue, category] = [clue, category].map(|text| text.as_deref().unwrap_or(""));
        [phrase, clue, category].join("\t").trim_end_matches('\t').to_owned() + "\n"
    };
    puzzles.iter().map(line).collect()
}

/// Gives each puzzle as `phrase => clue [category]`.
#[track_caller]
fn entries(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let entry = |Puzzle { phrase, clue, category }| {
        let clue = clue.map_or_else(String::new, |clue| format!(" => {clue}"));
        phrase + &clue + &category.map_or_else(String::new, |category| format!(" [{category}]"))
    };
    built(name, file).puzzles.into_iter().map(entry).collect()
}

#[track_caller]
fn error(name: &str, file: impl AsRef<[u8]>) -> String {
    invariants::check(file.as_ref(), name);
    read(file.as_ref(), name, Mode::Normal).expect_err("it builds").message()
}

/// Gives each fault as `line:column Kind`, and then the question in the same way.
#[track_caller]
fn stops(name: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    invariants::check(file.as_ref(), name);
    let refusal = read(file.as_ref(), name, Mode::Normal).expect_err("it builds");
    let text = &refusal.document.text;
    let at = |offset: usize, kind: &str| {
        let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].split('\n').next().unwrap();
        format!("{}:{} {kind}", line_number(text, offset), position(line, offset - start))
    };
    let faults = refusal.outcome.verdict.faults.iter().map(|fault| match &fault.kind {
        FaultKind::File(kind) => variant(kind),
        FaultKind::Syntax(kind) => at(fault.offset, &variant(kind)),
        FaultKind::Setting(kind) => at(fault.offset, &variant(kind)),
        kind => at(fault.offset, &variant(kind)),
    });
    let doubt = refusal.outcome.doubt.as_ref();
    faults.chain(doubt.map(|doubt| at(doubt.offset, &variant(&doubt.question)))).collect()
}

/// Gives the kinds of note that a bank gets, and checks that each is printed.
fn note_names(name: &str, file: &str) -> Vec<String> {
    let outcome = outcome(&decode::decode(file.as_bytes(), name, Mode::Normal).0, &[]);
    let faulty = (!outcome.verdict.faulty_rows.is_empty()).then(|| "Faulty".to_owned());
    let names: Vec<String> = faulty.into_iter().chain(outcome.notes.iter().map(variant)).collect();
    assert_eq!(built(name, file).notes.len(), names.len());
    names
}

fn variant(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
