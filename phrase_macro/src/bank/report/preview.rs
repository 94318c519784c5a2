//! The first puzzles, column by column.

use std::collections::BTreeSet;

use super::{Findings, counted};
use crate::bank::model::excerpt::{KEPT, LINE, cut_cell, width};
use crate::bank::model::{Entry, Field, Role, Setting};

const ROWS: usize = 2;
const MAX_TABLES: usize = 3;
/// More columns than this would not fit the screen.
const MAX_COLUMNS: usize = 4;
const INDENT: &str = "  ";
const MIN_CELL: usize = 8;
const GAP: usize = 3;

impl Findings<'_> {
    /// Gives one preview of the first table, and of a few more that have other columns.
    pub(super) fn previews(&self, entries: &[&Entry]) -> Vec<String> {
        let mut tables: Vec<_> = entries.chunk_by(|one, next| one.table == next.table).collect();
        tables.dedup_by_key(|entries| self.recipe.columns[entries[0].table].roles);
        tables.iter().take(MAX_TABLES).map(|entries| self.of_table(entries).join("\n")).collect()
    }

    fn of_table(&self, entries: &[&Entry]) -> Vec<String> {
        let columns = self.recipe.columns[entries[0].table];
        let cells = entries.iter().flat_map(|entry| &entry.row.cells);
        let mut used: BTreeSet<usize> = cells.map(|cell| cell.column).collect();
        used.retain(|&index| columns.width.is_none_or(|width| index < width));
        if used.len() == 1 || self.recipe.settings.has(&Setting::ByColumn) {
            used.clear();
        }
        let in_use = used.iter().filter(|&&column| columns.roles.of(column).is_some()).count();
        let left_out = used.iter().filter(|&&index| columns.roles.of(index).is_none());
        let unshown: BTreeSet<usize> = left_out.skip(MAX_COLUMNS - in_use).copied().collect();

        let mut shown = entries[..entries.len().min(ROWS)].to_vec();
        // One more row fills a column that would look empty.
        let widest = shown.iter().map(|entry| entry.row.cells.len()).max().unwrap_or(0);
        shown.extend(
            entries
                .iter()
                .find(|entry| entry.row.cells.len() > widest)
                .filter(|_| used.len() > widest),
        );
        let column =
            |label: String, field: &dyn for<'e> Fn(&'e Entry) -> Option<&'e str>| -> Vec<String> {
                [label]
                    .into_iter()
                    .chain(shown.iter().map(|entry| field(entry).unwrap_or("").to_owned()))
                    .collect()
            };
        let of_role = |label, role| column(label, &|entry| entry.field(role).map(Field::text));
        let mut grid: Vec<Vec<String>> = (used.difference(&unshown))
            .map(|&index| match columns.roles.of(index) {
                Some(role) => of_role(format!("column {}: {}", index + 1, role.name()), role),
                None => column(format!("column {}: left out", index + 1), &|entry| {
                    Some(entry.row.cell(index)?.field.text())
                }),
            })
            .collect();
        // A list's phrases, the categories of headings and the sentence of a gap have no column.
        for role in Role::ALL {
            let has_column = columns.roles.column(role).is_some_and(|index| used.contains(&index));
            if !has_column && shown.iter().any(|entry| entry.field(role).is_some()) {
                grid.push(of_role(role.name().to_owned(), role));
            }
        }
        let mut lines = aligned(&grid);
        lines.extend(
            (!unshown.is_empty())
                .then(|| format!("Also left out: {}.", counted(unshown.len(), "more column"))),
        );
        lines
    }
}

/// Cuts the cells as short as it takes to fit the screen. Each column starts with its label.
fn aligned(columns: &[Vec<String>]) -> Vec<String> {
    let with_cells_of = |room: usize| {
        let mut lines = vec![INDENT.to_owned(); columns.first().map_or(0, Vec::len)];
        for column in columns {
            let cells: Vec<String> =
                column.iter().map(|text| cell(text, room.max(column[0].len()))).collect();
            let widest = cells.iter().map(|cell| width(cell)).max().unwrap_or(0);
            for (line, cell) in lines.iter_mut().zip(&cells) {
                line.extend([cell.as_str(), &" ".repeat(widest - width(cell) + GAP)]);
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    let mut tries = (MIN_CELL..=KEPT).rev().step_by(2).map(with_cells_of);
    tries
        .find(|lines| lines.iter().all(|line| width(line) <= LINE))
        .unwrap_or_else(|| with_cells_of(MIN_CELL))
}

/// Only an offer's lines may start with `#`.
fn cell(text: &str, room: usize) -> String {
    if text.starts_with('#') {
        format!("\"{}\"", cut_cell(text, room - 2))
    } else {
        cut_cell(text, room)
    }
}
