//! Three Strikes: guess a phrase from a bank that was checked and built in at compile time.

mod classic;
mod cli;
mod input;
mod letters;
mod list;
mod options;
mod page;
mod play;
mod puzzles;
mod round;
#[cfg(test)]
mod seeded;
mod vocabulary;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use phrase_macro::{phrase_bank, phrase_categories, phrase_clues};

use cli::{Command, OptionsFiles};
use input::Input;
use options::Options;
use puzzles::{Bank, MAX_INPUT, Puzzle};

/// The number of wrong guesses that loses the classic game. Any whole number from 1 will do.
const STRIKES: u64 = 3;
const _: () = assert!(STRIKES >= 1, "STRIKES must be 1 or more: change it in game/main.rs");

static BANK: &[&str] = phrase_bank!("PhraseBank.txt", env = "PHRASE_BANK");
static CLUES: &[Option<&str>] = phrase_clues!("PhraseBank.txt", env = "PHRASE_BANK", quiet);
static CATEGORIES: &[Option<&str>] =
    phrase_categories!("PhraseBank.txt", env = "PHRASE_BANK", quiet);

enum Failure {
    /// A wrong argument.
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn main() -> ExitCode {
    match cli::parse(std::env::args_os().skip(1)).map_err(Failure::Usage).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(mistake)) => fail(2, &format!("{mistake}\nFor the usage, add --help.")),
        // Whoever read the output has seen enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Io(error)) => fail(1, &error.to_string()),
    }
}

fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let input = || Input::new(io::stdin().lock(), io::stderr());
    let bank = Bank { phrases: BANK, clues: CLUES, categories: CATEGORIES };
    match command {
        Command::Classic { strikes } => {
            classic::run(BANK, strikes.unwrap_or(STRIKES), input(), &mut out)?;
        }
        Command::Play(options) => {
            let puzzles = select(bank, &options, &OptionsFiles::default())?;
            play::run(puzzles, &options, play::Terminal::detect(), input(), &mut out)?;
        }
        Command::Page { file, page, options_files } => {
            for note in &options_files.notes {
                writeln!(io::stderr(), "{note}")?;
            }
            let puzzles = select(bank, &page.options, &options_files)?;
            let html = page.html(bank, &puzzles);
            if file.as_os_str() == "-" {
                out.write_all(html.as_bytes())?;
            } else {
                let path =
                    page::save(&file, &html)?.to_string_lossy().replace(char::is_control, "?");
                writeln!(
                    out,
                    "Wrote {path}\nOpen it in a browser, or hand it out: it needs nothing else."
                )?;
                page.advice(&puzzles).try_for_each(|line| writeln!(out, "{line}"))?;
            }
        }
        Command::List { answers: false } => list::write_menu(BANK, &mut out)?,
        Command::List { answers: true } => list::write_answers(bank, &mut out)?,
        Command::Help => out.write_all(cli::help(STRIKES).as_bytes())?,
        Command::Version => writeln!(out, "three-strikes {}", env!("CARGO_PKG_VERSION"))?,
    }
    Ok(out.flush()?)
}

fn select<'a>(
    bank: Bank<'a>,
    options: &Options,
    files: &OptionsFiles,
) -> Result<Vec<Puzzle<'a>>, Failure> {
    let puzzles = puzzles::select(bank, &options.categories);
    let puzzles = puzzles
        .map_err(|(name, known)| Failure::Usage(cli::unknown_category(name, &known, files)))?;
    if options.reverse && puzzles::reversed(&puzzles, &options.categories).0.is_empty() {
        let mistake = format!(
            "--reverse needs clues of up to {MAX_INPUT} characters, and these phrases have none"
        );
        return Err(Failure::Usage(mistake));
    }
    Ok(puzzles)
}

fn fail(code: u8, message: &str) -> ExitCode {
    // With stderr closed too, the exit code is all that is left to say it.
    let _ = writeln!(io::stderr(), "three-strikes: {message}");
    ExitCode::from(code)
}
