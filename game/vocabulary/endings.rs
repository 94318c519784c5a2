//! An ending that stands for a second form of its word: `amigo/a`, `joli(e)`, `der Pilz, -e`.

use unicode_normalization::UnicodeNormalization;

use super::tokens::{Kind, Token};
use super::words::{is_among, is_short, is_small, plain};
use crate::letters::count_letters;

const DASHES: [char; 7] = ['-', '‐', '‑', '–', '~', '¨', '='];

/// After a slash or a comma, these may be endings even with no dash.
const ENDINGS: &str = "ère ète ive sse ssa esa essa euse rice trice ière enne ienne onne ette \
    innen che que ana ona ora ina elle ale aux";

/// Rows of: the masculine suffix, the ways a list may abbreviate the feminine, and the feminine
/// suffix.
const FEMININES: &[(&str, &str, &str)] = &[
    ("o", "a", "a"),
    ("os", "as", "as"),
    ("or", "a ra ora", "ora"),
    ("és", "a esa", "esa"),
    ("án", "a ana", "ana"),
    ("ón", "a ona", "ona"),
    ("eux", "se euse", "euse"),
    ("eur", "se euse", "euse"),
    ("teur", "rice trice", "trice"),
    ("if", "ve ive", "ive"),
    ("er", "ère", "ère"),
    ("en", "ne enne ienne", "enne"),
    ("on", "ne onne", "onne"),
    ("el", "le elle", "elle"),
    ("er", "in", "erin"),
];

/// Whether the text is written as an ending, such as `-e`, `¨er` or `Ä-`.
fn has_dash(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '"']);
    text.strip_prefix(DASHES).is_some_and(|rest| !rest.starts_with(char::is_numeric))
        || text.ends_with('-') && count_letters(text) == 1
}

/// Joins each ending and the separator before it into one `Ending` token.
pub fn marked(tokens: &[Token]) -> Vec<Token> {
    let mut marked: Vec<Token> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_text = |token: &Token| !token.is_separator();
        let word =
            marked.iter().rfind(|word| word.kind == Kind::Word).map_or("", |word| &word.text);
        let after_word = marked.iter().rposition(is_text).filter(|&at| {
            matches!(marked[at].kind, Kind::Word | Kind::Ending)
                && is_ending(word, &marked[at + 1..], token, &tokens[index + 1..])
        });
        let between = after_word.map_or(Vec::new(), |at| marked.split_off(at + 1));
        let text = between.iter().chain([token]).map(|part| &*part.text).collect();
        marked.push(Token { text, kind: after_word.map_or(token.kind, |_| Kind::Ending) });
    }
    marked
}

fn is_ending(word: &str, between: &[Token], token: &Token, after: &[Token]) -> bool {
    let text = token.text.as_str();
    let is_after = |kind| between.iter().any(|separator| separator.kind == kind);
    // An ending has no word after it, unlike the `a` of `bread, a roll`.
    let is_alone = after
        .iter()
        .find(|next| next.kind != Kind::Space)
        .is_none_or(|next| next.kind != Kind::Word);
    let is_article = is_small(text) && (is_small(word) || !is_alone && text.len() > 1);
    let may_be_one = count_letters(word) > 2 && !is_article;
    match token.kind {
        Kind::Remark if between.is_empty() => {
            after.first().is_none_or(|next| next.kind != Kind::Word)
        }
        Kind::Remark => has_dash(text),
        Kind::Word if has_dash(text) => count_letters(text) > 0 || is_alone,
        Kind::Word if is_after(Kind::Or) => may_be_one && is_alone && text.len() == 1,
        Kind::Word if is_after(Kind::Slash) || is_after(Kind::Comma) && is_alone => {
            // Text under half the word's length may replace the word's end: `anybody/one`.
            let is_part = is_after(Kind::Slash)
                && is_alone
                && text.starts_with(char::is_lowercase)
                && 2 * count_letters(text) < count_letters(word);
            may_be_one && (is_part || is_short(text) || is_among(ENDINGS, text))
        }
        _ => false,
    }
}

/// Applies the ending to the word, or gives `None` if the result is uncertain.
pub fn second_form(word: &str, given: &str) -> Option<String> {
    let ending = given.trim_matches(|character: char| !character.is_alphabetic());
    let feminine = FEMININES.iter().find_map(|(masculine, endings, feminine)| {
        Some(
            word.strip_suffix(masculine).filter(|_| is_among(endings, ending))?.to_owned()
                + feminine,
        )
    });
    // An ending in brackets is appended: `joli(e)`. Without brackets, `-e` may be a German plural,
    // or may replace a suffix, as in Latin `fortis, -e`.
    let is_added = if given.starts_with(['(', '[', '（', '［']) {
        !has_dash(given) && !is_among(ENDINGS, ending) && !is_among("a as in ce se ve", ending)
    } else {
        ending == "e"
            && word.starts_with(char::is_lowercase)
            && !["a", "e", "o", "is", "er"].iter().any(|end| word.ends_with(end))
    };
    feminine.or_else(|| is_added.then(|| format!("{word}{ending}")))
}

/// Gives every form that a lowercase word might take with the `given` ending, including uncertain
/// ones.
pub fn possible_forms(word: &str, given: &str) -> Vec<String> {
    let given = given.to_lowercase();
    let is_vowel = |text: &str| plain(text).starts_with(['a', 'e', 'i', 'o', 'u']);
    let is_umlaut = |text: &str| matches!(text, "ä" | "ö" | "ü" | "äu");
    let (umlauts, mut endings): (Vec<&str>, Vec<&str>) = given
        .split(|character: char| !character.is_alphabetic())
        .filter(|part| !part.is_empty())
        .partition(|part| is_umlaut(part));
    if endings.is_empty() {
        endings.push("");
    }
    let has_umlaut = !umlauts.is_empty() || given.contains(['¨', '"', '=', '\u{308}']);
    let mut forms = Vec::new();
    for ending in endings {
        if has_umlaut || ending == "in" {
            forms.push(with_umlaut(word) + ending);
        }
        if has_umlaut {
            continue;
        }
        if let Some(sure) = second_form(word, ending)
            && !sure.starts_with(word)
        {
            forms.push(sure);
            continue;
        }
        forms.push(format!("{word}{ending}"));
        // With no dash, the ending may really be a separate word: `hello/hi`.
        let is_bare = given.trim_start_matches([',', '/', ' ']) == ending;
        if is_bare && count_letters(ending) > 1 && !ending.starts_with("in") {
            forms.push(ending.to_owned());
        }
        // The ending may replace a suffix of up to one letter more than its own length. For an
        // ending of one or two letters, both must start with a vowel or both with a consonant.
        let length = count_letters(ending);
        let cuts = word.char_indices().skip(2).map(|(at, _)| word.split_at(at));
        let cuts = cuts.filter(|(_, end)| {
            length > 0
                && count_letters(end) <= length + 1
                && (length > 2 || is_vowel(end) == is_vowel(ending))
        });
        forms.extend(cuts.map(|(stem, _)| format!("{stem}{ending}")));
    }
    forms
}

fn with_umlaut(word: &str) -> String {
    let Some(last) = word.rfind(['a', 'o', 'u']) else { return word.to_owned() };
    let at = if word[..=last].ends_with("au") { last - 1 } else { last };
    format!("{}\u{308}{}", &word[..=at], &word[at + 1..]).nfc().collect()
}
