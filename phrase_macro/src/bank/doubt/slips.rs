//! Asks about rows that look like typos. No setting can correct a typo, so the error says which
//! line to edit.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{File, table};
use crate::bank::format::sheet;
use crate::bank::model::{Doubt, Format, Layout, Question, Row, Separator, Table};

pub fn swallowed_row(file: &File) -> Option<Doubt> {
    match file.format.separator {
        Separator::Cells(separator) | Separator::Tight(separator) => {
            let headers = file.reading.tables.iter().filter_map(|table| table.header.as_ref());
            headers.chain(file.reading.rows()).find_map(|row| in_row(file.text, row, separator))
        }
        // A quote that swallows all the rows leaves too few for a table, so the file is a list.
        Separator::None if file.text.contains('\t') && file.settings.separator().is_none() => {
            let format = Format { separator: Separator::Cells('\t'), ..file.format.clone() };
            let is_a_list = file.format.layout == Layout::Lines;
            in_row(file.text, &sheet::rows(file.text, &format).next()?.filter(|_| is_a_list)?, '\t')
        }
        _ => None,
    }
}

fn in_row(text: &str, row: &Row, separator: char) -> Option<Doubt> {
    let is_suspect = |cell: &&Range<usize>| {
        let inside = &text[cell.start + 1..cell.end];
        let is_ditto_mark = inside.trim_start_matches(' ').starts_with(['\n', separator]);
        is_ditto_mark || inside.trim_end().contains('\t')
    };
    let cell = row.multiline_cells.iter().find(is_suspect)?;
    Some(Question::SwallowedRow(cell.end).at(cell.start, []))
}

/// Finds a row typed with the wrong separator: it is one cell, but another separator would give it
/// as many cells as the header or other rows.
pub fn other_separator(file: &File) -> Option<Doubt> {
    let wanted = &file.format.separator;
    let others = [
        Separator::text(" - "),
        Separator::text(" = "),
        Separator::Tight(';'),
        Separator::Tight(','),
    ];
    let of_table = |table: &Table| {
        let split_rows = table.header.iter().chain(&table.rows).filter(|row| row.is_split());
        let widths: HashSet<usize> = split_rows.map(|row| row.width).collect();
        let slip = |row: &Row| {
            let typed = others.iter().find(|other| {
                table::split(row, other).is_some_and(|parts| widths.contains(&parts.width))
            })?;
            let question =
                Question::OtherSeparator { typed: typed.clone(), wanted: wanted.clone() };
            Some(question.at(row.start, []))
        };
        table.rows.iter().filter(|row| row.width == 1 && !widths.is_empty()).find_map(slip)
    };
    file.reading.tables.iter().find_map(of_table)
}

/// Finds two categories that differ only in accents or spaces. Letter case is ignored, because the
/// game merges such categories.
pub fn twin_categories(file: &File) -> Option<Doubt> {
    let categories = file.reading.entries.iter().filter_map(|entry| entry.category.as_ref());
    let mut seen = HashSet::new();
    let mut by_letters = HashMap::new();
    categories.filter(|category| seen.insert(category.text())).find_map(|category| {
        let spelling: String = category.text().to_lowercase().nfd().collect();
        let is_accent = |character| matches!(character, '\u{300}'..='\u{36F}');
        let letters = spelling.replace(is_accent, "").replace(char::is_whitespace, "");
        let (earlier, earlier_spelling) =
            by_letters.entry(letters).or_insert_with(|| (category, spelling.clone()));
        let question = Question::TwinCategories {
            name: category.text().to_owned(),
            earlier_name: earlier.text().to_owned(),
            earlier: earlier.start(),
        };
        (*earlier_spelling != spelling).then(|| question.at(category.start(), []))
    })
}
