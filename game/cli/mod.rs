//! The command line.

mod given;
mod options_file;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use lexopt::{Arg, Parser};

use crate::options::{DEFAULT_STRIKES, Options};
use crate::page::{DEFAULT_FILE, DEFAULT_TITLE, Page};
use crate::puzzles::shown;
use given::{Given, languages};
pub use options_file::OptionsFiles;

#[derive(Debug, PartialEq)]
pub enum Command {
    Classic { strikes: Option<u64> },
    Play(Options),
    Page { file: PathBuf, page: Page, options_files: OptionsFiles },
    List { answers: bool },
    Help,
    Version,
}

pub fn help(classic_strikes: u64) -> String {
    let languages = languages();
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

Options:
  --strikes N         Wrong guesses that lose (classic: {classic_strikes}; play: {DEFAULT_STRIKES})
  --answers           list: show the phrases, clues and categories
  --title TEXT        page: its title
  --language CODE     page: its own words are in this language, not in the
                      browser's: {languages}
  --exercise NAME     page: offer only this one: play, learn, write or listen
  --speak CODE        page: the phrases' language, for its voice, such as en-GB
  --options FILE      page: more options, from lines such as \"rounds: 10\"
  -h, --help          Show this help
  -V, --version       Show the version

Options of play and page:
  --rounds N          Stop after N rounds (default: when the phrases run out)
  --seed N            The same N always gives the same puzzles in order
  --free LETTERS      Show these letters from the start
  --distinct LETTERS  Count these as letters of their own: with ñ, n is not ñ
  --category NAME     Only this category; repeat it for several
  --vocabulary        Read a word list's notation: (to) run, lorry / truck
  --reverse           Guess the clue, with the phrase as its clue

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

/// The error is a message that names the wrong argument.
pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Command, String> {
    let (mut name, mut file, mut given) = (None::<OsString>, None, Vec::new());
    let mut options_files = OptionsFiles::default();
    let mut parser = Parser::from_args(arguments);
    // Options may stand before their command, so they are all gathered first.
    while let Some(argument) = parser.next().map_err(describe)? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
            Arg::Long("options") => {
                given.extend(options_files.read(parser.value().map_err(describe)?.as_ref())?);
            }
            Arg::Long(name) => {
                let name = name.to_owned();
                given.push(Given::parse(&name, &mut parser)?);
            }
            Arg::Value(value) if name.is_none() => name = Some(value),
            Arg::Value(value) if name.as_deref() == Some("page".as_ref()) && file.is_none() => {
                file = Some(value);
            }
            other => return Err(describe(other.unexpected())),
        }
    }
    if options_files.is_any && name.as_deref() != Some("page".as_ref()) {
        return Err("--options goes with the page command: three-strikes page --options".to_owned());
    }
    match name {
        None => classic(given),
        Some(name) if name == "play" => options(given).map(Command::Play),
        Some(name) if name == "page" => page(file, given, options_files),
        Some(name) if name == "list" => list(given),
        Some(name) => Err(format!("{} is not a command; try play, page or list", quoted(&name))),
    }
}

fn classic(given: Vec<Given>) -> Result<Command, String> {
    let mut strikes = None;
    for option in given {
        let Given::Strikes(number) = option else { return Err(option.misplaced()) };
        strikes = Some(number);
    }
    Ok(Command::Classic { strikes })
}

fn page(
    file: Option<OsString>,
    mut given: Vec<Given>,
    options_files: OptionsFiles,
) -> Result<Command, String> {
    let mut page = Page { title: DEFAULT_TITLE.to_owned(), ..Page::default() };
    given.retain(|option| {
        match option {
            Given::Title(text) => page.title.clone_from(text),
            Given::Language(code) => page.language = Some(code),
            Given::Exercise(name) => page.exercise = Some(name),
            Given::Speak(code) => page.speak.clone_from(code),
            _ => return true,
        }
        false
    });
    let file = PathBuf::from(file.unwrap_or_else(|| DEFAULT_FILE.into()));
    if file.as_os_str().is_empty() {
        return Err("the page's file name is empty".to_owned());
    }
    Ok(Command::Page { file, page: Page { options: options(given)?, ..page }, options_files })
}

fn options(given: Vec<Given>) -> Result<Options, String> {
    let mut options = Options::default();
    for option in given {
        match option {
            Given::Strikes(number) => options.strikes = Some(number),
            Given::Rounds(number) => options.rounds = Some(number),
            Given::Seed(number) => options.seed = Some(number),
            Given::Free(letters) => options.free.extend(letters),
            Given::Distinct(letters) => options.distinct.extend(letters),
            Given::Category(name) => options.categories.push(name),
            Given::Vocabulary(is_on) => options.vocabulary = is_on,
            Given::Reverse(is_on) => options.reverse = is_on,
            _ => return Err(option.misplaced()),
        }
    }
    Ok(options)
}

fn list(given: Vec<Given>) -> Result<Command, String> {
    let mut answers = false;
    for option in given {
        let Given::Answers = option else { return Err(option.misplaced()) };
        answers = true;
    }
    Ok(Command::List { answers })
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

/// With control characters escaped, so that an argument cannot steer the terminal.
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
            ("page --language xx", "--language needs one of de, en, es"),
            ("page --exercise spell", "--exercise needs one of play, learn, write, listen"),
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
            ("list --strikes 2", "--strikes does not go with list"),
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
