//! The text of an Anki card, without its HTML, pictures and sounds.

use std::ops::Range;

use crate::bank::model::{Cell, Export, Field};

/// These tags start a new line or block in HTML, and so stand between words.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];

pub fn without_markup<'a>(cell: &Cell<'a>, export: &Export) -> Field<'a> {
    let is_html = !export.is_plain_text && Some(cell.column) != export.deck_column;
    let (text, mut end) = (cell.field.text(), 0);
    let edits = text.match_indices(['<', '&', '[']).filter_map(|(start, _)| {
        let edit = (start >= end).then(|| markup(text, start, is_html))??;
        end = edit.0.end;
        Some(edit)
    });
    cell.field.edited(edits).trim().with_single_spaces(|_| true)
}

/// Finds the tag, entity or sound that starts at `start`, and the text that it stands for.
fn markup(text: &str, start: usize, is_html: bool) -> Option<(Range<usize>, String)> {
    let rest = &text[start + 1..];
    let inside = |open, close| {
        rest[..rest.find(open).unwrap_or(rest.len())].split_once(close).map(|(inside, _)| inside)
    };
    let (inside, replacement) = match &text[start..=start] {
        "[" if ["sound:", "anki:", "/anki:"].iter().any(|name| rest.starts_with(name)) => {
            (inside('[', ']')?, String::new())
        }
        "<" if is_html => {
            let tag = inside('<', '>')?;
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
            if !name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!') {
                return None;
            }
            // Ruby text, such as the pronunciation above a Japanese word, is not part of the word.
            if matches!(&*name, "rt" | "rp") && !tag.starts_with('/') {
                return Some((
                    start..start + 1 + rest.find('<').unwrap_or(rest.len()),
                    String::new(),
                ));
            }
            (tag, if BREAKS.contains(&&*name) { " " } else { "" }.to_owned())
        }
        "&" if is_html => {
            let name = inside('&', ';')?;
            let entity = &text[start..start + name.len() + 2];
            (
                name,
                Some(html_escape::decode_html_entities(entity))
                    .filter(|text| text != entity)?
                    .into(),
            )
        }
        _ => return None,
    };
    Some((start..start + inside.len() + 2, replacement))
}
