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
        style = join(&STYLES),
        data = data::json(puzzles, options),
        script = join(&SCRIPTS),
    );
    // A checkout on Windows must give the same bytes.
    page.replace("\r\n", "\n")
}

/// Without imports, exports, comments and indentation, each of which has to start its line.
fn join(files: &[&str]) -> String {
    let is_dropped = |line: &str| {
        line.is_empty()
            || line == "*"
            || ["import ", "//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    let lines =
        files.iter().flat_map(|file| file.lines()).map(str::trim).filter(|line| !is_dropped(line));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect::<Vec<_>>().join("\n")
}
