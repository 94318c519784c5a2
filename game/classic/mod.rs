//! The classic game. Courses grade its output byte for byte, so none of its text may change.

use std::io::{self, ErrorKind, Read, Write};

use crate::input::{Input, Reply};
use crate::letters::{Rules, characters};
use crate::list::write_menu;
use crate::round::{Outcome, Round};

pub fn run(
    bank: &[&str],
    strikes: u64,
    input: Input<impl Read, impl Write>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut typed = Typed { input, line: String::new(), used: 0 };
    let phrase = start_game(bank, strikes, &mut typed, out)?;
    let rules = Rules::default();
    let mut round = Round::new(phrase, strikes, &rules);
    loop {
        // The outcome is checked after the guess, so even a phrase with no letters asks for one
        // guess.
        guess_a_letter(&mut round, &mut typed, out)?;
        match round.outcome() {
            Some(Outcome::Won) => {
                write!(out, "\n\nYou figured it out!!\n\nThe phrase was \n\n{phrase}")?;
                return write!(out, "\n\nYOU WIN!!!!\n");
            }
            Some(Outcome::Lost) => {
                return write!(out, "\n\n{strikes} STRIKES - YOU'RE OUT!!\n\nGame over\n\n");
            }
            None => {}
        }
    }
}

/// Shows the menu and returns the phrase that was chosen.
fn start_game<'a>(
    bank: &[&'a str],
    strikes: u64,
    typed: &mut Typed<impl Read, impl Write>,
    out: &mut impl Write,
) -> io::Result<&'a str> {
    write!(out, "\n\nWelcome to {strikes} STRIKES - YOU'RE OUT - the CSE version\n\n")?;
    write!(out, "Please pick a phrase from the following menu\n\n")?;
    write_menu(bank, out)?;
    write!(out, "\nEnter choice : ")?;
    loop {
        let word = typed.word(out)?;
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            typed.drop_line();
        } else if let Some(phrase) = word.parse().ok().and_then(|choice| chosen(bank, choice)) {
            write!(out, "\nHere's the phrase you need to guess\n")?;
            return Ok(phrase);
        }
        write!(out, "You entered an invalid choice.\nPlease reenter ")?;
    }
}

fn chosen<'a>(bank: &[&'a str], choice: usize) -> Option<&'a str> {
    bank.get(choice.checked_sub(1)?).copied()
}

/// Plays one turn.
fn guess_a_letter(
    round: &mut Round,
    typed: &mut Typed<impl Read, impl Write>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "\n\n{}\n\nGuess a letter : ", round.dashed())?;
    if !round.guess(typed.character(out)?) {
        write!(out, "\nStrike {}", round.strikes())?;
    }
    Ok(())
}

/// Reads input as C's `scanf` does: by word or by character, ignoring line breaks.
struct Typed<R, W> {
    input: Input<R, W>,
    line: String,
    used: usize,
}

impl<R: Read, W: Write> Typed<R, W> {
    fn word(&mut self, out: &mut impl Write) -> io::Result<&str> {
        self.take(out, |rest| rest.find(char::is_whitespace).unwrap_or(rest.len()))
    }

    fn character(&mut self, out: &mut impl Write) -> io::Result<&str> {
        self.take(out, |rest| characters(rest).next().map_or(0, str::len))
    }

    fn drop_line(&mut self) {
        self.used = self.line.len();
    }

    /// Skips whitespace, then consumes one token. `length` gives the token's length in bytes from
    /// the rest of the line.
    fn take(&mut self, out: &mut impl Write, length: fn(&str) -> usize) -> io::Result<&str> {
        loop {
            let rest = self.line[self.used..].trim_start();
            if !rest.is_empty() {
                let start = self.line.len() - rest.len();
                self.used = start + length(rest);
                return Ok(&self.line[start..self.used]);
            }
            match self.input.line(out)? {
                Reply::Text(line) => (self.line, self.used) = (line, 0),
                Reply::Ignored => {}
                Reply::End => {
                    let message = "the input ended before the game did";
                    return Err(io::Error::new(ErrorKind::UnexpectedEof, message));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
