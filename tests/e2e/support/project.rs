//! A copy of the project, whose `PhraseBank.txt` a test may change.

use std::fs;
use std::path::Path;

use super::builder::{ROOT, in_turn, scratch};

pub fn with_copy(work: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir_in(scratch()).unwrap();
    in_turn(|| {
        for part in ["Cargo.toml", "Cargo.lock", "benches", "game", "phrase_macro", "tools"] {
            copy(&Path::new(ROOT).join(part), &folder.path().join(part));
        }
        work(folder.path());
    });
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}
