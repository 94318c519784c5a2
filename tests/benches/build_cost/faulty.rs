//! Measures how long the build takes to reject an invalid bank of the largest allowed size.

use std::path::Path;
use std::process::Stdio;

use crate::fixtures::{ROOT, build, write};
use crate::measure::{sample, sample_failure, side_by_side};

const SIZE: usize = 16 << 20;

const END: &str = "Yo-yo";

/// Each file's description, its first text, and the text that is repeated until `END`.
const FILES: [(&str, &str, &str); 5] = [
    ("a table with no header, a dash on its last row", "", "A phrase of sorts\tAnd its own clue\n"),
    ("one line", "", "A phrase of sorts "),
    ("lines with a dash", "", "abcd-efgh\n"),
    ("too many lines with a dash", "", "a-b\n"),
    ("too many phrases", "", "a\n"),
];

pub fn report(scratch: &Path) {
    let bank = scratch.join("faulty.txt");
    let build = || {
        let mut command = build(Path::new(ROOT), &scratch.join("game"));
        command.env("PHRASE_BANK", &bank);
        command
    };
    write(&bank, "Valid");
    sample(&mut build());
    let all: [_; FILES.len()] = side_by_side(3, |file, _| {
        let (_, start, filling) = FILES[file];
        let filling = filling.repeat((SIZE - start.len() - END.len()) / filling.len());
        write(&bank, &format!("{start}{filling}{END}"));
        sample_failure(build().stderr(Stdio::null()))
    });
    println!("| 16 MiB of | refused in |\n|---|--:|");
    for ((name, ..), series) in FILES.iter().zip(all) {
        println!("| {name} | {series} |");
    }
    println!();
}
