//! Today's reader against what each release made of the banks in `tests/releases`.

use std::fs;
use std::path::PathBuf;

use super::{Verbosity, answers, read};
use crate::bank::Bank;

fn folder() -> PathBuf {
    super::examples::root().join("tests/releases")
}

/// Each release, a bank that it built, and what it printed for `list --answers`.
fn records() -> Vec<[String; 3]> {
    let mut records = Vec::new();
    for entry in fs::read_dir(folder()).unwrap().map(Result::unwrap) {
        let Ok(answers) = fs::read_to_string(entry.path().join("answers.txt")) else { continue };
        for section in format!("\n{answers}").split("\n== ").skip(1) {
            let (name, answers) = section.split_once('\n').unwrap();
            let release = entry.file_name().into_string().unwrap();
            records.push([release, name.to_owned(), answers.trim_end_matches('\n').to_owned()]);
        }
    }
    records
}

/// The releases that misread a bank, its name, and the lines that keep their phrases.
fn corrections() -> Vec<[String; 3]> {
    let table = fs::read_to_string(folder().join("corrected.txt")).unwrap();
    let correction = |line: &str| match line.split(" | ").map(str::trim).collect::<Vec<_>>()[..] {
        [name, releases, keep, _reason] => {
            [releases, name, &keep.replace("<TAB>", "\t")].map(str::to_owned)
        }
        _ => panic!("{line}"),
    };
    table.lines().filter(|line| !line.starts_with('#')).map(correction).collect()
}

fn has_every_phrase(bank: &Bank, answers: &str) -> bool {
    let mut phrases = answers.lines().map(|line| line.split('\t').nth(1).unwrap());
    phrases.all(|phrase| bank.puzzles.iter().any(|puzzle| puzzle.phrase == phrase))
}

#[test]
fn a_bank_reads_as_it_did_or_is_corrected_aloud_and_can_be_kept() {
    let (records, corrections) = (records(), corrections());
    assert!(records.len() > 200, "the records are missing");
    let (mut broken, mut corrected) = (Vec::new(), 0);
    for [release, name, recorded] in &records {
        let file = fs::read(folder().join("banks").join(name)).unwrap();
        let today = read(&file, name, Verbosity::Full);
        let is_same = today
            .as_ref()
            .is_ok_and(|bank| answers(&bank.puzzles).trim_end_matches('\n') == recorded);
        let correction =
            corrections.iter().find(|[of, bank, _]| bank == name && of.contains(release));
        let mut fail = |why: &str| broken.push(format!("{name} of {release} {why}"));
        let Some([.., keep]) = correction else {
            if !is_same {
                fail("has changed");
            }
            continue;
        };
        corrected += 1;
        if is_same {
            fail("needs no correction");
        } else if today.as_ref().is_ok_and(|bank| bank.note.is_none()) {
            fail("has changed in silence");
        }
        let kept = read(&[keep.as_bytes(), b"\n", &file].concat(), name, Verbosity::Full);
        let is_kept = match &**keep {
            "-" => today.is_ok_and(|bank| has_every_phrase(&bank, recorded)),
            _ => kept.is_ok_and(|bank| answers(&bank.puzzles).trim_end_matches('\n') == recorded),
        };
        if !is_kept {
            fail("is not kept by its lines");
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    let listed: usize = corrections.iter().map(|[of, ..]| of.split(' ').count()).sum();
    assert_eq!(corrected, listed, "a correction names no record");
}
