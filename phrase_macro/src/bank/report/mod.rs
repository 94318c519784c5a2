//! Writes the messages: the compile error of a bank that fails, or the notes of a bank that builds.

mod doubts;
mod error;
mod faults;
mod file;
mod notes;
mod offer;
mod preview;
mod syntax;

pub use error::error;
pub use notes::notes;

use super::model::Separator;
use super::model::excerpt::{LINE, cut_cell, start_of};
use super::split::line_end;

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Gives words such as `a comma`, or the separator in quotes.
fn in_words(separator: &Separator) -> String {
    match separator {
        Separator::Cells('\t') => "a tab".to_owned(),
        Separator::Cells(',') | Separator::Tight(',') => "a comma".to_owned(),
        Separator::Cells(';') | Separator::Tight(';') => "a semicolon".to_owned(),
        Separator::Cells(character) | Separator::Tight(character) => {
            format!("\"{}\"", start_of(&character.to_string()))
        }
        Separator::Text(characters) => format!("\"{}\"", start_of(characters)),
        Separator::Spaces(1) => "the first space".to_owned(),
        Separator::Spaces(_) => "a gap of spaces or tabs".to_owned(),
        Separator::Bars => "\"|\"".to_owned(),
        Separator::AfterBold | Separator::None => "the separator".to_owned(),
    }
}

/// Gives the start and the text of the line that holds the offset.
fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    (start, &text[start..line_end(text, start)])
}

/// Shows the line that holds the offset, indented and cut to fit the screen.
fn quoted_line(text: &str, offset: usize) -> String {
    let typed: String = line_at(text, offset).1.trim().chars().take(LINE).collect();
    format!("  {}", cut_cell(&typed.replace('\t', "<tab>"), LINE - 2))
}
