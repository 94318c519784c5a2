//! What must hold for any bytes at all. The property tests and the fuzz target share it.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::bank::model::Setting;
use crate::bank::{Bank, Mode, Puzzle, read, visible};

pub fn check(bytes: &[u8], name: &str) {
    match read(bytes, name, Mode::Normal) {
        Ok(bank) => {
            check_bank(&bank, name);
            super::accounting::check(bytes, name);
        }
        Err(refusal) => {
            let error = refusal.message();
            check_error(&error, bytes, name);
            check_one_paste(&error, bytes, name);
            check_advice_is_new(&error, bytes);
        }
    }
    if let Ok(Bank { puzzles, .. }) = read(bytes, name, Mode::Strict) {
        assert!(!puzzles.iter().any(|puzzle| puzzle.phrase.contains(is_dash)), "{puzzles:?}");
    }
}

/// Checks that pasting the suggested settings makes the bank build, unless the error says what
/// remains to be done by hand.
fn check_one_paste(error: &str, bytes: &[u8], name: &str) {
    let Some(pasted) = pasted(&offer(error), bytes) else { return };
    let names_more = error.contains("will still be faulty") || error.contains("then remains");
    match read(&pasted, name, Mode::Normal) {
        Ok(_) => {
            assert!(!names_more, "{error}");
            super::accounting::check(&pasted, name);
        }
        Err(refusal) => assert!(names_more, "{error}\nand then\n{}", refusal.message()),
    }
}

/// Checks that the error does not suggest a setting that the file already starts with.
fn check_advice_is_new(error: &str, bytes: &[u8]) {
    let text = str::from_utf8(bytes).unwrap_or_default();
    for setting in text.lines().map_while(Setting::parse) {
        let is_offered = offer(error).lines().any(|line| line == setting.to_string());
        assert!(!is_offered && !error.contains(&format!("line \"{setting}\"")), "{error}");
    }
}

/// The lines that a message offers to paste.
pub fn offer(message: &str) -> String {
    let lines: Vec<&str> = message.lines().map(str::trim_start).chain([""]).collect();
    // A line above a caret is quoted from the file.
    let offered =
        lines.windows(2).filter(|pair| pair[0].starts_with("# ") && !pair[1].starts_with('^'));
    offered.flat_map(|pair| [pair[0], "\n"]).collect()
}

/// Gives the file with the suggested settings at its top. `None` if there are none, or the file is
/// not UTF-8.
fn pasted(offer: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(bytes).ok().filter(|_| !offer.is_empty())?;
    Some([offer, text.strip_prefix('\u{FEFF}').unwrap_or(text)].concat().into())
}

/// The line, the column and the cause of each fault that an error lists, as it prints them.
pub fn places<'e>(error: &'e str, name: &str) -> Vec<(usize, usize, &'e str)> {
    let lines: Vec<&str> = error.lines().collect();
    let place = |pair: &[&'e str]| {
        let (line, rest) = pair[1].strip_prefix(name)?.strip_prefix(':')?.split_once(':')?;
        let (column, cause) = rest.split_once(": ").unwrap_or((rest, pair[0]));
        Some((line.parse().ok()?, column.parse().ok()?, cause))
    };
    lines.windows(2).filter_map(place).collect()
}

fn is_dash(character: char) -> bool {
    character == '\u{2212}' || character.general_category() == GeneralCategory::DashPunctuation
}

fn check_bank(Bank { puzzles, notes }: &Bank, name: &str) {
    assert!(!puzzles.is_empty());
    for note in notes {
        assert!(note.starts_with(&format!("note: {name}: ")) && visible(note) == *note, "{note:?}");
    }
    for Puzzle { phrase, clue, category } in puzzles {
        assert!((1..=80).contains(&phrase.graphemes(true).count()), "{phrase:?}");
        for text in clue.iter().chain(category).chain([phrase]) {
            assert!(!text.is_empty() && visible(text) == *text, "{text:?}");
        }
    }
}

fn check_error(error: &str, bytes: &[u8], name: &str) {
    // The compiler and Cargo add up to nine lines.
    let height = |line: &str| (line.width() + "error: ".len()).div_ceil(100);
    assert!(error.lines().map(height).sum::<usize>() <= 46 && error.len() < 100_000, "{error}");
    assert!(error.split('\n').all(|line| visible(line) == line), "{error:?}");
    let lines: Vec<&str> = error.lines().collect();
    let columns = |line: &str| line.graphemes(true).map(UnicodeWidthStr::width).sum::<usize>();
    for pair in lines.windows(2) {
        let is_cut = pair[1].trim_start().starts_with('^') || pair[0].starts_with("  column");
        assert!(!is_cut || pair.iter().all(|line| columns(line) <= 100), "{error}");
    }
    // The questions, which follow the faults, end in a question mark.
    let places: Vec<_> =
        places(error, name).into_iter().filter(|(.., cause)| !cause.ends_with('?')).collect();
    assert!(places.len() <= 20, "{error}");
    let in_full = lines.iter().filter(|line| line.trim_start().starts_with('^')).count();
    let first = places.first().map(|&(line, column, _)| (line, column));
    assert_eq!(first, places.iter().map(|&(line, column, _)| (line, column)).min(), "{error}");
    assert!(
        places.iter().skip(in_full).is_sorted_by_key(|&(line, column, _)| (line, column)),
        "{error}"
    );

    let Ok(text) = str::from_utf8(bytes) else { return };
    let text =
        text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n");
    for (line, column, cause) in places {
        let source = text.split('\n').nth(line - 1).expect("the line is in the file");
        let characters: Vec<&str> = source.graphemes(true).chain([""]).collect();
        let found = *characters.get(column - 1).expect("the column is in the line");
        if cause.ends_with("!!") {
            // A dash may be written as a C escape or an HTML entity.
            let is_dash = |character| is_dash(character) || matches!(character, '\\' | '&');
            assert!(found.contains(is_dash), "{found:?} is no dash: {error}");
        }
    }
}
