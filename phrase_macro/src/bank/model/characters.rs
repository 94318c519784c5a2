//! Which code points a bank may not hold, and how characters are counted.
//!
//! The sets are spelled out, not taken from a Unicode table that grows: a bank that builds today
//! must build with every later release.

use unicode_segmentation::UnicodeSegmentation;

use crate::rules::is_dash;

/// The straight double quote, and the curly ones that word processors substitute.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Finds control characters, and invisible ones that no script needs. Joiners, direction marks and
/// variation selectors are not among them: Persian, Hebrew and emoji are written with those.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\0'..='\u{1F}'
            | '\u{7F}'..='\u{9F}'
            | '\u{AD}'
            | '\u{200B}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{2064}'
            | '\u{2066}'..='\u{206F}'
            | '\u{3164}'
            | '\u{FEFF}'
            | '\u{FFA0}'
            | '\u{FFF9}'..='\u{FFFB}'
    )
}

/// Whether the text is printable ASCII with no dash. Macros run unoptimised, and this shortcut cuts
/// the time of the checks to a fifth.
pub fn is_plain(text: &str) -> bool {
    text.as_bytes().iter().all(|byte| matches!(byte, b' '..=b',' | b'.'..=b'~'))
}

/// Whether the character is white space, or is allowed in a phrase but draws nothing, such as a
/// joiner.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180B}'..='\u{180F}'
        )
        || matches!(character, '\u{200C}'..='\u{200F}' | '\u{2800}' | '\u{FE00}'..='\u{FE0F}')
}

/// Gives the position, from 1, of the character that holds the byte at `offset`. An offset at the
/// end of the text gives one past the last character.
pub fn position(text: &str, offset: usize) -> usize {
    let ends = text.grapheme_indices(true).map(|(start, character)| start + character.len());
    ends.take_while(|&end| end <= offset).count() + 1
}

/// Whether a dash stands between two words, as in `Unit 3 - Food`.
pub fn has_spaced_dash(text: &str) -> bool {
    text.split(' ').skip(1).any(|word| !word.is_empty() && word.chars().all(is_dash))
}
