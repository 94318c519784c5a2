//! Checks that the banks in `tests/releases` still give the puzzles that earlier releases gave.

use std::fs;
use std::path::PathBuf;

use super::{Mode, Setting, answers, invariants, read, root};
use crate::bank::model::Offer;

const LAST_RELEASE: &str = "706a8ca";

fn folder() -> PathBuf {
    root().join("tests/releases")
}

/// A bank, and what a release that built it made of it.
struct Record {
    name: String,
    file: Vec<u8>,
    release: String,
    answers: String,
}

fn records() -> Vec<Record> {
    let text = fs::read_to_string(folder().join("banks.txt")).unwrap().replace('⇥', "\t");
    let mut records = Vec::new();
    for case in text.split("\n\n==== ").skip(1) {
        let mut parts = case.trim_end_matches('\n').split("\n---- ");
        let first = parts.next().unwrap();
        let (name, file) = match first.split_once('\n') {
            Some((name, text)) => (name, format!("{text}\n").into_bytes()),
            None => (first, fs::read(folder().join("banks").join(first)).unwrap()),
        };
        for (releases, answers) in parts.map(|part| part.split_once('\n').unwrap()) {
            records.extend(releases.split(' ').map(|release| Record {
                name: name.to_owned(),
                file: file.clone(),
                release: release.to_owned(),
                answers: format!("{answers}\n"),
            }));
        }
    }
    records
}

/// Gives the known changes: a bank's name, the releases that read it differently, and the settings
/// that restore their result.
fn exceptions() -> Vec<[String; 3]> {
    let table = fs::read_to_string(folder().join("exceptions.txt")).unwrap();
    let exception = |line: &str| match line.split(" | ").map(str::trim).collect::<Vec<_>>()[..] {
        [name, releases, keep, _reason] => {
            [name, releases, &keep.replace('⇥', "\t").replace('⏎', "\n")].map(str::to_owned)
        }
        _ => panic!("{line}"),
    };
    table.lines().filter(|line| !line.starts_with('#')).map(exception).collect()
}

impl Record {
    /// Gives today's puzzles of the bank with the lines at its top, or the error.
    fn with_lines(&self, lines: &str) -> Result<String, String> {
        let bank = read(&[lines.as_bytes(), &self.file].concat(), &self.name, Mode::Normal);
        bank.map(|bank| answers(&bank.puzzles)).map_err(|refusal| refusal.message())
    }

    /// Gives the bank's current puzzles, with the suggested settings pasted if it needs them. For a
    /// question about a typo, the setting that keeps the rows is used.
    fn after_one_paste(&self) -> Option<String> {
        let Err(refusal) = read(&self.file, &self.name, Mode::Normal) else {
            return self.with_lines("").ok();
        };
        let Offer { settings, keep, .. } = refusal.offer();
        let lines =
            if settings.is_empty() && keep == [Setting::RowsAsTyped] { keep } else { settings };
        self.with_lines(
            &lines.iter().flat_map(|line| [line.to_string(), "\n".into()]).collect::<String>(),
        )
        .ok()
    }
}

#[test]
fn a_bank_gives_what_it_gave_at_once_or_with_lines_at_its_top() {
    let (records, exceptions) = (records(), exceptions());
    assert!(records.len() > 700, "the records are missing");
    let (mut broken, mut excepted) = (Vec::new(), 0);
    for record in &records {
        let Record { name, release, answers: recorded, .. } = record;
        let today = record.after_one_paste();
        let exception =
            exceptions.iter().find(|[bank, of, _]| bank == name && of.contains(release));
        excepted += usize::from(exception.is_some());
        let has_every_phrase = |today: &String| {
            let phrase = |line: &str| line.split('\t').next().map(str::to_owned);
            recorded.lines().all(|line| today.lines().any(|other| phrase(other) == phrase(line)))
        };
        let fault = match exception.map(|[.., keep]| &**keep) {
            None => (today.as_ref() != Some(recorded)).then_some("has changed"),
            Some(_) if today.as_ref() == Some(recorded) => Some("needs no exception"),
            Some("-") => (!today.as_ref().is_some_and(has_every_phrase)).then_some("lost a phrase"),
            Some(keep) => (record.with_lines(&format!("{keep}\n")).as_ref() != Ok(recorded))
                .then_some("is not kept by its lines"),
        };
        broken.extend(fault.map(|fault| format!("{name} of {release} {fault}")));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    let listed: usize = exceptions.iter().map(|[_, of, _]| of.split(' ').count()).sum();
    assert_eq!(excepted, listed, "an exception names no record");
}

/// The changelog lists each kind of bank that is now read differently.
#[test]
fn only_these_banks_of_the_last_release_build_to_other_puzzles() {
    let has_changed = |record: &Record| {
        record.release == LAST_RELEASE
            && record.with_lines("").is_ok_and(|today| today != record.answers)
    };
    let changed: Vec<String> =
        records().into_iter().filter(has_changed).map(|record| record.name).collect();
    assert_eq!(
        changed,
        [
            "prices.txt",
            "points.txt",
            "short-languages.txt",
            "ruled.md",
            "own-name-of-a-language.txt"
        ]
    );
}

#[test]
fn every_line_of_a_recorded_bank_is_accounted_for() {
    let mut records = records();
    records.dedup_by(|one, other| one.name == other.name);
    for Record { name, file, .. } in records {
        invariants::check(&file, &name);
    }
}
