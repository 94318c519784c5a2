//! Three Strikes: guess a phrase from a bank that was checked and built in at compile time.

mod classic;
mod cli;
mod input;
mod letters;
mod list;
mod play;
mod round;
#[cfg(test)]
mod seeded;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use phrase_macro::{phrase_bank, phrase_categories, phrase_clues};

use cli::Command;
use input::Input;

/// The number of wrong guesses that loses the classic game. Any whole number from 1 will do.
const STRIKES: u64 = 3;
const _: () = assert!(STRIKES >= 1, "STRIKES must be 1 or more: change it in game/main.rs");

static BANK: &[&str] = phrase_bank!("PhraseBank.txt", env = "PHRASE_BANK");
static CLUES: &[Option<&str>] = phrase_clues!("PhraseBank.txt", env = "PHRASE_BANK", quiet);
static CATEGORIES: &[Option<&str>] =
    phrase_categories!("PhraseBank.txt", env = "PHRASE_BANK", quiet);

fn main() -> ExitCode {
    let command = match cli::parse(std::env::args_os().skip(1)) {
        Ok(command) => command,
        Err(mistake) => return fail(2, &format!("{mistake}\nFor the usage, add --help.")),
    };
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(1, &error.to_string()),
    }
}

fn run(command: Command) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let input = || Input::new(io::stdin().lock(), io::stderr());
    match command {
        Command::Classic { strikes } => {
            classic::run(BANK, strikes.unwrap_or(STRIKES), input(), &mut out)?;
        }
        Command::Play(options) => {
            play::run(BANK, CLUES, &options, play::Terminal::detect(), input(), &mut out)?;
        }
        Command::List { answers: false } => list::write_menu(BANK, &mut out)?,
        Command::List { answers: true } => list::write_answers(BANK, CLUES, CATEGORIES, &mut out)?,
        Command::Help => out.write_all(cli::help(STRIKES).as_bytes())?,
        Command::Version => writeln!(out, "three-strikes {}", env!("CARGO_PKG_VERSION"))?,
    }
    out.flush()
}

fn fail(code: u8, message: &str) -> ExitCode {
    // With stderr closed too, the exit code is all that is left to say it.
    let _ = writeln!(io::stderr(), "three-strikes: {message}");
    ExitCode::from(code)
}
