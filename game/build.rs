//! Lists the page's files, and makes Cargo compile the game, and so read the bank, every time.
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
    for (name, words) in files_in("game/page/words", "", ".txt")? {
        let code = name.to_lowercase().trim_end_matches(".txt").replace('_', "-");
        if is_language_code(&code) {
            languages.push((code, words));
        } else {
            println!(
                "cargo::warning=game/page/words/{name} is left out of the page. Name it by its \
                 language's code, such as sv.txt, pt-BR.txt or zh-Hant.txt."
            );
        }
    }
    let scripts = files_in("game/page/scripts", "", ".js")?;
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("languages.rs"), format!("&{languages:?}"))?;
    fs::write(Path::new(&folder).join("scripts.rs"), format!("&{scripts:?}"))
}

/// Gives the path below `root` and the text of each file that has the ending, sorted by path.
fn files_in(root: &str, folder: &str, ending: &str) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(root).join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            files.extend(files_in(root, &format!("{path}/"), ending)?);
        } else if path.to_lowercase().ends_with(ending) && !path.contains("._") {
            let text = fs::read_to_string(entry.path()).map_err(|error| {
                io::Error::other(format!("Save {root}/{path} as UTF-8: {error}"))
            })?;
            files.push((path, text));
        }
    }
    files.sort();
    Ok(files)
}

/// A code is a language, and perhaps a script and a region. A browser throws at anything else.
fn is_language_code(code: &str) -> bool {
    let shape_of = |part: &str| match part.len() {
        2 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "2",
        3 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "3",
        4 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "script",
        3 if part.bytes().all(|byte| byte.is_ascii_digit()) => "area",
        _ => "",
    };
    let shapes: Vec<&str> = code.split('-').map(shape_of).collect();
    matches!(
        shapes[..],
        ["2" | "3"] | ["2" | "3", "script" | "2" | "area"] | ["2" | "3", "script", "2" | "area"]
    )
}
