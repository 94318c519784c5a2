//! The manual's examples are what the product really does.

use std::fs;

use crate::support::builder::{cargo, game};
use crate::support::project::with_copy;
use crate::support::{stdout, text};

/// The code block that follows the comment `<!-- name -->`.
fn block(file: &str, name: &str) -> String {
    let page = fs::read_to_string(file).unwrap();
    let after = page.split_once(&format!("<!-- {name} -->\n")).expect(name).1;
    let lines = after.lines().skip(1).take_while(|line| *line != "```");
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn the_manual_shows_a_real_classic_game() {
    let typed = ["2", "e", "x", "b"];
    let mut screen =
        stdout(&game(&block("docs/games.md", "classic bank")), "--strikes 3", typed.join("\n"));
    for entry in typed {
        screen = screen.replacen(" : \n", &format!(" : {entry}\n\n"), 1);
    }
    let lines: Vec<&str> = screen.trim().lines().map(str::trim_end).collect();
    assert_eq!(block("docs/games.md", "classic game").lines().collect::<Vec<_>>(), lines);
}

#[test]
fn the_readme_shows_a_real_compile_error() {
    with_copy(|project| {
        fs::write(project.join("PhraseBank.txt"), "Top dog\nMerry-go-round").unwrap();
        let output = cargo(project, "run").output().unwrap();
        let shown = block("README.md", "error");
        let errors = text(&output.stderr).lines().filter(|line| line.starts_with("error"));
        assert_eq!(errors.count(), 2, "the fault, and Cargo's last word: {output:?}");
        assert!(
            shown.starts_with("error: ") && text(&output.stderr).contains(&shown),
            "{output:?}"
        );
    });
}

#[test]
fn the_bank_page_shows_a_real_note_which_is_no_warning_and_whose_lines_can_be_pasted_and_changed() {
    with_copy(|project| {
        let main = project.join("game/main.rs");
        fs::write(&main, format!("#![deny(warnings)]\n{}", fs::read_to_string(&main).unwrap()))
            .unwrap();
        let [bank, note] = ["guessed bank", "note"].map(|name| block("docs/bank.md", name));
        let run = |bank: &str| {
            fs::write(project.join("PhraseBank.txt"), bank).unwrap();
            cargo(project, "run").args(["--", "list", "--answers"]).output().unwrap()
        };
        let guessed = run(&bank);
        assert_eq!(text(&guessed.stderr).matches(&note).count(), 1, "{guessed:?}");

        let offer = note.lines().map(str::trim).filter(|line| line.starts_with("# "));
        let offer = offer.flat_map(|line| [line, "\n"]).collect::<String>();
        let changed = run(&(offer.replace("clue: column 2", "clue: column 3") + &bank));
        let first_rows = [&guessed, &changed].map(|output| text(&output.stdout).lines().next());
        assert_eq!(first_rows, [Some("1.\tuno\tOO-noh"), Some("1.\tuno\tone")]);
    });
}
