//! One phrase on each line.

use crate::bank::model::{Document, Fault, Row, Table, Wording};
use crate::bank::split::lines::Lines;

const BAR_HEADER: Wording = (
    "this looks like a header, but | does not separate cells",
    "Put a semicolon or a tab between the cells, here and on every row.",
);

pub fn read(document: &Document) -> Table<'_> {
    let lines = Lines::new(&document.text, 0);
    let header = lines.clone().next().filter(|first| is_bar_header(first.text));
    let mut table = lines.into_table(|line| (Ok(Row::of_one(line.field())), line.end));
    table.faults.extend(header.map(|line| Fault::at(line.content, BAR_HEADER)));
    table
}

fn is_bar_header(line: &str) -> bool {
    let Some((left, right)) = line.trim_matches('|').split_once('|') else { return false };
    let is = |cell: &str, word: &str| cell.trim().eq_ignore_ascii_case(word);
    is(left, "phrase") && is(right, "clue") || is(left, "clue") && is(right, "phrase")
}
