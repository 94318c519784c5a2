//! A frozen copy of `page/alphabets.rs`, used only for the page's fingerprint. Any change to its
//! output would lose saved games.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::json;
use unicode_segmentation::UnicodeSegmentation;

use super::letters::{Letters, is_letter};

const MAX_KEYS: usize = 64;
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

/// Gives the keyboards as a JSON array.
pub fn of<'a>(phrases: impl Iterator<Item = &'a str>, letters: &Letters) -> String {
    let mut seen = HashSet::new();
    let mut needed: BTreeMap<(char, String), BTreeSet<String>> = BTreeMap::new();
    let characters = phrases.flat_map(|phrase| phrase.graphemes(true));
    for letter in characters.filter(|&letter| seen.insert(letter) && is_letter(letter)) {
        let key = letters.first_key(letter);
        let keys = needed.entry(script(&key)).or_default();
        if keys.len() < MAX_POOL {
            keys.insert(key);
        }
    }
    for key in letters.distinct.iter().map(|letter| letters.key(letter)) {
        needed.entry(script(&key)).or_default().insert(key);
    }
    let keyboards: Vec<String> =
        needed.into_iter().map(|((_, usual), needed)| keyboard(&usual, needed, letters)).collect();
    format!("[{}]", keyboards.join(","))
}

fn keyboard(usual: &str, needed: BTreeSet<String>, letters: &Letters) -> String {
    let is_its_key = |letter: &String| is_letter(letter) && letters.first_key(letter) == *letter;
    let usual: Vec<String> = usual.chars().map(String::from).filter(is_its_key).collect();
    let is_pool = usual.len() > MAX_KEYS;
    let keys: Vec<String> = if is_pool {
        let spare = usual.into_iter().filter(|key| !needed.contains(key));
        needed.iter().cloned().chain(spare.take(MAX_KEYS.saturating_sub(needed.len()))).collect()
    } else {
        usual.iter().cloned().chain(needed.into_iter().filter(|key| !usual.contains(key))).collect()
    };
    // The hash depends on the order of these two fields, and `json!` would sort them.
    format!(r#"{{"keys":{},"isPool":{}}}"#, json!(keys.join(" ")), is_pool || keys.len() > MAX_KEYS)
}

/// Gives the first code point and all the letters of the key's script. A script that is not in
/// `SCRIPTS` is taken to be the block of 128 code points that contains the key.
fn script(key: &str) -> (char, String) {
    let letter = key.chars().next().unwrap_or('a');
    let Some(&(first, _, ranges)) =
        SCRIPTS.iter().find(|&&(first, last, _)| (first..=last).contains(&letter))
    else {
        let [first, last] = [u32::from(letter) & !0x7F, u32::from(letter) | 0x7F]
            .map(|end| char::from_u32(end).unwrap_or(letter));
        return (first, (first..=last).collect());
    };
    let mut rest = ranges.chars().peekable();
    let ranges = std::iter::from_fn(|| {
        let start = rest.next()?;
        Some(start..=rest.next_if_eq(&'-').and_then(|_| rest.next()).unwrap_or(start))
    });
    (first, ranges.flatten().collect())
}
