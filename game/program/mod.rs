//! One run of the program, from its arguments to its exit code.

use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Read, Write};

use crate::cli::{self, Command, OptionsFiles};
use crate::input::Input;
use crate::options::Options;
use crate::puzzles::{self, Bank, MAX_INPUT, Puzzle};
use crate::{classic, list, page, play};

pub struct Game<'a> {
    pub bank: Bank<'a>,
    /// The strikes of the classic game, unless an argument says otherwise.
    pub strikes: u64,
    pub terminal: play::Terminal,
}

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

impl Game<'_> {
    /// Gives the exit code.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item = OsString>,
        input: impl Read,
        out: impl Write,
        mut errors: impl Write,
    ) -> u8 {
        let command = cli::parse(arguments).map_err(Failure::Usage);
        let (code, message) = match command
            .and_then(|command| self.follow(command, input, out, &mut errors))
        {
            Ok(()) => return 0,
            // The reader has closed the pipe, as `| head` does, which is not an error.
            Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Err(Failure::Io(error)) => (1, error.to_string()),
            Err(Failure::Usage(mistake)) => (2, format!("{mistake}\nFor the usage, add --help.")),
        };
        // If stderr is closed too, the exit code still reports the failure.
        let _ = writeln!(errors, "three-strikes: {message}");
        code
    }

    fn follow(
        &self,
        command: Command,
        input: impl Read,
        out: impl Write,
        mut errors: impl Write,
    ) -> Result<(), Failure> {
        let (bank, mut out) = (self.bank, BufWriter::new(out));
        match command {
            Command::Classic { strikes } => {
                classic::run(
                    bank.phrases,
                    strikes.unwrap_or(self.strikes),
                    Input::new(input, errors),
                    &mut out,
                )?;
            }
            Command::Play(options) => {
                let puzzles = select(bank, &options, &OptionsFiles::default())?;
                play::run(puzzles, &options, self.terminal, Input::new(input, errors), &mut out)?;
            }
            Command::Page { file, page, options_files } => {
                for note in &options_files.notes {
                    writeln!(errors, "{note}")?;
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
            Command::List { answers: false } => list::write_menu(bank.phrases, &mut out)?,
            Command::List { answers: true } => list::write_answers(bank, &mut out)?,
            Command::Help => out.write_all(cli::help(self.strikes).as_bytes())?,
            Command::Version => writeln!(out, "three-strikes {}", env!("CARGO_PKG_VERSION"))?,
        }
        Ok(out.flush()?)
    }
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

#[cfg(test)]
mod tests;
