//! Measures the rebuild after one phrase is edited, comparing the macros with the same arrays
//! written as Rust source.

use std::path::Path;
use std::process::Stdio;

use crate::fixtures::{ROOT, build, package, phrases, write};
use crate::measure::{Series, sample, side_by_side};

/// The number of phrases, and how often to repeat their build.
const SIZES: [(usize, usize); 3] = [(1_000, 21), (10_000, 9), (100_000, 5)];

pub fn report(scratch: &Path) {
    println!("| phrases | macros | as source | time ÷ source | time ÷ above | memory ÷ above |");
    println!("|--:|--:|--:|--:|--:|--:|");
    for has_clues in [false, true] {
        let mut above: Option<Series> = None;
        for (count, repeats) in SIZES {
            let [macros, source] = measure(scratch, count, has_clues, repeats);
            let growth = above.map_or_else(
                || " | ".to_owned(),
                |above| {
                    let time = macros.milliseconds().median / above.milliseconds().median;
                    format!("{time:.1} | {:.1}", macros.megabytes() / above.megabytes())
                },
            );
            let (clues, ratio) =
                (if has_clues { " with clues" } else { "" }, macros.time_ratio(&source));
            println!("| {count}{clues} | {macros} | {source} | {ratio} | {growth} |");
            above = Some(macros);
        }
    }
    println!();
}

fn measure(scratch: &Path, count: usize, has_clues: bool, repeats: usize) -> [Series; 2] {
    let program = |bank: &str, clues: &str| {
        let clues = if has_clues { clues } else { "&[]" };
        format!(
            "static BANK: &[&str] = {bank};\nstatic CLUES: &[Option<&str>] = {clues};\n\
             fn main() {{ std::hint::black_box((BANK, CLUES)); }}\n"
        )
    };
    let dependency = format!("[dependencies]\nphrase_macro.path = '{ROOT}/phrase_macro'\n");
    let calls = ["bank", "clues"].map(|name| format!("phrase_macro::phrase_{name}!(\"bank.txt\")"));
    let includes = ["bank", "clues"].map(|name| format!("include!(\"../{name}.rs\")"));
    let macros = package(scratch, "macros", &dependency, &program(&calls[0], &calls[1]));
    let source = package(scratch, "source", "", &program(&includes[0], &includes[1]));
    side_by_side(repeats, |contestant, edit| {
        let phrases = phrases(count, edit);
        let lines = |line: fn(&String) -> String| phrases.iter().map(line).collect::<String>();
        if contestant == 1 {
            write(&source.join("bank.rs"), &format!("&[{}]", lines(|text| format!("{text:?},\n"))));
            let clues = lines(|text| format!("Some(\"See: {text}\"),\n"));
            write(&source.join("clues.rs"), &format!("&[{clues}]"));
        } else if has_clues {
            let rows = lines(|text| format!("{text};See: {text}\n"));
            write(&macros.join("bank.txt"), &format!("phrase;clue\n{rows}"));
        } else {
            write(&macros.join("bank.txt"), &phrases.join("\n"));
        }
        let package = [&macros, &source][contestant];
        sample(build(package, &package.join("target")).stderr(Stdio::null()))
    })
}
