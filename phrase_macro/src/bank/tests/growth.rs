//! A list may grow: rows added at its end leave the earlier puzzles as they were, or the note shows
//! one that is now read differently.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::examples::{examples, root};
use super::invariants::offer;
use super::{Puzzle, Verbosity, read, seeded};

/// The name and the text of every example bank, and of every bank that a release was given.
fn banks() -> Vec<(String, String)> {
    let recorded = fs::read_dir(root().join("tests/releases/banks")).unwrap().map(Result::unwrap);
    let recorded = recorded
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()));
    let all = examples().into_iter().map(|(name, file, _)| (name, file)).chain(recorded);
    let mut banks: Vec<_> =
        all.filter_map(|(name, file)| Some((name, String::from_utf8(file).ok()?))).collect();
    banks.sort();
    banks
}

/// Whether the note quotes a line of the earlier file that has the puzzle, lists it as a category,
/// or previews it and offers its columns.
fn shows(note: &str, earlier_file: &str, Puzzle { phrase, .. }: &Puzzle) -> bool {
    let is_quoted = |(number, line): (usize, &str)| {
        line.contains(phrase) && note.contains(&format!("line {number}, \""))
    };
    let mut preview = note.lines().skip(2).take_while(|line| line.starts_with("        "));
    (1..).zip(earlier_file.lines()).any(is_quoted)
        || note.lines().any(|line| line.contains("The categories: ") && line.contains(phrase))
        || preview.any(|row| row.contains(phrase)) && !offer(note).is_empty()
}

#[test]
fn rows_added_to_any_example_change_no_earlier_puzzle_unsaid() {
    let (mut grown, mut changed, mut unsaid) = (0, 0, Vec::new());
    let mut runner = TestRunner::new(seeded(1));
    // Each added row is a plain word, or one more like a line of the file's second half.
    let additions = (vec((any::<bool>(), any::<Index>()), 1..12), 0..3);
    for (name, file) in banks() {
        let Ok(before) = read(file.as_bytes(), &name, Verbosity::Full) else { continue };
        let lines: Vec<&str> = file.lines().skip(file.lines().count() / 2).collect();
        for _ in 0..20 {
            let (rows, mix) = additions.new_tree(&mut runner).unwrap().current();
            let row = |((is_word, place), letter): (&(bool, Index), char)| match mix {
                0 | 1 if mix == 0 || *is_word => format!("word{letter}\n"),
                _ => format!("{}\n", place.get(&lines)),
            };
            let longer = format!(
                "{}\n{}",
                file.trim_end(),
                rows.iter().zip('a'..).map(row).collect::<String>()
            );
            let Ok(now) = read(longer.as_bytes(), &name, Verbosity::Full) else { continue };
            grown += 1;
            if now.puzzles.starts_with(&before.puzzles) {
                continue;
            }
            let note = now.note.unwrap_or_default();
            let mut lost =
                before.puzzles.iter().filter(|puzzle| !now.puzzles.contains(puzzle)).peekable();
            let found = now.puzzles.iter().filter(|puzzle| !before.puzzles.contains(puzzle));
            if lost.peek().is_some() {
                changed += 1;
                if !lost.chain(found).any(|puzzle| shows(&note, &file, puzzle)) {
                    unsaid.push(format!("{longer}{note}"));
                    break;
                }
            }
        }
    }
    assert!(unsaid.is_empty(), "{}", unsaid.join("\n\n"));
    assert!(grown > 3000 && changed > 100, "{changed} of {grown}");
}
