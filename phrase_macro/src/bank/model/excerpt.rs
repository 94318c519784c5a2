//! Quotes a user's text in a message: shortened, safe for a terminal, and with carets that line up.

use std::fmt::Write;
use std::iter;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::characters::is_invisible;

/// A quoted phrase of up to this many columns is shown whole.
const WHOLE_PHRASE: usize = 100;
/// The columns left for a message's line on a 100-column terminal, after the compiler's `error: `.
pub const LINE: usize = 93;
/// How many columns are shown of a long phrase's start, or on each side of a fault in a long line.
pub const KEPT: usize = 43;
/// One character can hold any number of marks, so the bytes need a limit too.
const BYTES_PER_COLUMN: usize = 16;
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
    if fits(text, WHOLE_PHRASE) { visible(text) } else { cut(text, KEPT) }
}

/// Gives the start of a line or cell, enough to recognise it.
pub fn start_of(text: &str) -> String {
    cut_cell(text, KEPT)
}

pub fn cut_cell(text: &str, columns: usize) -> String {
    cut(&text[..byte_limit(text, columns + 1)].replace(['\t', '\n'], " "), columns)
}

fn cut(text: &str, columns: usize) -> String {
    if fits(text, columns) {
        return visible(text);
    }
    visible(&text[..end_within(text, columns - CUT.len())]) + CUT
}

/// Counts the columns that the text takes on a terminal, which draws no ligatures.
pub fn width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// Shows the line, with a caret under the byte `offset` and under each of the `later` ones.
pub fn with_carets(line: &str, offset: usize, later: impl Iterator<Item = usize>) -> String {
    let (start, end) = if fits(line, LINE) {
        (0, line.len())
    } else {
        (start_within(&line[..offset], KEPT), offset + end_within(&line[offset..], KEPT))
    };
    let before =
        |at| format!("{}{}", if start > 0 { CUT } else { "" }, as_source(&line[start..at]));
    let mut carets = String::new();
    for at in iter::once(offset).chain(later.filter(|&at| at > offset && at < end)) {
        let indent = width(&before(at));
        carets += &" ".repeat(indent.saturating_sub(carets.len()));
        carets.push('^');
    }
    // If the fault is a tab, show it as `<tab>` rather than as spaces.
    let (tab, after) = line[offset..end].split_at(usize::from(line[offset..].starts_with('\t')));
    let cut = if end < line.len() { CUT } else { "" };
    let shown = format!("{}{}{}{cut}", before(offset), visible(tab), as_source(after));
    format!("{}\n{carets}", shown.trim_end())
}

/// Writes the text as the compiler will print it, with four spaces for a tab and no joiners, so
/// that carets line up.
fn as_source(text: &str) -> String {
    visible(&text.replace('\t', "    ").replace('\u{200D}', ""))
}

fn fits(text: &str, columns: usize) -> bool {
    end_within(text, columns) == text.len()
}

/// Gives the end of the longest prefix that fits in `columns`.
fn end_within(text: &str, columns: usize) -> usize {
    let (limit, mut used) = (byte_limit(text, columns), 0);
    let too_many = text[..limit].grapheme_indices(true).find(|(_, character)| {
        used += room_for(character);
        used > columns
    });
    too_many.map_or(limit, |(at, _)| at)
}

/// Gives the start of the longest suffix that fits in `columns`.
fn start_within(text: &str, columns: usize) -> usize {
    let limit = text.len().saturating_sub(columns * BYTES_PER_COLUMN);
    let limit = (limit..=text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let mut used = 0;
    let too_many = text[limit..].grapheme_indices(true).rfind(|(_, character)| {
        used += room_for(character);
        used > columns
    });
    limit + too_many.map_or(0, |(at, character)| at + character.len())
}

fn room_for(character: &str) -> usize {
    width(&visible(&character.replace('\u{200D}', ""))).max(1)
}

fn byte_limit(text: &str, columns: usize) -> usize {
    let limit = text.len().min(columns * BYTES_PER_COLUMN);
    (0..=limit).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
