//! Decides which answers are neither certainly right nor certainly wrong. These get a self-check:
//! the pupil compares the answer with the list and says whether it was right. That verdict counts,
//! so the rule is narrow.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::endings::possible_forms;
use super::tokens::{Kind, Token, words_of};
use super::words::{
    articles_like, is_article, is_dash, is_linking, is_placeholder, is_short, is_small,
    is_stand_in, is_written_out, may_be_label, spellings,
};
use crate::letters::count_letters;

/// The main words of one alternative. Each is a list of its forms.
type MainWords = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SelfCheck {
    /// Words that an answer may contain, besides articles and the entry's own words.
    pub words: Vec<String>,
    /// An answer must contain every main word, in some form, of at least one alternative.
    pub alternatives: Vec<MainWords>,
    /// Allowed pairs of article and noun. A noun listed here is wrong with any other article.
    pub nouns: Vec<[String; 2]>,
}

/// Splits text into lowercase words. Keep in step with the page's `rules/notation.js`.
pub fn words_in(text: &str) -> Vec<String> {
    let text: String = text.to_lowercase().nfc().collect();
    let parts =
        text.split(|character: char| !character.is_alphanumeric() && !is_combining_mark(character));
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl SelfCheck {
    pub fn of(phrase: &str, tokens: &[Token]) -> Self {
        let own = words_in(phrase);
        let shorts = own.iter().chain(tokens.iter().map(|token| &token.text));
        let long = shorts.flat_map(|word| spellings(word)).flat_map(words_in);
        let joined = [&['(', ')'][..], &['/']]
            .map(|characters| words_in(&phrase.replace(characters, "")))
            .concat();
        let joined: Vec<String> = joined.into_iter().filter(|word| !own.contains(word)).collect();
        let alternatives = alternatives(tokens, &joined);
        let mut words: Vec<String> =
            long.chain(joined).chain(alternatives.concat().concat()).collect();
        words.retain(|word| !own.contains(word));
        words.sort();
        words.dedup();
        Self { words, alternatives, nouns: nouns(&own, tokens) }
    }

    /// Whether the typed `entry` qualifies for a self-check. Keep in step with the page's
    /// `rules/notation.js`.
    pub fn covers(&self, phrase: &str, entry: &str) -> bool {
        let (own, typed) = (words_in(phrase), words_in(entry));
        let is_main = |word| self.alternatives.iter().flatten().any(|forms| forms.contains(word));
        let fits = |(at, word): (usize, &String)| {
            let next = typed.get(at + 1).filter(|_| is_article(word));
            let mut known = self.nouns.iter().filter(|[_, noun]| Some(noun) == next).peekable();
            if known.peek().is_some() {
                return known.any(|[article, _]| article == word);
            }
            own.contains(word) || self.words.contains(word) || next.is_some_and(is_main)
        };
        let is_typed = |forms: &Vec<String>| forms.iter().any(|form| typed.contains(form));
        typed.iter().enumerate().all(fits)
            && self.alternatives.iter().any(|main_words| main_words.iter().all(is_typed))
    }
}

fn alternatives(tokens: &[Token], joined: &[String]) -> Vec<MainWords> {
    // In `auf, an` and `er, sie, es`, the short words are themselves the vocabulary being tested.
    let is_list = words_of(tokens)
        .iter()
        .all(|word| is_small(word) || word.starts_with(char::is_lowercase) && word.len() <= 3);
    let (mut all, mut current) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if token.is_separator() && token.kind != Kind::Space || is_dash(&token.text) {
            all.push(std::mem::take(&mut current));
        } else if token.kind == Kind::Remark {
            all.push(named_in(&token.text));
        } else if token.kind == Kind::Word && !may_be_left_out(tokens, at) {
            let is_asked =
                is_list && tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Space);
            let words = words_in(&token.text)
                .into_iter()
                .filter(|word| is_asked || token.text.ends_with('-') || !is_small(word));
            current.extend(words.map(|word| forms_of(word, &tokens[at..], joined)));
        }
    }
    all.push(current);
    all.retain(|main_words| !main_words.is_empty());
    all
}

/// Labels and placeholders may be left out, and so may the `from` of `to borrow sth. from sb.`
/// and the `auf` of `auf jdn. warten`.
fn may_be_left_out(tokens: &[Token], at: usize) -> bool {
    let text = &tokens[at].text;
    let is_object = |at: Option<usize>| {
        at.and_then(|at| tokens.get(at)).is_some_and(|token| is_placeholder(&token.text))
    };
    is_placeholder(text)
        || is_stand_in(text)
        || at > 0 && (may_be_label(text) || is_written_out(text))
        || is_object(Some(at + 2)) && (is_object(at.checked_sub(2)) || at == 0 && is_linking(text))
        || at == 0 && matches!(text.as_str(), "r" | "e" | "s")
}

/// A bracket may name another form or a synonym: `le cadeau (pl. les cadeaux)`.
fn named_in(remark: &str) -> MainWords {
    let words = words_in(remark).into_iter().filter(|word| {
        count_letters(word) > 3 && !is_small(word) && !is_linking(word) && !is_placeholder(word)
    });
    words.map(|word| vec![word]).collect()
}

/// Gives the possible forms of `word`. `tokens` starts at the word's own token.
fn forms_of(word: String, tokens: &[Token], joined: &[String]) -> Vec<String> {
    // In `ein-/ausschalten`, `ein-` is only a prefix, which joins the end of the next word.
    if let [start, slash, next, ..] = tokens
        && start.text.ends_with('-')
        && matches!(slash.kind, Kind::Slash | Kind::Or)
    {
        let next = next.text.to_lowercase();
        let ends = next.char_indices().map(|(at, _)| &next[at..]);
        return ends.filter(|end| count_letters(end) > 2).map(|end| word.clone() + end).collect();
    }
    let mut forms: Vec<String> =
        endings_after(tokens).flat_map(|ending| possible_forms(&word, ending)).collect();
    forms.extend(joined.iter().filter(|whole| whole.contains(&word)).cloned());
    forms.push(word);
    forms.sort();
    forms.dedup();
    forms
}

/// Gives the endings that follow the first token, including one after a space: `der Stoff (e)`.
fn endings_after(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let is_ending = |token: &&Token| {
        token.kind == Kind::Ending
            || token.kind == Kind::Remark
                && matches!(&words_in(&token.text)[..], [word] if is_short(word) && !is_linking(word) && !matches!(&**word, "f" | "m" | "pl"))
    };
    let rest = tokens[1..].iter().filter(|token| token.kind != Kind::Space);
    rest.take_while(is_ending).map(|token| token.text.as_str())
}

/// Pairs each noun with the articles before it, and with their definite or indefinite counterparts.
fn nouns(own: &[String], tokens: &[Token]) -> Vec<[String; 2]> {
    let mut nouns = Vec::new();
    let mut articles: Vec<&str> = Vec::new();
    // An ending such as the `a` of `bonus/a, malus` is no article.
    let is_ending = |word: &String| {
        tokens
            .iter()
            .any(|token| token.kind == Kind::Ending && words_in(&token.text).contains(word))
    };
    for word in own.iter().filter(|word| !is_ending(word)) {
        if is_article(word) {
            articles.extend(articles_like(word).chain([word.as_str()]));
        } else {
            nouns.extend(articles.drain(..).map(|article| [article.to_owned(), word.clone()]));
        }
    }
    // The plural of `der Kuchen, -` is the unchanged noun.
    for pair in tokens.windows(2) {
        if pair[1].kind == Kind::Ending && pair[1].text.trim_matches([',', ' ', '(', ')']) == "-" {
            nouns.extend(words_in(&pair[0].text).pop().map(|noun| ["die".to_owned(), noun]));
        }
    }
    nouns.sort();
    nouns.dedup();
    nouns
}
