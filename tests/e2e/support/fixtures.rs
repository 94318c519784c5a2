//! The few banks that most tests share, since each costs a run of the compiler.

use std::path::PathBuf;

use super::builder::{game, game_from_file};

pub const LONG_CLUE: &str = "A clue that goes on and on, and on and on, and then on and on once more, \
    and is still not at its end. 長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長";

/// A test chooses its phrases with `--category`.
pub fn by_category() -> PathBuf {
    let wide = wide_phrases().map(|phrase| format!("{phrase};{LONG_CLUE};{}", phrase.len()));
    let rows = [
        "phrase;clue;category",
        "Top dog;</script><!--;Pets",
        "Hot potato;A secret clue;Food",
        "Hot dog;;Pets",
        "Ant;Small;Insects",
        "el año;Year;Spanish",
        "Ant;Busy;Workers",
        "Hot dog;;Snacks",
        "1999;;Gifts",
        "Ten;;Gifts",
        "(to) run;rennen;Words",
        "fast;;Words",
    ];
    game(&[rows.join("\n"), wide.join("\n")].join("\n"))
}

/// Each is in a category that is named by its length in bytes.
pub fn wide_phrases() -> [String; 3] {
    ["Seventy ".repeat(8) + "and nine", "w".repeat(80), "猫".repeat(45)]
}

pub fn one_phrase() -> PathBuf {
    game("phrase\tclue\nSüße Tee, 2 go!\tA well-known drink")
}

/// Gives the rows of a bank that is larger than a pipe holds, and its game. The file has an awkward
/// path, and a comment.
pub fn large() -> (Vec<String>, PathBuf) {
    let row = |number: usize| {
        let clue = if number % 7 == 3 { String::new() } else { format!("\tClue {number}!") };
        format!("This is one of many unusual phrases, in row {number}!{clue}\n")
    };
    let rows: Vec<String> = (1..=2001).map(row).collect();
    let bank = format!("# A private remark\nphrase\tclue\n{}", rows.concat());
    (rows, game_from_file(r"My banks (2)\née 猫/new {1} #$.txt", bank.as_bytes()))
}
