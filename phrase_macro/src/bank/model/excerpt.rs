//! Shows a user's text in a message: short, harmless to a terminal, and with a true caret.

use std::fmt::Write;
use std::iter;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::characters::{is_invisible, offset_after};

/// A phrase or a line of up to this many characters is shown whole.
const WHOLE: usize = 160;
/// What is kept of a longer one: a phrase's start, or a line on either side of the fault.
const KEPT: usize = 40;
/// One character can hold any number of marks, so the bytes need a limit too.
const BYTES_PER_CHARACTER: usize = 16;
const CUT: &str = "...";

/// Writes control and invisible characters as `<tab>` or `<U+001B>`.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if character == '\t' {
            shown.push_str("<tab>");
        } else if character == '\n' {
            shown.push_str("<line break>");
        } else if is_invisible(character) {
            let _ = write!(shown, "<{}>", code_point(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

pub fn shortened(text: &str) -> String {
    if is_short(text) { visible(text) } else { visible(&text[..kept_end(text)]) + CUT }
}

/// Enough to know a line or a cell by.
pub fn start_of(text: &str) -> String {
    let end = kept_end(text);
    visible(&text[..end].replace(['\t', '\n'], " ")) + if end < text.len() { CUT } else { "" }
}

/// The room that it takes on a terminal, which draws no ligatures.
pub fn width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// The line, and under it a caret at the byte `offset` and at each of the `later` ones that shows.
pub fn with_carets(line: &str, offset: usize, later: impl Iterator<Item = usize>) -> String {
    let (start, end) = if is_short(line) {
        (0, line.len())
    } else {
        (kept_start(&line[..offset]), offset + kept_end(&line[offset..]))
    };
    let before =
        |at| format!("{}{}", if start > 0 { CUT } else { "" }, as_source(&line[start..at]));
    let mut carets = String::new();
    for at in iter::once(offset).chain(later.filter(|&at| at > offset && at < end)) {
        let indent = width(&before(at));
        carets += &" ".repeat(indent.saturating_sub(carets.len()));
        carets.push('^');
    }
    // A tab that is itself the fault has to be seen.
    let (tab, after) = line[offset..end].split_at(usize::from(line[offset..].starts_with('\t')));
    let cut = if end < line.len() { CUT } else { "" };
    let shown = format!("{}{}{}{cut}", before(offset), visible(tab), as_source(after));
    format!("{}\n{carets}", shown.trim_end())
}

/// The compiler prints a tab as four spaces and leaves out joiners, so the caret must count so.
fn as_source(text: &str) -> String {
    visible(&text.replace('\t', "    ").replace('\u{200D}', ""))
}

fn is_short(text: &str) -> bool {
    text.len() <= WHOLE * BYTES_PER_CHARACTER && offset_after(text, WHOLE).is_none()
}

fn kept_end(text: &str) -> usize {
    let limit = text.len().min(KEPT * BYTES_PER_CHARACTER);
    let limit = (0..=limit).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    offset_after(&text[..limit], KEPT).unwrap_or(limit)
}

fn kept_start(text: &str) -> usize {
    let limit = text.len().saturating_sub(KEPT * BYTES_PER_CHARACTER);
    let limit = (limit..=text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let kept = text[limit..].grapheme_indices(true).nth_back(KEPT - 1);
    limit + kept.map_or(0, |(offset, _)| offset)
}
