//! The bank as a numbered list.

use std::io::{self, Write};

use crate::puzzles::Bank;
use crate::round::dash_it;

pub fn write_menu(bank: &[&str], out: &mut impl Write) -> io::Result<()> {
    for (number, phrase) in (1_usize..).zip(bank) {
        writeln!(out, "{number}.\t{}", dash_it(phrase, |_| false))?;
    }
    Ok(())
}

pub fn write_answers(bank: Bank, out: &mut impl Write) -> io::Result<()> {
    for (number, (phrase, clue, category)) in (1_usize..).zip(bank.entries()) {
        let (clue, category) = (clue.unwrap_or(""), category.unwrap_or(""));
        let line = format!("{number}.\t{phrase}\t{clue}\t{category}");
        writeln!(out, "{}", line.trim_end_matches('\t'))?;
    }
    Ok(())
}
