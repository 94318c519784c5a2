//! The rebuild after one phrase is edited, for four ways to build a bank into a program.

use std::path::Path;
use std::process::Command;

use crate::fixtures::{bank_user, build, macro_caller, phrases, write};
use crate::measure::{Series, sample, side_by_side};

/// The number of phrases, and how often to repeat their build.
const SIZES: [(usize, usize); 4] = [(10, 41), (1_000, 41), (10_000, 21), (100_000, 9)];

const C_MAIN: &str = "int main(int count, char **words) { return !PhraseBank[count]; }\n";

pub fn report(scratch: &Path) {
    let rows = SIZES.map(|(count, repeats)| (count, measure(scratch, count, repeats)));

    println!("| phrases | `phrase_bank!` | floor | array as source | gcc |\n|--:|--:|--:|--:|--:|");
    for (count, [with_macro, floor, source, gcc]) in &rows {
        println!("| {count} | {with_macro} | {floor} | {source} | {gcc} |");
    }
    println!(
        "\n| phrases | time ÷ floor | time ÷ source | time ÷ row above | memory ÷ row above |"
    );
    println!("|--:|--:|--:|--:|--:|");
    let mut above: Option<&Series> = None;
    for (count, [with_macro, floor, source, _]) in &rows {
        let growth = above.map_or_else(
            || " | ".to_owned(),
            |above| {
                let time = with_macro.milliseconds().median / above.milliseconds().median;
                format!("{time:.1} | {:.1}", with_macro.megabytes() / above.megabytes())
            },
        );
        let (to_floor, to_source) = (with_macro.time_ratio(floor), with_macro.time_ratio(source));
        println!("| {count} | {to_floor} | {to_source} | {growth} |");
        above = Some(with_macro);
    }
    println!();
}

fn measure(scratch: &Path, count: usize, repeats: usize) -> [Series; 4] {
    let packages = [
        macro_caller(scratch),
        bank_user(scratch, "floor", "", "&str = include_str!(\"../bank.txt\")"),
        bank_user(scratch, "source", "", "&[&str] = include!(\"../bank.txt\")"),
    ];
    side_by_side(repeats, |contestant, edit| {
        let phrases = phrases(count, edit);
        let literals = format!("\"{}\"", phrases.join("\",\n\""));
        let Some(package) = packages.get(contestant) else {
            write(
                &scratch.join("bank.c"),
                &format!("char *PhraseBank[] = {{{literals}}};\n{C_MAIN}"),
            );
            return sample(Command::new("gcc").args(["-g", "bank.c"]).current_dir(scratch));
        };
        let bank =
            if package.ends_with("source") { format!("&[{literals}]") } else { phrases.join("\n") };
        write(&package.join("bank.txt"), &bank);
        sample(&mut build(package, &package.join("target")))
    })
}
