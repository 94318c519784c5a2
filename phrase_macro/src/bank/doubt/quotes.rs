//! Asks about a list whose quote marks were probably not meant as part of its phrases.

use super::{File, is_half};
use crate::bank::model::{Doubt, Layout, Question, Row, Separator, Setting};

fn is_list(file: &File) -> bool {
    file.format.layout == Layout::Lines
        && file.format.separator == Separator::None
        && file.settings.separator().is_none()
}

/// Finds the slip that keeps lines such as `"Top dog",` from being read as quoted strings.
pub fn broken_strings(file: &File) -> Option<Doubt> {
    let is_like_a_string = |row: &&&Row| {
        row.line.starts_with(['"', '“']) && ["\",", "”,"].iter().any(|end| row.line.ends_with(end))
    };
    let sample = file.sample();
    let count = sample.iter().filter(is_like_a_string).count();
    if !is_list(file) || count < 2 || !is_half(count, sample.len()) {
        return None;
    }
    let is_faulty = |row: &&&Row| !(row.line.starts_with('"') && row.line.ends_with("\","));
    let slip = file.rows.iter().find(is_faulty).unwrap_or(&file.rows[0]);
    Some(Question::BrokenStrings.at(slip.start, []))
}

/// Finds a line such as `"Say ""cheese"""`, which is how a spreadsheet saves a cell with quotes.
pub fn quoted_cell(file: &File) -> Option<Doubt> {
    let is_quoted_cell = |row: &&&Row| {
        let inside = row.line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.is_some_and(|text| text.contains("\"\"") && !text.replace("\"\"", "").contains('"'))
    };
    let row = file.rows.iter().find(is_quoted_cell).filter(|_| is_list(file))?;
    Some(Question::QuotedCell.at(row.start, [Setting::Separator(Separator::Cells('\t'))]))
}
