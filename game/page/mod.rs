//! The friendly game as one HTML file: the page's own files, joined, and the bank as data.

mod alphabets;
mod data;
mod file;
mod json;
mod words;

pub use file::save;
pub use words::languages;

use crate::options::Options;
use crate::puzzles::{self, Puzzle};

pub const DEFAULT_FILE: &str = "three-strikes.html";
pub const DEFAULT_TITLE: &str = "Three Strikes";

const STYLES: [&str; 4] = [
    include_str!("styles/base.css"),
    include_str!("styles/menus.css"),
    include_str!("styles/round.css"),
    include_str!("styles/worksheet.css"),
];

/// Each comes after those that it imports. They end up in one scope, so no two may share a name.
const SCRIPTS: &[&str] = &[
    include_str!("scripts/data.js"),
    include_str!("scripts/words.js"),
    include_str!("scripts/letters.js"),
    include_str!("scripts/order.js"),
    include_str!("scripts/vocabulary.js"),
    include_str!("scripts/deck.js"),
    include_str!("scripts/round.js"),
    include_str!("scripts/game.js"),
    include_str!("scripts/keys.js"),
    include_str!("scripts/address.js"),
    include_str!("scripts/storage.js"),
    include_str!("scripts/saved.js"),
    include_str!("scripts/hard.js"),
    include_str!("scripts/result.js"),
    include_str!("scripts/session.js"),
    include_str!("scripts/gestures.js"),
    include_str!("scripts/draw/dom.js"),
    include_str!("scripts/draw/clipboard.js"),
    include_str!("scripts/draw/rows.js"),
    include_str!("scripts/draw/board.js"),
    include_str!("scripts/draw/fit.js"),
    include_str!("scripts/draw/effects.js"),
    include_str!("scripts/draw/messages.js"),
    include_str!("scripts/draw/play.js"),
    include_str!("scripts/draw/end.js"),
    include_str!("scripts/draw/setup.js"),
    include_str!("scripts/draw/start.js"),
    include_str!("scripts/draw/worksheet.js"),
    include_str!("scripts/draw/screens.js"),
    include_str!("scripts/actions.js"),
    include_str!("scripts/keyboard.js"),
    include_str!("scripts/main.js"),
];

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    /// None for the browser's.
    pub language: Option<&'static str>,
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
        const NOTATION: &str = "Some phrases have ( ), [ ] or \" / \". To accept \"run\" for \"(to) run\", and either\n\
                                word of \"rabbit / bunny\", add --vocabulary.";
        let reversed = self.options.reverse.then(|| puzzles::reversed(puzzles));
        let (played, left_out) =
            reversed.as_ref().map_or((puzzles, 0), |(own, count)| (own, *count));
        let notation = !self.options.vocabulary && data::has_notation(played);
        puzzles::left_out(left_out).into_iter().chain(notation.then(|| NOTATION.to_owned()))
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
