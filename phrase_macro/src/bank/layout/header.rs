//! A table under a header, which says what separates the cells and which column is which.

use crate::bank::model::{Columns, Document, Fault, MAX_FAULTS, Row, Table, Wording};
use crate::bank::split::cells;
use crate::bank::split::lines::Lines;

/// More rows than this above a header are likelier phrases than a title, as in a sorted sheet.
const MAX_TITLE_ROWS: usize = 10;

const EXTRA_COLUMN: Wording = (
    "this is a third column, but a row holds only a phrase and a clue",
    "Delete the whole column: this heading and every cell under it.",
);
const SECOND_HEADER: Wording = (
    "this is a second header",
    "Delete this row and any title that goes with it. Keep the columns of\n\
     all rows in the order of the first header.",
);

pub fn read(document: &Document) -> Option<Table<'_>> {
    let text = &document.text;
    let small = text.to_ascii_lowercase();
    let has_names = |text: &str| text.contains("phrase") && text.contains("clue");
    if !has_names(&small) {
        return None;
    }
    let mut rows_above = 0;
    for line in Lines::new(text, 0) {
        for separator in ['\t', ';', ','] {
            if has_names(&small[line.start..line.end])
                && let (Ok(header), end) = cells::row(text, line.start, separator)
                && let Some(named) = named_columns(&header)
            {
                let mut table = under(&header, named, Lines::new(text, end), separator);
                table.faults.extend(too_late(line.content, rows_above));
                return Some(table);
            }
        }
        rows_above += usize::from(!line.text.trim_matches([',', ';', '\t', ' ', '"']).is_empty());
    }
    None
}

fn named_columns(row: &Row) -> Option<(usize, usize)> {
    Some((row.column_of("phrase")?, row.column_of("clue")?))
}

fn under<'a>(
    header: &Row,
    (phrase, clue): (usize, usize),
    lines: Lines<'a>,
    separator: char,
) -> Table<'a> {
    let text = lines.text;
    let mut table = lines.into_table(|line| match cells::row(text, line.start, separator) {
        (Ok(row), end) if named_columns(&row).is_some() => {
            (Err(Fault::at(row.cells[0].field.start(), SECOND_HEADER)), end)
        }
        other => other,
    });
    let others = header.cells.iter().filter(|cell| cell.column != phrase && cell.column != clue);
    let faults = others.map(|cell| Fault::at(cell.field.start(), EXTRA_COLUMN));
    table.faults.extend(faults.take(MAX_FAULTS + 1));
    table.columns = Columns::Named { phrase, clue, separator, has_others: header.cells.len() > 2 };
    table
}

fn too_late(header: usize, rows_above: usize) -> Option<Fault> {
    let cause = format!("this header has {rows_above} rows above it, too many to drop as a title");
    let cure = "If they are phrases, move the header to the top. If not, delete them.";
    (rows_above > MAX_TITLE_ROWS).then(|| Fault::at(header, (cause, cure)))
}
