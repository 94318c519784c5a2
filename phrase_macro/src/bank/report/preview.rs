//! The first puzzles, column by column.

use std::collections::BTreeSet;

use super::{Account, counted};
use crate::bank::model::excerpt::{start_of, width};
use crate::bank::model::{Entry, Field, Role, Setting};

const ROWS: usize = 2;
const MAX_TABLES: usize = 3;
const MAX_LEFT_OUT: usize = 3;
const GAP: usize = 3;

impl Account<'_> {
    /// Of the first table, and of a few more whose columns are others.
    pub(super) fn preview(&self, entries: &[&Entry]) -> Vec<String> {
        let mut tables: Vec<_> = entries.chunk_by(|one, next| one.table == next.table).collect();
        tables.dedup_by_key(|entries| self.recipe.columns[entries[0].table].roles);
        tables.iter().take(MAX_TABLES).flat_map(|entries| self.of_table(entries)).collect()
    }

    fn of_table(&self, entries: &[&Entry]) -> Vec<String> {
        let columns = self.recipe.columns[entries[0].table];
        let cells = entries.iter().flat_map(|entry| &entry.row.cells);
        let mut used: BTreeSet<usize> = cells.map(|cell| cell.column).collect();
        used.retain(|&own| columns.width.is_none_or(|width| own < width));
        if used.len() == 1 || self.recipe.settings.has(&Setting::ByColumn) {
            used.clear();
        }
        let left_out = used.iter().filter(|&&own| columns.roles.of(own).is_none());
        let unshown: BTreeSet<usize> = left_out.skip(MAX_LEFT_OUT).copied().collect();

        let shown = &entries[..entries.len().min(ROWS)];
        let column =
            |label: String, field: &dyn for<'e> Fn(&'e Entry) -> Option<&'e str>| -> Vec<String> {
                [label]
                    .into_iter()
                    .chain(shown.iter().map(|entry| cell(field(entry).unwrap_or(""))))
                    .collect()
            };
        let of_role = |label, role| column(label, &|entry| entry.field(role).map(Field::text));
        let mut grid: Vec<Vec<String>> = (used.difference(&unshown))
            .map(|&own| match columns.roles.of(own) {
                Some(role) => of_role(format!("column {}: {}", own + 1, role.name()), role),
                None => column(format!("column {}: left out", own + 1), &|entry| {
                    Some(entry.row.cell(own)?.field.text())
                }),
            })
            .collect();
        // A list's phrases, the categories of headings and the sentence of a gap have no column.
        for role in Role::ALL {
            let has_column = columns.roles.column(role).is_some_and(|own| used.contains(&own));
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

/// Only an offer's lines may start with `#`.
fn cell(text: &str) -> String {
    if text.starts_with('#') { format!("\"{}\"", start_of(text)) } else { start_of(text) }
}

fn aligned(columns: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::from("  "); columns.first().map_or(0, Vec::len)];
    for column in columns {
        let widest = column.iter().map(|cell| width(cell)).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(column) {
            line.extend([cell.as_str(), &" ".repeat(widest - width(cell) + GAP)]);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
