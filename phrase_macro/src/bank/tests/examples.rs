//! The banks in `tests/banks` and in the manual give what they are meant to.

use std::fs;
use std::path::{Path, PathBuf};

use super::{answers, bank};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Each bank's name, its bytes, and what `list --answers` should print.
pub fn examples() -> Vec<(String, Vec<u8>, String)> {
    let paths =
        fs::read_dir(root().join("tests/banks")).unwrap().map(|entry| entry.unwrap().path());
    let example = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, fs::read(path.with_extension("")).unwrap(), fs::read_to_string(path).unwrap())
    };
    let mut examples: Vec<_> =
        paths.filter(|path| path.extension().unwrap() == "answers").map(example).collect();
    assert!(examples.len() > 40, "the examples are missing");
    examples.sort();
    examples
}

/// The answers of the code block that follows the comment `<!-- name -->`.
fn answers_of_block(file: &str, name: &str) -> String {
    let page = fs::read_to_string(root().join(file)).unwrap();
    let after = page.split_once(&format!("<!-- {name} -->\n")).expect(name).1;
    let lines: Vec<&str> = after.lines().skip(1).take_while(|line| *line != "```").collect();
    answers(&bank("bank.txt", lines.join("\n")))
}

#[test]
fn saved_banks_give_their_answers() {
    for (name, file, meant) in examples() {
        assert_eq!(answers(&bank(&name, file)), meant, "{name}");
    }
}

#[test]
fn the_lines_in_the_manual_do_what_it_says() {
    assert_eq!(answers_of_block("docs/bank.md", "settings"), "1.\tuno\tone\n2.\tdos\ttwo\n");
    assert_eq!(
        answers_of_block("docs/bank.md", "upgrade"),
        "1.\tMeaning\tWord\n2.\tA toy\tyo-yo\n"
    );
}

#[test]
fn each_format_in_the_manual_gives_what_it_says() {
    for (form, start) in [
        ("list", "Top dog\n2.\tReady, steady, go!\n"),
        ("declaration", "Top dog\n2.\tReady, steady, go!\n"),
        ("chat", "Top dog\tThe boss\tAnimals\n2.\tCopycat\tA mimic\tAnimals\n"),
        ("table", "Top dog\tThe boss\tAnimals\n2.\tReady, steady, go!\tA race begins\tSport\n"),
        ("own header", "Top dog\tThe boss\tAnimals\n"),
        ("no header", "Top dog\tThe boss\n2.\tCopycat\tA mimic\n"),
        ("markdown", "Top dog\tThe boss\n"),
        ("anki", "Top dog\tThe boss\n"),
    ] {
        assert!(
            answers_of_block("docs/formats.md", form).starts_with(&format!("1.\t{start}")),
            "{form}"
        );
    }
}
