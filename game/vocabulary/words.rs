//! The few words that a notation is known by. Its shape alone cannot tell `le / la pianiste` from
//! `bicycle / push bike`.

/// These stand for "somebody" and "something" in English, German, French, Italian, Spanish and
/// Dutch.
const PLACEHOLDERS: &str = "sb sth sb's sb’s sb.'s smb smth s.o s.th s.b \
    jd jdm jdn jds jmd jmdm jmdn j-m j-n etw qn qc qch qqn qqch qcn qcs qlcn qlcs algn alg iem";

const LABELS: &str = "pl pl. sg. m. f. n. nt. fem. masc. adj. adv. irr.";

/// These are the articles and the subject pronouns of the page's languages.
const SMALL_WORDS: &str = "a an the i you he she it we they his her \
    der die das den dem ein eine einen er sie es le la les un une il elle on ils elles \
    el los las una unos unas él ella ellos ellas usted lo gli uno lui lei \
    o os as um uma ele ela eles elas de het een hij zij ona ono";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_placeholder(word: &str) -> bool {
    is_among(PLACEHOLDERS, word.trim_end_matches('.'))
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
    word.starts_with(['-', '‐', '‑', '–', '~', '¨']) || word.starts_with("\"-")
}
