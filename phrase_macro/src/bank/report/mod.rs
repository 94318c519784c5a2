//! Puts an outcome into words: the one error of a bank that stops, or the notes of one that builds.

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
use super::model::excerpt::start_of;

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Gives words such as `a comma`, or the signs in quotes.
fn in_words(separator: &Separator) -> String {
    match separator {
        Separator::Cells('\t') => "a tab".to_owned(),
        Separator::Cells(',') | Separator::Tight(',') => "a comma".to_owned(),
        Separator::Cells(';') | Separator::Tight(';') => "a semicolon".to_owned(),
        Separator::Cells(sign) | Separator::Tight(sign) => {
            format!("\"{}\"", start_of(&sign.to_string()))
        }
        Separator::Signs(signs) => format!("\"{}\"", start_of(signs)),
        Separator::Spaces(1) => "the first space".to_owned(),
        Separator::Spaces(_) => "a gap of spaces or tabs".to_owned(),
        Separator::Bars | Separator::AfterBold | Separator::None => "the separator".to_owned(),
    }
}
