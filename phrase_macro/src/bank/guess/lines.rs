//! The dialect of a list or a table: its header, headings, markers, separator and titles.

use super::header::{self, Header};
use super::separator::{self, LineSample, SHEET_SIGNS};
use super::{frame, headings, leave_out, mark, names, titles};
use crate::bank::model::{
    Basis, Dialect, Document, FirstRow, PADDING, Part, RemarkKind, Separator, Setting, Settings,
};
use crate::bank::split::lines::SourceLine;
use crate::bank::split::{cells, marker};

pub fn dialect(document: &Document, mut lines: Vec<SourceLine>, settings: &Settings) -> Dialect {
    let is_empty_row = |line: &mut SourceLine| line.text.trim_start_matches(PADDING).is_empty();
    let mut empty_rows: Vec<SourceLine> = lines.extract_if(.., is_empty_row).collect();
    let declared = lines.first().and_then(|first| separator::declared(&document.text, first));
    let (declaration, lines) = lines.split_at(declared.iter().count());
    let file = File { document, lines, settings };

    let header = header::find(document, lines, settings.separator());
    let mut dialect =
        header.map_or_else(|| file.by_its_rows(declared), |header| file.under(&header));
    // Among the rows of a plain list or a sheet, a sign that separates nothing is a phrase.
    let separator = &dialect.splitter.separator;
    if !dialect.has_markers && (*separator == Separator::None || separator.counts_cells()) {
        let header = dialect.parts.iter().find(|(_, part)| **part == Part::Header);
        empty_rows.retain(|line| header.is_some_and(|(&offset, _)| line.start < offset));
    } else {
        empty_rows.retain(|line| !line.text.contains('"'));
    }
    mark(&mut dialect, &empty_rows, Part::Blank);
    leave_out(&mut dialect, declaration, RemarkKind::NamesTheSeparator);
    dialect
}

struct File<'f, 'a> {
    document: &'a Document,
    lines: &'f [SourceLine<'a>],
    settings: &'f Settings,
}

impl<'a> File<'_, 'a> {
    fn by_its_rows(&self, declared: Option<Separator>) -> Dialect {
        let dialect = self.without_header(self.settings.separator().cloned().or(declared));
        // Signs that only the rows gave away may split a header too.
        if let signs @ Separator::Signs(_) = &dialect.splitter.separator
            && let Some(header) = header::find(self.document, self.lines, Some(signs))
        {
            return Dialect { basis: dialect.basis, ..self.under(&header) };
        }
        dialect
    }

    fn under(&self, Header { lines_above, row, separator }: &Header) -> Dialect {
        let (above, below) = self.lines.split_at(*lines_above);
        if self.settings.has(&Setting::Headings(false)) {
            let are_titles = above.len() <= titles::MAX_ABOVE_A_HEADER;
            let (above, lines) = self.lines.split_at(if are_titles { above.len() } else { 0 });
            let mut dialect = File { lines, ..*self }.without_header(Some(separator.clone()));
            titles::leave_out_titles(&mut dialect, above);
            return dialect;
        }
        let mut dialect = Dialect { first_row: FirstRow::Names, ..Dialect::default() };
        dialect.splitter = separator::splitter(self.document, separator);
        (dialect.splitter.width, dialect.splitter.is_literal) = (Some(row.width), true);
        titles::above_header(&mut dialect, above, row);
        mark(&mut dialect, &below[..1], Part::Header);

        let is_of_a_sheet =
            matches!(separator, Separator::Cells(sign) if SHEET_SIGNS.contains(sign));
        let is_named_twice = is_of_a_sheet && row.names_phrase_and_clue();
        let body = &self.whole_rows(below)[1..];
        if !names::is_standard(row) {
            headings::mark(&mut dialect, &self.document.text, body);
        }
        // `phrase,clue` takes its rows as they are, and a column of numbers needs its numbers.
        let has_first =
            names::roles(row, |_| true, |_| true).is_some_and(|roles| roles.of(0).is_some());
        if has_first && !(is_named_twice && row.cells.len() == 2) {
            let body = remaining(&dialect, body);
            frame::find_markers(&mut dialect, &body);
        }
        if !names::is_standard(row) {
            headings::leave_out_dividers(&mut dialect, body);
        }
        let is_expected =
            || separator::of_sheet(self.document, self.lines).as_ref() == Some(separator);
        if names::is_standard(row) && (is_named_twice || is_expected()) {
            dialect.basis = Basis::Evident;
        }
        dialect
    }

    fn without_header(&self, given: Option<Separator>) -> Dialect {
        let (document, mut dialect) = (self.document, Dialect::default());
        let all = self.whole_rows(self.lines);
        headings::mark(&mut dialect, &document.text, &all);
        let mut rows = remaining(&dialect, &all);
        frame::find_markers(&mut dialect, &rows);
        rows = remaining(&dialect, &rows);
        let has_marker_column = rows.iter().all(|line| document.text[..line.start].ends_with('\t'));
        frame::find_bold(&mut dialect, &rows);
        rows.retain(|line| !dialect.parts.contains_key(&line.content));

        let sample = LineSample::new(document, &rows);
        let of_sheet = separator::of_sheet(document, &rows);
        let known = given.or(dialect.has_bold.then_some(Separator::Bold));
        let allows_dashes = self.settings.has(&Setting::AllowDashes);
        let count = |sample: &LineSample| sample.separator(of_sheet.as_ref(), allows_dashes);
        let below_title =
            || count(&LineSample::new(document, titles::below_lone_title(&document.text, &rows)?));
        let counted = known.is_none().then(|| count(&sample).or_else(below_title)).flatten();
        let is_counted = counted.is_some();
        let separator = known.or(counted).or(of_sheet).unwrap_or_default();
        // Columns count as in the file, where a marker before a tab has one of its own.
        dialect.has_markers &= !(has_marker_column && separator == Separator::Cells('\t'));
        dialect.splitter = separator::splitter(document, &separator);
        let is_list = sample.rows(&separator).all(|row| row.cells.len() < 2);
        if !separator.counts_cells() && !is_list {
            let widest = sample.rows(&separator).map(|row| row.width).max().unwrap_or(0);
            let chosen = self.settings.columns().filter_map(|(_, column)| Some(column? + 1));
            dialect.splitter.width = chosen
                .filter(|&width| width <= widest)
                .chain([sample.commonest(&separator).0])
                .max();
        }
        if is_counted {
            dialect.basis = Basis::MostLines;
        } else if separator == Separator::None || document.is_spreadsheet() {
            dialect.basis = Basis::Evident;
        }
        if is_list && self.settings.separator().is_none() && !sample.has_huge_line() {
            let of_header = || header::of_first_lines(document, &rows);
            dialect.likely_separator = sample
                .likely_separator()
                .or_else(|| separator::of_first_lines(document, &rows))
                .or_else(of_header)
                .or_else(|| separator::dash_of_two_lines(&document.text, &rows));
        }
        let names_a_third = self.settings.columns().any(|(_, column)| column > Some(1));
        dialect.may_close_gaps = separator == Separator::Cells('\t') && !names_a_third;
        titles::without_header(
            &mut dialect,
            document,
            self.settings,
            &all,
            (!is_list).then_some(&rows),
        );
        headings::leave_out_dividers(&mut dialect, &all);
        dialect
    }

    /// Leaves out the lines on which a quoted cell only goes on.
    fn whole_rows(&self, lines: &[SourceLine<'a>]) -> Vec<SourceLine<'a>> {
        let (text, mut end) = (self.document.text.as_str(), 0);
        let starts_row = |line: &&SourceLine| {
            let is_new = line.start >= end;
            if is_new && line.text.contains('"') {
                end = cells::separators(text, line.content, &SHEET_SIGNS).1;
            }
            is_new
        };
        lines.iter().filter(starts_row).copied().collect()
    }
}

/// Gives the lines that are still rows, without their markers.
fn remaining<'a>(dialect: &Dialect, lines: &[SourceLine<'a>]) -> Vec<SourceLine<'a>> {
    let rows = lines.iter().copied().filter(|line| !dialect.parts.contains_key(&line.content));
    if dialect.has_markers {
        rows.map(marker::without).filter(|line| !line.text.is_empty()).collect()
    } else {
        rows.collect()
    }
}
