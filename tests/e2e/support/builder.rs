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

/// Runs `work` under a file lock, because all test builds share one target folder.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    let mut lock = fd_lock::RwLock::new(File::create(scratch().join("build.lock")).unwrap());
    let _turn = lock.write().unwrap();
    work()
}

/// Gives the command that builds [`binary`]. Run the command and use the binary only inside
/// [`in_turn`].
///
/// From Rust 1.91, the build reuses the dependencies that `cargo test` compiled. `--examples`
/// enables the dev-dependencies' features, so that the two builds match.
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

/// Builds the game from `bank`, saved in a file called `name`. The file is deleted afterwards,
/// which proves that the game does not read it at run time.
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
        // Link on Unix, where running a fresh copy fails if another thread's child process
        // inherited its open handle. Copy on Windows, where a running hard link would stop the next
        // build from replacing the binary.
        if cfg!(unix) {
            fs::hard_link(binary(), &staged).unwrap();
        } else {
            fs::copy(binary(), &staged).unwrap();
        }
        fs::rename(staged, &game).unwrap();
    });
    game
}
