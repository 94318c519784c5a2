use std::fs;

use crate::support::builder::{cargo, game, game_from_file};
use crate::support::project::with_copy;
use crate::support::{stdout, text};

/// The reader's own tests read every example bank. This takes one all the way to the binary.
#[test]
fn a_saved_bank_gives_its_answers() {
    let bank = "tests/banks/windows-1252.csv";
    let game = game_from_file("bank.csv", &fs::read(bank).unwrap());
    assert_eq!(
        stdout(&game, "list --answers", ""),
        fs::read_to_string(format!("{bank}.answers")).unwrap()
    );
}

#[test]
fn the_note_comes_once_and_is_no_warning_and_a_plain_bank_has_none() {
    with_copy(|project| {
        let main = project.join("game/main.rs");
        fs::write(&main, format!("#![deny(warnings)]\n{}", fs::read_to_string(&main).unwrap()))
            .unwrap();
        for (bank, notes) in [("Word,Meaning\nTop dog,Boss", 1), ("Top dog", 0)] {
            fs::write(project.join("PhraseBank.txt"), bank).unwrap();
            let output = cargo(project, "build").output().unwrap();
            assert!(output.status.success(), "{output:?}");
            assert_eq!(
                text(&output.stderr).matches("\nnote: PhraseBank.txt: 1 puzzle").count(),
                notes
            );
        }
    });
}

#[test]
fn a_path_may_hold_spaces_backslashes_and_any_script() {
    let game = game_from_file(r"My banks (2)\née 猫/new {1} #$.txt", b"Top dog");
    assert_eq!(stdout(&game, "list --answers", ""), "1.\tTop dog\n");
}

#[test]
fn the_binary_holds_a_phrase_once_and_the_file_not_at_all() {
    let binary =
        fs::read(game("# A private remark\nAn unusual phrase\tAn unusual clue\n")).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    let counts = ["An unusual phrase", "An unusual clue", "A private remark"];
    assert_eq!(counts.map(|text| binary.matches(text).count()), [1, 1, 0]);
}

#[test]
fn a_large_bank_keeps_its_order_and_its_clues() {
    for count in [1000, 2001] {
        let clue = |number: usize| {
            if number % 7 == 3 { String::new() } else { format!("\tClue {number}") }
        };
        let rows: Vec<String> =
            (1..=count).map(|number| format!("Row {number}{}\n", clue(number))).collect();
        let answers = stdout(&game(&rows.concat()), "list --answers", "");
        assert!(
            answers.split_inclusive('\n').map(|line| line.split_once(".\t").unwrap().1).eq(&rows)
        );
        let menu = stdout(&game(&rows.concat()), "list", "");
        assert!(menu.lines().eq((1..=count).map(|number| format!("{number}.\t--- {number}"))));
    }
}
