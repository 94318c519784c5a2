//! Each read here waits for a prompt before it types, so a prompt that is held back fails.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::tcgetattr;
use unicode_width::UnicodeWidthStr;

use crate::support::fixtures::{LONG_CLUE, by_category, wide_phrases};
use crate::support::pty::Session;

const PROMPT: &str = "Letter or phrase:";

fn start(arguments: &[&str], columns: u16, no_color: &str) -> Session {
    let mut command = Command::new(by_category());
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
fn everything_fits_the_width_and_nothing_is_lost() {
    for phrase in wide_phrases() {
        for columns in [40, 80] {
            let mut session =
                start(&["play", "--category", &phrase.len().to_string()], columns, "");
            let board = without_colour(&session.read_until(PROMPT));
            session.send(&format!("{phrase}\n"));
            session.read_until("You got it!");
            let ending = without_colour(&session.read_until("Won 1 of 1"));
            for line in board.lines().chain(ending.lines()) {
                assert!(line.width() <= columns.into(), "{line:?} is wider than {columns}");
            }
            let squeezed = |text: &str| text.replace([' ', '\n'], "");
            assert!(squeezed(&board).contains(&squeezed(LONG_CLUE)));
            assert!(squeezed(&ending).contains(&squeezed(&phrase)));

            // Words end at a wide gap or at a line's end, unless a dash says that they go on.
            let rows: Vec<&str> =
                board.lines().filter(|line| line.contains('_')).map(str::trim).collect();
            let puzzle = rows.join("    ").replace("-    ", "");
            let lengths: Vec<usize> =
                puzzle.split("    ").map(|word| word.matches('_').count()).collect();
            assert_eq!(
                lengths,
                phrase.split(' ').map(|word| word.chars().count()).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn a_signal_finds_the_terminal_as_it_was() {
    let mut untouched = Session::start(&mut Command::new("true"), 80);
    untouched.child.wait().unwrap();
    let mut session = start(&["play"], 80, "");
    session.read_until(PROMPT);
    assert_eq!(session.read_until(" "), "\x1b[0m ", "the style is reset before the wait");
    // A shell makes its background jobs ignore Ctrl-C's signal, and the game catches neither.
    kill_process(Pid::from_child(&session.child), Signal::TERM).unwrap();
    assert!(!session.child.wait().unwrap().success());
    let modes = |session: &Session| tcgetattr(&session.terminal).unwrap().local_modes;
    assert_eq!(modes(&session), modes(&untouched));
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
