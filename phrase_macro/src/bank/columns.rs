//! From rows to entries: which cell is the phrase, and which its clue.

use super::model::{Columns, Entry, Fault, MAX_FAULTS, Parsed, Row, Table, Wording};

const LONE_CLUE: Wording = (
    "this clue has no phrase",
    "Write its phrase, or delete the row. If this is the phrase, move it to\n\
     the phrases' column: the first, unless a header says otherwise.",
);
const UNKNOWN_HEADER: Wording = (
    "this row looks like a header, but its headings are not \"phrase\" and \"clue\"",
    "Call the columns phrase and clue. If this row is a puzzle, put such a\n\
     header above it.",
);
const NUMBERED: Wording = (
    "these rows start with numbers or bullets, which would be taken for the phrases",
    "Remove the numbers or bullets from every row. If they are the phrases,\n\
     put a header above them, with the headings phrase and clue.",
);

pub fn assign<'a>(table: Table<'a>) -> Parsed<'a> {
    let Table { mut rows, columns, mut faults } = table;
    let (phrase, clue, separator) = match columns {
        Columns::One => (0, 1, None),
        Columns::Named { phrase, clue, separator, has_others } => {
            (phrase, clue, (!has_others).then_some(separator))
        }
        Columns::Unnamed { separator } => {
            if let Some(fault) = numbered(&rows) {
                return Parsed { entries: Vec::new(), faults: vec![fault] };
            }
            faults.extend(drop_headings(&mut rows));
            (0, 1, Some(separator))
        }
    };
    let fault = |row: &Row| {
        let extra = row.cells.iter().find(|cell| cell.column != phrase && cell.column != clue);
        match (extra.zip(separator), row.field(phrase)) {
            (Some((extra, separator)), _) => Some(extra_cell(extra.field.start(), separator)),
            (None, None) => row.field(clue).map(|clue| Fault::at(clue.start(), LONE_CLUE)),
            _ => None,
        }
    };
    faults.extend(rows.iter().filter_map(fault).take(MAX_FAULTS + 1));
    let entry = |row: Row<'a>| {
        Some(Entry { phrase: row.field(phrase)?.clone(), clue: row.field(clue).cloned() })
    };
    Parsed { entries: rows.into_iter().filter_map(entry).collect(), faults }
}

/// Drops a first row that names the columns. Only a lone `phrase` may.
fn drop_headings(rows: &mut Vec<Row>) -> Option<Fault> {
    const HEADINGS: &str = "phrase phrases clue clues hint hints answer answers puzzle puzzles \
                            word words category question";
    let first = rows.first()?;
    let names: Vec<String> =
        first.cells.iter().map(|cell| cell.field.text().to_ascii_lowercase()).collect();
    let is_heading = |name: &String| HEADINGS.split(' ').any(|heading| heading == name);
    let fault = Fault::at(first.cells[0].field.start(), UNKNOWN_HEADER);
    let fault = match &names[..] {
        [only] if only == "phrase" => None,
        [only] if only == "phrases" => Some(fault),
        [_, _, ..] if names.iter().all(is_heading) => Some(fault),
        _ => return None,
    };
    rows.remove(0);
    fault
}

/// A list saved from Word has its bullets or numbers in a column, and its phrases would pass for
/// clues. U+F0B7 is the bullet of Word's Symbol font.
fn numbered(rows: &[Row]) -> Option<Fault> {
    const MARKERS: [&str; 9] = ["1.", "1)", "a.", "a)", "(1)", "•", "\u{F0B7}", "·", "*"];
    let firsts = rows.iter().filter(|row| row.cells.len() > 1).map(|row| &row.cells[0].field);
    let mut firsts = firsts.peekable();
    while let Some(first) = firsts.next() {
        let counts_up = first.text() == "1" && firsts.peek().is_some_and(|next| next.text() == "2");
        if counts_up || MARKERS.contains(&first.text()) {
            return Some(Fault::at(first.start(), NUMBERED));
        }
    }
    None
}

fn extra_cell(offset: usize, separator: char) -> Fault {
    let cure = match separator {
        '\t' => "Delete this cell, or leave just one tab between the phrase and its clue.",
        ';' => {
            "Delete this cell. If a semicolon is part of a phrase or a clue, wrap\n\
             that cell in double quotes: \"Stop; look; listen\""
        }
        _ => {
            "Delete this cell. If a comma is part of a phrase or a clue, wrap that\n\
             cell in double quotes: \"Ready, steady, go\""
        }
    };
    Fault::at(offset, ("this is a third cell, but a row holds only a phrase and a clue", cure))
}
