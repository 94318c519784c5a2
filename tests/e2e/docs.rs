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
fn the_bank_page_shows_a_real_note_and_lines_that_do_what_it_says() {
    with_copy(|project| {
        fs::write(project.join("PhraseBank.txt"), block("docs/bank.md", "guessed bank")).unwrap();
        let output = cargo(project, "build").output().unwrap();
        assert!(text(&output.stderr).contains(&block("docs/bank.md", "note")), "{output:?}");
    });
}
