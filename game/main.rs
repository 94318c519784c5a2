//! Three Strikes: guess a phrase from a bank that was checked and built in at compile time.

mod classic;
mod cli;
mod input;
mod letters;
mod list;
mod options;
mod page;
mod play;
mod program;
mod puzzles;
mod round;
#[cfg(test)]
mod seeded;
mod vocabulary;

use std::io;
use std::process::ExitCode;

use phrase_macro::{phrase_bank, phrase_categories, phrase_clues};

/// The number of wrong guesses that loses the classic game. Any whole number from 1 will do.
const STRIKES: u64 = 3;
const _: () = assert!(STRIKES >= 1, "STRIKES must be 1 or more: change it in game/main.rs");

static BANK: &[&str] = phrase_bank!("PhraseBank.txt", env = "PHRASE_BANK");
static CLUES: &[Option<&str>] = phrase_clues!("PhraseBank.txt", env = "PHRASE_BANK", quiet);
static CATEGORIES: &[Option<&str>] =
    phrase_categories!("PhraseBank.txt", env = "PHRASE_BANK", quiet);

fn main() -> ExitCode {
    let game = program::Game {
        bank: puzzles::Bank { phrases: BANK, clues: CLUES, categories: CATEGORIES },
        strikes: STRIKES,
        terminal: play::Terminal::detect(),
    };
    let arguments = std::env::args_os().skip(1);
    ExitCode::from(game.run(arguments, io::stdin().lock(), io::stdout().lock(), io::stderr()))
}
