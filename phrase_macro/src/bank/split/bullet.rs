//! The bullet or number that starts a line of a list.

use super::lines::SourceLine;

/// U+F0B7 is the Symbol font's bullet, found in lists pasted from Word.
const BULLETS: [char; 12] = ['-', '–', '*', '•', '◦', '▪', '●', '○', '■', '‣', '·', '\u{F0B7}'];

/// Gives the bullet's number, if it has one, and the rest of the line.
pub fn split(line: &str) -> Option<(Option<u64>, &str)> {
    // A shortcut for the usual case: no bullet starts with two letters.
    if matches!(line.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'Z' | b'a'..=b'z', ..]) {
        return None;
    }
    let (number, rest) = match line.strip_prefix(BULLETS) {
        Some(rest) => (None, rest),
        None => numbered(line).map(|(number, rest)| (Some(number), rest))?,
    };
    let lacks_only_the_space =
        line.starts_with(char::is_numeric) && rest.starts_with(char::is_alphabetic);
    (rest.is_empty() || rest.starts_with(char::is_whitespace) || lacks_only_the_space)
        .then(|| (number, rest.trim_start()))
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

/// Gives the line without its bullet, if it has one.
pub fn without(line: SourceLine) -> Option<SourceLine> {
    let (_, text) = split(line.text)?;
    let content = line.content + line.text.len() - text.len();
    Some(SourceLine { start: content, content, text, ..line })
}
