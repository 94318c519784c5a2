//! The game itself: its first build, its rebuild, its size and one whole run.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::fixtures::{ROOT, build, package, phrases, write};
use crate::measure::{sample, side_by_side};

/// About the size of the shipped bank.
const USUAL_BANK: usize = 50;

pub fn report_cold_build(scratch: &Path) {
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

pub fn report_rebuild_and_run(scratch: &Path) {
    let target = scratch.join("game");
    let binary = |name: &str| target.join(format!("debug/{name}{EXE_SUFFIX}"));
    let bank = scratch.join("game.txt");
    println!("| the game's bank | rebuild after an edit | binary |\n|--:|--:|--:|");
    for (count, has_clues, repeats) in
        [(100_000, true, 5), (100_000, false, 5), (USUAL_BANK, true, 21)]
    {
        let [rebuild] = side_by_side(repeats, |_, edit| {
            let mut rows = phrases(count, edit);
            if has_clues {
                rows = rows.iter().map(|phrase| format!("{phrase}\tSee: {phrase}")).collect();
            }
            write(&bank, &rows.join("\n"));
            sample(build(Path::new(ROOT), &target).env("PHRASE_BANK", &bank))
        });
        let kilobytes = fs::metadata(binary("three-strikes")).unwrap().len() / 1000;
        let clues = if has_clues { " with clues" } else { "" };
        println!("| {count} phrases{clues} | {rebuild} | {kilobytes} kB |");
    }

    sample(&mut build(&package(scratch, "nothing", "", "fn main() {}"), &target));
    let guesses = scratch.join("guesses.txt");
    let mut letters: Vec<char> = phrases(USUAL_BANK, 0)[1].to_lowercase().chars().collect();
    letters.retain(char::is_ascii_alphabetic);
    letters.sort_unstable();
    letters.dedup();
    write(
        &guesses,
        &letters.iter().fold("2\n".to_owned(), |lines, letter| format!("{lines}{letter}\n")),
    );
    let [game, nothing] = side_by_side(2001, |contestant, _| {
        let mut command = Command::new(binary(["three-strikes", "nothing"][contestant]));
        // Cargo's library path would slow the start of both, and flatter the ratio.
        sample(command.env_clear().stdin(File::open(&guesses).unwrap()))
    });
    println!("\n| one classic game | empty program | time ratio |\n|--:|--:|--:|");
    let ratio = game.time_ratio(&nothing);
    println!("| {} ms | {} ms | {ratio} |", game.milliseconds(), nothing.milliseconds());
}
