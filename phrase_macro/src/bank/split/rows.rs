//! The layouts that have a row on each line.

use super::lines::{Lines, SourceLine, is_code_fence};
use super::{anki, cells, heading, marker};
use crate::bank::model::{
    Dialect, Fault, FaultKind, Field, FirstRow, Layout, MAX_PHRASES, Part, Remark, RemarkKind, Row,
    Sheet, Table,
};

pub fn read<'a>(text: &'a str, dialect: &Dialect) -> Sheet<'a> {
    let (mut sheet, mut lines, mut heading) = (Sheet::default(), Lines::new(text), None);
    if let Layout::Anki(export) = &dialect.layout {
        // A note's id is random signs, which may start as a comment of C does.
        (lines.at, lines.has_c_comments) = (export.body, false);
        heading = export.deck.clone().map(|deck| Field::new(text, deck).trim());
        let names = export.names.map(|start| cells::row(text, start, &dialect.splitter.separator));
        sheet.table().header = names.and_then(|(row, _)| row.ok());
    }
    let has_headings = matches!(dialect.layout, Layout::Lines | Layout::Markdown);
    let mut count = 0;
    while count <= MAX_PHRASES
        && let Some(line) = lines.next()
    {
        if has_headings && let Some(name) = heading::marked(line) {
            heading = Some(name);
            sheet.remarks.push(RemarkKind::Heading.at(line.content));
            continue;
        }
        match dialect.parts.get(&line.content) {
            Some(Part::Blank) => {}
            Some(Part::LeftOut(kind)) => sheet.remarks.push(kind.at(line.content)),
            Some(Part::Heading) => {
                heading = Some(heading::name(line));
                sheet.remarks.push(RemarkKind::GuessedHeading.at(line.content));
            }
            Some(Part::Header) => {
                let header;
                (header, lines.at) = dialect.splitter.row(text, line);
                start_table(&mut sheet, header.unwrap_or_default());
            }
            None => {
                let line = if dialect.has_markers { marker::without(line) } else { line };
                if line.text.is_empty() {
                    sheet.remarks.push(RemarkKind::NoWords.at(line.content));
                    continue;
                }
                match row(&mut lines, line, dialect, sheet.table().header.as_ref()) {
                    Ok(row) if row.cells.is_empty() => sheet.remarks.extend(of_empty_row(line)),
                    Ok(row) => {
                        sheet.table().rows.push(Row { heading: heading.clone(), ..row });
                        count += 1;
                    }
                    Err(fault) => sheet.unread.push(fault),
                }
            }
        }
    }
    lines.troubles.report(&mut sheet, |offset| offset);
    if dialect.may_close_gaps {
        close_gaps(&mut sheet.table().rows);
    }
    sheet
}

fn row<'a>(
    lines: &mut Lines<'a>,
    line: SourceLine<'a>,
    dialect: &Dialect,
    header: Option<&Row>,
) -> Result<Row<'a>, Fault> {
    if is_code_fence(line.text) {
        return Err(FaultKind::CodeFence.at(line.content));
    }
    let row;
    (row, lines.at) = dialect.splitter.row(lines.text, line);
    let mut row = row?;
    if dialect.first_row == FirstRow::Names
        && row.cells.len() > 1
        && (row.names_phrase_and_clue()
            || header.is_some_and(|header| header.texts().eq(row.texts())))
    {
        return Err(FaultKind::SecondHeader.at(row.start()));
    }
    for cell in &mut row.cells {
        match &dialect.layout {
            Layout::Anki(export) => cell.field = anki::without_markup(cell, export),
            _ if dialect.has_bold => cell.field = cell.field.clone().without_bold(),
            _ => {}
        }
    }
    row.cells.retain(|cell| !cell.field.text().is_empty());
    Ok(row)
}

/// A row of empty cells is as good as a blank line.
fn of_empty_row(line: SourceLine) -> Option<Remark> {
    match line.text.trim_matches(heading::is_padding) {
        "" | "#" => None,
        text if text.contains(char::is_alphanumeric) => Some(RemarkKind::NoPhrase.at(line.content)),
        _ => Some(RemarkKind::NoWords.at(line.content)),
    }
}

/// A header that repeats the last one starts no new table.
fn start_table<'a>(sheet: &mut Sheet<'a>, header: Row<'a>) {
    let last = sheet.tables.last().and_then(|table| table.header.as_ref());
    if !last.is_some_and(|last| last.width == header.width && last.texts().eq(header.texts())) {
        sheet.tables.push(Table { header: Some(header), rows: Vec::new() });
    }
}

/// Moves each clue to the second column, if the rows have only a phrase, uneven tabs and a clue.
fn close_gaps(rows: &mut [Row]) {
    let is_ragged = rows.windows(2).any(|pair| pair[0].width != pair[1].width);
    if is_ragged && rows.iter().all(|row| row.cells.len() <= 2 && row.cells[0].column == 0) {
        for row in rows.iter_mut().filter(|row| row.cells.len() == 2) {
            (row.cells[1].column, row.width) = (1, 2);
        }
    }
}
