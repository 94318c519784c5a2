//! Finds what passes, but may not be as it was meant.

use super::near_misses;
use crate::bank::guess::may_be_title;
use crate::bank::model::characters::is_blank;
use crate::bank::model::{
    Basis, Document, Entry, FirstRow, Layout, Reading, Recipe, Remark, RemarkKind, Separator,
    Setting, Sheet,
};
use crate::bank::split::lines::{Lines, SourceLine};
use crate::bank::split::{cells, line_end};

/// Few sayings have this many parts between commas.
const MIN_WORDS_IN_A_ROW: usize = 6;

/// Adds its remarks to those of the earlier stages, and sorts them by kind and then by place.
pub fn remarks(
    document: &Document,
    sheet: &Sheet,
    reading: &Reading,
    recipe: &Recipe,
) -> Vec<Remark> {
    let entries = &reading.entries;
    let mut remarks = [&sheet.remarks[..], &reading.remarks].concat();
    remarks
        .extend(entries.iter().filter_map(|entry| Some(of_entry(entry)?.at(entry.phrase.start()))));
    if !matches!(recipe.dialect.layout, Layout::Declaration | Layout::Typed) {
        remarks.extend(odd_ones_out(entries, recipe));
        remarks.extend(near_misses::find(document, entries, recipe));
        remarks.extend(of_first_row(document, entries, recipe));
    }
    if recipe.dialect.layout != Layout::Declaration
        && ['#', '/'].iter().any(|&sign| document.text.contains(sign))
    {
        let comments = Lines::new(&document.text).comments();
        remarks.extend(
            comments.filter_map(|line| {
                Some(of_comment(&document.text, line, recipe)?.at(line.content))
            }),
        );
    }
    remarks.sort_by_key(|remark| (remark.kind, remark.offset));
    remarks
}

fn of_entry(entry: &Entry) -> Option<RemarkKind> {
    let text = entry.phrase.text();
    if entry.row.cells.iter().any(|cell| !cell.is_quoted && cell.field.text() == "\"")
        && entry.row.width > 1
    {
        return Some(RemarkKind::Ditto);
    }
    if text.starts_with('?') && text.trim_matches(['?', ' ']).is_empty() {
        return Some(RemarkKind::QuestionMarks);
    }
    text.chars().all(is_blank).then_some(RemarkKind::NothingVisible)
}

/// Finds the rows that lack what most have, or have what most lack.
fn odd_ones_out(entries: &[Entry], recipe: &Recipe) -> Vec<Remark> {
    let most = |has: fn(&Entry) -> bool| {
        entries.iter().filter(|entry| has(entry)).count() * 2 > entries.len()
    };
    let [most_are_split, most_have_clues, most_have_categories] = [
        most(|entry| entry.row.width > 1),
        most(|entry| entry.clue.is_some()),
        most(|entry| entry.category.is_some()),
    ];
    let separator = &recipe.dialect.splitter.separator;
    let is_by_tabs_alone = *separator == Separator::Cells('\t')
        && recipe.dialect.layout == Layout::Lines
        && recipe.dialect.basis != Basis::Evident
        && recipe.dialect.first_row == FirstRow::Puzzle;
    let kind = |entry: &Entry| match (&entry.clue, recipe.columns[entry.table].roles.clue) {
        _ if recipe.settings.has(&Setting::ByColumn) => None,
        (None, Some(_)) if separator.counts_cells() && has_other_separator(entry) => {
            Some(RemarkKind::OtherSeparator)
        }
        _ if most_are_split && entry.row.width == 1 && entry.clue.is_none() => {
            Some(RemarkKind::Unsplit)
        }
        (None, _) if most_have_clues => Some(RemarkKind::NoClue),
        (Some(_), _) if is_by_tabs_alone && !most_are_split => Some(RemarkKind::StrayTab),
        _ => None,
    };
    // Merged cells stand before the phrases, and leave most rows empty.
    let may_be_merged = |entry: &Entry| {
        let columns = recipe.columns[entry.table];
        columns.are_guessed
            && columns.roles.category.is_some_and(|column| column < columns.roles.phrase)
    };
    let uncategorised = entries
        .iter()
        .filter(|entry| entry.category.is_none() && (most_have_categories || may_be_merged(entry)));
    let odd = entries.iter().filter_map(|entry| Some(kind(entry)?.at(entry.row.start())));
    odd.chain(uncategorised.map(|entry| RemarkKind::NoCategory.at(entry.row.start()))).collect()
}

/// Whether the row is like `Top dog;Boss` under `phrase,clue`.
fn has_other_separator(entry: &Entry) -> bool {
    let splits =
        |other| cells::row(entry.phrase.text(), 0, other).0.is_ok_and(|row| row.cells.len() > 1);
    entry.row.cells.iter().all(|cell| !cell.is_quoted)
        && [Separator::Cells(';'), Separator::Cells('|'), Separator::Tight(',')].iter().any(splits)
}

fn of_first_row(document: &Document, entries: &[Entry], recipe: &Recipe) -> Option<Remark> {
    let (first, below) = entries.split_first()?;
    let (text, start) = (first.phrase.text(), first.row.start());
    let parts = first.row.cells.len().max(text.split([',', ';']).count());
    if below.is_empty() && recipe.dialect.first_row == FirstRow::Puzzle {
        let tight =
            text.split([',', ';']).skip(1).filter(|part| part.starts_with(char::is_alphabetic));
        return (parts >= MIN_WORDS_IN_A_ROW || tight.count() > 1)
            .then(|| RemarkKind::MaybeSeveral.at(start));
    }
    let is_open = !recipe.settings.decides(&Setting::Headings(true));
    (is_open && may_be_title(document, first, below)).then(|| RemarkKind::MaybeTitle.at(start))
}

fn of_comment(text: &str, line: SourceLine, recipe: &Recipe) -> Option<RemarkKind> {
    if Setting::parse(line.text).is_some() {
        return Some(RemarkKind::LateSetting);
    }
    if Setting::is_like(line.text) {
        return Some(RemarkKind::NoSetting);
    }
    // A row may well start as a comment does: `# of days in a week,Seven`.
    let roles = recipe.columns.first()?.roles;
    let is_whole_line = text[..line.start].ends_with('\n') && line.end == line_end(text, line.end);
    let row =
        is_whole_line.then(|| recipe.dialect.splitter.row(&text[..line.end], line).0.ok())??;
    let is_row = row.cells.len() > 1
        && row.cell(roles.phrase).is_some()
        && roles.clue.is_none_or(|clue| row.cell(clue).is_some());
    is_row.then_some(RemarkKind::RowLikeComment)
}
