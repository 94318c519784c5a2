//! The first format, which knew no conventions. A bank that built then must build for good, so
//! nothing here may change. Nor does it explain: a file that it refuses gets today's errors.

use super::header::find;
use super::{c, sheet};
use crate::bank::model::{
    Columns, Document, Form, MAX_PHRASES, Roles, Row, Table, header_line, line_number,
};
use crate::bank::split::cells::{self, Separator};
use crate::bank::split::lines::{Lines, Syntax};

/// A header with more cells went unseen.
const MAX_CELLS: usize = 16;
const HEADINGS: &str = "phrase phrases clue clues hint hints answer answers puzzle puzzles word words category question";
const MARKERS: [&str; 9] = ["1.", "1)", "a.", "a)", "(1)", "•", "\u{F0B7}", "·", "*"];

/// None for a C declaration too, which is read today as it was then.
pub fn read(document: &Document) -> Option<Table<'_>> {
    if c::is_format_1(&document.text) {
        return None;
    }
    let mut lines = Lines::new(&document.text, Syntax::Comments);
    let first = lines.clone().next()?;
    let declared =
        document.text[first.content..first.end].trim_end_matches(' ').strip_prefix("sep=");
    let declared = declared.and_then(|sign| sign.parse().ok());

    let table = if let Some(header) =
        find::standard(&lines).filter(|header| header.row.cells.len() <= MAX_CELLS)
    {
        under(header)?
    } else if let Some(separator) = declared.filter(|sign| sheet::SEPARATORS.contains(sign)) {
        lines.next();
        without_header(lines, separator)?
    } else if let Some(separator) = sheet::separator(document, &lines) {
        without_header(lines, separator.ok()?)?
    } else if is_bar_header(first.text) {
        return None;
    } else {
        let mut table = lines.into_list(Form::List);
        table.reading.notes.push(
            "For now each line is a phrase. To keep that, add this first line:\n# as typed".into(),
        );
        table
    };
    Some(table).filter(|table| table.rows.len() <= MAX_PHRASES)
}

fn under(header: find::Header) -> Option<Table> {
    if header.titles.len() > find::MAX_TITLES || header.row.cells.len() > 2 {
        return None;
    }
    let mut table = rows(header.body, header.splitter.separator().parse().ok()?, header.roles)?;
    table.reading.notes.push("For now each row below the header is a puzzle as it stands.".into());
    Some(table).filter(|table| !table.rows.iter().any(find::is_standard))
}

fn without_header(lines: Lines, separator: char) -> Option<Table> {
    let mut table = rows(lines, separator, Roles::PHRASE_AND_CLUE)?;
    let first = table.rows.first()?;
    let is_heading = |text: &str| HEADINGS.split(' ').any(|name| text.eq_ignore_ascii_case(name));
    let is_header = match first.cells.len() {
        1 => first.has("phrases"),
        _ => first.texts().all(is_heading),
    };
    let pairs = table.rows.iter().filter(|row| row.cells.len() > 1);
    let starts: Vec<&str> = pairs.map(|row| row.cells[0].field.text()).collect();
    let is_numbered = starts.iter().any(|start| MARKERS.contains(start))
        || starts.windows(2).any(|pair| pair == ["1", "2"]);
    if is_header || is_numbered {
        return None;
    }
    if first.cells.len() == 1 && first.has("phrase") {
        table.rows.remove(0);
    }
    table.reading.notes.push(format!(
        "For now each row is a phrase and its clue. To keep that, add above line {}:\n{}",
        line_number(table.file, table.rows.first()?.start()),
        header_line(&["phrase", "clue"], &separator.to_string())
    ));
    Some(table)
}

/// None where a row has a third cell, or a cell a line break or a tab.
fn rows(lines: Lines, separator: char, roles: Roles) -> Option<Table> {
    let text = lines.text;
    let mut table =
        lines.into_table(|line| cells::row(text, line.start, Separator::Any(separator)));
    table.columns = Columns::Fixed(roles);
    let is_plain = |(index, row): (usize, &Row)| {
        let is_lone_heading = index == 0 && row.cells.len() == 1 && row.has("phrase");
        is_lone_heading
            || row
                .cells
                .iter()
                .all(|cell| roles.has(cell.column) && !cell.field.text().contains(['\n', '\t']))
    };
    table.rows.iter().enumerate().all(is_plain).then_some(table)
}

fn is_bar_header(line: &str) -> bool {
    let Some((left, right)) = line.trim_matches('|').split_once('|') else { return false };
    let is = |cell: &str, word: &str| cell.trim().eq_ignore_ascii_case(word);
    is(left, "phrase") && is(right, "clue") || is(left, "clue") && is(right, "phrase")
}
