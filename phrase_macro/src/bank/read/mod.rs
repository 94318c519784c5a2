//! Turns rows into entries, as a recipe says.

mod cloze;

use super::model::{
    Cell, Columns, Entry, FaultKind, Field, Layout, Reading, Recipe, RemarkKind, Role, Setting,
    Sheet, Table,
};

pub fn entries<'a>(sheet: &'a Sheet<'a>, recipe: &Recipe) -> Reading<'a> {
    let mut reading = Reading { unread: sheet.unread.clone(), ..Reading::default() };
    for (index, table) in sheet.tables.iter().enumerate() {
        if recipe.settings.has(&Setting::ByColumn) {
            by_column(&mut reading, table, index);
        } else {
            by_row(&mut reading, table, index, recipe);
        }
    }
    reading
}

fn by_row<'a>(reading: &mut Reading<'a>, table: &'a Table<'a>, index: usize, recipe: &Recipe) {
    let Columns { roles, title_rows, fills_down, .. } = recipe.columns[index];
    let is_anki = matches!(recipe.dialect.layout, Layout::Anki(_));
    let has_categories = !recipe.settings.has(&Setting::Column(Role::Category, None));
    let mut category = None;
    for (number, row) in table.rows.iter().enumerate() {
        let mut field = |column: usize| row.cell(column).map(|cell| on_one_line(cell, reading));
        let (phrase, clue) = (field(roles.phrase), roles.clue.and_then(&mut field));
        category = roles.category.and_then(field).or(category.filter(|_| fills_down));
        let Some(phrase) = phrase else {
            let is_title = number < title_rows && row.width == 1;
            match clue.filter(|_| !is_anki && !is_title) {
                Some(clue) => reading.unread.push(FaultKind::LoneClue.at(clue.start())),
                None => reading.remarks.push(RemarkKind::NoPhrase.at(row.start())),
            }
            continue;
        };
        let heading =
            || row.heading.clone().filter(|name| has_categories && !name.text().is_empty());
        let category = category.clone().or_else(heading);
        let entry = Entry { phrase, clue, category, row, table: index };
        if is_anki {
            reading.entries.extend(cloze::entries(entry, roles.clue.is_some()));
        } else {
            reading.entries.push(entry);
        }
    }
}

fn by_column<'a>(reading: &mut Reading<'a>, table: &'a Table<'a>, index: usize) {
    let mut names = vec![None; table.widest()];
    for cell in table.header.iter().flat_map(|header| &header.cells) {
        names[cell.column] = Some(on_one_line(cell, reading));
    }
    let mut cells: Vec<_> =
        table.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell))).collect();
    cells.sort_by_key(|(_, cell)| cell.column);
    for (row, cell) in cells {
        let (phrase, category) = (on_one_line(cell, reading), names[cell.column].clone());
        reading.entries.push(Entry { phrase, clue: None, category, row, table: index });
    }
}

fn on_one_line<'a>(cell: &Cell<'a>, reading: &mut Reading) -> Field<'a> {
    if !cell.has_line_break() {
        return cell.field.clone();
    }
    reading.remarks.push(RemarkKind::LineBreak.at(cell.field.start()));
    cell.field.with_single_spaces(|spaces| spaces.contains(['\n', '\t']))
}
