//! `brave - not afraid` on every line. A dash is an error, so this one asks for a header.

use super::settings;
use crate::bank::model::characters::spaced_dash;
use crate::bank::model::{Document, Fault, Table, header_line, line_number};
use crate::bank::split::lines::Lines;
use crate::bank::split::survey::{Share, survey};

pub fn read<'a>(_: &Document, lines: &Lines<'a>) -> Option<Table<'a>> {
    let Share::Every { first, .. } = survey(lines, |line| spaced_dash(line).is_some()) else {
        return None;
    };
    if settings::allows_dashes(&lines.text[..first.content]) {
        return None;
    }
    let dash = spaced_dash(first.text)?;
    let cure = format!(
        "Every line has a dash between spaces. To make what follows it the clue,\n\
         add this line above line {}:\n{}",
        line_number(lines.text, first.content),
        header_line(&["phrase", "clue"], &format!(" {} ", &first.text[dash.clone()]))
    );
    Some(Table::refused(Fault::dash(&first.field(), dash.start, cure)))
}
