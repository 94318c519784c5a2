//! Joins the page's modules into one script, each after those that it imports.
//!
//! The modules share one scope, so their top-level names must be unique. Bundling works on lines,
//! with no parser: Prettier starts each import on a new line, and the linter rejects syntax that is
//! not handled here. `tests/page/node/bundle.test.js` checks with a real parser that no code is
//! lost.

use include_dir::{Dir, File, include_dir};

static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/game/page/scripts");

pub fn script() -> String {
    let mut script = String::new();
    append("main.js", &mut Vec::new(), &mut script);
    script
}

pub fn style(sheets: &[&str]) -> String {
    without_comments(&sheets.concat())
}

/// Appends a module after its imports. Skips any module that is already `included`.
fn append(path: &str, included: &mut Vec<String>, script: &mut String) {
    if included.iter().any(|known| known == path) {
        return;
    }
    included.push(path.to_owned());
    let source =
        without_comments(MODULES.get_file(path).and_then(File::contents_utf8).unwrap_or(""));
    let mut rest = source.as_str();
    while let Some((import, after)) =
        rest.strip_prefix("import ").and_then(|text| text.split_once(";\n"))
    {
        append(&resolved(path, import.split('"').nth(1).unwrap_or("")), included, script);
        rest = after;
    }
    script.extend(rest.lines().flat_map(|line| [line.trim_start_matches("export "), "\n"]));
}

fn resolved(importer: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/').filter(|&part| part != ".") {
        if part == ".." {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

/// Takes the comments, the indents and the empty lines out of a script or a style sheet.
fn without_comments(source: &str) -> String {
    let mut parts = source.split("/*");
    let first = parts.next().into_iter();
    let code: String =
        first.chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect();
    let lines =
        code.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}
