//! The page's interface text. Each file in `words/` is one language, with lines of
//! `name = sentence`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/game/page/words");
/// Each language's code, with the text of its file.
static LANGUAGES: LazyLock<BTreeMap<String, &str>> =
    LazyLock::new(|| files().filter_map(language).collect());

/// The message for a browser with no JavaScript. It goes into the HTML, not into the page's data.
const NO_SCRIPT: &str = "noScript";

/// Gives the `.txt` files, without the `._` metadata files that macOS creates on some disks.
fn files() -> impl Iterator<Item = &'static File<'static>> {
    FILES.files().filter(|file| {
        let name = file.path().to_string_lossy().to_lowercase();
        name.rsplit('.').next() == Some("txt") && !name.starts_with("._")
    })
}

fn language(file: &'static File) -> Option<(String, &'static str)> {
    let code = file.path().file_stem()?.to_str()?.to_lowercase().replace('_', "-");
    is_language_code(&code).then_some((code, file.contents_utf8()?))
}

/// Gives a warning for each `.txt` file that is not UTF-8 or is not named after a language code.
pub fn unusable_files() -> impl Iterator<Item = String> {
    files().filter(|file| language(file).is_none()).map(|file| {
        format!(
            "game/page/words/{} is left out of the page. Save it as UTF-8, and name it by its\n\
             language's code, such as sv.txt, pt-BR.txt or zh-Hant.txt.",
            file.path().display()
        )
    })
}

pub fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.keys().map(String::as_str)
}

fn sentences(code: &str) -> BTreeMap<&'static str, &'static str> {
    let file = LANGUAGES.get(code).copied().unwrap_or("");
    let lines = file.trim_start_matches('\u{FEFF}').lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once('='))
        .map(|(name, text)| (name.trim(), text.trim()))
        .collect()
}

pub fn no_script(code: &str) -> Option<&'static str> {
    sentences(code).get(NO_SCRIPT).copied()
}

/// Gives the names of the sentences, and each language's sentences in that order.
pub fn by_language() -> (Vec<&'static str>, BTreeMap<&'static str, Vec<&'static str>>) {
    let mut names: BTreeSet<&str> =
        languages().flat_map(|code| sentences(code).into_keys()).collect();
    names.remove(NO_SCRIPT);
    let of_language = |code| {
        let texts = sentences(code);
        (code, names.iter().map(|name| texts.get(name).copied().unwrap_or("")).collect())
    };
    (names.iter().copied().collect(), languages().map(of_language).collect())
}

/// Accepts a language with an optional script and region. A malformed code would make the browser's
/// `Intl` functions throw.
fn is_language_code(code: &str) -> bool {
    let shape_of = |part: &str| match part.len() {
        2 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "2",
        3 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "3",
        4 if part.bytes().all(|byte| byte.is_ascii_lowercase()) => "script",
        3 if part.bytes().all(|byte| byte.is_ascii_digit()) => "area",
        _ => "",
    };
    let shapes: Vec<&str> = code.split('-').map(shape_of).collect();
    matches!(
        shapes[..],
        ["2" | "3"] | ["2" | "3", "script" | "2" | "area"] | ["2" | "3", "script", "2" | "area"]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Maps each sentence's name to its `{placeholders}`. Of plural forms, only `.other` is used.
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
    fn a_file_is_named_by_a_code_that_a_browser_takes() {
        assert!(
            ["sv", "pt-br", "zh-hant", "es-419", "sr-latn-rs"].into_iter().all(is_language_code)
        );
        assert!(!["swedish", "sv copy", "en-", "e"].into_iter().any(is_language_code));
    }
}
