//! Markdown tables, each with its own header, and the text around them.

use super::{headings, leave_out, mark};
use crate::bank::model::{
    Dialect, FirstRow, Layout, Part, Separator, Setting, Settings, Splitter, Why,
};
use crate::bank::split::lines::SourceLine;

pub fn dialect(text: &str, lines: &[SourceLine], settings: &Settings) -> Option<Dialect> {
    let is_header = |pair: &[SourceLine]| {
        is_ruling(pair[1].text)
            && pair[0].text.contains('|')
            && text[pair[0].end..pair[1].content].trim().is_empty()
    };
    let (above, body) = lines.split_at(lines.windows(2).position(is_header)?);
    let (rulings, body): (Vec<SourceLine>, Vec<_>) =
        body.iter().partition(|line| is_ruling(line.text));
    let (rows, prose): (Vec<SourceLine>, Vec<_>) =
        body.iter().partition(|line| line.text.contains('|'));

    let splitter = Splitter { separator: Separator::Bars, ..Splitter::default() };
    let mut dialect = Dialect { layout: Layout::Markdown, splitter, ..Dialect::default() };
    leave_out(&mut dialect, &[above, &prose].concat(), Why::Outside);
    headings::mark(&mut dialect, text, &rows);
    mark(&mut dialect, &rulings, Part::Blank);
    if !settings.has(&Setting::Headings(false)) {
        let headers: Vec<_> =
            lines.windows(2).filter(|pair| is_header(pair)).map(|pair| pair[0]).collect();
        mark(&mut dialect, &headers, Part::Header);
        dialect.first_row = FirstRow::Headings;
    }
    Some(dialect)
}

/// `|---|:--|`
fn is_ruling(line: &str) -> bool {
    line.chars().all(|sign| matches!(sign, '|' | '-' | ':' | ' ' | '\t'))
        && line.contains('|')
        && line.contains('-')
}
