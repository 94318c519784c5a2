//! Lists the page's languages, and makes Cargo compile the game, and so read the bank, every time.
//!
//! Cargo goes by modification times. A bank put in place by `mv`, `cp -p` or `unzip` can be older
//! than the last build, and a grader would get the old phrases without a word. Watching the file
//! has the same blind spot, and a stamp of its hash needs this script to run every time anyway.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo takes a missing file for a changed one.
    println!("cargo::rerun-if-changed=this-file-must-not-exist");

    let mut languages = Vec::new();
    for file in fs::read_dir("game/page/words")? {
        let file = file?;

        let name = file.file_name().to_string_lossy().to_lowercase();
        let Some(code) = name.strip_suffix(".txt") else { continue };
        // A browser throws at anything else, such as the name of a stray copy.
        let is_part = |part: &str| {
            matches!(part.len(), 2 | 3) && part.bytes().all(|own| own.is_ascii_lowercase())
        };
        if code.split('-').count() <= 2 && code.split('-').all(is_part) {
            let words = fs::read_to_string(file.path()).map_err(|error| {
                io::Error::other(format!("Save game/page/words/{name} as UTF-8: {error}"))
            })?;
            languages.push((code.to_owned(), words));
        }
    }
    languages.sort();
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("languages.rs"), format!("&{languages:?}"))
}
