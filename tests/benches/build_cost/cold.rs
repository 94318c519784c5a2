//! Compares a clean build of the game with that of an empty project that depends on `syn`, `quote`
//! and `proc-macro2`.

use std::path::Path;

use crate::fixtures::{ROOT, build, package, write};
use crate::measure::{sample, side_by_side};

pub fn report(scratch: &Path) {
    let baseline =
        package(scratch, "baseline", "[dependencies]\nempty.path = 'empty'\n", "fn main() {}");
    write(&baseline.join("empty/src/lib.rs"), "");
    write(
        &baseline.join("empty/Cargo.toml"),
        "[package]\nname = 'empty'\nedition = '2024'\n[lib]\nproc-macro = true\n\
         [dependencies]\nproc-macro2 = '1'\nquote = '1'\nsyn = '3'\n",
    );
    let [game, baseline] = side_by_side(5, |contestant, _| {
        let target = tempfile::tempdir_in(scratch).unwrap();
        sample(&mut build([Path::new(ROOT), &baseline][contestant], target.path()))
    });
    println!("| cold build of the game | empty macro workspace | time ratio |\n|--:|--:|--:|");
    println!("| {game} | {baseline} | {} |\n", game.time_ratio(&baseline));
}
