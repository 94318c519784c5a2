//! Checks that the next build uses a changed bank, however it was changed, and that the README
//! shows the real error message.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::support::builder::{binary, build};
use crate::support::project::with_copy;
use crate::support::text;

/// Builds with the given environment variables. Returns the output of `list --answers` (`None` if
/// the build failed) and Cargo's stderr.
fn run(project: &Path, variables: &[(&str, &str)]) -> (Option<String>, String) {
    let built = build(project).envs(variables.iter().copied()).output().unwrap();
    let answers = built.status.success().then(|| {
        let output = Command::new(binary()).args(["list", "--answers"]).output().unwrap();
        text(&output.stdout).trim().replace("1.\t", "")
    });
    (answers, text(&built.stderr).to_owned())
}

fn compiled(said: &str) -> Vec<&str> {
    said.lines()
        .filter_map(|line| line.trim().strip_prefix("Compiling ")?.split(' ').next())
        .collect()
}

fn write_long_ago(path: &Path, phrase: &str) {
    fs::write(path, phrase).unwrap();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn every_swap_takes_effect_and_compiles_only_the_game() {
    with_copy(|project| {
        let (bank, main) = (project.join("PhraseBank.txt"), project.join("game/main.rs"));
        fs::write(&main, format!("#![deny(warnings)]\n{}", fs::read_to_string(&main).unwrap()))
            .unwrap();
        write_long_ago(&bank, "# leave out faulty rows\nYo-yo\nFirst");
        let (answers, said) = run(project, &[]);
        assert_eq!(answers.as_deref(), Some("First"), "{said}");
        let note = "note: PhraseBank.txt: left out as faulty: line 2.\n";
        assert_eq!(said.matches(note).count(), 1, "a note is printed once, and is no warning");

        // The file has the same size and time as before, so only its bytes differ.
        write_long_ago(&bank, "# The same number of bytes ..\nMoved");
        let (answers, said) = run(project, &[]);
        assert_eq!((answers.as_deref(), compiled(&said)), (Some("Moved"), vec!["game"]));
        assert!(!said.contains("note:"), "a plain bank has no note");

        write_long_ago(&project.join("other.txt"), "Named");
        assert_eq!(run(project, &[("PHRASE_BANK", "other.txt")]).0.as_deref(), Some("Named"));

        write_long_ago(&bank, "Top dog\nMerry-go-round");
        let (answers, said) = run(project, &[("PHRASE_BANK", "")]);
        let errors = said.lines().filter(|line| line.starts_with("error"));
        assert_eq!(
            (answers, errors.count()),
            (None, 2),
            "the fault, and Cargo's last word: {said}"
        );
        let readme = fs::read_to_string("README.md").unwrap();
        let shown = readme.split_once("<!-- error -->\n```text\n").unwrap().1.split("```").next();
        assert!(said.contains(shown.unwrap()), "{said}");
    });
}

#[test]
fn a_caller_with_no_build_script_follows_edits_and_the_variables() {
    with_copy(|project| {
        let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
        let without_script = manifest.replace("build = \"game/build.rs\"", "");
        assert_ne!(without_script, manifest);
        fs::write(project.join("Cargo.toml"), without_script).unwrap();
        let caller = r#"fn main() {
            println!("1.\t{}", phrase_macro::phrase_bank!("PhraseBank.txt", env = "PHRASE_BANK")[0]);
        }"#;
        fs::write(project.join("game/main.rs"), caller).unwrap();
        let bank = project.join("PhraseBank.txt");
        write_long_ago(&project.join("other.txt"), "# allow dashes\nYo-yo");
        fs::write(&bank, "First").unwrap();
        assert_eq!(run(project, &[]).0.as_deref(), Some("First"));
        assert_eq!(compiled(&run(project, &[]).1), [""; 0], "nothing has changed");

        fs::write(&bank, "Edited").unwrap();
        assert_eq!(run(project, &[]).0.as_deref(), Some("Edited"));
        let named = ("PHRASE_BANK", "other.txt");
        assert_eq!(run(project, &[named]).0.as_deref(), Some("Yo-yo"));
        let (_, said) = run(project, &[named, ("PHRASE_BANK_STRICT", "1")]);
        assert!(said.contains("since PHRASE_BANK_STRICT is set"), "{said}");
    });
}
