//! The friendly game as one HTML file: the page's own files, joined, and the bank as data.

mod alphabets;
mod data;
mod file;
mod fingerprint;
mod json;
mod words;

pub use file::save;
pub use words::languages;

use crate::options::Options;
use crate::puzzles::{self, Puzzle};
use crate::vocabulary::Notation;

pub const DEFAULT_FILE: &str = "three-strikes.html";
pub const DEFAULT_TITLE: &str = "Three Strikes";
pub const EXERCISES: [&str; 4] = ["play", "learn", "write", "listen"];

const STYLES: [&str; 6] = [
    include_str!("styles/base.css"),
    include_str!("styles/menus.css"),
    include_str!("styles/round.css"),
    include_str!("styles/writing.css"),
    include_str!("styles/class.css"),
    include_str!("styles/paper.css"),
];

/// They end up in one scope, so no two may share a name. Each comes after those whose constants it
/// uses as it loads.
const SCRIPTS: &[&str] = &[
    include_str!("scripts/text.js"),
    include_str!("scripts/cached.js"),
    include_str!("scripts/data.js"),
    include_str!("scripts/words.js"),
    include_str!("scripts/letters.js"),
    include_str!("scripts/order.js"),
    include_str!("scripts/notation.js"),
    include_str!("scripts/deck.js"),
    include_str!("scripts/plan.js"),
    include_str!("scripts/storage.js"),
    include_str!("scripts/place.js"),
    include_str!("scripts/voice.js"),
    include_str!("scripts/draw/dom.js"),
    include_str!("scripts/draw/effects.js"),
    include_str!("scripts/draw/clipboard.js"),
    include_str!("scripts/guess/round.js"),
    include_str!("scripts/guess/game.js"),
    include_str!("scripts/guess/keys.js"),
    include_str!("scripts/guess/rows.js"),
    include_str!("scripts/guess/board.js"),
    include_str!("scripts/guess/fit.js"),
    include_str!("scripts/guess/messages.js"),
    include_str!("scripts/guess/screen.js"),
    include_str!("scripts/guess/keyboard.js"),
    include_str!("scripts/guess/worksheet.js"),
    include_str!("scripts/guess/exercise.js"),
    include_str!("scripts/write/spelling.js"),
    include_str!("scripts/write/marks.js"),
    include_str!("scripts/write/clue.js"),
    include_str!("scripts/write/drill.js"),
    include_str!("scripts/write/screen.js"),
    include_str!("scripts/write/test.js"),
    include_str!("scripts/write/exercise.js"),
    include_str!("scripts/exercises.js"),
    include_str!("scripts/address.js"),
    include_str!("scripts/saved.js"),
    include_str!("scripts/hard.js"),
    include_str!("scripts/guess/migration.js"),
    include_str!("scripts/class/code.js"),
    include_str!("scripts/class/results.js"),
    include_str!("scripts/result.js"),
    include_str!("scripts/session.js"),
    include_str!("scripts/act.js"),
    include_str!("scripts/gestures.js"),
    include_str!("scripts/class/screen.js"),
    include_str!("scripts/draw/setup.js"),
    include_str!("scripts/draw/start.js"),
    include_str!("scripts/draw/end.js"),
    include_str!("scripts/draw/paper.js"),
    include_str!("scripts/draw/answers.js"),
    include_str!("scripts/draw/screens.js"),
    include_str!("scripts/actions.js"),
    include_str!("scripts/guess/actions.js"),
    include_str!("scripts/write/actions.js"),
    include_str!("scripts/class/actions.js"),
    include_str!("scripts/main.js"),
];

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    /// None for the browser's.
    pub language: Option<&'static str>,
    /// The only one of [`EXERCISES`] that is offered. None offers all.
    pub exercise: Option<&'static str>,
    /// The phrases' language, such as `en-GB`. It is empty where none is named.
    pub speak: String,
    pub options: Options,
}

impl Page {
    pub fn html(&self, puzzles: &[Puzzle]) -> String {
        let no_script = self.language.into_iter().filter(|&code| code != "en").chain(["en"]);
        let no_script = no_script.filter_map(|code| {
            Some(format!("<p lang=\"{code}\">{}</p>", escaped(words::no_script(code)?)))
        });
        let page = format!(
            include_str!("page.html"),
            language = self.language.unwrap_or("en"),
            title = escaped(&self.title),
            no_script = no_script.collect::<String>(),
            style = STYLES.concat(),
            data = data::json(puzzles, self),
            script = join(SCRIPTS),
        );
        // A checkout on Windows must give the same bytes.
        page.replace("\r\n", "\n")
    }

    /// What its author may want to know of the page.
    pub fn advice(&self, puzzles: &[Puzzle]) -> impl Iterator<Item = String> {
        let Options { reverse, vocabulary, categories, .. } = &self.options;
        let (played, left_out) =
            if *reverse { puzzles::reversed(puzzles, categories) } else { (puzzles.to_vec(), 0) };
        // The exercises that are written read the notation anyway.
        let is_unread = !vocabulary && matches!(self.exercise, None | Some("play"));
        let example =
            played.iter().find(|puzzle| is_unread && Notation::read(puzzle.phrase).is_some());
        let notation = example.map(|Puzzle { phrase, .. }| {
            format!(
                "{phrase:?} looks like an entry of a word list. To let the game accept \"run\" for\n\
                 \"(to) run\", and either word of \"rabbit / bunny\", add --vocabulary."
            )
        });
        let voice = (self.exercise == Some("listen") && self.speak.is_empty()).then(|| {
            "Listen needs the phrases' language: add one, such as --speak en-GB.".to_owned()
        });
        [puzzles::left_out(left_out), notation, voice].into_iter().flatten()
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ")
}

/// The modules as one script: without their imports, and without the word `export`.
fn join(modules: &[&str]) -> String {
    let mut lines = modules.iter().flat_map(|module| module.lines());
    let mut script = String::new();
    while let Some(line) = lines.next() {
        if !line.starts_with("import ") {
            script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        } else if !line.ends_with(';') {
            lines.find(|line| line.ends_with(';'));
        }
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_removes_imports_and_export_and_nothing_else() {
        let kept = "/** @type {A} */ (a).b();\n\n// import x\nconst c = `\n  export \n * 2`;\n";
        let first = format!("import {{ a }} from \"./a.js\";\n{kept}");
        let second = "import {\n  b,\n} from \"./b.js\";\nexport const important = 1;";
        assert_eq!(join(&[&first, second]), format!("{kept}const important = 1;\n"));
    }

    #[test]
    fn the_styles_are_in_the_page_as_they_are() {
        let page = Page::default().html(&[]);
        assert!(STYLES.iter().all(|style| page.contains(&style.replace("\r\n", "\n"))));
    }
}
