//! A copy of the project, whose `PhraseBank.txt` a test may change.

use std::fs;
use std::path::Path;

use super::builder::{ROOT, in_turn, scratch};

/// Cargo wants every target that the manifest names, even those that it does not build.
const PARTS: [&str; 7] = [
    "Cargo.toml",
    "Cargo.lock",
    "game",
    "phrase_macro",
    "tests/benches",
    "tests/e2e",
    "tests/tools",
];

pub fn with_copy(work: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir_in(scratch()).unwrap();
    in_turn(|| {
        for part in PARTS {
            copy(&Path::new(ROOT).join(part), &folder.path().join(part));
        }
        work(folder.path());
    });
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
        // Keep the modification time, or Cargo would recompile the macro for each copy.
        let modified = fs::metadata(from).unwrap().modified().unwrap();
        fs::File::options().write(true).open(to).unwrap().set_modified(modified).unwrap();
    }
}
