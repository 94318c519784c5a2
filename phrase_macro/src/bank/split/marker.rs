//! The bullet or number that starts a line of a list.

use super::lines::SourceLine;

/// The last of these bullets is the one that Word leaves.
const BULLETS: [char; 12] = ['-', '–', '*', '•', '◦', '▪', '●', '○', '■', '‣', '·', '\u{F0B7}'];

/// Gives the marker's number, if any, and the rest of the line. That is empty for an item that
/// was never filled in, and for Markdown's `---` between two groups.
pub fn split(line: &str) -> Option<(Option<u64>, &str)> {
    // Most lines start with a word, which no marker does.
    if line.as_bytes().get(..2).is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic)) {
        return None;
    }
    if line.len() >= 3 && line.chars().all(|sign| sign == '-') {
        return Some((None, ""));
    }
    let (number, rest) = match line.strip_prefix(BULLETS) {
        Some(rest) => (None, rest),
        None => numbered(line).map(|(number, rest)| (Some(number), rest))?,
    };
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| (number, rest.trim_start()))
}

/// Reads `1.`, `1)`, `(1)`, `a)` or `a.`, but not the `A.` of `A. Lincoln`.
fn numbered(line: &str) -> Option<(u64, &str)> {
    let inside = line.strip_prefix('(').unwrap_or(line);
    let rest = inside.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if let Ok(number) = inside[..inside.len() - rest.len()].parse() {
        return Some((number, rest.strip_prefix(['.', ')'])?));
    }
    let letter = inside.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = inside[1..].strip_prefix(|end| end == ')' || end == '.' && letter >= b'a')?;
    Some((u64::from(letter.to_ascii_lowercase() - b'a') + 1, rest))
}

pub fn without(line: SourceLine) -> SourceLine {
    let Some((_, text)) = split(line.text) else { return line };
    let content = line.content + line.text.len() - text.len();
    SourceLine { start: content, content, text, ..line }
}
