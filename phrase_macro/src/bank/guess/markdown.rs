//! Markdown tables, each with its own header, and the text around them.

use super::{has_gap, headings, leave_out, mark, names};
use crate::bank::model::{
    Dialect, FirstRow, Layout, Part, RemarkKind, Separator, Setting, Settings, Splitter,
};
use crate::bank::split::lines::SourceLine;

pub fn dialect(text: &str, lines: &[SourceLine], settings: &Settings) -> Option<Dialect> {
    let is_above_a_ruling = |pair: &[SourceLine]| {
        is_ruling(pair[1].text)
            && pair[0].text.contains('|')
            && text[pair[0].end..pair[1].content].trim().is_empty()
    };
    let (above, body) = lines.split_at(lines.windows(2).position(is_above_a_ruling)?);
    let (mut headers, mut doubts) = (vec![0], Vec::new());
    for index in (2..body.len() - 1).filter(|&index| is_above_a_ruling(&body[index..])) {
        match later_header(text, body, headers[headers.len() - 1], index) {
            RowAboveDashes::Header => headers.push(index),
            RowAboveDashes::Unclear => {
                headers.push(index);
                doubts.push(RemarkKind::LaterHeader.at(body[index].content));
            }
            RowAboveDashes::Puzzle => {}
        }
    }
    let [headers, underlines]: [Vec<SourceLine>; 2] =
        [0, 1].map(|step| headers.iter().map(|index| body[index + step]).collect());
    let (rulings, body): (Vec<SourceLine>, Vec<_>) =
        body.iter().partition(|line| is_ruling(line.text));
    let (rows, prose): (Vec<SourceLine>, Vec<_>) =
        body.iter().partition(|line| line.text.contains('|'));

    let splitter = Splitter { separator: Separator::Bars, ..Splitter::default() };
    let mut dialect = Dialect { layout: Layout::Markdown, splitter, ..Dialect::default() };
    leave_out(&mut dialect, &[above, &prose].concat(), RemarkKind::Outside);
    headings::mark(&mut dialect, text, &rows);
    leave_out(&mut dialect, &rulings, RemarkKind::NoWords);
    mark(&mut dialect, &underlines, Part::Blank);
    if !settings.has(&Setting::Headings(false)) {
        mark(&mut dialect, &headers, Part::Header);
        dialect.first_row = FirstRow::Headings;
        dialect.near_misses.extend(doubts);
    }
    Some(dialect)
}

/// A row above a row of dashes is one of these.
enum RowAboveDashes {
    Header,
    Puzzle,
    /// It is read as a header, and the note quotes it.
    Unclear,
}

/// Tells the header of another table from a puzzle that a row of dashes follows. `last` is the
/// index of the header above.
fn later_header(text: &str, lines: &[SourceLine], last: usize, index: usize) -> RowAboveDashes {
    let (row, dashes) = (&lines[index], &lines[index + 1]);
    let cells = |line: &SourceLine| {
        let row =
            Splitter { separator: Separator::Bars, ..Splitter::default() }.split(line.field());
        (row.width, names::is_header(&row))
    };
    let above = &lines[index - 1];
    let is_set_apart = !above.text.contains('|')
        || !text[above.end..row.start].trim().is_empty()
        || has_gap(text, above, row) && !has_gap(text, row, dashes);
    if is_set_apart || cells(row).1 || row.text == lines[last].text {
        return RowAboveDashes::Header;
    }
    let has_rows = lines.get(index + 2).is_some_and(|next| next.text.contains('|'));
    let is_like_a_ruling = dashes.text.contains("--")
        || dashes.text == lines[last + 1].text
        || cells(row).0 != cells(&lines[last]).0;
    if has_rows && is_like_a_ruling { RowAboveDashes::Unclear } else { RowAboveDashes::Puzzle }
}

/// Whether the line is a row of dashes, such as `|---|:--|`.
fn is_ruling(line: &str) -> bool {
    line.chars().all(|sign| matches!(sign, '|' | '-' | ':' | ' ' | '\t'))
        && line.contains('|')
        && line.contains('-')
}
