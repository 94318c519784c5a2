//! A Markdown table, or several with the same header.

use super::header::SECOND_HEADER;
use crate::bank::model::{Columns, Document, Fault, Field, Row, Table, names, on_lines};
use crate::bank::split::lines::{Lines, SourceLine, Syntax};
use crate::bank::split::{line_end, skip};

pub fn read(document: &Document) -> Option<Table<'_>> {
    let text = document.text.as_str();
    let (mut lines, mut prose) = (Lines::new(text, Syntax::Headings), Vec::new());
    let header = loop {
        let line = lines.next()?;
        if is_header(text, line) {
            break split(&line.field());
        }
        prose.push(line.content);
    };
    let mut table = lines.into_table(|line| {
        let row = split(&line.field());
        let row = if is_header(text, line) && !row.texts().eq(header.texts()) {
            Err(Fault::at(line.content, SECOND_HEADER))
        } else if is_header(text, line) || is_rule(line.text) {
            Ok(Row::default())
        } else if line.text.contains('|') {
            Ok(row)
        } else {
            prose.push(line.content);
            Ok(Row::default())
        };
        (row, line.end)
    });
    table.reading.notes.push("This is a Markdown table.".into());
    table.reading.notes.extend(
        on_lines(text, prose)
            .map(|lines| format!("Left out, since it is outside the table: {lines}.")),
    );
    let separator = " | ".to_owned();
    table.columns = match names::roles(&header) {
        Some(roles) => Columns::Named { header, roles, separator },
        None => Columns::Unnamed { separator, has_header: true },
    };
    Some(table)
}

fn is_header(text: &str, line: SourceLine) -> bool {
    let next = skip(text, line.end, char::is_whitespace);
    line.text.contains('|') && is_rule(text[next..line_end(text, next)].trim_end())
}

/// `|---|:--|`
fn is_rule(line: &str) -> bool {
    line.chars().all(|sign| matches!(sign, '|' | '-' | ':' | ' ' | '\t'))
        && line.contains('|')
        && line.contains('-')
}

fn split<'a>(line: &Field<'a>) -> Row<'a> {
    let text = line.text();
    let bars = text.match_indices('|').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\\'));
    let mut start = 0;
    Row::of(bars.chain([text.len()]).filter_map(|end| {
        let range = std::mem::replace(&mut start, end + 1)..end;
        let is_outside = range.is_empty() && (end == 0 || end == text.len());
        let cell = line.slice(range).replace("\\|", "|").replace("<br>", " ");
        (!is_outside).then(|| cell.trim().without_bold())
    }))
}
