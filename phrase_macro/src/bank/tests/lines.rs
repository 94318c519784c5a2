//! `phrase_bank!("words.txt", lines)`

use super::{Mode, read, utf16};

fn error(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref(), "b.csv", Mode::Lines).err().unwrap().message()
}

#[test]
fn every_line_is_a_phrase_whatever_it_looks_like() {
    let lines = [
        "<html>",
        "char *p[] = {\"a\"};",
        "# as typed",
        "#separator:tab",
        "phrase,clue",
        "// a",
        "/* b",
        "## c",
        "\"d\"",
        "1. e",
        ",,",
    ];
    for first in 0..lines.len() {
        let file = format!("\u{FEFF} {}\t\r\n", lines[first..].join(" \r\n\r\n"));
        let bank = read(file.as_bytes(), "b.csv", Mode::Lines).ok().unwrap();
        assert!(bank.puzzles.iter().map(|puzzle| &puzzle.phrase).eq(&lines[first..]), "{bank:?}");
        assert!(bank.notes.is_empty());
    }
}

#[test]
fn the_rules_hold_and_no_error_offers_a_setting() {
    let long = "a\n".repeat(20) + &"b".repeat(81);
    for (file, cause) in [
        ("Yo-yo\ncat", "contains a dash in position 3!!\nb.csv:1:3\n"),
        ("a - b\nc - d", "contains a dash in position 3!!\nb.csv:1:3\n"),
        (&long, "is 81 characters long; the limit is 80\nb.csv:21:81\n"),
        ("a\tb\nc\td", "contains a tab"),
        ("\n", "has no phrases"),
    ] {
        let error = error(file);
        assert!(error.contains(cause) && !error.contains('#'), "{error}");
    }
    assert!(error("# allow dashes\nYo-yo").starts_with("\"Yo-yo\" contains a dash"));
}

#[test]
fn only_utf8_is_read() {
    for file in [b"Caf\xE9".to_vec(), utf16("\u{FEFF}Café", u16::to_le_bytes)] {
        assert!(error(file).starts_with("line 1 of b.csv cannot be read as UTF-8 text\n"));
    }
}
