//! Parses option values. The caller puts the option's name before each error message.

use std::num::IntErrorKind;

use crate::letters::{characters, is_key};
use crate::page;

pub fn number(text: &str, least: u64) -> Result<u64, String> {
    match text.parse() {
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(format!("can be {} at most, not {text:?}", u64::MAX))
        }
        _ => Err(format!("needs a whole number from {least}, not {text:?}")),
    }
}

pub fn switch(text: &str) -> Result<bool, String> {
    one_of(text, ["yes", "no"]).map(|answer| answer == "yes")
}

pub fn title(text: &str) -> Result<String, String> {
    if text.trim().is_empty() { Err("needs some text".to_owned()) } else { Ok(text.to_owned()) }
}

pub fn one_of(
    text: &str,
    known: impl IntoIterator<Item = &'static str>,
) -> Result<&'static str, String> {
    let known = Vec::from_iter(known);
    let found = known.iter().copied().find(|name| name.eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("needs one of {}, not {text:?}", known.join(", ")))
}

pub fn exercise(text: &str) -> Result<Option<&'static str>, String> {
    let name = one_of(text, page::exercises().chain(["all"]))?;
    Ok(Some(name).filter(|&name| name != "all"))
}

/// Checks only the code's syntax, since the available voices depend on the pupil's browser.
pub fn spoken_language(code: &str) -> Result<String, String> {
    if code.eq_ignore_ascii_case("none") {
        return Ok(String::new());
    }
    let mut parts = code.split(['-', '_']);
    let is_part = |part: &str, longest| {
        (2..=longest).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_language = |part: &str| is_part(part, 3) && !part.contains(char::is_numeric);
    if parts.next().is_some_and(is_language) && parts.all(|part| is_part(part, 4)) {
        Ok(code.replace('_', "-"))
    } else {
        Err(format!("needs a language's code, such as en-GB, fr or pt-BR, not {code:?}"))
    }
}

pub fn letters(text: &str, example: &str) -> Result<Vec<String>, String> {
    let letters: Vec<String> =
        text.split([' ', ',']).flat_map(characters).map(String::from).collect();
    if letters.iter().all(|letter| is_key(letter) || letter.starts_with(char::is_alphabetic)) {
        Ok(letters)
    } else {
        Err(format!("needs letters, such as {example}, not {text:?}"))
    }
}
