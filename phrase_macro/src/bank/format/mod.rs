//! Decides how to read a file, from its settings and the first format that matches.
//!
//! The rules are simple enough for a user to apply by eye. None guesses from the contents of a
//! column.

mod anki;
mod columns;
pub mod header;
pub mod names;
pub mod sheet;

use super::model::{Document, FirstRow, Format, Layout, Mode, Separator, Setting, Settings};
use super::split::lines::{Lines, is_ruling};
use super::split::{c, strings};

/// Detects the format. `text` is the document's text with the `# leave out:` lines blanked.
pub fn of(document: &Document, text: &str, settings: &Settings) -> Format {
    if document.mode == Mode::Lines {
        return Format { layout: Layout::Raw, ..Format::default() };
    }
    let said = by_settings(settings);
    let given = settings.separator();
    if settings.has(&Setting::AsTyped) {
        return Format { layout: Layout::Typed, ..said };
    }
    if c::is_declaration(text) {
        return Format { layout: Layout::Declaration, ..Format::default() };
    }
    if let Some((export, of_export, start)) = anki::export(text) {
        let separator = given.cloned().unwrap_or(of_export);
        return Format { layout: Layout::Anki(export), separator, start, ..said };
    }
    let separator_of_name = document.separator_of_its_name();
    if strings::is_in_brackets(text) || separator_of_name.is_none() && strings::is_bare_list(text) {
        return Format { layout: Layout::Strings, ..said };
    }
    if given.is_none_or(|given| *given == Separator::Cells('|')) && has_markdown_table(text) {
        let (layout, separator) = (Layout::Markdown, Separator::Bars);
        let removes_bold = !settings.has(&Setting::RemoveBold(false));
        return Format { layout, separator, removes_bold, ..said };
    }

    let (declared, start) = sheet::declared_separator(text).unzip();
    let given = given.cloned().or(declared);
    let format =
        Format { is_spreadsheet: separator_of_name.is_some(), start: start.unwrap_or(0), ..said };
    let of_rows = |has_header| match (&given, separator_of_name) {
        (Some(given), _) => given.clone(),
        (None, Some(character)) => sheet::of_spreadsheet(text, &format, character),
        (None, None) => sheet::of_text_file(text, &format, has_header),
    };
    match header::find(text, &format, given.as_ref()) {
        Some(header) if format.first_row == FirstRow::Puzzle => {
            Format { separator: header.separator.unwrap_or_else(|| of_rows(false)), ..format }
        }
        Some(header)
            if format.first_row == FirstRow::Unsaid && header.is_doubtful(text, &format) =>
        {
            Format { separator: of_rows(false), doubtful_header: Some(header.offset), ..format }
        }
        Some(header) => Format {
            // Under the one-word header `phrase`, still read rows as spreadsheet cells, so that
            // their quotes are removed.
            separator: header.separator.unwrap_or_else(|| match of_rows(true) {
                Separator::None if given.is_none() => Separator::Cells('\t'),
                separator => separator,
            }),
            parts: format.parts.max(header.width),
            first_row: FirstRow::Names(header.offset),
            ..format
        },
        None => Format { separator: of_rows(false), ..format },
    }
}

fn by_settings(settings: &Settings) -> Format {
    let mut format = Format { parts: 2, ..Format::default() };
    for setting in settings.iter().cloned() {
        match setting {
            Setting::Separator(separator) => format.separator = separator,
            Setting::Headings(true) => format.first_row = FirstRow::Headings,
            Setting::Headings(false) => format.first_row = FirstRow::Puzzle,
            Setting::Column(role, column) => {
                format.chosen.push((role, column));
                format.parts =
                    format.parts.max(column.map_or(0, |column| column.saturating_add(1)));
            }
            Setting::Width(width) => format.parts = format.parts.max(width),
            Setting::ByColumn => {
                (format.is_by_column, format.first_row) = (true, FirstRow::Headings);
            }
            Setting::RemoveBullets(is_removed) => format.removes_bullets = is_removed,
            Setting::RemoveBold(is_removed) => format.removes_bold = is_removed,
            Setting::FillDown(fills_down) => format.fills_down = fills_down,
            Setting::CategoryLines(shape) => format.category_lines.push(shape),
            // These settings do not affect how a line is split, and are applied elsewhere.
            Setting::AllowDashes
            | Setting::LeaveOutFaulty
            | Setting::LeaveOut(_)
            | Setting::AsTyped
            | Setting::RowsAsTyped => {}
        }
    }
    format
}

fn has_markdown_table(text: &str) -> bool {
    let below = Lines::new(text).skip(1);
    text.contains('|')
        && Lines::new(text)
            .zip(below)
            .any(|(line, next)| is_ruling(next.text) && line.text.contains('|'))
}
