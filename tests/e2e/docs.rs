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
fn a_note_is_printed_once_and_is_no_warning() {
    with_copy(|project| {
        let main = project.join("game/main.rs");
        fs::write(&main, format!("#![deny(warnings)]\n{}", fs::read_to_string(&main).unwrap()))
            .unwrap();
        fs::write(project.join("PhraseBank.txt"), "# leave out faulty rows\nYo-yo\nTop dog")
            .unwrap();
        let output = cargo(project, "run").args(["--", "list", "--answers"]).output().unwrap();
        let note = "note: PhraseBank.txt: left out as faulty: line 2.\n";
        assert_eq!(text(&output.stderr).matches(note).count(), 1, "{output:?}");
        assert_eq!(text(&output.stdout), "1.\tTop dog\n");
    });
}
