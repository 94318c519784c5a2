//! Tests on a pseudo-terminal. Each waits for a prompt before typing, so an unflushed prompt fails
//! the test.

use std::process::Command;

use crate::support::game;
use crate::support::pty::Session;

const PROMPT: &str = "Letter or phrase:";

fn start(arguments: &[&str], columns: u16, no_color: &str) -> Session {
    let mut command = Command::new(game());
    command.args(arguments).env("TERM", "xterm").env("NO_COLOR", no_color);
    Session::start(&mut command, columns)
}

fn without_colour(screen: &str) -> String {
    let mut parts = screen.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |plain, part| plain + part.split_once('m').unwrap().1)
}

#[test]
fn colour_adds_nothing_but_colour_and_ctrl_d_shows_the_score() {
    let [coloured, plain] = ["", "1"].map(|no_color| {
        let mut session = start(&["play", "--seed", "1", "--category", "food"], 80, no_color);
        let mut screen = String::new();
        for keys in ["o\n", "z\n", "\x04"] {
            screen += &session.read_until(PROMPT);
            screen += &session.read_until(" ");
            session.send(keys);
        }
        screen += &session.read_until("\nWon 0 of 0\n");
        assert!(session.child.wait().unwrap().success());
        screen
    });
    assert!(coloured.contains("\x1b[32mYes!") && coloured.contains("\x1b[31mNo Z."));
    assert!(plain.contains("Letter or phrase: o\nYes! O is there 3 times.\n"));
    assert_eq!(without_colour(&coloured), plain);
}

#[test]
fn the_board_has_the_width_of_the_terminal_and_the_style_is_reset_before_a_wait() {
    let mut session = start(&["play", "--category", "wide"], 40, "");
    let board = without_colour(&session.read_until(PROMPT));
    assert!(board.contains('_') && board.lines().all(|line| line.len() <= 40), "{board}");
    // Ctrl-C would otherwise leave the shell's prompt in the game's style.
    assert_eq!(session.read_until(" "), "\x1b[0m ");
}

#[test]
fn the_classic_game_shows_its_prompts_and_has_no_colour() {
    let mut session = start(&["--strikes", "1"], 80, "");
    let mut screen = session.read_until("Enter choice : ");
    session.send("1\n");
    screen += &session.read_until("Guess a letter : ");
    session.send("z\n");
    screen += &session.read_until("Game over\n\n");
    assert!(!screen.contains('\x1b'));
}
