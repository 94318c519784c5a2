//! The lines that name a category.

use crate::bank::model::{EMPTY_CELLS, Field, Shape, is_padding};
use crate::rules::is_dash;

/// The longest heading, in bytes. Each phrase gets a copy of its heading, so a huge one would bloat
/// the program.
pub const MAX_HEADING: usize = 400;

/// Gives the category that the line names, by `##` or by having one of the shapes.
pub fn category<'a>(line: &Field<'a>, shapes: &[Shape]) -> Option<Field<'a>> {
    let has_shape = || shapes.iter().any(|shape| shape.fits(line.text()));
    let name = marked(line).or_else(|| has_shape().then(|| without_ornaments(line)))?;
    (name.text().len() <= MAX_HEADING).then_some(name)
}

/// Gives the `Animals` of `## Animals`, without bold and without a spreadsheet's empty cells.
fn marked<'a>(line: &Field<'a>) -> Option<Field<'a>> {
    let text = line.text();
    let name = text.strip_prefix("##")?.trim_start_matches('#').strip_prefix(' ')?;
    let end = text.trim_end_matches(EMPTY_CELLS).len();
    Some(line.slice(end.min(text.len() - name.len())..end).replace("**", "").trim())
}

/// Gives the `FILMS` of `FILMS:`, `=== FILMS ===` or `[FILMS]`.
fn without_ornaments<'a>(line: &Field<'a>) -> Field<'a> {
    let name = line.trim_matches(|character| is_padding(character) || is_ornament(character));
    let is_in_brackets = name.text().starts_with('[') && name.text().ends_with(']');
    name.trim_matches(|character| {
        ":： ".contains(character) || is_in_brackets && "[]".contains(character)
    })
    .trim_matches(is_ornament)
}

/// Whether the character is used to decorate headings, as in `=== FILMS ===`.
pub fn is_ornament(character: char) -> bool {
    matches!(character, '*' | '=' | '#' | '~' | '_' | '+' | '─' | '═') || is_dash(character)
}
