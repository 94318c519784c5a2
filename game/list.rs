//! The bank as a numbered list.

use std::io::{self, Write};

use crate::round::dash_it;

pub fn write_menu(bank: &[&str], out: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for (number, phrase) in (1_usize..).zip(bank) {
        line.clear();
        push_digits(number, &mut line);
        line.push(b'.');
        line.push(b'\t');
        dash_it(phrase, &mut line);
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// Quicker than `write!` in the unoptimised build that `cargo run` makes.
fn push_digits(number: usize, line: &mut Vec<u8>) {
    if number >= 10 {
        push_digits(number / 10, line);
    }
    line.push(b"0123456789"[number % 10]);
}

pub fn write_answers(
    bank: &[&str],
    clues: &[Option<&str>],
    out: &mut impl Write,
) -> io::Result<()> {
    for (number, (phrase, clue)) in (1_usize..).zip(bank.iter().zip(clues)) {
        match clue {
            Some(clue) => writeln!(out, "{number}.\t{phrase}\t{clue}")?,
            None => writeln!(out, "{number}.\t{phrase}")?,
        }
    }
    Ok(())
}
