//! The few words that a notation is known by. Its shape alone cannot tell `le / la pianiste` from
//! `bicycle / push bike`.

/// These stand for "somebody" and "something" in English, German, French, Italian, Spanish and
/// Dutch. Each has its abbreviations, and then how it is written out.
const PLACEHOLDERS: &[(&str, &[&str])] = &[
    ("sb smb s.o s.b", &["somebody", "someone"]),
    ("sb's sb’s sb.'s", &["somebody's", "someone's"]),
    ("sth smth s.th", &["something"]),
    ("jd jmd", &["jemand", "jemanden", "jemandem"]),
    ("jm jdm jmdm j-m", &["jemandem"]),
    ("jn jdn jmdn j-n", &["jemanden"]),
    ("js jds", &["jemandes"]),
    ("etw", &["etwas"]),
    ("qn qqn", &["quelqu'un"]),
    ("qc qch qqch", &["quelque chose"]),
    ("qcn qlcn", &["qualcuno"]),
    ("qcs qlcs", &["qualcosa"]),
    ("algn alg", &["alguien", "algo"]),
    ("iem", &["iemand"]),
];

/// After a `+`, these say what a word takes: `warten auf + Akk.`
const GRAMMAR: &str = "akk akkusativ dat dativ gen genitiv nom acc abl inf infinitive infinitif \
    infinitivo infinito subj subjonctif subjuntivo gerund gerundio ing noun verb";

/// A slash may join one of these to its German verb: `an/rufen`.
const SEPARABLE: &str = "ab an auf aus bei ein fern fest her hin los mit nach statt teil um vor weg \
    weiter zu zurück zusammen";

pub const ENDING_SIGNS: [char; 6] = ['-', '‐', '‑', '–', '~', '¨'];

const LABELS: &str = "pl pl. sg. m. f. n. nt. fem. masc. adj. adv. irr.";

/// These are the articles and the subject pronouns of the page's languages.
const SMALL_WORDS: &str = "a an the i you he she it we they his her \
    der die das den dem ein eine einen er sie es le la les un une il elle on ils elles \
    el los las una unos unas él ella ellos ellas usted lo gli uno lui lei \
    o os as um uma ele ela eles elas de het een hij zij ona ono";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_placeholder(word: &str) -> bool {
    !written_out(word).is_empty()
}

/// Gives what a placeholder stands for, and nothing for any other word.
pub fn written_out(word: &str) -> &'static [&'static str] {
    let found = PLACEHOLDERS.iter().find(|(short, _)| is_among(short, word.trim_end_matches('.')));
    found.map_or(&[], |(_, long)| long)
}

pub fn is_grammar(word: &str) -> bool {
    is_among(GRAMMAR, word.to_lowercase().trim_matches(['.', '-'])) || is_among("A D G", word)
}

pub fn is_separable(word: &str) -> bool {
    is_among(SEPARABLE, word)
}

/// Says whether it is a grammar label, such as `pl.` or `m.`.
pub fn is_label(word: &str) -> bool {
    is_among(LABELS, word)
}

/// Says whether it is an article or a pronoun.
pub fn is_small(word: &str) -> bool {
    is_among(SMALL_WORDS, &word.to_lowercase())
}

/// Says whether the words are a noun with its article, or a verb with its pronoun or `to`.
pub fn has_article(words: &[&str]) -> bool {
    let Some(first) = words.first().map(|word| word.to_lowercase()) else { return false };
    first.starts_with("l'")
        || first.starts_with("l’")
        || words.len() > 1 && (is_small(&first) || first == "to")
}

/// Says whether it is written as an ending, such as `-e` or `¨er`.
pub fn is_ending(word: &str) -> bool {
    let after_sign = word.strip_prefix(ENDING_SIGNS).or_else(|| word.strip_prefix("\"-"));
    after_sign.is_some_and(|rest| !rest.starts_with(char::is_numeric))
}
