//! Guesses which column is the phrase, which the clue and which the category.

use std::collections::HashSet;

use super::{names, titles};
use crate::bank::model::{
    Columns, Dialect, Export, FirstRow, Layout, Role, Roles, Row, Settings, Table,
};
use crate::bank::split::marker;

/// In fewer rows, values repeat by chance.
const MIN_ROWS_FOR_A_CATEGORY: usize = 6;

struct Column<'a> {
    index: usize,
    /// These are the column's cells that are not empty.
    values: Vec<&'a str>,
    is_filled: bool,
}

pub fn guess(table: &Table, dialect: &Dialect, settings: &Settings) -> Columns {
    let body = titles::body(table);
    let mut all = columns_of(body);
    let column =
        |index| all.binary_search_by_key(&index, |column| column.index).ok().map(|at| &all[at]);
    let is_filled = |index| column(index).is_some_and(|column| column.is_filled);
    let is_text = |index| column(index).is_some_and(|column| !column.is_numbers());
    let header = table.header.as_ref();
    let named = header.and_then(|header| {
        names::roles(header, is_filled, is_text).or_else(|| beside_lone(header, table, dialect))
    });
    let width = match (header, named) {
        (Some(header), Some(roles)) if header.cells.len() == 1 => roles.phrase + 2,
        (Some(header), Some(_)) => header.width,
        _ => usual_width(body).max(header.map_or(0, |header| header.width)),
    };
    all.retain(|column| column.index < width || matches!(dialect.layout, Layout::Anki(_)));

    let guessed = match &dialect.layout {
        Layout::Anki(export) => of_cards(export, named),
        _ => named.unwrap_or_else(|| unnamed(&all, body)),
    };
    let roles = overruled(guessed, &all, settings);
    let is_standard = named.is_some() && header.is_some_and(names::is_standard);
    let is_named =
        |column: &Column| header.is_some_and(|header| header.cell(column.index).is_some());
    let chosen = settings.columns().filter_map(|(_, column)| Some(column? + 1));
    let counts_cells =
        dialect.splitter.separator.counts_cells() && !matches!(dialect.layout, Layout::Anki(_));
    Columns {
        roles,
        title_rows: titles::above_first_phrase(table, roles.phrase),
        width: chosen.chain([width]).max().filter(|_| counts_cells),
        fills_down: !is_standard && has_blocks(&table.rows, roles),
        are_guessed: if is_standard {
            !all.iter().all(is_named)
        } else {
            all.len() > 1 || header.is_some_and(|header| header.cells.len() > 1)
        },
    }
}

fn columns_of<'a>(rows: &'a [Row]) -> Vec<Column<'a>> {
    let mut columns: Vec<Vec<&str>> = Vec::new();
    for cell in rows.iter().flat_map(|row| &row.cells) {
        columns.resize_with(columns.len().max(cell.column + 1), Vec::new);
        columns[cell.column].push(cell.field.text());
    }
    let columns = columns.into_iter().enumerate().filter(|(_, values)| !values.is_empty());
    columns
        .map(|(index, values)| Column { index, is_filled: values.len() * 2 > rows.len(), values })
        .collect()
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).map_or(2, |&median| median.max(2))
}

/// Beside a lone `phrase`, the clues need no name.
fn beside_lone(header: &Row, table: &Table, dialect: &Dialect) -> Option<Roles> {
    let [only] = &header.cells[..] else { return None };
    let clue =
        Some(only.column + 1).filter(|&next| table.rows.iter().any(|row| row.cell(next).is_some()));
    (dialect.first_row == FirstRow::Names).then_some(Roles {
        phrase: only.column,
        clue,
        category: None,
    })
}

/// Takes the first two of a card's fields, unless their names say otherwise.
fn of_cards(export: &Export, named: Option<Roles>) -> Roles {
    let fields = (0..).filter(|column| !export.other_columns.contains(column));
    let phrase = named.map(|roles| roles.phrase).or(fields.clone().next()).unwrap_or(0);
    let category = export
        .deck_column
        .or(named.and_then(|roles| roles.category))
        .filter(|&index| index != phrase);
    let mut clues = named.and_then(|roles| roles.clue).into_iter().chain(fields);
    Roles {
        phrase,
        clue: clues.find(|&index| index != phrase && Some(index) != category),
        category,
    }
}

fn unnamed(all: &[Column], rows: &[Row]) -> Roles {
    let mut texts: Vec<&Column> = all.iter().collect();
    if texts.len() > 1 && texts[0].values.iter().all(|value| is_marker(value)) {
        texts.remove(0);
    }
    if texts.len() >= 3 && !texts.iter().all(|column| column.is_numbers()) {
        texts.retain(|column| !column.is_numbers());
    } else if let [first, second] = texts[..]
        && first.is_numbers()
        && !second.is_numbers()
        && second.is_filled
    {
        texts.remove(0);
    }
    let category = category(&texts, rows);
    texts.retain(|column| Some(column.index) != category);
    if texts.len() > 2 {
        texts.sort_by_key(|column| !column.is_filled);
    }
    let index = |place: usize| texts.get(place).map(|column| column.index);
    Roles { phrase: index(0).unwrap_or(0), clue: index(1), category }
}

/// Finds a column of merged cells, or one that repeats, before the phrases or as one of three.
fn category(texts: &[&Column], rows: &[Row]) -> Option<usize> {
    let repeats = |column: &Column| {
        let is_telling = rows.len() >= MIN_ROWS_FOR_A_CATEGORY && column.is_filled;
        is_telling.then(|| column.count_distinct()).filter(|&count| count <= rows.len() / 3)
    };
    match texts {
        [first, second, ..] if !first.is_filled && second.is_filled && first.values.len() > 1 => {
            let roles = Roles { phrase: second.index, clue: None, category: Some(first.index) };
            roles.category.filter(|_| has_blocks(rows, roles))
        }
        [first, second] if second.is_filled => {
            repeats(first).filter(|_| repeats(second).is_none()).map(|_| first.index)
        }
        [_, _, _, ..] => {
            let counted = texts.iter().filter_map(|column| Some((repeats(column)?, column.index)));
            counted.min().map(|(_, index)| index)
        }
        _ => None,
    }
}

/// Whether each category stands before the phrases, and only on the first row of its block.
fn has_blocks(rows: &[Row], roles: Roles) -> bool {
    let Some(column) = roles.category.filter(|&index| index < roles.phrase) else { return false };
    let names = || rows.iter().map(|row| row.cell(column).map(|cell| cell.field.text()));
    let (mut seen, gaps) = (HashSet::new(), names().filter(Option::is_none).count());
    // A name may come back. But with few gaps, or on the very next row, every row was to have one.
    let are_apart = gaps * 3 >= rows.len()
        && names().zip(names().skip(1)).all(|(name, next)| name.is_none() || name != next);
    names().next().flatten().is_some()
        && gaps > 0
        && (are_apart || names().flatten().all(|name| seen.insert(name)))
}

/// A role whose column a setting has taken gets the one that was freed, or else the next one.
fn overruled(guessed: Roles, all: &[Column], settings: &Settings) -> Roles {
    let mut taken: Vec<usize> = settings.columns().filter_map(|(_, column)| column).collect();
    let mut choose = |role: Role, freed: Option<usize>| {
        if let Some((_, column)) = settings.columns().find(|&(set, _)| set == role) {
            return column;
        }
        let others = all.iter().map(|column| column.index).filter(|_| role != Role::Category);
        let others =
            others.filter(|&index| role == Role::Phrase || Some(index) != guessed.category);
        let mut wanted = [guessed.column(role)?].into_iter().chain(freed).chain(others);
        wanted.find(|index| !taken.contains(index)).inspect(|&index| taken.push(index))
    };
    Roles {
        phrase: choose(Role::Phrase, guessed.clue).unwrap_or(guessed.phrase),
        clue: choose(Role::Clue, Some(guessed.phrase)),
        category: choose(Role::Category, None),
    }
}

fn is_marker(value: &str) -> bool {
    marker::split(value).is_some_and(|(_, rest)| rest.is_empty())
}

impl Column<'_> {
    /// Whether it has only numbers, dates and prices, or the bullets of a list saved from Word.
    fn is_numbers(&self) -> bool {
        self.values.iter().all(|value| {
            let bare = value.trim_matches(['(', ')', '.']);
            let is_letter = bare.len() == 1 && bare.len() < value.len();
            let is_number = value.contains(char::is_numeric)
                && value.chars().all(|sign| sign.is_numeric() || " .,:/-()%#$€£".contains(sign));
            is_number || is_letter || is_marker(value)
        })
    }

    fn count_distinct(&self) -> usize {
        self.values.iter().collect::<HashSet<_>>().len()
    }
}
