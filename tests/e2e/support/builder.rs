//! Builds the game with a given bank, in a target folder apart from the user's.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn scratch() -> PathBuf {
    let folder = Path::new(ROOT).join(option_env!("CARGO_TARGET_TMPDIR").unwrap_or("target/tmp"));
    fs::create_dir_all(folder.join("games")).unwrap();
    folder
}

/// All builds share their dependencies and the binary's path, so they take turns.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    let mut lock = fd_lock::RwLock::new(File::create(scratch().join("build.lock")).unwrap());
    let _turn = lock.write().unwrap();
    work()
}

/// Gives the command that builds [`binary`]. Run it, and use what it builds, only [`in_turn`].
///
/// From Rust 1.91, it shares the dependencies that `cargo test` has compiled. With `--examples`,
/// those have the same features here as there.
pub fn build(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .args(["build", "--bins", "--examples", "--offline", "--color=never"])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", scratch().join("target"))
        .env("CARGO_BUILD_BUILD_DIR", scratch().parent().unwrap())
        .env_remove("CARGO_TERM_QUIET")
        .env_remove("CARGO_BUILD_TARGET")
        .env_remove("OUT_DIR")
        .env_remove("PHRASE_BANK")
        .env_remove("PHRASE_BANK_STRICT");
    command
}

pub fn binary() -> PathBuf {
    scratch().join(format!("target/debug/three-strikes{EXE_SUFFIX}"))
}

/// Builds the game with a bank in a file of that name. The file is gone by the time this returns,
/// since no game may need it.
pub fn game(name: &str, bank: &str) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (name, bank).hash(&mut hasher);
    let game = scratch().join(format!("games/{:x}{EXE_SUFFIX}", hasher.finish()));

    let folder = tempfile::tempdir_in(scratch()).unwrap();
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, bank).unwrap();
    in_turn(|| {
        let output = build(Path::new(ROOT)).env("PHRASE_BANK", &file).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let staged = folder.path().join("game");
        // Unix will not run a copy that another thread's child still has open, and Windows will not
        // replace a program that is running through a link.
        if cfg!(unix) {
            fs::hard_link(binary(), &staged).unwrap();
        } else {
            fs::copy(binary(), &staged).unwrap();
        }
        fs::rename(staged, &game).unwrap();
    });
    game
}
