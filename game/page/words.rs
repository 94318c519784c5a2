//! The page's own sentences: each file in `words/` is a language, with lines of `name = sentence`.

use std::collections::{BTreeMap, BTreeSet};

use super::json::{object, strings};

/// The build script lists each language's code with its file.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The page has this sentence as plain text, since no script would be there to show it.
const NO_SCRIPT: &str = "noScript";

pub fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|(code, _)| *code)
}

fn sentences(code: &str) -> BTreeMap<&'static str, &'static str> {
    let file = LANGUAGES.iter().find(|(known, _)| *known == code).map_or("", |(_, file)| file);
    let lines = file.trim_start_matches('\u{FEFF}').lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once('='))
        .map(|(name, text)| (name.trim(), text.trim()))
        .collect()
}

pub fn no_script(code: &str) -> Option<&'static str> {
    sentences(code).get(NO_SCRIPT).copied()
}

/// Gives as JSON the names of the sentences, and each language's sentences in that order.
pub fn json() -> [String; 2] {
    let mut names: BTreeSet<&str> =
        languages().flat_map(|code| sentences(code).into_keys()).collect();
    names.remove(NO_SCRIPT);
    let of_language = |code| {
        let texts = sentences(code);
        (code, strings(names.iter().map(|name| texts.get(name).unwrap_or(&""))))
    };
    [strings(&names), object(languages().map(of_language))]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each sentence without its plural forms, and the gaps of its general form.
    fn gaps(code: &str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let gaps = |text: &'static str| {
            text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
        };
        let general = sentences(code)
            .into_iter()
            .filter(|(name, _)| name.split_once('.').is_none_or(|(_, form)| form == "other"));
        general.map(|(name, text)| (name.trim_end_matches(".other"), gaps(text))).collect()
    }

    #[test]
    fn each_language_has_each_sentence_with_its_gaps() {
        assert!(languages().count() >= 8);
        let english = gaps("en");
        for code in languages() {
            assert_eq!(gaps(code), english, "{code}");
            for (name, text) in sentences(code) {
                let known = english.get(name.split('.').next().unwrap()).expect(name);
                let mut used = text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap());
                assert!(!text.is_empty() && used.all(|gap| known.contains(gap)), "{code}: {name}");
            }
        }
    }

    #[test]
    fn the_page_uses_each_sentence_and_asks_for_no_other() {
        let page = super::super::bundle::script() + include_str!("page.html");
        let english = gaps("en");
        let words: BTreeSet<&str> = page.split(|sign: char| !sign.is_alphanumeric()).collect();
        for name in english.keys().filter(|&&name| name != NO_SCRIPT) {
            assert!(words.contains(name), "{name} is not used");
        }
        for start in ["say(\"", "tell(\"", "isolated(\"", "data-say=\"", "data-name=\""] {
            for name in page.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()) {
                assert!(english.contains_key(name), "{name} is missing");
            }
        }
    }
}
