use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::builder::game;
use crate::support::fixtures::large;
use crate::support::{run, stdout, text};

fn classic() -> PathBuf {
    game(include_str!("../transcripts/bank.txt"))
}

fn transcript(name: &str, ending: &str) -> String {
    fs::read_to_string(format!("tests/transcripts/{name}.{ending}")).unwrap()
}

#[test]
fn games_match_their_transcripts() {
    for name in
        ["win", "loss", "invalid-choices", "repeats", "no-letters", "accents", "five-strikes"]
    {
        let arguments = if name == "five-strikes" { "--strikes 5" } else { "--strikes 3" };
        assert_eq!(stdout(&classic(), arguments, transcript(name, "in")), transcript(name, "out"));
    }
}

#[test]
fn the_layout_of_the_input_does_not_matter() {
    for input in ["3 rOckpaeis", "\u{FEFF}\r\n +03\r\n\tr O\r\n\r\nck p\r\naeis and more"] {
        assert_eq!(stdout(&classic(), "--strikes 3", input), transcript("win", "out"));
    }
}

#[test]
fn an_unusable_line_costs_nothing_and_brings_no_prompt() {
    let input = [b"\x1b[A\n2\nw\nz\xff\n", "z".repeat(4097).as_bytes(), b"\nzqx"].concat();
    let output = run(&classic(), "--strikes 3", input);
    assert_eq!(text(&output.stdout), transcript("loss", "out"));
    assert_eq!((output.status.code(), text(&output.stderr).lines().count()), (Some(0), 3));
}

#[test]
fn the_end_of_input_is_one_line_and_exit_1() {
    let output = run(&classic(), "--strikes 3", transcript("end-of-input", "in"));
    assert_eq!(text(&output.stdout), transcript("end-of-input", "out"));
    assert_eq!(text(&output.stderr), "three-strikes: the input ended before the game did\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_closed_stdout_ends_every_command_quietly() {
    // It is still writing when the pipe closes.
    let game = large().1;
    for arguments in [&[][..], &["list"], &["list", "--answers"], &["play"]] {
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, "\n".repeat(5000)).unwrap();
        let mut child = Command::new(&game)
            .args(arguments)
            .stdin(input.reopen().unwrap())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_not_passed_over() {
    let full = fs::File::create("/dev/full").unwrap();
    let output = Command::new(classic()).arg("list").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).contains("No space left"));
}

#[test]
fn list_prints_the_menu() {
    let menu = stdout(&classic(), "list", "");
    assert!(transcript("win", "out").contains(&format!("menu\n\n{menu}\nEnter choice")));
}

#[test]
fn help_and_version_go_to_stdout() {
    assert!(stdout(&classic(), "--help", "").contains("Examples:\n  three-strikes play"));
    let version = concat!("three-strikes ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(stdout(&classic(), "--version", ""), version);
}

#[test]
fn a_wrong_argument_is_named_with_exit_2() {
    let output = run(&classic(), "--strikes 0", "");
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
    assert!(text(&output.stderr).contains("--strikes needs a whole number from 1, not \"0\""));
}
