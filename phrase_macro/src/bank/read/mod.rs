//! Reads a file in a given format: lines become rows, then tables, then entries.

mod cloze;
mod markdown;

use std::{iter, mem};

use super::model::{
    Entry, FaultKind, Field, FirstRow, Format, Layout, MAX_PHRASES, Reading, Role, Row, Table,
};
use super::split::lines::{Lines, SourceLine};
use super::split::rows::{self, Item, Items};
use super::split::{c, cells, strings};

pub fn read<'a>(text: &'a str, format: &Format) -> Reading<'a> {
    let mut reading = Reading::default();
    let rows = all_rows(text, format, &mut reading);
    let tables = match format.layout {
        Layout::Markdown => markdown::tables(text, rows, format, &mut reading.outside),
        _ => vec![only_table(text, rows, format)],
    };
    for mut table in tables {
        let first_split = table.rows.iter().find(|row| row.is_split());
        table.columns = format.columns(table.header.as_ref(), first_split);
        if format.is_by_column {
            by_column(&table, &mut reading);
        } else {
            by_row(&table, format, &mut reading);
        }
        reading.tables.push(table);
    }
    reading.without_phrase.sort_unstable();
    reading
}

/// Gives the rows, each with the category above it. The other lines go into `reading`.
fn all_rows<'a>(text: &'a str, format: &Format, reading: &mut Reading<'a>) -> Vec<Row<'a>> {
    let mut heading = match &format.layout {
        Layout::Anki(export) => export.deck.clone().map(|deck| Field::new(text, deck).trim()),
        _ => None,
    };
    let mut rows = Vec::new();
    let mut take = |item| {
        match item {
            Item::Category(name) => heading = Some(name).filter(|name| !name.text().is_empty()),
            Item::Title(offset) => reading.titles.push(offset),
            // A card may hold nothing but a picture.
            Item::Row(row) if row.cells.is_empty() && matches!(format.layout, Layout::Anki(_)) => {
                reading.without_phrase.push(row.start);
            }
            Item::Row(row) if row.cells.is_empty() && format.layout != Layout::Markdown => {}
            Item::Row(row) => rows.push(Row { heading: heading.clone(), ..row }),
            Item::Unread(unread) => reading.unread.push(unread),
        }
        // Read two rows past the limit: one may be a header, and the other proves that the limit is
        // exceeded.
        rows.len() < MAX_PHRASES + 2
    };
    let faults = match format.layout {
        Layout::Raw => {
            let mut lines = Lines { has_c_comments: false, ..Lines::new(text) };
            let row = |(line, _): (SourceLine<'a>, bool)| Row {
                start: line.content,
                line: line.text,
                ..Row::of([line.field()])
            };
            iter::from_fn(|| lines.next_of_any_kind()).map(row).map(Item::Row).all(&mut take);
            Vec::new()
        }
        Layout::Declaration => {
            let found = c::read(text);
            let row = |phrase: Field<'a>| Row { start: phrase.start(), ..Row::of([phrase]) };
            found.texts.into_iter().map(row).map(Item::Row).all(&mut take);
            found.faults
        }
        Layout::Strings => {
            let found = strings::read(text);
            found.texts.into_iter().map(|string| rows::of_string(string, format)).all(&mut take);
            found.faults
        }
        _ => {
            let mut items = Items::new(text, format);
            items.all(&mut take);
            Vec::from_iter(items.open_comment())
        }
    };
    reading.faults = faults;
    rows
}

fn only_table<'a>(text: &'a str, mut rows: Vec<Row<'a>>, format: &Format) -> Table<'a> {
    let header = match (&format.layout, format.first_row) {
        (Layout::Anki(export), _) if export.names.is_some() => {
            export.names.and_then(|start| cells::row(text, start, &format.separator).0.ok())
        }
        (_, FirstRow::Headings | FirstRow::Names(_)) if !rows.is_empty() => Some(rows.remove(0)),
        _ => None,
    };
    Table { header, rows, ..Table::default() }
}

fn by_row<'a>(table: &Table<'a>, format: &Format, reading: &mut Reading<'a>) {
    let roles = table.columns.roles;
    let is_anki = matches!(format.layout, Layout::Anki(_));
    let has_categories = !format.chosen.contains(&(Role::Category, None));
    let mut category_above = None;
    for (index, row) in table.rows.iter().enumerate() {
        if row.is_split() && is_late_header(row, table, format) {
            reading.unread.push(row.unread(FaultKind::LateHeader.at(row.start)));
            continue;
        }
        let field = |column: Option<usize>| row.field(column?).cloned();
        let above = mem::take(&mut category_above).filter(|_| format.fills_down);
        category_above = field(roles.category).or(above);
        let category =
            category_above.clone().or_else(|| row.heading.clone().filter(|_| has_categories));
        let place = (reading.tables.len(), index);
        match (field(Some(roles.phrase)), field(roles.clue)) {
            (Some(phrase), clue) if is_anki => {
                let card = Entry { phrase, clue, category, place };
                reading.entries.extend(cloze::entries(card, roles.clue.is_some()));
            }
            (Some(phrase), clue) => reading.entries.push(Entry { phrase, clue, category, place }),
            (None, Some(clue)) if !is_anki => {
                reading.unread.push(row.unread(FaultKind::LoneClue.at(clue.start())));
            }
            (None, _) => reading.without_phrase.push(row.start),
        }
    }
}

/// Whether the row is a header that stands among the puzzles, as when two sheets are joined.
fn is_late_header(row: &Row, table: &Table, format: &Format) -> bool {
    match (format.first_row, &table.header) {
        (FirstRow::Names(_), Some(header)) => {
            row.names_phrase_and_clue() || header.texts().eq(row.texts())
        }
        (FirstRow::Unsaid, None) => {
            format.layout == Layout::Lines
                && row.names_phrase_and_clue()
                && format.doubtful_header != Some(row.start)
        }
        _ => false,
    }
}

fn by_column<'a>(table: &Table<'a>, reading: &mut Reading<'a>) {
    let rows = table.rows.iter().enumerate();
    let mut cells: Vec<_> =
        rows.flat_map(|(index, row)| row.cells.iter().map(move |cell| (index, cell))).collect();
    cells.sort_by_key(|(_, cell)| cell.column);
    for (index, cell) in cells {
        let category = table.header.as_ref().and_then(|header| header.field(cell.column)).cloned();
        let place = (reading.tables.len(), index);
        reading.entries.push(Entry { phrase: cell.field.clone(), clue: None, category, place });
    }
}
