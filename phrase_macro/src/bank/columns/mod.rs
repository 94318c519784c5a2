//! From rows to entries: which cell is the phrase, which its clue and which its category.

mod guess;
mod notes;

use super::model::{
    Cell, Columns, Entry, Fault, Field, MAX_FAULTS, Parsed, Roles, Row, Table, Wording,
};

const LONE_CLUE: Wording = (
    "this clue has no phrase",
    "Write its phrase, or delete the row. If this is the phrase, move it to\n\
     the phrases' column: the first, unless a header says otherwise.",
);

pub fn assign(table: Table) -> Parsed {
    let Table { file, mut rows, columns, mut reading } = table;
    let (roles, sources) = match &columns {
        Columns::Fixed(roles) => (*roles, None),
        Columns::Named { header, roles, separator } => {
            reading.faults.extend(extra_cells(&rows, header.width, separator));
            reading.notes.extend(notes::other_separator(file, &rows, *roles, separator));
            (*roles, notes::named(header, &rows, *roles))
        }
        Columns::Unnamed { separator, has_header } => {
            let width = guess::usual_width(&rows);
            reading.faults.extend(extra_cells(&rows, width, separator));
            let header = guess::Header { file, separator, exists: *has_header };
            match guess::guess(&rows, width, &header) {
                Ok(guess) => {
                    rows.drain(..guess.titles);
                    reading.notes.extend(guess.notes);
                    if reading.doubt.is_none() {
                        reading.notes.extend(notes::other_separator(
                            file,
                            &rows,
                            guess.roles,
                            separator,
                        ));
                    }
                    (guess.roles, guess.sources)
                }
                Err(fault) => {
                    reading.faults = vec![fault];
                    return Parsed { entries: Vec::new(), sources: None, reading };
                }
            }
        }
    };
    let lone_clues = rows.iter().filter(|row| row.cell(roles.phrase).is_none());
    let lone_clues = lone_clues.filter_map(|row| row.cell(roles.clue?)).take(MAX_FAULTS + 1);
    reading.faults.extend(lone_clues.map(|clue| Fault::at(clue.field.start(), LONE_CLUE)));
    reading.notes.extend(notes::rows_without_phrase(file, &rows, roles));
    reading.notes.extend(notes::line_breaks(file, &rows, roles));
    let entries = rows.into_iter().filter_map(|row| entry(&row, roles)).collect();
    Parsed { entries, sources, reading }
}

fn entry<'a>(row: &Row<'a>, roles: Roles) -> Option<Entry<'a>> {
    let field = |column: usize| row.cell(column).map(on_one_line);
    let heading = || row.heading.clone().filter(|heading| !heading.text().is_empty());
    Some(Entry {
        phrase: field(roles.phrase)?,
        clue: roles.clue.and_then(field),
        category: roles.category.and_then(field).or_else(heading),
    })
}

fn has_line_break(cell: &Cell) -> bool {
    cell.is_quoted && cell.field.text().contains(['\n', '\t'])
}

fn on_one_line<'a>(cell: &Cell<'a>) -> Field<'a> {
    if has_line_break(cell) {
        cell.field.with_single_spaces(|spaces| spaces.contains(['\n', '\t']))
    } else {
        cell.field.clone()
    }
}

fn extra_cells(rows: &[Row], width: usize, separator: &str) -> Vec<Fault> {
    let cure = match separator {
        "\t" => "Leave just one tab between two cells.".to_owned(),
        " | " => "If a | is part of a cell, write it as \\|.".to_owned(),
        sign => format!(
            "If a \"{sign}\" is part of a cell, put double quotes around that whole cell:\n\
             \"Ready{sign} steady{sign} go\""
        ),
    };
    let cure = cure + "\nIf this is one more column, give each column a name in a header.";
    let cause = match width {
        1 => "this row has more cells than the table's one column".to_owned(),
        _ => format!("this row has more cells than the table's {width} columns"),
    };
    let extras = rows.iter().filter_map(|row| row.cells.iter().find(|cell| cell.column >= width));
    extras.take(MAX_FAULTS + 1).map(|cell| Fault::at(cell.field.start(), (&cause, &cure))).collect()
}
