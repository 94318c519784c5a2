//! What the note says about columns and cells.

use std::collections::BTreeSet;

use super::has_line_break;
use crate::bank::model::excerpt::shortened;
use crate::bank::model::{Roles, Row, names, on_lines};
use crate::bank::split::cells::Separator;

const MAX_LISTED: usize = 8;

/// `from "Word", clues from "Meaning". Left out: "id".`
pub fn sources(roles: Roles, left_out: &BTreeSet<usize>, name: impl Fn(usize) -> String) -> String {
    let from = |label, column: Option<usize>| {
        column.map_or_else(String::new, |column| format!(", {label} from {}", name(column)))
    };
    let (clues, categories) = (from("clues", roles.clue), from("categories", roles.category));
    let used = format!("from {}{clues}{categories}.", name(roles.phrase));
    let listed: Vec<String> =
        left_out.iter().take(MAX_LISTED).map(|&column| name(column)).collect();
    match left_out.len().saturating_sub(MAX_LISTED) {
        _ if listed.is_empty() => used,
        0 => format!("{used} Left out: {}.", listed.join(", ")),
        more => format!("{used} Left out: {} and {more} more.", listed.join(", ")),
    }
}

pub fn by_number(column: usize) -> String {
    format!("column {}", column + 1)
}

/// None for a header of the standard names alone.
pub fn named(header: &Row, rows: &[Row], roles: Roles) -> Option<String> {
    let cells = rows.iter().chain([header]).flat_map(|row| &row.cells);
    let columns = cells.map(|cell| cell.column).filter(|&column| column < header.width);
    let left_out: BTreeSet<usize> = columns.filter(|&column| !roles.has(column)).collect();
    let is_named = roles.clue.is_none_or(|clue| header.cell(clue).is_some());
    if left_out.is_empty() && is_named && header.texts().all(names::is_standard) {
        return None;
    }
    let name = |column| match header.cell(column) {
        Some(cell) => format!("\"{}\"", shortened(cell.field.text())),
        None => by_number(column),
    };
    let sources = sources(roles, &left_out, name);
    Some(sources + "\nTo choose other columns, name them phrase, clue and category.")
}

/// `Top dog;Boss` under `phrase,clue`.
pub fn other_separator(file: &str, rows: &[Row], roles: Roles, own: &str) -> Option<String> {
    let clue = roles.clue?;
    let others = [Separator::Any(';'), Separator::Any('|'), Separator::Tight(',')];
    let mut found = rows.iter().filter(|row| row.cell(clue).is_none()).filter_map(|row| {
        let phrase = &row.cell(roles.phrase).filter(|cell| !cell.is_quoted)?.field;
        let other = others.into_iter().find(|other| other.width_of(phrase.text()) > 1)?;
        Some((phrase.start(), other.sign()))
    });
    let (first, other) = found.next()?;
    let lines = on_lines(file, [first].into_iter().chain(found.map(|(offset, _)| offset)))?;
    let own = if own == "\t" { "a tab".to_owned() } else { format!("\"{}\"", shortened(own)) };
    Some(format!(
        "The phrase on {lines} holds a \"{other}\" and has no clue.\n\
         If a clue follows the \"{other}\", put {own} in its place."
    ))
}

pub fn rows_without_phrase(file: &str, rows: &[Row], roles: Roles) -> Option<String> {
    let rows = rows.iter().filter(|row| row.cell(roles.phrase).is_none());
    Some(format!("Left out, since it has no phrase: {}.", on_lines(file, rows.map(Row::start))?))
}

pub fn line_breaks(file: &str, rows: &[Row], roles: Roles) -> Option<String> {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let broken = cells.filter(|cell| roles.has(cell.column) && has_line_break(cell));
    let lines = on_lines(file, broken.map(|cell| cell.field.start()))?;
    Some(format!("A line break or a tab inside quotes became a space: {lines}."))
}
