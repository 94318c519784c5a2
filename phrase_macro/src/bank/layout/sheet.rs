//! A table with no header, known by a `sep=` line, by the file's name or by its tabs.

use super::unsplit;
use crate::bank::model::{Document, Fault, Row, Table, Wording, on_lines};
use crate::bank::split::cells::{self, PADDING, Separator};
use crate::bank::split::lines::Lines;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

const NO_TABS: Wording = (
    "this .tsv file has no tabs, but every row has a comma or a semicolon",
    "If those separate the cells, end its name in .csv. If not, in .txt.",
);
const UNCLEAR: Wording = (
    "the rows have both commas and semicolons, and either could separate the cells",
    "Add a first line that shows which: phrase,clue or phrase;clue",
);

pub fn read<'a>(document: &Document, lines: &Lines<'a>) -> Option<Table<'a>> {
    let mut rest = lines.clone();
    let first = rest.next()?;
    let declared = declared(&lines.text[first.content..first.end]);
    let (body, separator) = match declared.map(Ok).or_else(|| separator(document, lines))? {
        Ok(separator) => (if declared.is_some() { rest } else { lines.clone() }, separator),
        Err(wording) => return Some(Table::refused(Fault::at(first.content, wording))),
    };
    let split = |start| cells::row(lines.text, start, Separator::Any(separator));
    let mut table = body.clone().into_table(|line| split(line.start)).unnamed(separator);
    if let Some(separator) = declared {
        table.reading.notes.push(format!("The line sep= makes {separator:?} the separator."));
    } else if !document.is_spreadsheet() {
        table.reading.notes.extend(stray_tabs(&table));
    }
    if table.rows.iter().all(|row| row.cells.len() == 1) {
        table.reading.doubt = unsplit::doubt(&body);
    } else if separator == '\t' {
        close_gaps(&mut table.rows);
    }
    Some(table)
}

/// The separator of a line `sep=;`, with which some programs tell Excel theirs.
pub fn declared(line: &str) -> Option<char> {
    let (key, rest) = line.strip_prefix('"').unwrap_or(line).split_at_checked("sep=".len())?;
    let separator = rest.chars().next().filter(|sign| SEPARATORS.contains(sign) || *sign == '|')?;
    let padding = rest[1..].trim_matches(PADDING);
    (key.eq_ignore_ascii_case("sep=") && padding.is_empty()).then_some(separator)
}

/// What the file's name and its tabs say, if they make it a table.
pub fn separator(document: &Document, lines: &Lines) -> Option<Result<char, Wording>> {
    if document.has_extension("csv") {
        Some(of_most_rows(lines).ok_or(UNCLEAR))
    } else if lines.clone().any(|line| line.text.contains('\t')) {
        Some(Ok('\t'))
    } else if document.has_extension("tsv") {
        let (rows, [commas, semicolons, _]) = count_votes(lines);
        let is_csv = rows >= 3 && commas.tight.max(semicolons.tight) == rows;
        Some(if is_csv { Err(NO_TABS) } else { Ok('\t') })
    } else {
        None
    }
}

fn stray_tabs(table: &Table) -> Option<String> {
    let split = || table.rows.iter().filter(|row| row.cells.len() > 1).map(Row::start);
    let lines =
        on_lines(table.file, split()).filter(|_| split().count() * 2 <= table.rows.len())?;
    Some(format!(
        "A tab on {lines} makes the file a table, and what follows it a clue.\n\
         If it is part of the phrase, put a space in its place."
    ))
}

/// People line up their clues with as many tabs as it takes.
fn close_gaps(rows: &mut [Row]) {
    if rows.iter().all(|row| row.cells.len() <= 2 && row.cells[0].column == 0) {
        for row in rows.iter_mut().filter(|row| row.cells.len() == 2) {
            (row.cells[1].column, row.width) = (1, 2);
        }
    }
}

/// How many rows have a separator outside quotes, and how many have it with no space after it.
#[derive(Clone, Copy, Default)]
struct Votes {
    rows: usize,
    tight: usize,
}

/// Commas, unless most rows use semicolons or tabs. None where commas and semicolons tie.
fn of_most_rows(lines: &Lines) -> Option<char> {
    let (rows, [commas, semicolons, tabs]) = count_votes(lines);
    let (rival, votes) =
        if tabs.rows >= semicolons.rows { ('\t', tabs) } else { (';', semicolons) };
    if votes.rows * 2 <= rows || votes.rows < commas.rows && votes.tight <= commas.tight {
        Some(',')
    } else if rival == '\t' || votes.rows > commas.rows || votes.tight > commas.tight {
        Some(rival)
    } else {
        // Both are in as many rows. Punctuation has a space after it, and a separator has none.
        (votes.tight != commas.tight).then_some(',')
    }
}

fn count_votes(lines: &Lines) -> (usize, [Votes; 3]) {
    let (mut lines, mut rows, mut votes) = (lines.clone(), 0, [Votes::default(); 3]);
    while let Some(line) = lines.next() {
        rows += 1;
        let text = lines.text;
        let found;
        (found, lines.at) = cells::separators(text, line.content, &SEPARATORS);
        for (separator, votes) in SEPARATORS.into_iter().zip(&mut votes) {
            let after = || found.iter().filter_map(|&at| text[at..].strip_prefix(separator));
            votes.rows += usize::from(after().next().is_some());
            votes.tight += usize::from(after().any(|after| !after.starts_with(' ')));
        }
    }
    (rows, votes)
}
