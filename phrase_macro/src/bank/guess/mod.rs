//! Makes each decision that no setting has made, in a fixed order.
//!
//! A setting that repeats a guess changes no puzzle, which is why a message can offer the guesses
//! as lines to paste.

mod anki;
mod columns;
mod frame;
mod header;
mod headings;
mod lines;
mod markdown;
mod names;
mod separator;
mod titles;

use super::model::{
    Basis, Dialect, Document, FirstRow, Layout, MAX_PHRASES, PADDING, Part, Recipe, Remark,
    RemarkKind, Role, Separator, Setting, Settings, Sheet, Splitter,
};
use super::split::lines::{Lines, SourceLine};
use super::split::{c, heading, strings};

pub use titles::may_be_title;

pub fn dialect(document: &Document, settings: &Settings) -> Dialect {
    let text = document.text.as_str();
    let first_row = if settings.wants_headings() { FirstRow::Headings } else { FirstRow::Puzzle };
    let whole = |layout| Dialect { layout, first_row, ..Dialect::default() };
    if settings.has(&Setting::AsTyped) {
        return whole(Layout::Typed);
    }
    if c::is_declaration(text) {
        let basis = if c::is_evident(text) { Basis::Evident } else { Basis::Other };
        return Dialect { layout: Layout::Declaration, basis, ..Dialect::default() };
    }
    if let Some((export, of_export)) = anki::export(text) {
        let first_row = if export.names.is_some() { FirstRow::Headings } else { first_row };
        let splitter = separator::splitter(document, settings.separator().unwrap_or(&of_export));
        return Dialect { splitter, first_row, ..whole(Layout::Anki(export)) };
    }
    if strings::in_brackets(text).is_some()
        || !document.is_spreadsheet() && strings::is_on_each_line(text)
    {
        let separator = settings.separator().cloned().unwrap_or_default();
        return Dialect {
            splitter: Splitter { separator, ..Splitter::default() },
            ..whole(Layout::Strings)
        };
    }

    let lines = Lines::new(text).filter(|line| heading::marked(*line).is_none());
    let lines: Vec<SourceLine> = lines.take(MAX_PHRASES + 1).collect();
    if lines.len() > MAX_PHRASES && !text.contains('"') {
        // Each is a row, so the file is refused however they are split.
        return Dialect::default();
    }
    let may_be_markdown = settings.separator().is_none_or(|given| *given == Separator::Cells('|'));
    let markdown = may_be_markdown.then(|| markdown::dialect(text, &lines, settings)).flatten();
    let mut dialect = markdown.unwrap_or_else(|| lines::dialect(document, lines, settings));
    if settings.has(&Setting::Column(Role::Category, None)) || settings.has(&Setting::ByColumn) {
        dialect.parts.retain(|_, part| *part != Part::Heading);
        dialect.near_misses.retain(|remark| remark.kind == RemarkKind::LaterHeader);
    }
    let is_true = |remark: &Remark| {
        remark.kind == RemarkKind::LaterHeader || !dialect.parts.contains_key(&remark.offset)
    };
    dialect.near_misses = dialect.near_misses.iter().copied().filter(is_true).collect();
    dialect
}

pub fn recipe(dialect: Dialect, sheet: &Sheet, settings: &Settings) -> Recipe {
    let settings =
        if dialect.layout == Layout::Declaration { Settings::default() } else { settings.clone() };
    let columns = sheet.tables.iter().map(|table| columns::guess(table, &dialect, &settings));
    Recipe { columns: columns.collect(), dialect, settings }
}

fn mark(dialect: &mut Dialect, lines: &[SourceLine], part: Part) {
    dialect.parts.extend(lines.iter().map(|line| (line.content, part)));
}

fn leave_out(dialect: &mut Dialect, lines: &[SourceLine], kind: RemarkKind) {
    mark(dialect, lines, Part::LeftOut(kind));
}

/// Whether a blank line or an empty row stands between the two lines.
fn has_gap(text: &str, above: &SourceLine, below: &SourceLine) -> bool {
    let mut between = text[above.end..below.start].split_terminator('\n').skip(1);
    between.any(|line| line.trim_matches(PADDING).is_empty())
}
