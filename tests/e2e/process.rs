//! The binary as a process: what it holds, its streams, its exit codes and its limits.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{ROWS, game, text};

#[test]
fn the_binary_holds_a_phrase_once_and_the_file_not_at_all() {
    let binary = fs::read(game()).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    let counts = ["in row 1234!", "Clue 1234!", "A private remark"];
    assert_eq!(counts.map(|text| binary.matches(text).count()), [1, 1, 0]);
}

#[test]
fn a_large_bank_at_an_awkward_path_keeps_its_order_its_clues_and_its_categories() {
    let output = Command::new(game()).args(["list", "--answers"]).output().unwrap();
    assert!(text(&output.stdout).lines().map(|line| line.split_once(".\t").unwrap().1).eq(&*ROWS));
}

#[test]
fn the_exit_code_reaches_the_shell() {
    let code =
        |arguments: &[&str]| Command::new(game()).args(arguments).output().unwrap().status.code();
    assert_eq!([code(&["--version"]), code(&[]), code(&["paly"])], [0, 1, 2].map(Some));
}

#[test]
fn a_closed_stdout_ends_every_command_quietly() {
    // The bank is so large that the game is still writing when the pipe closes.
    for arguments in [&[][..], &["list"], &["list", "--answers"], &["play"]] {
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, "\n".repeat(5000)).unwrap();
        let mut child = Command::new(game())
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
mod limits {
    use super::*;

    /// In the script, `$0` is the game.
    fn shell(script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(game());
        shell
    }

    #[test]
    fn a_full_disk_is_not_passed_over() {
        let output = shell(r#""$0" list >/dev/full"#).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(text(&output.stderr).contains("No space left"));
    }

    #[test]
    fn a_100_mb_line_is_skipped_without_being_held() {
        let script = r#"ulimit -v 50000; { head -c 100000000 /dev/zero | tr '\0' z; printf '\nhot potato'; } |
                        "$0" play --category food --strikes 1"#;
        let output = shell(script).output().unwrap();
        assert_eq!(text(&output.stderr), "Line ignored: it is over 4 KiB long.\n");
        assert!(text(&output.stdout).ends_with("\nWon 1 of 1\n"));
    }

    #[test]
    fn a_write_that_fails_halfway_keeps_the_earlier_page() {
        let folder = tempfile::tempdir().unwrap();
        let script = r#""$0" page --category food --title Earlier; trap '' XFSZ; ulimit -f 8; "$0" page --category food"#;
        assert_eq!(shell(script).current_dir(&folder).output().unwrap().status.code(), Some(1));
        let page = fs::read_to_string(folder.path().join("three-strikes.html")).unwrap();
        assert!(page.contains("<title>Earlier") && page.ends_with("</html>\n"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
