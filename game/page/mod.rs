//! The friendly game as one HTML file: the page's own files, joined, and the bank as data.

mod alphabets;
mod data;
mod file;
mod json;

pub use file::save;

use crate::options::Options;
use crate::puzzles::Puzzle;

pub const DEFAULT_FILE: &str = "three-strikes.html";
pub const DEFAULT_TITLE: &str = "Three Strikes";

const STYLES: [&str; 4] = [
    include_str!("styles/base.css"),
    include_str!("styles/menus.css"),
    include_str!("styles/round.css"),
    include_str!("styles/worksheet.css"),
];

/// Each comes after those that it imports. They end up in one scope, so no two may share a name.
const SCRIPTS: [&str; 17] = [
    include_str!("scripts/data.js"),
    include_str!("scripts/letters.js"),
    include_str!("scripts/order.js"),
    include_str!("scripts/round.js"),
    include_str!("scripts/game.js"),
    include_str!("scripts/keys.js"),
    include_str!("scripts/address.js"),
    include_str!("scripts/storage.js"),
    include_str!("scripts/draw/dom.js"),
    include_str!("scripts/draw/board.js"),
    include_str!("scripts/draw/effects.js"),
    include_str!("scripts/draw/messages.js"),
    include_str!("scripts/draw/start.js"),
    include_str!("scripts/draw/play.js"),
    include_str!("scripts/draw/end.js"),
    include_str!("scripts/draw/worksheet.js"),
    include_str!("scripts/main.js"),
];

pub fn html(puzzles: &[Puzzle], title: &str, options: &Options) -> String {
    let page = format!(
        include_str!("page.html"),
        title = title.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " "),
        style = STYLES.concat(),
        data = data::json(puzzles, options),
        script = join(&SCRIPTS),
    );
    // A checkout on Windows must give the same bytes.
    page.replace("\r\n", "\n")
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
        let page = html(&[], DEFAULT_TITLE, &Options::default());
        assert!(STYLES.iter().all(|style| page.contains(&style.replace("\r\n", "\n"))));
    }
}
