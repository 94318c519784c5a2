//! The bank as a numbered list.

use std::io::{self, Write};

use crate::round::{Round, dash_it};

pub fn write_menu(bank: &[&str], out: &mut impl Write) -> io::Result<()> {
    for (number, phrase) in (1_usize..).zip(bank) {
        writeln!(out, "{number}.\t{}", dash_it(&Round::new(phrase, 1)))?;
    }
    Ok(())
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
