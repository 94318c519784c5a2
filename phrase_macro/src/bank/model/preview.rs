//! The first puzzles, column by column, which an error shows so that the author can check the
//! suggested settings.

use std::collections::BTreeSet;

use super::excerpt::start_of;
use super::{Entry, Field, Format, Reading, Role};

/// A preview shows this many puzzles, and looks for its columns in this many.
const SHOWN: usize = 2;
const SAMPLE: usize = 200;

#[derive(Clone, Default)]
pub struct Preview {
    pub columns: Vec<PreviewColumn>,
    /// The offset of the first row that lacks the separator.
    pub unsplit_row: Option<usize>,
}

#[derive(Clone)]
pub struct PreviewColumn {
    /// The column's index in the file. `None` for a list's phrases, categories from headings, and
    /// clues made from Anki's cloze sentences.
    pub index: Option<usize>,
    /// A column that is left out has no role.
    pub role: Option<Role>,
    pub cells: Vec<String>,
}

impl Preview {
    pub fn of(reading: &Reading, format: &Format) -> Self {
        let Some(first) = reading.entries.first() else { return Self::default() };
        let table = &reading.tables[first.place.0];
        let sample =
            || reading.entries.iter().take(SAMPLE).filter(|entry| entry.place.0 == first.place.0);
        let mut shown: Vec<&Entry> = sample().take(SHOWN).collect();
        // If the first rows have no clue, add a row with one, to show the separator's effect.
        if shown.iter().all(|entry| entry.clue.is_none()) {
            shown.extend(sample().find(|entry| entry.clue.is_some()));
        }

        let cells = sample().flat_map(|entry| &reading.row_of(entry).cells);
        let mut used: BTreeSet<usize> = cells.map(|cell| cell.column).collect();
        used.retain(|&index| table.columns.width.is_none_or(|width| index < width));
        if used.len() == 1 || format.is_by_column {
            used.clear();
        }
        let column = |index: Option<usize>, role: Option<Role>| {
            let cell = |entry: &&Entry| {
                let field = match role {
                    Some(role) => entry.field(role),
                    None => index.and_then(|index| reading.row_of(entry).field(index)),
                };
                start_of(field.map_or("", Field::text))
            };
            PreviewColumn { index, role, cells: shown.iter().map(cell).collect() }
        };
        let roles = table.columns.roles;
        let in_a_column = used.iter().map(|&index| column(Some(index), roles.of(index)));
        let in_none = Role::ALL.into_iter().filter(|&role| {
            roles.column(role).is_none_or(|index| !used.contains(&index))
                && shown.iter().any(|entry| entry.field(role).is_some())
        });
        Self {
            columns: in_a_column.chain(in_none.map(|role| column(None, Some(role)))).collect(),
            unsplit_row: reading.rows().find(|row| row.width == 1).map(|row| row.start),
        }
    }
}
