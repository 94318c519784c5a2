//! The page's on-screen keyboards, one for each writing system in the bank.
//!
//! A keyboard is built from the whole bank, so that its keys do not give away any one puzzle.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::letters::{Rules, characters, is_letter};

/// The most keys that fit on a phone. `scripts/rules/keys.js` picks about this many from a pool.
const MAX_KEYS: usize = 64;
/// The largest pool of letters. It has enough decoys to hide any puzzle's letters.
const MAX_POOL: usize = 1000;

/// The first code point of a script, its last, and its letters, in which `a-z` is a range.
const SCRIPTS: &[(char, char, &str)] = &[
    ('a', '\u{2AF}', "a-z"),
    ('\u{370}', '\u{3FF}', "α-ω"),
    ('\u{400}', '\u{52F}', "а-еёж-я"),
    ('\u{530}', '\u{58F}', "ա-ֆ"),
    ('\u{590}', '\u{5FF}', "א-ת"),
    ('\u{600}', '\u{6FF}', "اب-غف-يء"),
    ('\u{900}', '\u{97F}', "अ-ऋएऐओऔक-रलळव-ह"),
    ('\u{980}', '\u{9FF}', "অ-ঋএ-হ"),
    ('\u{A00}', '\u{A7F}', "ਅ-ਹੜ"),
    ('\u{A80}', '\u{AFF}', "અ-ઋએઐઓ-હ"),
    ('\u{B00}', '\u{B7F}', "ଅ-ଋଏ-ହୟ"),
    ('\u{B80}', '\u{BFF}', "ஃ-ஹ"),
    ('\u{C00}', '\u{C7F}', "అ-ఋఎ-హ"),
    ('\u{C80}', '\u{CFF}', "ಅ-ಋಎ-ಹ"),
    ('\u{D00}', '\u{D7F}', "അ-ഋഎ-ഹൺ-ൾ"),
    ('\u{E00}', '\u{E7F}', "ก-ฮะาเ-ไ"),
    ('\u{10D0}', '\u{10FF}', "ა-ჰ"),
    ('\u{3040}', '\u{309F}', "あいうえおか-ろわをん"),
    ('\u{30A0}', '\u{30FF}', "アイウエオカ-ロワヲン"),
    ('\u{3130}', '\u{318F}', "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅ-ㅗㅛㅜㅠㅡㅣ"),
    (
        '\u{3400}',
        '\u{9FFF}',
        "一二三四五六七八九十人大小中上下山川日月火水木金土天生年子女手口目耳足心力王白本文字名花草雨石田竹米牛羊犬空林森村左右出入立休早明先友",
    ),
];

pub struct Alphabet {
    pub keys: Vec<String>,
    /// True if the script has too many letters for one keyboard. Each puzzle then shows the keys
    /// that it needs, mixed with decoys from `keys`.
    pub is_pool: bool,
}

pub fn alphabets(phrases: &[&str], rules: &Rules) -> Vec<Alphabet> {
    let mut seen = HashSet::new();
    let letters = phrases.iter().flat_map(|phrase| characters(phrase));
    let mut needed: BTreeMap<char, BTreeSet<String>> = BTreeMap::new();
    for letter in letters.filter(|&letter| seen.insert(letter) && is_letter(letter)) {
        let key = rules.keys(letter).swap_remove(0);
        let keys = needed.entry(script(&key).0).or_default();
        if keys.len() < MAX_POOL {
            keys.insert(key);
        }
    }
    for key in rules.distinct().iter().map(|letter| rules.key(letter)) {
        needed.entry(script(&key).0).or_default().insert(key);
    }
    needed.into_values().map(|needed| alphabet(needed, rules)).collect()
}

/// The Persian alphabet, to replace the Arabic keyboard. Empty unless the bank has a letter
/// specific to Persian.
pub fn persian(phrases: &[&str]) -> String {
    let has = |letters: &[char]| phrases.iter().any(|phrase| phrase.contains(letters));
    if !has(&['پ', 'چ', 'ژ', 'گ', 'ک', 'ی']) {
        return String::new();
    }
    "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء".to_owned() + if has(&['ة']) { "ة" } else { "" }
}

/// Gives the letters that get buttons in writing exercises, because a pupil's keyboard may lack
/// them.
///
/// A non-Latin alphabet is included whole, so that the buttons do not give away a short list's
/// answers. Scripts that form syllables or have too many letters need an input method, and get no
/// buttons.
pub fn rare_letters(phrases: &[&str], rules: &Rules) -> String {
    let has_buttons = |letter: &char| {
        matches!(letter, '\u{C0}'..='\u{6FF}' | 'ა'..='ჿ' | '\u{1E00}'..='\u{1FFF}')
            && is_letter(&letter.to_string())
    };
    let mut letters = BTreeSet::new();
    for phrase in phrases.iter().filter(|phrase| !phrase.is_ascii()) {
        letters.extend(phrase.to_lowercase().nfc().filter(has_buttons));
    }
    let used: Vec<String> = letters.iter().map(char::to_string).collect();
    let usual = alphabets(&used.iter().map(String::as_str).collect::<Vec<_>>(), rules);
    let usual = usual.into_iter().filter(|alphabet| !alphabet.is_pool).flat_map(|whole| whole.keys);
    letters.extend(usual.collect::<String>().chars().filter(has_buttons));
    let mut letters = Vec::from_iter(letters);
    letters.sort_by_cached_key(|letter| letter.nfd().collect::<String>());
    letters.into_iter().collect()
}

fn alphabet(mut needed: BTreeSet<String>, rules: &Rules) -> Alphabet {
    let letters = needed.first().map(|key| script(key).1).unwrap_or_default();
    let is_its_key = |letter: &String| is_letter(letter) && rules.keys(letter)[0] == *letter;
    let usual: Vec<String> = expand(&letters).map(String::from).filter(is_its_key).collect();
    if usual.len() > MAX_KEYS {
        let spare = usual.into_iter().filter(|key| !needed.contains(key));
        let padding: Vec<String> = spare.take(MAX_KEYS.saturating_sub(needed.len())).collect();
        return Alphabet { keys: needed.into_iter().chain(padding).collect(), is_pool: true };
    }
    needed.retain(|key| !usual.contains(key));
    let keys: Vec<String> = usual.into_iter().chain(needed).collect();
    Alphabet { is_pool: keys.len() > MAX_KEYS, keys }
}

/// Gives the first code point and the letters of the key's script. A script that is not in
/// `SCRIPTS` is taken to be the block of 128 code points that contains the key.
fn script(key: &str) -> (char, String) {
    let letter = key.chars().next().unwrap_or('a');
    if let Some(&(first, _, letters)) =
        SCRIPTS.iter().find(|&&(first, last, _)| (first..=last).contains(&letter))
    {
        return (first, letters.to_owned());
    }
    let [first, last] = [u32::from(letter) & !0x7F, u32::from(letter) | 0x7F]
        .map(|end| char::from_u32(end).unwrap_or(letter));
    (first, format!("{first}-{last}"))
}

fn expand(letters: &str) -> impl Iterator<Item = char> {
    let mut rest = letters.chars().peekable();
    let ranges = std::iter::from_fn(move || {
        let first = rest.next()?;
        Some(first..=rest.next_if_eq(&'-').and_then(|_| rest.next()).unwrap_or(first))
    });
    ranges.flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(phrase: &str, distinct: &[String]) -> Vec<(String, bool)> {
        let all = alphabets(&[phrase], &Rules::new(distinct)).into_iter();
        all.map(|alphabet| (alphabet.keys.concat(), alphabet.is_pool)).collect()
    }

    #[test]
    fn a_script_gets_its_alphabet_and_what_else_the_bank_needs() {
        let whole = |keys: &str| vec![(keys.to_owned(), false)];
        assert_eq!(keys("Été ə", &["Ñ".into()]), whole("abcdefghijklmnopqrstuvwxyzñə"));
        assert_eq!(keys("λόγος", &[]), whole("αβγδεζηθικλμνξοπρστυφχψω"));
        assert_eq!(keys("שלום", &[]), whole("אבגדהוזחטיכלמנסעפצקרשת"));
        assert_eq!(keys("닭", &[])[0].0.chars().count(), 33);
    }

    #[test]
    fn the_letters_to_write_with_are_the_list_s_rare_ones_or_a_whole_alphabet() {
        let rare = |phrases: &[&str]| rare_letters(phrases, &Rules::default());
        assert_eq!(rare(&["Übung", "e\u{301}té", "cœur", "l’an", "猫", "한"]), "éüœ");
        assert_eq!(rare(&["φως", "ή"]), "αβγδεζηήθικλμνξοπρςστυφχψω");
    }

    #[test]
    fn a_script_with_too_many_letters_gets_a_pool_that_hides_even_one_puzzle() {
        for phrase in ["猫", "ね", "ሰ"] {
            let (keys, is_pool) = keys(phrase, &[]).remove(0);
            assert!(is_pool && keys.contains(phrase) && keys.chars().count() == MAX_KEYS, "{keys}");
        }
    }
}
