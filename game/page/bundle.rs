//! Joins the page's modules into one script, each after those that it imports.
//!
//! They end up in one scope, so no two may share a name. It all goes by lines, which holds because
//! the formatter starts each import on one, and no text holds a comment's opening. `tests/page/node/bundle.test.js` checks with a
//! real parser that no code is lost.

/// The build script lists each module's path below `scripts/` with its source.
const MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

pub fn script() -> String {
    let mut script = String::new();
    append("main.js", &mut Vec::from(MODULES), &mut script);
    script
}

pub fn style(sheets: &[&str]) -> String {
    without_comments(&sheets.concat()).replace(": ", ":")
}

/// Moves a module from those that are `waiting` into the script, if it is not there yet.
fn append(path: &str, waiting: &mut Vec<(&str, &str)>, script: &mut String) {
    let Some(index) = waiting.iter().position(|&(known, _)| known == path) else { return };
    let source = without_comments(waiting.swap_remove(index).1);
    let mut rest = source.as_str();
    while let Some((import, after)) =
        rest.strip_prefix("import ").and_then(|text| text.split_once(";\n"))
    {
        append(&resolved(path, import.split('"').nth(1).unwrap_or("")), waiting, script);
        rest = after;
    }
    for line in rest.lines() {
        script.push_str(&squeezed(line.trim_start_matches("export ")));
        if !line.ends_with([';', ',', '{']) {
            script.push('\n');
        }
    }
}

/// Takes out the spaces beside signs, which are 12 kB of every page. A line is left alone if it may
/// have a pattern, a template or an escape, since only a parser could tell where those end.
fn squeezed(line: &str) -> String {
    if line.contains(['/', '`', '\\', '\'']) {
        return line.to_owned();
    }
    let mut parts: Vec<String> = line.split('"').map(String::from).collect();
    for code in parts.iter_mut().step_by(2) {
        for sign in ["=", ",", ":", ";", "?", "&", "|", "{", "}", "(", ")", "<", ">"] {
            *code = code.split(sign).map(str::trim).collect::<Vec<_>>().join(sign);
        }
    }
    parts.join("\"")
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
