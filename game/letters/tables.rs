//! Facts about letters that Unicode's data lacks. The web page receives the same tables as JSON.

/// The first and the last code point of each block.
pub type Blocks = &'static [(char, char)];

/// Latin, Greek, Hebrew and Arabic, whose accents and vowel marks a guess ignores.
pub const IGNORING_MARKS: Blocks = &[
    ('a', '\u{2B8}'),
    ('\u{370}', '\u{3E1}'),
    ('\u{3F0}', '\u{3FF}'),
    ('\u{590}', '\u{8FF}'),
    ('\u{1D00}', '\u{1FFF}'),
    ('\u{2C60}', '\u{2C7F}'),
    ('\u{A720}', '\u{A7FF}'),
    ('\u{AB30}', '\u{AB6F}'),
];

/// The scripts of India and South East Asia, where a character is a consonant and its vowel signs.
pub const WITH_VOWEL_SIGNS: Blocks = &[
    ('\u{900}', '\u{109F}'),
    ('\u{1700}', '\u{17FF}'),
    ('\u{1900}', '\u{1AAF}'),
    ('\u{1B00}', '\u{1C4F}'),
    ('\u{A800}', '\u{A95F}'),
    ('\u{A980}', '\u{AAFF}'),
    ('\u{ABC0}', '\u{ABFF}'),
    ('\u{11000}', '\u{11FFF}'),
];

pub const KOREAN: Blocks =
    &[('\u{1100}', '\u{11FF}'), ('\u{3130}', '\u{318F}'), ('\u{AC00}', '\u{D7FF}')];

/// Invisible code points that are ignored when characters are compared: joiners and variation
/// selectors.
pub const UNTYPED: Blocks = &[
    ('\u{180B}', '\u{180F}'),
    ('\u{200C}', '\u{200D}'),
    ('\u{FE00}', '\u{FE0F}'),
    ('\u{E0100}', '\u{E01EF}'),
];

/// Alphabetic to Unicode, but nobody would guess them. The last four are invisible fillers.
pub const NOT_LETTERS: &str = "ªºµ\u{115F}\u{1160}\u{3164}\u{FFA0}";

/// Each key, with the lowercase letters or punctuation marks that count as the same key.
pub const SAME_KEY: &[(char, &str)] = &[
    ('a', "æ"),
    ('d', "đð"),
    ('h', "ħ"),
    ('l', "ł"),
    ('o', "øœ"),
    ('s', "ß"),
    ('t', "þ"),
    ('ו', "װױ"),
    ('י', "ײ"),
    ('כ', "ך"),
    ('מ', "ם"),
    ('נ', "ן"),
    ('פ', "ף"),
    ('צ', "ץ"),
    ('ا', "ٱ"),
    ('ي', "ىی"),
    ('ك', "ک"),
    ('\'', "’‘‛ʻʼʹ′׳´"),
    ('"', "“”„‟«»״"),
    ('-', "‐‑‒–—―−־"),
    ('.', "…"),
];

/// Letters that may be spelled as two letters. Guessing either of the two reveals the letter.
pub const SPELLED_OUT: &[(char, &str)] =
    &[('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('װ', "וו"), ('ױ', "וי"), ('ײ', "יי")];

/// The keyboard letters (jamo) for a Korean syllable's initials, vowels and finals. Each string
/// maps to consecutive code points, starting at the one given.
pub const JAMO: &[(char, &str)] = &[
    ('\u{1100}', "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"),
    ('\u{1161}', "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"),
    ('\u{11A8}', "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"),
];

/// Korean letters (jamo) that are typed with two keys.
pub const JAMO_PAIRS: &[(char, &str)] = &[
    ('ㅘ', "ㅗㅏ"),
    ('ㅙ', "ㅗㅐ"),
    ('ㅚ', "ㅗㅣ"),
    ('ㅝ', "ㅜㅓ"),
    ('ㅞ', "ㅜㅔ"),
    ('ㅟ', "ㅜㅣ"),
    ('ㅢ', "ㅡㅣ"),
    ('ㄳ', "ㄱㅅ"),
    ('ㄵ', "ㄴㅈ"),
    ('ㄶ', "ㄴㅎ"),
    ('ㄺ', "ㄹㄱ"),
    ('ㄻ', "ㄹㅁ"),
    ('ㄼ', "ㄹㅂ"),
    ('ㄽ', "ㄹㅅ"),
    ('ㄾ', "ㄹㅌ"),
    ('ㄿ', "ㄹㅍ"),
    ('ㅀ', "ㄹㅎ"),
    ('ㅄ', "ㅂㅅ"),
];

/// What one key of an Indian keyboard types as several code points: conjuncts, and letters with
/// a dot below.
pub const ONE_KEY: &str = "क्ष त्र ज्ञ श्र र् ক্ষ জ্ঞ \
    क\u{93C} ख\u{93C} ग\u{93C} ज\u{93C} ड\u{93C} ढ\u{93C} फ\u{93C} य\u{93C} \
    ড\u{9BC} ঢ\u{9BC} য\u{9BC} ਸ\u{A3C} ਖ\u{A3C} ਗ\u{A3C} ਜ\u{A3C} ਫ\u{A3C} ਲ\u{A3C} ଡ\u{B3C} ଢ\u{B3C}";

pub fn is_in(blocks: Blocks, code_point: char) -> bool {
    blocks.iter().any(|&(first, last)| (first..=last).contains(&code_point))
}

pub fn look_up(table: &[(char, &'static str)], code_point: char) -> &'static str {
    table.iter().find(|&&(known, _)| known == code_point).map_or("", |(_, text)| text)
}
