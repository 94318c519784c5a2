//! C joins a line that ends in a backslash to the next, before it reads anything else.

use std::borrow::Cow;

use crate::bank::scan;

/// The joined text, and the shifts that lead back from it.
pub fn join_lines(text: &str) -> (Cow<'_, str>, Vec<(usize, usize)>) {
    let (bytes, length) = (text.as_bytes(), text.len());
    let (mut joined, mut shifts) = (String::new(), Vec::new());
    let (mut copied, mut at) = (0, 0);
    if !bytes.contains(&b'\\') {
        return (Cow::Borrowed(text), shifts);
    }
    loop {
        let backslash = scan::find(bytes, at, b'\\');
        if backslash >= length {
            joined.push_str(&text[copied..]);
            return (Cow::Owned(joined), shifts);
        }
        at = backslash + 1;
        // As in gcc and clang, spaces after the backslash, which nobody can see, change nothing.
        while at < length && matches!(bytes[at], b' ' | b'\t') {
            at += 1;
        }
        if at < length && bytes[at] == b'\n' {
            at += 1;
            joined.push_str(&text[copied..backslash]);
            copied = at;
            shifts.push((joined.len(), at));
        }
    }
}
