//! How long a hopeless bank of the largest size takes to be refused.

use std::path::Path;
use std::process::Stdio;

use crate::fixtures::{build, macro_caller, write};
use crate::measure::{sample, sample_failure, side_by_side};

const SIZE: usize = 16 << 20;

/// What each file is, how it starts, and what fills it.
const FILES: [(&str, &str, &str); 5] = [
    ("one line of ASCII", "", "a"),
    ("one line of Hindi", "", "नमस्ते "),
    ("a list, a dash on every line", "", "-\n"),
    ("a table, a dash on every row", "phrase,clue\n", "-\n"),
    ("a C declaration, a dash in every phrase", "char *p[] = {", "\"-\","),
];

pub fn report(scratch: &Path) {
    let package = macro_caller(scratch);
    let build = || build(&package, &package.join("target"));
    write(&package.join("bank.txt"), "Sound");
    sample(&mut build());
    let all: [_; FILES.len()] = side_by_side(5, |file, _| {
        let (_, start, filling) = FILES[file];
        let text = start.to_owned() + &filling.repeat((SIZE - start.len()) / filling.len());
        write(&package.join("bank.txt"), &text);
        sample_failure(build().stderr(Stdio::null()))
    });
    println!("| 16 MiB of | refused in |\n|---|--:|");
    for ((name, ..), series) in FILES.iter().zip(all) {
        println!("| {name} | {series} |");
    }
    println!();
}
