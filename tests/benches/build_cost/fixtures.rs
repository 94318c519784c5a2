//! The banks and the small crates that are measured.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Distinct ASCII phrases of about 35 characters. Each value of `edit` gives a different first
/// phrase.
pub fn phrases(count: usize, edit: usize) -> Vec<String> {
    const WORDS: [&str; 7] =
        ["otter", "lantern", "biscuit", "meadow", "comet", "violin", "harbour"];
    let phrase = |number: usize| {
        let word = |step: usize| WORDS[number / step % WORDS.len()];
        format!("The {}, a {} and {number} {}s!", word(1), word(7), word(49))
    };
    (0..count).map(|number| phrase(if number == 0 { count + edit } else { number })).collect()
}

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Creates a package in its own workspace, with this project's `Cargo.lock`.
pub fn package(scratch: &Path, name: &str, manifest_end: &str, main: &str) -> PathBuf {
    let folder = scratch.join(name);
    let manifest =
        format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n[workspace]\n{manifest_end}");
    write(&folder.join("Cargo.toml"), &manifest);
    write(&folder.join("src/main.rs"), main);
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    folder
}

/// `cargo build` in the default profile.
pub fn build(package: &Path, target: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["build", "--quiet", "--offline", "--target-dir"]).arg(target);
    command.current_dir(package).env_remove("PHRASE_BANK");
    command
}
