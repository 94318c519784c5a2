//! The comments above the first phrase that change how a list or a table is read.

use std::iter;

use crate::bank::model::{Document, Form, Row, Table};
use crate::bank::split::cells::PADDING;
use crate::bank::split::lines::{Lines, Syntax};

/// Under `# as typed`, every line that is no comment is a phrase as it stands.
pub fn as_typed(document: &Document) -> Option<Table<'_>> {
    let lines = Lines::new(&document.text, Syntax::Comments);
    let first = lines.clone().next()?;
    if !is_set(&document.text[..first.content], "as typed") {
        return None;
    }
    let mut table = lines.into_list(Form::Typed);
    table.reading.notes.push("Each line is a phrase as it stands (# as typed).".into());
    Some(table)
}

pub fn with_dashes(mut table: Table) -> Table {
    let above = &table.file[..table.rows.first().map_or(0, Row::start)];
    if table.reading.form != Form::Declaration && allows_dashes(above) {
        table.reading.allows_dashes = true;
        table.reading.notes.push("Dashes show from the start (# allow dashes).".into());
    }
    table
}

/// `above` is the text before the first phrase.
pub fn allows_dashes(above: &str) -> bool {
    is_set(above, "allow dashes")
}

fn is_set(above: &str, setting: &str) -> bool {
    let mut lines = Lines::new(above, Syntax::Comments);
    iter::from_fn(|| lines.next_of_any_kind()).any(|(line, _)| {
        let words = line.text.trim_matches(PADDING).strip_prefix('#');
        words.is_some_and(|words| words.trim().eq_ignore_ascii_case(setting))
    })
}
