//! A table under a header, which says what separates the cells and which column is which.

mod find;
mod splitter;

use super::{markers, sheet, titles_note};
use crate::bank::model::excerpt::visible;
use crate::bank::model::{Columns, Document, Fault, Row, Table, Wording, names, on_lines};
use crate::bank::split::line_end;
use crate::bank::split::lines::{Lines, SourceLine, Syntax};
use find::{Header, MAX_TITLES};

pub const SECOND_HEADER: Wording = (
    "this is a second header",
    "Delete this row and any title that goes with it. Keep the columns of\n\
     all rows in the order of the first header.",
);

pub fn read(document: &Document) -> Option<Table<'_>> {
    let lines = Lines::new(&document.text, Syntax::Headings);
    let mut header = (find::standard(&lines))
        .or_else(|| find::lone(document, &lines))
        .or_else(|| find::own(document, &lines))?;
    let separator = header.splitter.separator();
    let is_usual = matches!(&*separator, "\t" | ";" | ",");
    let is_standard = is_usual && find::is_standard(&header.row);

    // The cure for a numbered list may be a header. But `phrase,clue` takes its rows as they are.
    let keeps_markers = is_standard && header.row.cells.len() == 2 || header.row.cells.len() == 1;
    let mut table = if keeps_markers || !header.roles.has(0) {
        rows(&header, header.body.clone())
    } else {
        markers::around(header.body.clone(), |body| rows(&header, body))
    };
    table.reading.faults.extend(too_late(&header));
    // Beside a lone `phrase`, the clues need no name.
    let next = header.row.width;
    if header.row.cells.len() == 1 && table.rows.iter().any(|row| row.cell(next).is_some()) {
        (header.roles.clue, header.row.width) = (Some(next), next + 1);
    }

    let notes = &mut table.reading.notes;
    let has_standard_names = header.row.texts().all(names::is_standard);
    if !is_usual || has_standard_names && !is_standard && !starts_sheet(document, &header) {
        notes.push(match &*separator {
            _ if header.row.cells.len() == 1 => "The header makes it a table of one column.".into(),
            "\t" => "The separator is the tab.".into(),
            other => format!("The separator is \"{}\".", visible(other)),
        });
    }
    notes.extend(rows_like_comments(&header));
    let is_plain = notes.is_empty() && has_standard_names;
    match header.titles[..] {
        [title] if is_plain && header.splitter.cell_count(lines.text, title) == 1 => {}
        ref titles => notes
            .extend(titles_note(titles).map(|note| note + "\nPuzzles belong below the header.")),
    }
    table.columns = Columns::Named { header: header.row, roles: header.roles, separator };
    Some(table)
}

/// Whether it is the first row of what is a table anyway. Any other line might have been a phrase.
fn starts_sheet(document: &Document, header: &Header) -> bool {
    let lines = Lines::new(&document.text, Syntax::Comments);
    let separator = sheet::separator(document, &lines).and_then(Result::ok);
    separator.is_some_and(|sign| header.splitter.separator().starts_with(sign))
        && lines.clone().next().is_some_and(|first| first.end > header.row.start())
        && header.roles.has(0)
}

fn rows<'a>(header: &Header<'a>, body: Lines<'a>) -> Table<'a> {
    let is_header = |row: &Row| {
        row.cells.len() > 1 && (find::is_standard(row) || row.texts().eq(header.row.texts()))
    };
    let text = body.text;
    body.into_table(|line| match header.splitter.row_of(header.row.width, text, line) {
        (Ok(row), end) if is_header(&row) => (Err(Fault::at(row.start(), SECOND_HEADER)), end),
        other => other,
    })
}

fn too_late(header: &Header) -> Option<Fault> {
    let above = header.titles.len();
    let cause = format!("this header has {above} rows above it, too many to drop as a title");
    let cure = "If they are phrases, move the header to the top. If not, delete them.";
    (above > MAX_TITLES).then(|| Fault::at(header.row.start(), (cause, cure)))
}

/// A clue may well start as a comment does: `# of days in a week,Seven`.
fn rows_like_comments(header: &Header) -> Option<String> {
    if header.roles.phrase == 0 {
        return None;
    }
    let text = header.body.text;
    let starts_line = |line: &SourceLine| text[..line.start].ends_with('\n');
    let has_phrase = |line: &SourceLine| {
        let end = line_end(text, line.content);
        let line = SourceLine { end, text: &text[line.content..end], ..*line };
        let row = header.splitter.row(&text[..end], line).0;
        row.is_ok_and(|row| row.cell(header.roles.phrase).is_some())
    };
    let rows = header.body.clone().comments().filter(starts_line).filter(has_phrase);
    let cure = match header.splitter {
        splitter::Splitter::Cells(_) => "put its first cell in double quotes",
        splitter::Splitter::Signs { .. } => "start it with a word",
    };
    let lines = on_lines(text, rows.map(|line| line.content))?;
    Some(format!("Left out as a comment: {lines}. If it is a puzzle,\n{cure}."))
}
