use std::fs;

use crate::support::builder::game_from_file;
use crate::support::fixtures::large;
use crate::support::stdout;

/// The reader's own tests read every example bank. This takes one all the way to the binary.
#[test]
fn a_saved_bank_gives_its_answers() {
    let game =
        game_from_file("bank.csv", b"phrase;clue\r\ncr\xE8me br\xFBl\xE9e;tr\xE8s sucr\xE9\r\n");
    assert_eq!(stdout(&game, "list --answers", ""), "1.\tcrème brûlée\ttrès sucré\n");
}

#[test]
fn the_binary_holds_a_phrase_once_and_the_file_not_at_all() {
    let binary = fs::read(large().1).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    let counts = ["in row 1234!", "Clue 1234!", "A private remark"];
    assert_eq!(counts.map(|text| binary.matches(text).count()), [1, 1, 0]);
}

#[test]
fn a_large_bank_at_an_awkward_path_keeps_its_order_and_its_clues() {
    let (rows, game) = large();
    let answers = stdout(&game, "list --answers", "");
    assert!(answers.split_inclusive('\n').map(|line| line.split_once(".\t").unwrap().1).eq(&rows));
    let menu = stdout(&game, "list", "");
    let line = |number| format!("{number}.\t---- -- --- -- ---- ------- -------, -- --- {number}!");
    assert!(menu.lines().eq((1..=rows.len()).map(line)));
}
