//! A list as chat programs write it: `**phrase** - clue`.

use super::titles_note;
use crate::bank::model::characters::is_dash;
use crate::bank::model::{Document, Field, Row, Table};
use crate::bank::split::lines::Lines;
use crate::bank::split::survey::{Share, survey};

pub fn read<'a>(_: &Document, lines: &Lines<'a>) -> Option<Table<'a>> {
    let Share::Every { titles, body, .. } = survey(lines, |line| bold_end(line).is_some()) else {
        return None;
    };
    let mut table = body.into_table(|line| (Ok(split(&line.field())), line.end));
    table.reading.notes.push("The phrase is what is in **bold**, and the rest is its clue.".into());
    table.reading.notes.extend(titles_note(&titles));
    Some(table)
}

/// The offset of the closing `**`.
fn bold_end(line: &str) -> Option<usize> {
    line.strip_prefix("**")?.find("**").filter(|&length| length > 0).map(|length| length + 2)
}

fn split<'a>(line: &Field<'a>) -> Row<'a> {
    let is_link = |sign| sign == ':' || is_dash(sign);
    let (text, end) = (line.text(), bold_end(line.text()).unwrap_or(2));
    let phrase = text[2..end].trim_end().trim_end_matches(is_link);
    let clue = text[end + 2..].trim_start();
    let clue =
        clue.strip_prefix([',', ';', '|']).unwrap_or_else(|| clue.trim_start_matches(is_link));
    let parts = [2..2 + phrase.len(), text.len() - clue.len()..text.len()];
    Row::of(parts.map(|range| line.slice(range).trim()))
}
