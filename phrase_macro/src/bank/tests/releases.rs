//! Today's reader against what each release made of the banks in `tests/releases`.

use std::fs;
use std::path::PathBuf;

use super::{answers, invariants, read, root};

fn folder() -> PathBuf {
    root().join("tests/releases")
}

/// Gives each release, a bank that it built, and what it made of that.
fn records() -> Vec<[String; 3]> {
    let mut records = Vec::new();
    for entry in fs::read_dir(folder()).unwrap().map(Result::unwrap) {
        let Ok(answers) = fs::read_to_string(entry.path().join("answers.txt")) else { continue };
        for section in format!("\n{answers}").split("\n== ").skip(1) {
            let (name, answers) = section.split_once('\n').unwrap();
            let release = entry.file_name().into_string().unwrap();
            let lines = answers.lines().flat_map(|line| [line.split_once(".\t").unwrap().1, "\n"]);
            records.push([release, name.to_owned(), lines.collect()]);
        }
    }
    records
}

/// Gives a bank's name, some releases, and the lines that keep what those made of it.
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

/// Gives the puzzles of a bank with the lines at its top, or the error.
fn with_lines(lines: &str, name: &str) -> Result<String, String> {
    let file = [lines.as_bytes(), &fs::read(folder().join("banks").join(name)).unwrap()].concat();
    read(&file, name, false).map(|bank| answers(&bank.puzzles)).map_err(|refusal| refusal.message())
}

/// Gives the puzzles of a bank as it is, or else with the lines that it is offered.
fn after_one_paste(name: &str) -> Option<String> {
    with_lines("", name).or_else(|error| with_lines(&invariants::offer(&error), name)).ok()
}

#[test]
fn a_bank_gives_what_it_gave_at_once_or_with_lines_at_its_top() {
    let (records, exceptions) = (records(), exceptions());
    assert!(records.len() > 700, "the records are missing");
    let (mut broken, mut excepted) = (Vec::new(), 0);
    for [release, name, recorded] in &records {
        let today = after_one_paste(name);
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
            Some(keep) => (with_lines(&format!("{keep}\n"), name).as_ref() != Ok(recorded))
                .then_some("is not kept by its lines"),
        };
        broken.extend(fault.map(|fault| format!("{name} of {release} {fault}")));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    let listed: usize = exceptions.iter().map(|[_, of, _]| of.split(' ').count()).sum();
    assert_eq!(excepted, listed, "an exception names no record");
}

#[test]
fn no_bank_of_the_last_release_builds_to_other_puzzles() {
    for [_, name, recorded] in records().iter().filter(|[release, ..]| release == "4bd7921") {
        assert!(with_lines("", name).ok().is_none_or(|today| today == *recorded), "{name}");
    }
}
