//! The bank as a numbered list.

use std::io::{self, Write};

use crate::round::dash_it;

pub fn write_menu(bank: &[&str], out: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for (number, phrase) in (1_usize..).zip(bank) {
        line.clear();
        write!(line, "{number}.\t")?;
        dash_it(phrase, &mut line);
        line.push(b'\n');
        out.write_all(&line)?;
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
