//! Makes Cargo recompile the game, and so reread the phrase bank, on every build.
//!
//! Cargo detects changes by modification time. A bank put in place by `mv`, `cp -p` or `unzip` can
//! be older than the last build, so a grader would silently get the old phrases. `rerun-if-changed`
//! on the bank has the same problem, and comparing checksums would need this script to run on every
//! build anyway.

fn main() {
    // Cargo treats a missing file as changed.
    println!("cargo::rerun-if-changed=this-file-must-not-exist");
}
