//! What must hold for any bytes at all. The property tests and the fuzz target share it.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use crate::bank::{Bank, Puzzle, Voice, read, visible};

pub fn check(bytes: &[u8], name: &str) {
    let result = read(bytes, name, Voice::Full);
    let of_the_others = read(bytes, name, Voice::Errors).ok().map(|bank| bank.puzzles);
    let puzzles = result.as_ref().ok().map(|bank| &bank.puzzles);
    assert_eq!(puzzles, of_the_others.as_ref(), "the macros disagree");
    match result {
        Ok(bank) => {
            check_bank(&bank);
            let offer = offer(bank.note.as_deref().unwrap_or(""));
            if let Some(pasted) = pasted(&offer, bytes) {
                let puzzles = read(&pasted, name, Voice::Full).map(|bank| bank.puzzles);
                assert_eq!(puzzles, Ok(bank.puzzles), "the offer changed a puzzle: {offer}");
            }
        }
        Err(messages) => {
            check_messages(&messages, bytes, name);
            let summary = messages[messages.len() - 1].split_once("\nThe file was read like this:");
            let offer = offer(summary.map_or("", |(_, summary)| summary));
            if let Some(pasted) = pasted(&offer, bytes) {
                let errors = read(&pasted, name, Voice::Full).err();
                assert_eq!(errors, None, "the offer did not build it: {offer}");
            }
        }
    }
}

/// The lines that a message offers to paste.
pub fn offer(message: &str) -> String {
    let lines = message.lines().map(str::trim_start).filter(|line| line.starts_with("# "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// As an editor would put it at the top. None where there is nothing to paste, or no UTF-8.
fn pasted(offer: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(bytes).ok().filter(|_| !offer.is_empty())?;
    Some([offer, text.strip_prefix('\u{FEFF}').unwrap_or(text)].concat().into())
}

/// The line and column on a message's second line.
pub fn place(message: &str, name: &str) -> Option<(usize, usize)> {
    let place = message.lines().nth(1)?.strip_prefix(name)?.strip_prefix(':')?;
    let (line, column) = place.split_once(':')?;
    Some((line.parse().ok()?, column.parse().ok()?))
}

fn is_dash(sign: char) -> bool {
    sign == '\u{2212}' || sign.general_category() == GeneralCategory::DashPunctuation
}

fn check_bank(Bank { puzzles, note }: &Bank) {
    assert!(!puzzles.is_empty());
    let note = note.as_deref().unwrap_or("");
    assert!(note.split('\n').all(|line| visible(line) == line), "{note:?}");
    for Puzzle { phrase, clue, category } in puzzles {
        assert!((1..=80).contains(&phrase.graphemes(true).count()), "{phrase:?}");
        let has_dash = phrase.contains(is_dash);
        assert!(!has_dash || note.contains("(# allow dashes)"), "{phrase:?}");
        for text in clue.iter().chain(category).chain([phrase]) {
            assert!(!text.is_empty() && visible(text) == *text, "{text:?}");
        }
    }
}

fn check_messages(messages: &[String], bytes: &[u8], name: &str) {
    assert!((1..=21).contains(&messages.len()));
    let text = std::str::from_utf8(bytes).ok().map(|text| {
        text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n")
    });
    let mut previous = (0, 0);
    for message in messages {
        assert!(message.len() < 10_000, "{message}");
        assert!(message.split('\n').all(|line| visible(line) == line), "{message:?}");
        let Some((line, column)) = place(message, name) else { continue };
        assert!((line, column) >= previous, "out of order: {messages:#?}");
        previous = (line, column);

        let Some(text) = &text else { continue };
        let source = text.split('\n').nth(line - 1).expect("the line is in the file");
        let characters: Vec<&str> = source.graphemes(true).chain([""]).collect();
        let found = *characters.get(column - 1).expect("the column is in the line");
        let cause = message.lines().next().unwrap();
        if cause.ends_with("!!") {
            // C and HTML can spell a dash.
            let is_dash = |sign| is_dash(sign) || matches!(sign, '\\' | '&');
            assert!(found.contains(is_dash), "{found:?} is no dash: {message}");
        }
    }
}
