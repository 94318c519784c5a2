//! Shows a user's text in a message: short, harmless to a terminal, and with a true caret.

use std::fmt::Write;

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

/// Writes control and invisible characters as `<U+001B>`.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_invisible(character) {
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
    if is_short(text) { visible(text) } else { with_cut_end(text, visible) }
}

/// The line, and under it a caret at the byte `offset`.
pub fn with_caret(line: &str, offset: usize) -> String {
    let (before, after) = line.split_at(offset);
    // A tab that is itself the fault has to be seen.
    let (tab, after) = after.split_at(usize::from(after.starts_with('\t')));
    let (before, after) = if is_short(line) {
        (as_source(before), as_source(after))
    } else {
        (with_cut_start(before), with_cut_end(after, as_source))
    };
    // By character, as terminals do: a whole string's width has ligatures that they do not draw.
    let indent: usize = before.graphemes(true).map(UnicodeWidthStr::width).sum();
    let shown = format!("{before}{}{after}", visible(tab));
    format!("{}\n{}^", shown.trim_end(), " ".repeat(indent))
}

/// The compiler prints a tab as four spaces and leaves out joiners, so the caret must count so.
fn as_source(text: &str) -> String {
    visible(&text.replace('\t', "    ").replace('\u{200D}', ""))
}

fn is_short(text: &str) -> bool {
    text.len() <= WHOLE * BYTES_PER_CHARACTER && offset_after(text, WHOLE).is_none()
}

fn with_cut_end(text: &str, show: fn(&str) -> String) -> String {
    let limit = text.len().min(KEPT * BYTES_PER_CHARACTER);
    let limit = (0..=limit).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let end = offset_after(&text[..limit], KEPT).unwrap_or(limit);
    show(&text[..end]) + if end < text.len() { CUT } else { "" }
}

fn with_cut_start(text: &str) -> String {
    let limit = text.len().saturating_sub(KEPT * BYTES_PER_CHARACTER);
    let limit = (limit..=text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let kept = text[limit..].grapheme_indices(true).nth_back(KEPT - 1);
    let start = limit + kept.map_or(0, |(offset, _)| offset);
    format!("{}{}", if start > 0 { CUT } else { "" }, as_source(&text[start..]))
}
