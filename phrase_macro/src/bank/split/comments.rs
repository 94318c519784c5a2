//! The comments of C, which lists and tables may have too.

use super::line_end;

/// Finds the end of the comment that starts at `start`, if one does. The offset of a comment that
/// is never closed is put into `open`.
pub fn skip(text: &str, start: usize, open: &mut Option<usize>) -> Option<usize> {
    if text[start..].starts_with("//") {
        return Some(line_end(text, start));
    }
    let after = text[start..].strip_prefix("/*")?.split_once("*/").map(|(_, after)| after);
    if after.is_none() {
        *open = Some(start);
    }
    Some(text.len() - after.map_or(0, str::len))
}
