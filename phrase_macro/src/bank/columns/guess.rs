//! Which column is what, where no header says so.

use std::collections::{BTreeSet, HashSet};

use super::notes;
use crate::bank::model::excerpt::shortened;
use crate::bank::model::{Fault, Roles, Row, header_line, line_number, names};

/// A row with more cells than this, and no header, is no table's row.
const MAX_WIDTH: usize = 40;
const MAX_TITLES: usize = 3;
/// In fewer rows, values repeat by chance.
const MIN_ROWS_FOR_A_CATEGORY: usize = 6;
const SHOWN_COLUMNS: usize = 6;
const SHOWN_CELLS: usize = 3;

/// What it takes to tell the user which header to write.
pub struct Header<'a> {
    pub file: &'a str,
    pub separator: &'a str,
    /// The file has one, in words that mean nothing here.
    pub exists: bool,
}

#[derive(Default)]
pub struct Guess {
    pub roles: Roles,
    /// The number of leading rows that are no puzzles.
    pub titles: usize,
    pub sources: Option<String>,
    pub notes: Vec<String>,
}

struct Column<'a> {
    index: usize,
    /// Its cells that are not empty.
    values: Vec<&'a str>,
}

pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows[titles(rows)..].iter().map(|row| row.width).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).map_or(2, |&median| median.clamp(2, MAX_WIDTH))
}

/// The rows of one cell that stand above the first with several.
fn titles(rows: &[Row]) -> usize {
    rows.iter().take(MAX_TITLES + 1).position(|row| row.cells.len() > 1).unwrap_or(0)
}

pub fn guess(rows: &[Row], width: usize, header: &Header) -> Result<Guess, Fault> {
    let body = &rows[titles(rows)..];
    let column = |index| {
        let cells = body.iter().filter_map(|row| row.cell(index));
        Column { index, values: cells.map(|cell| cell.field.text()).collect() }
    };
    let all: Vec<Column> =
        (0..width).map(column).filter(|column| !column.values.is_empty()).collect();
    let mut texts: Vec<&Column> = all.iter().collect();
    if all.len() >= 3 && !all.iter().all(Column::is_numbers) {
        texts.retain(|column| !column.is_numbers());
    } else if let [first, second] = texts[..]
        && first.is_numbers()
        && !second.is_numbers()
        && second.is_filled(body.len())
    {
        texts.remove(0);
    }
    let category = category(&texts, body.len());
    texts.retain(|column| Some(column.index) != category);
    let Some(phrases) = texts.first() else { return Ok(Guess::default()) };
    let roles =
        Roles { phrase: phrases.index, clue: texts.get(1).map(|clues| clues.index), category };

    let name = |column: usize| match column {
        _ if column == roles.phrase => "phrase",
        _ if Some(column) == roles.clue => "clue",
        _ if Some(column) == roles.category => "category",
        _ => "notes",
    };
    let names: Vec<&str> = (0..=all[all.len() - 1].index).map(name).collect();
    let titles = if roles.phrase == 0 && texts.len() <= 2 { 0 } else { titles(rows) };
    let cure = header.cure(&names, &rows[titles]);
    if texts.len() > 2 {
        return Err(too_many(&texts, &body[0], header.separator, &cure));
    }
    let mut guess = Guess { roles, titles, ..Guess::default() };
    if all.len() > 1 {
        let left_out: BTreeSet<usize> =
            all.iter().map(|column| column.index).filter(|&index| !roles.has(index)).collect();
        guess.sources = Some(notes::sources(roles, &left_out, notes::by_number));
        guess.notes.push(format!(
            "To choose other columns, name each: phrase, clue, category or notes.\n{cure}"
        ));
    } else if !header.exists && names::is_known(phrases.values[0]) {
        guess.notes.push("If that first row is a heading, change it to: phrase".into());
    }
    guess.notes.extend(
        rows[..titles]
            .iter()
            .flat_map(Row::texts)
            .map(|title| format!("Left out as a title: \"{}\".", shortened(title))),
    );
    Ok(guess)
}

/// A column whose values repeat, before the phrases or as one of three.
fn category(texts: &[&Column], rows: usize) -> Option<usize> {
    let repeats = |column: &Column| {
        let is_telling = rows >= MIN_ROWS_FOR_A_CATEGORY && column.is_filled(rows);
        is_telling.then(|| column.count_distinct(rows / 3)).flatten()
    };
    match texts {
        [first, second] if second.is_filled(rows) => {
            repeats(first).filter(|_| repeats(second).is_none()).map(|_| first.index)
        }
        [_, _, _, ..] => {
            let counted = texts.iter().filter_map(|column| Some((repeats(column)?, column.index)));
            counted.min().map(|(_, index)| index)
        }
        _ => None,
    }
}

fn too_many(texts: &[&Column], first: &Row, separator: &str, cure: &str) -> Fault {
    let shown = texts.iter().take(SHOWN_COLUMNS).map(|column| {
        let cells =
            column.values.iter().take(SHOWN_CELLS).map(|text| format!("\"{}\"", shortened(text)));
        format!("  {}: {}", notes::by_number(column.index), cells.collect::<Vec<_>>().join(", "))
    });
    let quotes = match separator {
        "," | ";" => format!(
            "\nIf a \"{separator}\" is only punctuation, put double quotes around its whole cell."
        ),
        _ => String::new(),
    };
    let cause =
        format!("there are {} columns of text, and no header says which is which", texts.len());
    let cure = format!(
        "{}\nName each column: phrase, clue, category, or notes to leave it out.\n{cure}{quotes}",
        shown.collect::<Vec<_>>().join("\n")
    );
    Fault::at(first.start(), (cause, cure))
}

impl Header<'_> {
    fn cure(&self, names: &[&str], first: &Row) -> String {
        let line = header_line(names, self.separator);
        if self.exists {
            return format!("Write the names in place of the table's headings, like this:\n{line}");
        }
        let number = line_number(self.file, first.start());
        format!(
            "Add a line like this above line {number}, or in its place if it is a header:\n{line}"
        )
    }
}

impl Column<'_> {
    fn is_filled(&self, rows: usize) -> bool {
        self.values.len() * 2 > rows
    }

    /// Numbers, dates and prices, and the bullets and letters of a list that was saved from Word.
    fn is_numbers(&self) -> bool {
        self.values.iter().all(|value| {
            let bare = value.trim_matches(['(', ')', '.']);
            let is_letter = bare.len() == 1 && bare.len() < value.len();
            let is_bullet = matches!(*value, "•" | "◦" | "▪" | "·" | "*" | "\u{F0B7}");
            let is_number = value.contains(char::is_numeric)
                && value.chars().all(|sign| sign.is_numeric() || " .,:/-()%#$€£".contains(sign));
            is_number || is_letter || is_bullet
        })
    }

    /// None where there are more than `limit`.
    fn count_distinct(&self, limit: usize) -> Option<usize> {
        let mut seen = HashSet::new();
        for value in &self.values {
            if seen.insert(value) && seen.len() > limit {
                return None;
            }
        }
        Some(seen.len())
    }
}
