//! Lists of articles, placeholders and labels for interpreting word-list notation. Punctuation
//! alone cannot tell `le / la pianiste` from `bicycle / push bike`.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::letters::count_letters;

/// Abbreviations for "somebody" and "something" in English, German, French, Italian, Spanish and
/// Dutch, each with its full spellings.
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

/// Words such as `one's`, each with the personal forms that a pupil may write instead.
const STAND_INS: &[(&str, &str)] = &[
    ("one's one’s", "my your his her its our their"),
    (
        "oneself o.s.",
        "oneself myself yourself himself herself itself ourselves yourselves themselves",
    ),
];

/// Definite articles, paired with the indefinite ones of the same gender.
const TWIN_ARTICLES: &[(&str, &str)] = &[
    ("the", "a an"),
    ("der das", "ein"),
    ("die", "eine"),
    ("le el il", "un"),
    ("la", "une una"),
    ("l", "un une uno una"),
    ("lo", "uno"),
    ("les", "des"),
    ("los", "unos"),
    ("las", "unas"),
    ("o", "um"),
    ("a", "uma"),
    ("de het", "een"),
];

/// Prepositions and similar words that only show how a word is used: `sich freuen (über)`.
const LINKING: &str = "sich an auf für mit über um von zu sein être avec pour contre comme para \
    with from about to of on in at";

/// Grammar terms that may follow a `+`: `warten auf + Akk.`
const GRAMMAR: &str = "akk akkusativ dat dativ gen genitiv nom acc abl inf infinitive infinitif \
    infinitivo infinito subj subjonctif subjuntivo gerund gerundio ing noun verb";

/// Prefixes of German separable verbs, which a list may mark with a slash: `an/rufen`.
const SEPARABLE: &str = "ab an auf aus bei ein fern fest her hin los mit nach statt teil um vor weg \
    weiter zu zurück zusammen";

const LABELS: &str = "pl pl. sg. m. f. n. nt. fem. masc. adj. adv. irr.";
/// Grammar labels with no full stop. They could be part of the phrase, so omitting one needs a
/// self-check.
const BARE_LABELS: &str = "f m n mf nf nm nt sg fpl mpl adj adv";

/// The articles of the page's languages, and the `to` of an English verb.
pub const ARTICLES: &str = "a an the to der die das den dem des ein eine einen le la l les un une \
    el los las una unos unas il lo i gli uno o os as um uma de het een";
const PRONOUNS: &str = "you he she it we they his her er sie es elle on ils elles \
    él ella ellos ellas usted lui lei ele ela eles elas hij zij ona ono";
/// Articles and pronouns that do not show gender.
const NEUTRAL: &str = "a an the to l les de i you we they on usted";
/// Possessives and other determiners that show gender.
const POSSESSIVES: &str = "mein dein sein kein mon ton son ce mio tuo suo meu este nuestro";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_placeholder(word: &str) -> bool {
    !written_out(word).is_empty()
}

/// Gives what a placeholder stands for, and nothing for any other word.
fn written_out(word: &str) -> &'static [&'static str] {
    let found = PLACEHOLDERS.iter().find(|(short, _)| is_among(short, word.trim_end_matches('.')));
    found.map_or(&[], |(_, long)| long)
}

/// Gives all the ways to write a placeholder, short or long, and nothing for any other word.
pub fn spellings(word: &str) -> impl Iterator<Item = &'static str> {
    let found =
        PLACEHOLDERS.iter().filter(move |(short, _)| is_among(short, word.trim_end_matches('.')));
    let persons = STAND_INS.iter().filter(move |(stand_in, _)| is_among(stand_in, word));
    // The German `jd` and `jmd` show no grammatical case, so they can replace any form of "jemand".
    let caseless =
        ["jd", "jmd"].into_iter().filter(|_| word.starts_with('j') && is_placeholder(word));
    (found.flat_map(|(short, long)| short.split(' ').chain(long.iter().copied())))
        .chain(persons.flat_map(|(_, persons)| persons.split(' ')))
        .chain(caseless)
}

pub fn is_stand_in(word: &str) -> bool {
    STAND_INS.iter().any(|(stand_in, _)| is_among(stand_in, word))
}

pub fn is_linking(word: &str) -> bool {
    is_among(LINKING, word)
}

/// Whether the word is a lone dash, as in `go – went – gone`.
pub fn is_dash(word: &str) -> bool {
    matches!(word, "-" | "–" | "—")
}

/// Gives the indefinite articles that go with a definite one, and the other way round.
pub fn articles_like(article: &str) -> impl Iterator<Item = &str> {
    let both_ways = TWIN_ARTICLES.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    both_ways.filter(|(one, _)| is_among(one, article)).flat_map(|(_, other)| other.split(' '))
}

/// Gives a placeholder's full spellings, or none if its grammatical case or meaning is ambiguous.
pub fn surely_written_out(word: &str) -> &'static [&'static str] {
    if is_among("jd jmd alg algn", word.trim_end_matches('.')) { &[] } else { written_out(word) }
}

pub fn is_grammar(word: &str) -> bool {
    is_among(GRAMMAR, word.to_lowercase().trim_matches(['.', '-'])) || is_among("A D G", word)
}

pub fn is_separable(word: &str) -> bool {
    is_among(SEPARABLE, word)
}

/// Whether the word is a grammar label, such as `pl.` or `m.`.
pub fn is_label(word: &str) -> bool {
    is_among(LABELS, word) || word == "Pl." || word == "Sg."
}

/// Whether the word is a placeholder spelled in full, such as `algo` in `comer algo`.
pub fn is_written_out(word: &str) -> bool {
    PLACEHOLDERS.iter().any(|(_, long)| long.contains(&word))
}

pub fn may_be_label(word: &str) -> bool {
    is_label(word) || is_among(BARE_LABELS, word.to_lowercase().trim_end_matches('.'))
}

pub fn is_article(word: &str) -> bool {
    is_among(ARTICLES, &word.to_lowercase())
}

/// Whether the word is an article or a pronoun. A single lowercase non-ASCII letter counts too, to
/// cover other languages.
pub fn is_small(word: &str) -> bool {
    is_article(word)
        || is_among(PRONOUNS, &word.to_lowercase())
        || is_short(word) && count_letters(word) == 1 && !word.is_ascii()
}

/// Whether the word determines the gender of the noun after it.
pub fn has_gender(word: &str) -> bool {
    let word = word.to_lowercase();
    is_small(&word) && !is_among(NEUTRAL, &word) || is_among(POSSESSIVES, &word)
}

/// Whether the word is lowercase and has at most two letters.
pub fn is_short(word: &str) -> bool {
    count_letters(word) <= 2 && word.chars().all(char::is_lowercase)
}

/// Gives the word in lower case, with no accents.
pub fn plain(word: &str) -> String {
    word.to_lowercase().nfd().filter(|&part| !is_combining_mark(part)).collect()
}

/// Says whether the words are a noun with its article, or a verb with its pronoun or `to`.
pub fn has_article(words: &[&str]) -> bool {
    let Some(first) = words.first().map(|word| word.to_lowercase()) else { return false };
    first.starts_with("l'") || first.starts_with("l’") || words.len() > 1 && is_small(&first)
}
