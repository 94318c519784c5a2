//! The bullet or number that starts a line of a list.

/// The marker's number, if it has one, and the rest of the line. That is empty for an item that
/// was never filled in, and for Markdown's `---` between two groups.
pub fn split(line: &str) -> Option<(Option<u64>, &str)> {
    if line.len() >= 3 && line.chars().all(|sign| sign == '-') {
        return Some((None, ""));
    }
    let after_digits = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let (number, rest) = match line[..line.len() - after_digits.len()].parse() {
        Ok(number) => (Some(number), after_digits.strip_prefix(['.', ')'])?),
        Err(_) => (None, line.strip_prefix(['-', '*', '•'])?),
    };
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| (number, rest.trim_start()))
}
