//! The command line.

mod options_file;
mod table;
mod values;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use lexopt::{Arg, Parser};

use crate::options::{DEFAULT_STRIKES, Options};
use crate::page::{self, DEFAULT_FILE, DEFAULT_TITLE, Page};
use crate::puzzles::shown;
pub use options_file::OptionsFiles;
use table::{Entry, OPTIONS};

#[derive(Debug, PartialEq)]
pub enum Command {
    Classic { strikes: Option<u64> },
    Play(Options),
    Page { file: PathBuf, page: Page, options_files: OptionsFiles },
    List { answers: bool },
    Help,
    Version,
}

/// The option values parsed so far.
#[derive(Default)]
struct Given {
    page: Page,
    answers: bool,
}

pub fn help(classic_strikes: u64) -> String {
    let [of_play, of_page, of_list] = ["play", "page", "list"].map(|command| {
        let lines = OPTIONS.iter().filter(|option| option.commands[0] == command).map(|option| {
            let help = option.help.replace('\n', &format!("\n{:22}", ""));
            format!("  --{:18}{help}", format!("{} {}", option.name, option.value))
        });
        (lines.collect::<Vec<_>>().join("\n"))
            .replace("{classic}", &classic_strikes.to_string())
            .replace("{strikes}", &DEFAULT_STRIKES.to_string())
            .replace("{languages}", &page::languages().collect::<Vec<_>>().join(", "))
            .replace("{exercises}", &page::exercises().collect::<Vec<_>>().join(", "))
    });
    format!(
        "\
Guess the phrase, one letter at a time.

Usage:
  three-strikes [--strikes N]     The classic game: a menu and one phrase
  three-strikes play [OPTIONS]    The friendly game: clues, rounds and a score
  three-strikes page [FILE] [OPTIONS]
                                  The friendly game as a web page, in FILE
                                  (default: {DEFAULT_FILE}; - is stdout)
  three-strikes list [--answers]  The phrases that are built into this program
  three-strikes -h, --help        Show this help
  three-strikes -V, --version     Show the version

Options of play and page:
{of_play}

Options of page:
{of_page}
  --options FILE      More options, from lines such as \"rounds: 10\"

Options of list:
{of_list}

Examples:
  three-strikes play --rounds 5 --free RSTLNE   A short, easier game
  three-strikes play --seed 7 --rounds 10       The same ten for a whole class
  three-strikes page unit3.html --category Food A page with one category
  three-strikes --strikes 5 < guesses.txt       A classic game from a file

With Cargo, put the arguments after two dashes: cargo run -- play --rounds 5
For other phrases, edit PhraseBank.txt and build again.
"
    )
}

/// Parses the command line. The error message names the wrong argument.
pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Command, String> {
    let (mut command, mut file) = (None::<OsString>, None);
    let mut given = Given::default();
    DEFAULT_TITLE.clone_into(&mut given.page.title);
    let mut options_files = OptionsFiles::default();
    // Options may come before the command, so whether they suit the command is checked at the end.
    let mut used: Vec<(&str, &[&str])> = Vec::new();
    let mut parser = Parser::from_args(arguments);
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
            Arg::Long("options") => {
                options_files.read(parser.value().map_err(describe)?.as_ref(), &mut given)?;
                used.push(("options", &["page"]));
            }
            Arg::Long(name) => {
                let option = Entry::named(name).ok_or_else(|| describe(argument.unexpected()))?;
                let value = if option.is_switch() { Ok("yes".into()) } else { parser.value() };
                (option.set)(&mut given, &value.map_err(describe)?.to_string_lossy())
                    .map_err(|mistake| format!("--{} {mistake}", option.name))?;
                used.push((option.name, option.commands));
            }
            Arg::Value(value) if command.is_none() => command = Some(value),
            Arg::Value(value) if command.as_deref() == Some("page".as_ref()) && file.is_none() => {
                file = Some(value);
            }
            other => return Err(describe(other.unexpected())),
        }
    }
    let Given { page, answers } = given;
    let file = PathBuf::from(file.unwrap_or_else(|| DEFAULT_FILE.into()));
    let name = command.as_deref().map(OsStr::to_string_lossy);
    let command = match name.as_deref() {
        None => Command::Classic { strikes: page.options.strikes },
        Some("play") => Command::Play(page.options),
        Some("page") if file.as_os_str().is_empty() => {
            return Err("the page's file name is empty".to_owned());
        }
        Some("page") => Command::Page { file, page, options_files },
        Some("list") => Command::List { answers },
        Some(name) => return Err(format!("{name:?} is not a command; try play, page or list")),
    };
    match used.iter().find(|(_, commands)| !commands.contains(&name.as_deref().unwrap_or(""))) {
        Some((option, [meant, ..])) => Err(format!(
            "--{option} goes with the {meant} command: three-strikes {meant} --{option}"
        )),
        _ => Ok(command),
    }
}

pub fn unknown_category(name: &str, known: &[&str], files: &OptionsFiles) -> String {
    let option = files
        .place_of(name)
        .map_or("--category".to_owned(), |place| format!("{place}: the category"));
    if known.is_empty() {
        return format!("{option} {name:?} is unknown: this bank has no categories");
    }
    let known: Vec<String> = known.iter().copied().map(shown).collect();
    format!("{option} {name:?} is unknown. These are the categories:\n  {}", known.join("\n  "))
}

fn describe(error: lexopt::Error) -> String {
    match error {
        lexopt::Error::MissingValue { option: Some(option) } => format!("{option} needs a value"),
        lexopt::Error::UnexpectedOption(option) => {
            format!("there is no option {}", quoted(option.as_ref()))
        }
        other => other.to_string(),
    }
}

/// Quotes an argument and escapes its control characters, so that printing it cannot send escape
/// codes to the terminal.
fn quoted(argument: &OsStr) -> String {
    format!("{:?}", argument.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<Command, String> {
        parse(line.split_whitespace().map(OsString::from))
    }

    #[test]
    fn reads_each_command() {
        assert_eq!(parsed(""), Ok(Command::Classic { strikes: None }));
        assert_eq!(parsed("--strikes=5"), Ok(Command::Classic { strikes: Some(5) }));
        assert_eq!(parsed("list"), Ok(Command::List { answers: false }));
        assert_eq!(parsed("list --answers"), Ok(Command::List { answers: true }));
        assert_eq!(parsed("play --help"), Ok(Command::Help));
        assert_eq!(parsed("-V"), Ok(Command::Version));
        let free = vec!["R".to_owned(), "e\u{301}".to_owned()];
        assert_eq!(
            parsed("--strikes 2 play --rounds 3 --seed 0 --free R,e\u{301}"),
            Ok(Command::Play(Options {
                rounds: Some(3),
                strikes: Some(2),
                seed: Some(0),
                free,
                ..Options::default()
            }))
        );
    }

    #[test]
    fn names_each_wrong_argument() {
        for (line, expected) in [
            ("--strikes 0", "--strikes needs a whole number from 1, not \"0\""),
            ("--strikes -1", "--strikes needs a whole number from 1, not \"-1\""),
            ("--strikes", "--strikes needs a value"),
            ("play --rounds 0", "--rounds needs a whole number from 1"),
            ("play --seed x", "--seed needs a whole number from 0"),
            ("play --seed 18446744073709551616", "--seed can be 18446744073709551615 at most"),
            ("play --free R2", "--free needs letters, such as RSTLNE, not \"R2\""),
            ("play --distinct 7", "--distinct needs letters"),
            ("--category x", "--category goes with the play command"),
            ("play --title x", "--title goes with the page command"),
            ("play --language de", "--language goes with the page command"),
            ("page --language xx", "--language needs one of "),
            ("page --exercise spell", "--exercise needs one of play, learn, write, listen, review"),
            ("play --exercise write", "--exercise goes with the page command"),
            ("page --speak English", "--speak needs a language's code, such as en-GB"),
            ("page --speak en-", "--speak needs a language's code"),
            ("play --options Cargo.toml", "Cargo.toml, line 1: there is no such option"),
            ("page --options nowhere", "the options file \"nowhere\" cannot be read"),
            ("--reverse", "--reverse goes with the play command"),
            ("page a b", "unexpected argument \"b\""),
            ("page --title=", "--title needs some text"),
            ("--seed 1", "--seed goes with the play command"),
            ("list --free a", "--free goes with the play command"),
            ("play --answers", "--answers goes with the list command"),
            ("list --strikes 2", "--strikes goes with the play command"),
            ("list --answers=yes", "'--answers': \"yes\""),
            ("paly", "\"paly\" is not a command"),
            ("play list", "unexpected argument \"list\""),
            ("--x\u{1b}[2J", "there is no option \"--x\\u{1b}[2J\""),
        ] {
            let message = parsed(line).unwrap_err();
            assert!(message.contains(expected), "{line}: {message}");
        }
    }
}
