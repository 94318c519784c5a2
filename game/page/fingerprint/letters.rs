//! A frozen copy of the rules that normalise a letter to its key (`e` for `É`), used only for the
//! page's fingerprint. Any change to its output would lose saved games.

use std::sync::LazyLock;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// The fingerprint hashes this text without its line ends, so the file may not be reformatted.
pub const TABLES_JSON: &str = include_str!("tables.json");
static TABLES: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(TABLES_JSON).expect("tables.json is JSON"));

pub struct Letters {
    /// The letters of `--distinct`, lowercase and in NFD, those with the most marks first.
    pub distinct: Vec<String>,
}

impl Letters {
    pub fn new(distinct: &[String]) -> Self {
        let letters = distinct.iter().filter(|letter| !letter.nfc().eq(['İ']));
        let mut distinct: Vec<String> =
            letters.map(|letter| letter.to_lowercase().nfd().collect()).collect();
        distinct.sort_by_key(|letter| std::cmp::Reverse(letter.chars().count()));
        Self { distinct }
    }

    /// Gives the first key pressed to type the letter. For a syllable, that is its first component.
    pub fn first_key(&self, letter: &str) -> String {
        let key = self.key(letter);
        let first = key.nfd().next().unwrap_or(' ');
        if starts_in("korean", &key) {
            let jamo = jamo_key(first);
            let pair = TABLES["jamoPairs"][jamo.to_string()].as_str();
            return pair.and_then(|pair| pair.chars().next()).unwrap_or(jamo).into();
        }
        if starts_in("withVowelSigns", &key) { first.into() } else { key }
    }

    pub fn key(&self, letter: &str) -> String {
        let is_typed = |&part: &char| !part.is_whitespace() && !is_in("untyped", part);
        let whole: String = letter.chars().filter(is_typed).nfc().collect();
        let is_syllable = starts_in("withVowelSigns", &whole) || starts_in("korean", &whole);
        let may_be_ligature = !is_syllable && self.as_distinct(&whole).is_none();
        let unjoined: String = whole.nfkc().collect();
        let first = unjoined.graphemes(true).find(|part| may_be_ligature && is_letter(part));
        let single = first.unwrap_or(&whole);

        let base = single.nfd().next().map_or(' ', fold_case);
        if !is_in("ignoringMarks", base) {
            let parts = single.chars().filter(|part| !matches!(part, '\u{300}'..='\u{36F}'));
            let key: String = parts.map(fold_case).collect();
            return key.parse().map_or(key, |only| jamo_key(only).into());
        }
        let same_key = entries("sameKey")
            .find(|(_, others)| others.contains(base))
            .map(|(key, _)| key.to_owned());
        self.as_distinct(single).or(same_key).unwrap_or_else(|| base.into())
    }

    fn as_distinct(&self, letter: &str) -> Option<String> {
        let is_turkish = self.distinct.iter().any(|letter| letter == "ı");
        let small = if letter == "I" && is_turkish { "ı".into() } else { letter.to_lowercase() };
        let parts: Vec<char> = small.nfd().collect();
        let is_it = |distinct: &&String| {
            distinct.chars().next() == parts.first().copied()
                && distinct.chars().all(|part| parts.contains(&part))
        };
        self.distinct.iter().find(is_it).map(|distinct| distinct.nfc().collect())
    }
}

pub fn is_letter(character: &str) -> bool {
    character.starts_with(|first: char| {
        first.is_alphabetic()
            && (!is_combining_mark(first) || is_in("withVowelSigns", first))
            && first.general_category() != GeneralCategory::ModifierLetter
            && !first.is_emoji_char()
            && !TABLES["signs"].as_str().is_some_and(|signs| signs.contains(first))
    })
}

fn is_in(table: &str, part: char) -> bool {
    let mut blocks = TABLES[table].as_array().into_iter().flatten();
    blocks.any(|block| (block[0].as_u64()..=block[1].as_u64()).contains(&Some(part.into())))
}

fn entries(table: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let fields = TABLES[table].as_object().into_iter().flatten();
    fields.filter_map(|(key, text)| Some((key.as_str(), text.as_str()?)))
}

fn starts_in(table: &str, text: &str) -> bool {
    text.starts_with(|first| is_in(table, first))
}

fn jamo_key(part: char) -> char {
    let key = |(first, keys): (&str, &str)| {
        keys.chars().nth((part as usize).checked_sub(first.chars().next()? as usize)?)
    };
    entries("jamo").find_map(key).unwrap_or(part)
}

fn fold_case(part: char) -> char {
    let capital: char = part.to_uppercase().to_string().parse().unwrap_or(part);
    capital.to_lowercase().to_string().parse().unwrap_or(part)
}
