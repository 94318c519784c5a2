//! What a bank costs to build: `cargo bench --bench build_cost`.
//!
//! Prints Markdown tables. Arguments after `--` choose parts: `banks`, `faulty`, `cold`.
//! `docs/build-cost.md` has the method.

mod banks;
mod cold;
mod faulty;
mod fixtures;
mod measure;

use std::env;
use std::fs;
use std::path::Path;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // `cargo test --all-targets` runs this program too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let is_wanted = |part: &str| arguments.len() == 1 || arguments.iter().any(|name| name == part);
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build_cost");
    if scratch.exists() {
        fs::remove_dir_all(&scratch).unwrap();
    }
    if is_wanted("banks") {
        banks::report(&scratch);
    }
    if is_wanted("faulty") {
        faulty::report(&scratch);
    }
    if is_wanted("cold") {
        cold::report(&scratch);
    }
}
