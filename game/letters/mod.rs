//! What a character is, which characters are letters, and which keys find each.
//!
//! A key is a letter's normalised form, such as `e` for `É`. A guess becomes one key, and reveals
//! every character that has that key. The web page's `rules/letters.js` implements the same rules
//! with the same [`tables`].

pub mod tables;

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use tables::{IGNORING_MARKS, KOREAN, WITH_VOWEL_SIGNS, is_in, look_up};

/// Splits text into grapheme clusters, so `e` with a combining accent is one character.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// Whether the character is a letter, and so is hidden at the start of a round.
pub fn is_letter(character: &str) -> bool {
    character.starts_with(|first: char| {
        first.is_alphabetic()
            && !is_accent(first)
            && first.general_category() != GeneralCategory::ModifierLetter
            && !first.is_emoji_char()
            && !tables::NOT_LETTERS.contains(first)
    })
}

pub fn count_letters(text: &str) -> usize {
    characters(text).filter(|part| is_letter(part)).count()
}

/// Whether the character can be guessed: a letter, or a mark that is not just an accent, such as a
/// Thai tone mark.
pub fn is_key(character: &str) -> bool {
    is_letter(character)
        || character.starts_with(|first| is_combining_mark(first) && !is_accent(first))
}

/// Whether the code point is a combining mark that guessing ignores.
pub fn is_accent(code_point: char) -> bool {
    is_combining_mark(code_point) && !is_in(WITH_VOWEL_SIGNS, code_point)
}

pub fn is_space(character: &str) -> bool {
    character.starts_with(char::is_whitespace)
}

/// The rules for matching letters. `--distinct` lists letters, such as `ñ`, that do not match their
/// base letter.
#[derive(Default)]
pub struct Rules {
    /// Lowercase and in NFD, sorted so that letters with the most marks come first.
    distinct: Vec<String>,
}

/// One letter in normalised form, with the keys that may replace it in a solution: `ss` for `ß`.
struct Spelling {
    key: String,
    spelled_out: Vec<String>,
    /// True for `ä`, `ö` and `ü`. A solution may spell them `ae`, `oe` and `ue`, but guessing `e`
    /// does not reveal them.
    is_umlaut: bool,
}

impl Rules {
    pub fn new(distinct: &[String]) -> Self {
        // `İ` is the Turkish capital of `i`, not a separate letter.
        let letters = distinct.iter().filter(|letter| !letter.nfc().eq(['İ']));
        let mut distinct: Vec<String> =
            letters.map(|letter| letter.to_lowercase().nfd().collect()).collect();
        distinct.sort_by_key(|letter| std::cmp::Reverse(letter.chars().count()));
        Self { distinct }
    }

    pub fn distinct(&self) -> &[String] {
        &self.distinct
    }

    /// The key that a guess counts as: `e` for `É`.
    pub fn key(&self, guess: &str) -> String {
        self.spell(guess).swap_remove(0).key
    }

    /// Every key that finds the character, the plainest first.
    pub fn keys(&self, character: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for Spelling { key, spelled_out, .. } in self.spell(character) {
            if is_letter(character) {
                keys.extend(pieces(&key));
            }
            keys.push(key);
            keys.extend(spelled_out);
        }
        // Guessing `ء` reveals letters that carry a hamza, except `--distinct` ones, whose key
        // keeps the hamza.
        if is_letter(character) && carries_hamza(character) && !carries_hamza(&keys[0]) {
            keys.push("ء".to_owned());
        }
        keys
    }

    /// Whether the typed `entry` is one of the answers, or up to `most` answers in a row. Only
    /// letters are compared.
    pub fn solves(&self, entry: &str, answers: &[String], most: usize) -> bool {
        let spell = |text: &str| -> Vec<Spelling> {
            characters(text)
                .filter(|part| is_letter(part))
                .flat_map(|part| self.spell(part))
                .collect()
        };
        let entry = spell(entry);
        let answers: Vec<Vec<Spelling>> = answers.iter().map(|answer| spell(answer)).collect();
        let mut ends = BTreeSet::from([0]);
        (0..most).any(|_| {
            ends = answers.iter().flat_map(|answer| ends_of(answer, &entry, &ends)).collect();
            ends.contains(&entry.len())
        })
    }

    /// A letter as it is displayed: in upper case, unless that takes two letters, as for `ß`. A
    /// combining mark is shown on a dotted circle.
    pub fn label(&self, letter: &str) -> String {
        match letter {
            "i" if self.is_turkish() => "İ".to_owned(),
            _ if letter.starts_with(is_combining_mark) => format!("◌{letter}"),
            // Georgian has capitals only for headlines.
            _ if letter.starts_with(|first| matches!(first, 'ა'..='ჿ')) => letter.to_owned(),
            _ => letter.nfc().map(upper_case).collect(),
        }
    }

    fn is_turkish(&self) -> bool {
        self.distinct.iter().any(|letter| letter == "ı")
    }

    /// One spelling, or one for each letter of a ligature such as `ﬁ`.
    fn spell(&self, character: &str) -> Vec<Spelling> {
        let is_typed = |&part: &char| !part.is_whitespace() && !is_in(tables::UNTYPED, part);
        let whole: String = character.chars().filter(is_typed).nfc().collect();
        let is_syllable =
            whole.starts_with(|first| is_in(WITH_VOWEL_SIGNS, first) || is_in(KOREAN, first));
        let is_wide = whole.starts_with(|first| matches!(first, '！'..='～'));
        let unjoined: String = whole.nfkc().collect();
        let letters = characters(&unjoined).filter(|part| is_wide || is_letter(part));
        let may_be_ligature =
            is_wide || is_letter(&whole) && !is_syllable && self.as_distinct(&whole).is_none();
        let spellings: Vec<Spelling> =
            letters.filter(|_| may_be_ligature).map(|part| self.spell_one(part)).collect();
        if spellings.is_empty() { vec![self.spell_one(&whole)] } else { spellings }
    }

    fn spell_one(&self, character: &str) -> Spelling {
        let alone = |key| Spelling { key, spelled_out: Vec::new(), is_umlaut: false };
        let base = character.nfd().next().map_or(' ', fold_case);
        if !is_letter(character) {
            return alone(character.chars().map(|part| same_key(fold_case(part))).collect());
        }
        if !is_in(IGNORING_MARKS, base) {
            // An accent that NFC could not compose only marks stress, as in `за́мок`, so drop it.
            let parts = character.chars().filter(|part| !matches!(part, '\u{300}'..='\u{36F}'));
            let key: String = parts.map(fold_case).collect();
            return alone(key.parse().map_or(key, |only| jamo_key(only).into()));
        }
        self.as_distinct(character).map_or_else(
            || Spelling {
                key: same_key(base).into(),
                spelled_out: look_up(tables::SPELLED_OUT, base).chars().map(String::from).collect(),
                is_umlaut: matches!(character, "ä" | "ö" | "ü" | "Ä" | "Ö" | "Ü"),
            },
            alone,
        )
    }

    /// The `--distinct` letter that matches the character, ignoring any extra marks: `ă` for `Ắ`.
    fn as_distinct(&self, character: &str) -> Option<String> {
        let small = if character == "I" && self.is_turkish() {
            "ı".into()
        } else {
            character.to_lowercase()
        };
        let parts: Vec<char> = small.nfd().collect();
        let is_it = |letter: &&String| {
            letter.chars().next() == parts.first().copied()
                && letter.chars().all(|part| parts.contains(&part))
        };
        self.distinct.iter().find(is_it).map(|letter| letter.nfc().collect())
    }
}

impl Spelling {
    fn is_spelled_out_in(&self, letters: &[Self]) -> bool {
        !self.spelled_out.is_empty()
            && letters.iter().take(2).map(|letter| &letter.key).eq(&self.spelled_out)
    }
}

/// Gives the positions in `entry` where a match of `answer` can end, if it starts at one of
/// `starts`. There may be several, since `ß` matches one letter or two.
fn ends_of(answer: &[Spelling], entry: &[Spelling], starts: &BTreeSet<usize>) -> Vec<usize> {
    let mut reached: BTreeSet<(usize, usize)> = starts.iter().map(|&start| (start, 0)).collect();
    let mut ends = Vec::new();
    while let Some((typed, meant)) = reached.pop_first() {
        let (entry, answer) = (&entry[typed..], &answer[meant..]);
        ends.extend(answer.is_empty().then_some(typed));
        let (Some(one), Some(other)) = (entry.first(), answer.first()) else { continue };
        reached.extend((one.key == other.key).then_some((typed + 1, meant + 1)));
        reached.extend(one.is_spelled_out_in(answer).then_some((typed + 1, meant + 2)));
        let is_umlaut = other.is_umlaut
            && one.key == other.key
            && entry.get(1).is_some_and(|next| next.key == "e");
        reached.extend(
            (is_umlaut || other.is_spelled_out_in(entry)).then_some((typed + 2, meant + 1)),
        );
    }
    ends
}

fn carries_hamza(letter: &str) -> bool {
    !letter.is_ascii() && letter.nfkd().any(|part| matches!(part, '\u{654}' | '\u{655}'))
}

/// The keys that a syllable is typed with.
fn pieces(syllable: &str) -> Vec<String> {
    if syllable.starts_with(|first| is_in(KOREAN, first)) {
        let jamo = syllable.nfd().map(jamo_key);
        let keys = jamo.flat_map(|key| look_up(tables::JAMO_PAIRS, key).chars().chain([key]));
        return keys.map(String::from).collect();
    }
    if syllable.starts_with(|first| is_in(WITH_VOWEL_SIGNS, first)) {
        let clusters = tables::ONE_KEY.split(' ').filter(|key| syllable.contains(key));
        let code_points = syllable.nfd().chain(syllable.chars()).map(String::from);
        return code_points.filter(|key| is_key(key)).chain(clusters.map(String::from)).collect();
    }
    Vec::new()
}

fn jamo_key(part: char) -> char {
    let key = |&(first, keys): &(char, &str)| {
        keys.chars().nth((part as usize).checked_sub(first as usize)?)
    };
    tables::JAMO.iter().find_map(key).unwrap_or(part)
}

fn same_key(part: char) -> char {
    tables::SAME_KEY.iter().find(|(_, others)| others.contains(part)).map_or(part, |&(key, _)| key)
}

/// Folds case through upper case, so that letters with the same capital match: `σ` and `ς`, `i` and
/// `ı`.
fn fold_case(part: char) -> char {
    only(upper_case(part).to_lowercase()).unwrap_or(part)
}

fn upper_case(part: char) -> char {
    only(part.to_uppercase()).unwrap_or(part)
}

fn only(mut parts: impl Iterator<Item = char>) -> Option<char> {
    parts.next().filter(|_| parts.next().is_none())
}

#[cfg(test)]
mod tests;
