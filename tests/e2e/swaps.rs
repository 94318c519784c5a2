//! However the bank is swapped, the next `cargo run` has it.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::support::builder::cargo;
use crate::support::project::with_copy;
use crate::support::text;

/// The answers, and the names of the packages that were compiled to get them.
fn run(project: &Path, variable: Option<&Path>) -> (String, Vec<String>) {
    let mut command = cargo(project, "run");
    command.envs(variable.map(|path| ("PHRASE_BANK", path)));
    let output = command.args(["--", "list", "--answers"]).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    assert!(!text(&output.stderr).contains("note:"), "a plain bank has no note");
    let compiled = text(&output.stderr)
        .lines()
        .filter_map(|line| line.trim().strip_prefix("Compiling ")?.split(' ').next());
    (text(&output.stdout).to_owned(), compiled.map(str::to_owned).collect())
}

fn write_long_ago(path: &Path, phrase: &str) {
    fs::write(path, phrase).unwrap();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn every_swap_takes_effect_and_compiles_only_the_game() {
    with_copy(|project| {
        let (bank, other) = (project.join("PhraseBank.txt"), project.join("other.txt"));
        let expect = |variable: Option<&Path>, phrase: &str| {
            assert_eq!(
                run(project, variable),
                (format!("1.\t{phrase}\n"), vec!["game".to_owned()])
            );
        };
        fs::write(&bank, "First").unwrap();
        assert_eq!(run(project, None).0, "1.\tFirst\n");

        fs::write(&bank, "Edited").unwrap();
        expect(None, "Edited");

        fs::write(&other, "Copied").unwrap();
        fs::copy(&other, &bank).unwrap();
        expect(None, "Copied");

        write_long_ago(&other, "Named");
        expect(Some(&other), "Named");
        write_long_ago(&other, "Older");
        expect(Some(Path::new("other.txt")), "Older");
        expect(None, "Copied");
        expect(Some(Path::new("")), "Copied");

        write_long_ago(&other, "Moved1");
        fs::rename(&other, &bank).unwrap();
        expect(None, "Moved1");

        // The same size and time as before: only the bytes differ.
        write_long_ago(&bank, "Moved2");
        expect(None, "Moved2");

        write_long_ago(&bank, "Yo-yo!");
        let output = cargo(project, "run").output().unwrap();
        assert!(!output.status.success());
        assert!(text(&output.stderr).contains("\"Yo-yo!\" contains a dash in position 3!!"));
    });
}

#[test]
fn a_caller_with_no_build_script_follows_edits_and_the_variables() {
    with_copy(|project| {
        let manifest = fs::read_to_string(project.join("Cargo.toml")).unwrap();
        let without_script = manifest.replace("build = \"game/build.rs\"", "");
        assert_ne!(without_script, manifest);
        fs::write(project.join("Cargo.toml"), without_script).unwrap();
        // The game's own source needs its build script, so a caller of three lines stands in.
        let caller = r#"fn main() {
            println!("1.\t{}", phrase_macro::phrase_bank!("PhraseBank.txt", env = "PHRASE_BANK")[0]);
        }"#;
        fs::write(project.join("game/main.rs"), caller).unwrap();
        let (bank, other) = (project.join("PhraseBank.txt"), project.join("other.txt"));
        write_long_ago(&other, "Named");
        fs::write(&bank, "First").unwrap();
        assert_eq!(run(project, None).0, "1.\tFirst\n");
        assert_eq!(run(project, None).1, [""; 0], "nothing changed, so nothing is compiled");

        fs::write(&bank, "Edited").unwrap();
        assert_eq!(run(project, None).0, "1.\tEdited\n");
        assert_eq!(run(project, Some(&other)).0, "1.\tNamed\n");
        fs::write(&bank, "# allow dashes\nYo-yo").unwrap();
        assert_eq!(run(project, None).0, "1.\tYo-yo\n");
        let strict = cargo(project, "run").env("PHRASE_BANK_STRICT", "1").output().unwrap();
        assert!(text(&strict.stderr).contains("since PHRASE_BANK_STRICT is set"), "{strict:?}");
    });
}
