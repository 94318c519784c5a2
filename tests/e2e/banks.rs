use std::fs;

use crate::support::builder::{game, game_from_file};
use crate::support::stdout;

#[test]
fn saved_banks_give_their_answers() {
    for name in ["course.txt", "excel-unicode.txt", "notepad.txt", "sheet.csv"] {
        let game = game_from_file(name, &fs::read(format!("tests/banks/{name}")).unwrap());
        let answers = fs::read_to_string(format!("tests/banks/{name}.answers")).unwrap();
        assert_eq!(stdout(&game, "list --answers", ""), answers);
    }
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
