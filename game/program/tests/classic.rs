use std::fs;

use super::{run, stdout};

const BANK: &str = include_str!("../../../tests/transcripts/bank.txt");

fn transcript(name: &str, ending: &str) -> String {
    fs::read_to_string(format!("tests/transcripts/{name}.{ending}")).unwrap()
}

#[test]
fn games_match_their_transcripts() {
    for name in
        ["win", "loss", "invalid-choices", "repeats", "no-letters", "accents", "five-strikes"]
    {
        let arguments = if name == "five-strikes" { "--strikes 5" } else { "" };
        assert_eq!(stdout(BANK, arguments, transcript(name, "in")), transcript(name, "out"));
    }
}

#[test]
fn the_layout_of_the_input_does_not_matter() {
    for input in ["3 rOckpaeis", "\u{FEFF}\r\n +03\r\n\tr O\r\n\r\nck p\r\naeis and more"] {
        assert_eq!(stdout(BANK, "", input), transcript("win", "out"));
    }
}

#[test]
fn an_unusable_line_costs_nothing_and_brings_no_prompt() {
    let input = [b"\x1b[A\n2\nw\nz\xff\n", "z".repeat(4097).as_bytes(), b"\nzqx"].concat();
    let output = run(BANK, "", input);
    assert_eq!(output.stdout, transcript("loss", "out"));
    assert_eq!((output.code, output.stderr.lines().count()), (0, 3));
}

#[test]
fn the_end_of_input_is_one_line_and_exit_1() {
    let output = run(BANK, "", transcript("end-of-input", "in"));
    assert_eq!(output.stdout, transcript("end-of-input", "out"));
    assert_eq!(output.stderr, "three-strikes: the input ended before the game did\n");
    assert_eq!(output.code, 1);
}

#[test]
fn list_prints_the_menu() {
    let menu = stdout(BANK, "list", "");
    assert!(transcript("win", "out").contains(&format!("menu\n\n{menu}\nEnter choice")));
}

#[test]
fn help_and_version_go_to_stdout() {
    assert!(stdout(BANK, "--help", "").contains("Examples:\n  three-strikes play"));
    let version = concat!("three-strikes ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(stdout(BANK, "--version", ""), version);
}

#[test]
fn a_wrong_argument_is_named_with_exit_2() {
    let output = run(BANK, "--strikes 0", "");
    assert_eq!((output.code, &*output.stdout), (2, ""));
    assert!(output.stderr.contains("--strikes needs a whole number from 1, not \"0\""));
}

#[test]
fn the_manual_shows_a_real_classic_game() {
    let page = fs::read_to_string("docs/games.md").unwrap();
    let block = |name: &str| -> Vec<&str> {
        let after = page.split_once(&format!("<!-- {name} -->\n")).expect(name).1;
        after.lines().skip(1).take_while(|line| *line != "```").collect()
    };
    let typed = ["2", "e", "x", "b"];
    let mut screen = stdout(&block("classic bank").join("\n"), "", typed.join("\n"));
    for entry in typed {
        screen = screen.replacen(" : \n", &format!(" : {entry}\n\n"), 1);
    }
    assert_eq!(block("classic game"), screen.trim().lines().map(str::trim_end).collect::<Vec<_>>());
}
