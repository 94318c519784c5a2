//! What a character is, which characters are letters, and when two of them match.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// What a reader counts as characters: `e` and a combining accent are one.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

pub fn is_letter(character: &str) -> bool {
    character.starts_with(char::is_alphabetic)
}

pub fn is_space(character: &str) -> bool {
    character.starts_with(char::is_whitespace)
}

/// Two characters match when their keys are equal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Single(char),
    Cluster(String),
}

impl Key {
    pub fn of(character: &str) -> Self {
        let parts: Vec<char> =
            character.nfd().filter(|&part| !is_untyped(part)).map(fold_case).collect();
        match parts[..] {
            [base, ..] if is_latin_or_greek(base) => Self::Single(plain(base)),
            [only] => Self::Single(only),
            _ => Self::Cluster(parts.into_iter().collect()),
        }
    }
}

/// What clings to a character without changing which one it is, and a guess cannot be expected to
/// hold: joiners, variation selectors, and the space after a sign that attaches to what follows.
fn is_untyped(part: char) -> bool {
    part.is_whitespace()
        || matches!(
            part,
            '\u{200C}' | '\u{200D}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}'
        )
}

/// By way of the capital, so that small letters that share one meet: `σ` and `ς`, `i` and `ı`.
fn fold_case(part: char) -> char {
    only(upper_case(part).to_lowercase()).unwrap_or(part)
}

fn upper_case(part: char) -> char {
    only(part.to_uppercase()).unwrap_or(part)
}

fn only(mut parts: impl Iterator<Item = char>) -> Option<char> {
    parts.next().filter(|_| parts.next().is_none())
}

/// The letter as a capital, unless that is two letters, as for `ß`.
pub fn capital(letter: &str) -> String {
    letter.chars().map(upper_case).collect()
}

fn is_latin_or_greek(base: char) -> bool {
    base.is_alphabetic()
        && matches!(
            base,
            'a'..='\u{2B8}'
                | '\u{370}'..='\u{3E1}'
                | '\u{3F0}'..='\u{3FF}'
                | '\u{1D00}'..='\u{1FFF}'
                | '\u{2C60}'..='\u{2C7F}'
                | '\u{A720}'..='\u{A7FF}'
                | '\u{AB30}'..='\u{AB6F}'
                | '\u{FF41}'..='\u{FF5A}'
        )
}

/// The key on a plain keyboard for letters that have no decomposition.
fn plain(small_letter: char) -> char {
    match small_letter {
        'ø' | 'œ' => 'o',
        'ł' => 'l',
        'đ' | 'ð' => 'd',
        'ħ' => 'h',
        'þ' => 't',
        'ß' => 's',
        'æ' => 'a',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_latin_and_greek_accents_are_ignored() {
        let pairs = "eE eé ee\u{301} nÑ iİ Iı αά Αᾳ oø Oœ lŁ dđ dÐ hĦ tÞ sß Sẞ aÆ aǽ σς Σς ИИ йЙ \
                     йи\u{306} がか\u{3099} 한\u{1112}\u{1161}\u{11AB} یی\u{200C} ❤❤\u{FE0F} ??";
        for pair in pairs.split(' ') {
            let keys: Vec<Key> = characters(pair).map(Key::of).collect();
            assert!(matches!(&keys[..], [one, other] if one == other), "{pair}: {keys:?}");
        }
    }

    #[test]
    fn other_scripts_keep_their_marks() {
        for pair in ["ий", "её", "かが", "ककि", "하한", "aа", "aα", "=≠", "ab"] {
            let keys: Vec<Key> = characters(pair).map(Key::of).collect();
            assert!(matches!(&keys[..], [one, other] if one != other), "{pair}: {keys:?}");
        }
    }

    #[test]
    fn letters_are_of_any_script() {
        let letters: String = characters("a1 é!猫_ж😀²").filter(|c| is_letter(c)).collect();
        assert_eq!(letters, "aé猫ж");
    }

    #[test]
    fn a_capital_is_one_letter() {
        assert_eq!(["é", "ß", "猫"].map(capital), ["É", "ß", "猫"]);
    }
}
