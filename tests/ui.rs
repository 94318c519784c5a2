//! What the compiler makes of the macros. `TRYBUILD=overwrite` renews the snapshots.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

#[test]
fn callers_compile_or_get_these_messages() {
    // trybuild compiles each case in a crate of its own, where relative paths then start.
    let banks = target_folder().join("tests/trybuild/game/banks");
    if banks.exists() {
        fs::remove_dir_all(&banks).unwrap();
    }
    fs::create_dir_all(&banks).unwrap();
    for bank in fs::read_dir("tests/ui/banks").unwrap().map(Result::unwrap) {
        fs::copy(bank.path(), banks.join(bank.file_name())).unwrap();
    }

    let cases = trybuild::TestCases::new();
    for case in cases_in("tests/ui/pass") {
        cases.pass(case);
    }
    for case in cases_in("tests/ui/fail") {
        // That path is not absolute on Windows, where the message then adds the full one.
        if !(cfg!(windows) && case.ends_with("file_missing.rs")) {
            cases.compile_fail(case);
        }
    }
}

/// Asks Cargo as trybuild does, since neither of them sees `--target-dir` or a `build-dir`.
fn target_folder() -> PathBuf {
    let arguments = ["metadata", "--no-deps", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["target_directory"].as_str().unwrap().into()
}

/// Lists the cases itself, because trybuild lets a glob that matches nothing pass.
fn cases_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut cases: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect();
    assert!(!cases.is_empty(), "no cases in {folder}");
    cases.sort();
    cases
}
