pub mod builder;
pub mod fixtures;
pub mod project;
#[cfg(unix)]
pub mod pty;

use std::path::Path;
use std::process::Output;
use std::time::Duration;

/// Runs a game to its end. The time limit only turns a hang into a failure.
pub fn run(game: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    assert_cmd::Command::new(game)
        .args(arguments.split_whitespace())
        .env("CLICOLOR_FORCE", "1")
        .write_stdin(input)
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap()
}

/// What a game prints, given that it exits with 0 and has nothing to say on stderr.
#[track_caller]
pub fn stdout(game: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let output = run(game, arguments, input);
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    text(&output.stdout).to_owned()
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}
