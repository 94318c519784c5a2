//! What the compiler makes of the macros. `TRYBUILD=overwrite` renews the snapshots.

use std::fs;
use std::path::Path;

#[test]
fn callers_compile_or_get_these_messages() {
    // trybuild compiles each case in a crate of its own, where relative paths then start.
    let banks = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/game/banks");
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

/// Not a glob, because trybuild passes one that matches nothing.
fn cases_in(folder: &str) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut cases: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect();
    assert!(!cases.is_empty(), "no cases in {folder}");
    cases.sort();
    cases
}
