//! Which answers need a self-check: not surely right, and not surely wrong.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::tokens::{Kind, Token};
use super::words::{is_article, plain, spellings};

const STEM_LETTERS: usize = 3;

/// What such an answer is made of, beside the articles and the entry's own words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SelfCheck {
    /// The other spellings of its placeholders, and the words that its brackets and slashes cut.
    pub words: Vec<String>,
    /// The first letters of each word for which it gives an ending, with no accents.
    pub stems: Vec<String>,
}

/// `rules/notation.js` cuts a text in the same way.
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
        let joined =
            [&['(', ')'][..], &['/']].map(|characters| words_in(&phrase.replace(characters, "")));
        let mut words: Vec<String> = long.chain(joined.concat()).collect();
        words.retain(|word| !own.contains(word));
        words.sort();
        words.dedup();
        let stems = tokens.windows(2).filter_map(|pair| match pair {
            [word, ending] if (word.kind, ending.kind) == (Kind::Word, Kind::Ending) => {
                Some(plain(words_in(&word.text).last()?).chars().take(STEM_LETTERS).collect())
            }
            _ => None,
        });
        Self { words, stems: stems.collect() }
    }

    /// Says whether the entry is made of such words alone.
    pub fn covers(&self, phrase: &str, entry: &str) -> bool {
        let (own, typed) = (words_in(phrase), words_in(entry));
        let is_known = |word: &String| {
            own.contains(word)
                || self.words.contains(word)
                || is_article(word)
                || self.stems.iter().any(|stem| plain(word).starts_with(stem))
        };
        !typed.is_empty() && typed.iter().all(is_known)
    }
}
