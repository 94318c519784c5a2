//! Asks about a list whose quote marks or commas were probably not meant as part of its phrases.

use super::{File, is_half};
use crate::bank::model::{Doubt, Question, Row, Separator, Setting};

/// Finds the slip that keeps lines such as `"Top dog",` from being read as quoted strings.
pub fn broken_strings(file: &File) -> Option<Doubt> {
    if !file.may_be_split() {
        return None;
    }
    let is_string = |row: &&&Row| {
        row.line.starts_with(['"', '“']) && row.line.trim_end_matches(',').ends_with(['"', '”'])
    };
    let sample = file.sample();
    let strings: Vec<&&Row> = sample.iter().filter(is_string).collect();
    let has_commas = strings.iter().any(|row| row.line.ends_with(','));
    if strings.len() < 2 || !has_commas || !is_half(strings.len(), sample.len()) {
        return None;
    }
    let slip = (file.rows.iter().find(|row| !is_string(row)))
        .or_else(|| file.rows.iter().find(|row| row.line.replace("\\\"", "").contains('\\')))
        .or_else(|| file.rows.iter().find(|row| !row.line.ends_with("\",")));
    Some(Question::BrokenStrings.at(slip.unwrap_or(&file.rows[0]).start, []))
}

/// Finds a line that is quoted as a spreadsheet saves it: `"Say ""cheese"""`, or `"Ready, go"` in a
/// list in which exactly the lines with a comma are quoted.
pub fn quoted_cell(file: &File) -> Option<Doubt> {
    if !file.may_be_split() {
        return None;
    }
    let sample = file.sample();
    let quotes_go_with_commas = sample.iter().any(|row| cell_text(row).is_none())
        && sample.iter().all(|row| cell_text(row).is_some() == row.line.contains(','));
    let is_quoted_cell = |row: &&&Row| {
        cell_text(row).is_some_and(|text| quotes_go_with_commas || text.contains('"'))
    };
    let row = file.rows.iter().find(is_quoted_cell)?;
    Some(Question::SheetMarks.at(row.start, [Setting::Separator(Separator::Cells('\t'))]))
}

/// Gives what is between the quotes, if the whole line is one quoted cell.
fn cell_text<'a>(row: &Row<'a>) -> Option<&'a str> {
    let inside = row.line.strip_prefix('"')?.strip_suffix('"')?;
    Some(inside).filter(|text| !text.replace("\"\"", "").contains('"'))
}

/// Finds a list such as `Top dog,,` on every line, which is a sheet with empty columns.
pub fn empty_columns(file: &File) -> Option<Doubt> {
    if !file.may_be_split() {
        return None;
    }
    // Lines of verse may all end in one comma, so only two count.
    let ends_every_line = |end: &str| file.sample().iter().all(|row| row.line.ends_with(end));
    let (mark, _) = [(',', ",,"), (';', ";;")].into_iter().find(|(_, end)| ends_every_line(end))?;
    let answer = [Setting::Separator(Separator::Cells(mark))];
    Some(Question::SheetMarks.at(file.rows[0].start, answer))
}
