//! A table with no header, known by a `sep=` line, by the file's name or by its tabs.

use crate::bank::model::{Columns, Document, Fault, Table, Wording};
use crate::bank::split::cells;
use crate::bank::split::lines::Lines;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

const NO_TABS: Wording = (
    "this .tsv file has no tabs, but every row has a comma or a semicolon",
    "If those separate the cells, end its name in .csv. If not, in .txt.",
);
const UNCLEAR: Wording = (
    "the rows have both commas and semicolons, and either could separate the cells",
    "Add a first line that shows which: phrase,clue or phrase;clue",
);

pub fn read(document: &Document) -> Option<Table<'_>> {
    let text = document.text.as_str();
    let mut lines = Lines::new(text, 0);
    let first = lines.clone().next()?;
    // The line with which some programs tell Excel the separator.
    let declared = text[first.content..first.end].trim_end_matches(' ').strip_prefix("sep=");
    let declared = declared.and_then(|sign| sign.parse().ok());
    let separator = if let Some(separator) = declared.filter(|sign| SEPARATORS.contains(sign)) {
        lines.next();
        Ok(separator)
    } else if document.has_extension("csv") {
        of_most_rows(&lines).ok_or(UNCLEAR)
    } else if text.contains('\t') && lines.clone().any(|line| line.text.contains('\t')) {
        Ok('\t')
    } else if document.has_extension("tsv") {
        let (rows, [commas, semicolons, _]) = count_votes(&lines);
        if rows >= 3 && commas.tight.max(semicolons.tight) == rows {
            Err(NO_TABS)
        } else {
            Ok('\t')
        }
    } else {
        return None;
    };
    Some(match separator {
        Ok(separator) => Table {
            columns: Columns::Unnamed { separator },
            ..lines.into_table(|line| cells::row(text, line.start, separator))
        },
        Err(wording) => Table::refused(Fault::at(first.content, wording)),
    })
}

/// How many rows have a separator outside quotes, and how many have it with no space after it.
#[derive(Clone, Copy, Default)]
struct Votes {
    rows: usize,
    tight: usize,
}

/// Commas, unless most rows use semicolons or tabs. None where commas and semicolons tie.
fn of_most_rows(lines: &Lines) -> Option<char> {
    if !lines.text.contains(';') && !lines.text.contains('\t') {
        return Some(',');
    }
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
    let (mut rows, mut votes) = (0, [Votes::default(); 3]);
    for line in lines.clone() {
        rows += 1;
        let row = &lines.text[line.content..line.end];
        let found: Vec<&str> =
            cells::separators(row, 0, &SEPARATORS).map(|at| &row[at..]).collect();
        for (separator, votes) in SEPARATORS.into_iter().zip(&mut votes) {
            let after = || found.iter().filter_map(|rest| rest.strip_prefix(separator));
            votes.rows += usize::from(after().next().is_some());
            votes.tight += usize::from(after().any(|after| !after.starts_with(' ')));
        }
    }
    (rows, votes)
}
