//! The game's two rules: a phrase has no dash, and at most [`MAX_INPUT`] characters.

use unicode_segmentation::UnicodeSegmentation;

/// The most characters that a phrase may have. A letter with its accents is one character.
pub const MAX_INPUT: usize = 80;

/// Where a phrase first breaks each rule, as byte offsets into the phrase.
pub struct BrokenRules {
    /// The game hides letters behind dashes, so a phrase's own dash would look like a letter.
    pub first_dash: Option<usize>,
    pub first_over_the_limit: Option<usize>,
}

pub fn check_phrase(phrase: &str) -> BrokenRules {
    BrokenRules { first_dash: phrase.find(is_dash), first_over_the_limit: over_the_limit(phrase) }
}

fn over_the_limit(phrase: &str) -> Option<usize> {
    // Counting characters is slow, and no phrase has more characters than bytes.
    if phrase.len() <= MAX_INPUT {
        return None;
    }
    phrase.grapheme_indices(true).nth(MAX_INPUT).map(|(offset, _)| offset)
}

/// The dashes are Unicode's category Pd and the minus sign. They are listed, not looked up, so that
/// a later version of Unicode cannot refuse a bank that builds today.
#[rustfmt::skip]
pub fn is_dash(character: char) -> bool {
    matches!(
        character,
        '-' | '\u{58A}' | '\u{5BE}' | '\u{1400}' | '\u{1806}' | '\u{2010}'..='\u{2015}' | '\u{2212}'
            | '\u{2E17}' | '\u{2E1A}' | '\u{2E3A}' | '\u{2E3B}' | '\u{2E40}' | '\u{2E5D}'
            | '\u{301C}' | '\u{3030}' | '\u{30A0}' | '\u{FE31}' | '\u{FE32}' | '\u{FE58}'
            | '\u{FE63}' | '\u{FF0D}' | '\u{10D6E}' | '\u{10EAD}'
    )
}
