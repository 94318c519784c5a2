//! The lines that name a category.

use super::lines::SourceLine;
use crate::bank::model::{Field, PADDING};
use crate::rules::is_dash;

/// A heading may have this many bytes. Each phrase gets a copy, so a huge one would multiply.
pub const MAX_HEADING: usize = 400;

/// Gives the `Animals` of `## Animals`, without bold and without a spreadsheet's empty cells.
pub fn marked(line: SourceLine<'_>) -> Option<Field<'_>> {
    let name = line.text.strip_prefix("##")?.trim_start_matches('#').strip_prefix(' ')?;
    let end = line.text.trim_end_matches([',', ';', '\t', ' ']).len();
    let start = end.min(line.text.len() - name.len());
    (end - start <= MAX_HEADING).then(|| line.field().slice(start..end).trim().without_bold())
}

/// Gives the `FILMS` of `FILMS:`, `=== FILMS ===` or `[FILMS]`.
pub fn name(line: SourceLine<'_>) -> Field<'_> {
    let name = line.field().trim_matches(|sign| is_padding(sign) || is_ornament(sign));
    let is_in_brackets = name.text().starts_with('[') && name.text().ends_with(']');
    name.trim_matches(|sign| ":： ".contains(sign) || is_in_brackets && "[]".contains(sign))
        .trim_matches(is_ornament)
}

/// Whether a spreadsheet or Markdown puts this sign around a lone cell.
pub fn is_padding(sign: char) -> bool {
    sign == '|' || PADDING.contains(&sign)
}

/// Whether people draw banners with this sign.
pub fn is_ornament(sign: char) -> bool {
    matches!(sign, '*' | '=' | '#' | '~' | '_' | '+' | '─' | '═') || is_dash(sign)
}
