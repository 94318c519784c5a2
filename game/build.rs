//! Makes Cargo compile the game, and so read the bank, every time.
//!
//! Cargo goes by modification times. A bank put in place by `mv`, `cp -p` or `unzip` can be older
//! than the last build, and a grader would get the old phrases without a word. Watching the file
//! has the same blind spot, and a stamp of its hash needs this script to run every time anyway.

fn main() {
    // Cargo takes a missing file for a changed one.
    println!("cargo::rerun-if-changed=this-file-must-not-exist");
}
