//! The `page` command: bundles the page's HTML, styles and scripts with the bank into one file.

mod alphabets;
mod bundle;
mod data;
mod file;
mod fingerprint;
mod words;

pub use file::save;
pub use words::languages;

use crate::options::Options;
use crate::puzzles::{self, Bank, Puzzle};
use crate::vocabulary::Notation;

pub const DEFAULT_FILE: &str = "three-strikes.html";
pub const DEFAULT_TITLE: &str = "Three Strikes";

const STYLES: [&str; 8] = [
    include_str!("styles/base.css"),
    include_str!("styles/menus.css"),
    include_str!("styles/round.css"),
    include_str!("styles/writing.css"),
    include_str!("styles/start.css"),
    include_str!("styles/homework.css"),
    include_str!("styles/teacher.css"),
    include_str!("styles/paper.css"),
];

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    /// The language of the page's interface. `None` follows the browser.
    pub language: Option<&'static str>,
    /// Restricts the page to one of the [`exercises`]. `None` offers them all.
    pub exercise: Option<&'static str>,
    /// The phrases' language for speech, such as `en-GB`. Empty if not set.
    pub speak: String,
    pub capitals: bool,
    pub options: Options,
}

impl Page {
    pub fn html(&self, bank: Bank, puzzles: &[Puzzle]) -> String {
        let no_script = self.language.into_iter().filter(|&code| code != "en").chain(["en"]);
        let no_script = no_script.filter_map(|code| {
            Some(format!("<p lang=\"{code}\">{}</p>", escaped(words::no_script(code)?)))
        });
        let page = format!(
            include_str!("page.html"),
            language = self.language.unwrap_or("en"),
            title = escaped(&self.title),
            no_script = no_script.collect::<String>(),
            style = bundle::style(&STYLES),
            data = data::json(bank, puzzles, self),
            script = bundle::script(),
        );
        // A checkout on Windows must give the same bytes.
        page.replace("\r\n", "\n")
    }

    /// Gives the hints and warnings to print after the page is written.
    pub fn advice(&self, puzzles: &[Puzzle]) -> impl Iterator<Item = String> {
        let Options { reverse, vocabulary, categories, .. } = &self.options;
        let (played, left_out) =
            if *reverse { puzzles::reversed(puzzles, categories) } else { (puzzles.to_vec(), 0) };
        // Only `Play` needs `--vocabulary`. The writing exercises interpret notation by default.
        let is_unread = vocabulary.is_none() && matches!(self.exercise, None | Some("play"));
        let has_alternatives = |phrase: &str| {
            Notation::read(phrase).is_some_and(|read| read.answers.len() > 1)
                && phrase.contains([',', ';', '/'])
        };
        let example = played.iter().find(|puzzle| is_unread && has_alternatives(puzzle.phrase));
        let notation = example.map(|Puzzle { phrase, .. }| {
            format!(
                "{phrase:?} looks like an entry of a word list. To let the game accept\n\
                 either word of \"rabbit / bunny\", add --vocabulary."
            )
        });
        let voice = (self.exercise == Some("listen") && self.speak.is_empty()).then(|| {
            "Listen needs the phrases' language: add one, such as --speak en-GB.".to_owned()
        });
        [puzzles::left_out(left_out), notation, voice]
            .into_iter()
            .flatten()
            .chain(words::unusable_files())
    }
}

/// Gives the exercises' names: the keys of `EXERCISES` in `exercises.js`, recognised by their
/// two-space indent.
pub fn exercises() -> impl Iterator<Item = &'static str> {
    include_str!("scripts/rules/exercises.js")
        .lines()
        .skip_while(|line| !line.starts_with("export const EXERCISES"))
        .take_while(|line| !line.starts_with('}'))
        .filter_map(|line| Some(line.strip_prefix("  ")?.split_once(':')?.0))
        .filter(|name| name.chars().all(char::is_alphanumeric))
}

fn escaped(text: &str) -> String {
    html_escape::encode_text_minimal(text).replace(char::is_control, " ")
}
