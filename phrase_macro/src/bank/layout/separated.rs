//! A table with no header, known by having as many of one separator on every line.

use crate::bank::model::{Document, Table};
use crate::bank::split::cells::{self, Separator};
use crate::bank::split::lines::Lines;
use crate::bank::split::survey::{Share, survey};

pub const SEPARATORS: [Separator; 3] =
    [Separator::Any('|'), Separator::Tight(';'), Separator::Tight(',')];

pub fn read<'a>(_: &Document, lines: &Lines<'a>) -> Option<Table<'a>> {
    let separator = SEPARATORS.into_iter().find(|&separator| is_on_every_line(lines, separator))?;
    let table = lines.clone().into_table(|line| cells::row(lines.text, line.start, separator));
    // The lines of a poem may all end in a comma.
    table.rows.iter().any(|row| row.cells.len() > 1).then(|| table.unnamed(separator.sign()))
}

fn is_on_every_line(lines: &Lines, separator: Separator) -> bool {
    let mut first = None;
    let is_as_wide = |line: &str| {
        let width = separator.width_of(line);
        width > 1 && *first.get_or_insert(width) == width
    };
    // A line without it may be a phrase with no clue as well as a title.
    matches!(survey(lines, is_as_wide), Share::Every { titles, .. } if titles.is_empty())
}
