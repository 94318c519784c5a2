//! One option with its value, from the command line or from a line of an options file.

use lexopt::Parser;

use super::{describe, quoted};
use crate::letters::{characters, is_key};
use crate::page;

pub enum Given {
    Strikes(u64),
    Rounds(u64),
    Seed(u64),
    Free(Vec<String>),
    Distinct(Vec<String>),
    Category(String),
    Vocabulary(bool),
    Reverse(bool),
    Title(String),
    Language(&'static str),
    Exercise(&'static str),
    Speak(String),
    Answers,
}

impl Given {
    /// Reads the option of that name, and takes its value from the parser.
    pub fn parse(name: &str, parser: &mut Parser) -> Result<Self, String> {
        Ok(match name {
            "strikes" => Self::Strikes(number(parser, "--strikes", 1)?),
            "rounds" => Self::Rounds(number(parser, "--rounds", 1)?),
            "seed" => Self::Seed(number(parser, "--seed", 0)?),
            "free" => Self::Free(letters(parser, "--free", "RSTLNE")?),
            "distinct" => Self::Distinct(letters(parser, "--distinct", "äöü")?),
            "category" => Self::Category(text(parser)?),
            "vocabulary" => Self::Vocabulary(true),
            "reverse" => Self::Reverse(true),
            "title" => Self::Title(title(parser)?),
            "language" => Self::Language(language(parser)?),
            "exercise" => Self::Exercise(exercise(parser)?),
            "speak" => Self::Speak(spoken_language(parser)?),
            "answers" => Self::Answers,
            _ => return Err(describe(lexopt::Arg::Long(name).unexpected())),
        })
    }

    pub fn misplaced(&self) -> String {
        let (option, command) = match self {
            Self::Strikes(_) => return "--strikes does not go with list".to_owned(),
            Self::Rounds(_) => ("--rounds", "play"),
            Self::Seed(_) => ("--seed", "play"),
            Self::Free(_) => ("--free", "play"),
            Self::Distinct(_) => ("--distinct", "play"),
            Self::Category(_) => ("--category", "play"),
            Self::Vocabulary(_) => ("--vocabulary", "play"),
            Self::Reverse(_) => ("--reverse", "play"),
            Self::Language(_) => ("--language", "page"),
            Self::Title(_) => ("--title", "page"),
            Self::Exercise(_) => ("--exercise", "page"),
            Self::Speak(_) => ("--speak", "page"),
            Self::Answers => ("--answers", "list"),
        };
        format!("{option} goes with the {command} command: three-strikes {command} {option}")
    }
}

fn number(parser: &mut Parser, option: &str, least: u64) -> Result<u64, String> {
    let value = parser.value().map_err(describe)?;
    let digits = value.to_str().unwrap_or("");
    match digits.parse() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
            Err(format!("{option} can be {} at most, not {}", u64::MAX, quoted(&value)))
        }
        _ => Err(format!("{option} needs a whole number from {least}, not {}", quoted(&value))),
    }
}

fn text(parser: &mut Parser) -> Result<String, String> {
    Ok(parser.value().map_err(describe)?.to_string_lossy().into_owned())
}

fn title(parser: &mut Parser) -> Result<String, String> {
    let title = text(parser)?;
    if title.trim().is_empty() { Err("--title needs some text".to_owned()) } else { Ok(title) }
}

fn language(parser: &mut Parser) -> Result<&'static str, String> {
    let code = text(parser)?;
    let known = page::languages().find(|known| known.eq_ignore_ascii_case(&code));
    known.ok_or_else(|| format!("--language needs one of {}, not {code:?}", languages()))
}

fn exercise(parser: &mut Parser) -> Result<&'static str, String> {
    let name = text(parser)?;
    let known = page::EXERCISES.into_iter().find(|known| known.eq_ignore_ascii_case(&name));
    let names = page::EXERCISES.join(", ");
    known.ok_or_else(|| format!("--exercise needs one of {names}, not {name:?}"))
}

/// Only its shape is checked, since the pupil's browser decides which languages have a voice.
fn spoken_language(parser: &mut Parser) -> Result<String, String> {
    let code = text(parser)?;
    let mut parts = code.split(['-', '_']);
    let is_part = |part: &str, longest| {
        (2..=longest).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_language = |part: &str| is_part(part, 3) && !part.contains(char::is_numeric);
    if parts.next().is_some_and(is_language) && parts.all(|part| is_part(part, 4)) {
        Ok(code.replace('_', "-"))
    } else {
        Err(format!("--speak needs a language's code, such as en-GB, fr or pt-BR, not {code:?}"))
    }
}

pub fn languages() -> String {
    page::languages().collect::<Vec<_>>().join(", ")
}

fn letters(parser: &mut Parser, option: &str, example: &str) -> Result<Vec<String>, String> {
    let text = text(parser)?;
    let letters: Vec<String> =
        text.split([' ', ',']).flat_map(characters).map(String::from).collect();
    if letters.iter().all(|letter| is_key(letter) || letter.starts_with(char::is_alphabetic)) {
        Ok(letters)
    } else {
        Err(format!("{option} needs letters, such as {example}, not {text:?}"))
    }
}
