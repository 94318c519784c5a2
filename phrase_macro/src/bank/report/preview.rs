//! Lays out the first puzzles as a small text table, for a compile error.

use super::counted;
use crate::bank::model::excerpt::{KEPT, LINE, cut_cell, width};
use crate::bank::model::{Preview, PreviewColumn};

/// More columns than this would not fit the screen.
const MAX_COLUMNS: usize = 4;
const INDENT: &str = "  ";
const MIN_CELL: usize = 8;
const GAP: usize = 3;

pub fn lines(preview: &Preview) -> Vec<String> {
    let in_use = preview.columns.iter().filter(|column| column.role.is_some()).count();
    let mut room = MAX_COLUMNS.saturating_sub(in_use);
    let has_room = |column: &&PreviewColumn| {
        column.role.is_some() || room.checked_sub(1).map(|left| room = left).is_some()
    };
    let grid: Vec<Vec<String>> = preview.columns.iter().filter(has_room).map(with_label).collect();
    let unshown = preview.columns.len() - grid.len();
    let mut lines = aligned(&grid);
    lines.extend(
        (unshown > 0)
            .then(|| format!("{INDENT}(and {}, left out)", counted(unshown, "more column"))),
    );
    lines
}

fn with_label(column: &PreviewColumn) -> Vec<String> {
    let role = column.role.map_or("left out", |role| role.name());
    let label = column
        .index
        .map_or_else(|| role.to_owned(), |index| format!("column {}: {role}", index + 1));
    [vec![label], column.cells.clone()].concat()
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

/// Quotes a cell that starts with `#`, so that it is not mistaken for a setting to copy.
fn cell(text: &str, room: usize) -> String {
    if text.starts_with('#') {
        format!("\"{}\"", cut_cell(text, room - 2))
    } else {
        cut_cell(text, room)
    }
}
