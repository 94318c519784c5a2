//! What passes, but may not be as it was meant.

use crate::bank::guess::may_be_title;
use crate::bank::model::characters::is_blank;
use crate::bank::model::{
    Basis, Document, Entry, FirstRow, Layout, Reading, Recipe, Remark, Separator, Setting, Sheet,
    Why,
};
use crate::bank::split::lines::{Lines, SourceLine};
use crate::bank::split::{cells, line_end, marker};

/// Few sayings have as many commas.
const MIN_WORDS_IN_A_ROW: usize = 6;

/// These and all earlier remarks, by their kind and then in file order.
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
        remarks.extend(of_markers(entries, recipe));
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
    remarks.sort_by_key(|remark| (remark.why, remark.offset));
    remarks
}

fn of_entry(entry: &Entry) -> Option<Why> {
    let text = entry.phrase.text();
    if entry.row.cells.iter().any(|cell| !cell.is_quoted && cell.field.text() == "\"")
        && entry.row.width > 1
    {
        return Some(Why::Ditto);
    }
    if text.starts_with('?') && text.trim_matches(['?', ' ']).is_empty() {
        return Some(Why::QuestionMarks);
    }
    text.chars().all(is_blank).then_some(Why::NothingVisible)
}

/// The rows that lack what most have, or have what most lack.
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
    let why = |entry: &Entry| match (&entry.clue, recipe.columns[entry.table].roles.clue) {
        _ if recipe.settings.has(&Setting::ByColumn) => None,
        (None, Some(_)) if separator.counts_cells() && has_other_separator(entry) => {
            Some(Why::OtherSeparator)
        }
        _ if most_are_split && entry.row.width == 1 && entry.clue.is_none() => Some(Why::Unsplit),
        (None, _) if most_have_clues => Some(Why::NoClue),
        (Some(_), _) if is_by_tabs_alone && !most_are_split => Some(Why::StrayTab),
        _ => None,
    };
    let uncategorised =
        entries.iter().filter(|entry| most_have_categories && entry.category.is_none());
    let odd = entries.iter().filter_map(|entry| Some(why(entry)?.at(entry.row.start())));
    odd.chain(uncategorised.map(|entry| Why::NoCategory.at(entry.row.start()))).collect()
}

/// `Top dog;Boss` under `phrase,clue`.
fn has_other_separator(entry: &Entry) -> bool {
    let splits =
        |other| cells::row(entry.phrase.text(), 0, other).0.is_ok_and(|row| row.cells.len() > 1);
    entry.row.cells.iter().all(|cell| !cell.is_quoted)
        && [Separator::Cells(';'), Separator::Cells('|'), Separator::Tight(',')].iter().any(splits)
}

/// Where most phrases have kept a bullet or a number.
fn of_markers(entries: &[Entry], recipe: &Recipe) -> Vec<Remark> {
    let is_marked = |entry: &&Entry| marker::split(entry.phrase.text()).is_some();
    let count = entries.iter().filter(is_marked).count();
    let (why, is_told) = match recipe.dialect.first_row {
        FirstRow::Puzzle
            if count < entries.len() && count >= 3 && count * 4 >= entries.len() * 3 =>
        {
            (Why::Unmarked, false)
        }
        FirstRow::Names | FirstRow::Headings if count > 0 => (Why::StillMarked, true),
        _ => return Vec::new(),
    };
    let told = entries.iter().filter(|entry| is_marked(entry) == is_told);
    told.map(|entry| why.at(entry.phrase.start())).collect()
}

fn of_first_row(document: &Document, entries: &[Entry], recipe: &Recipe) -> Option<Remark> {
    let (first, below) = entries.split_first()?;
    let (text, start) = (first.phrase.text(), first.row.start());
    let parts = first.row.cells.len().max(text.split([',', ';']).count());
    if below.is_empty() && recipe.dialect.first_row == FirstRow::Puzzle {
        let tight =
            text.split([',', ';']).skip(1).filter(|part| part.starts_with(char::is_alphabetic));
        return (parts >= MIN_WORDS_IN_A_ROW || tight.count() > 1)
            .then(|| Why::MaybeSeveral.at(start));
    }
    let is_open = !recipe.settings.decides(&Setting::Headings(true));
    (is_open && may_be_title(document, first, below)).then(|| Why::MaybeTitle.at(start))
}

fn of_comment(text: &str, line: SourceLine, recipe: &Recipe) -> Option<Why> {
    if Setting::parse(line.text).is_some() {
        return Some(Why::LateSetting);
    }
    if Setting::is_like(line.text) {
        return Some(Why::NoSetting);
    }
    // A row may well start as a comment does: `# of days in a week,Seven`.
    let roles = recipe.columns.first()?.roles;
    let is_whole_line = text[..line.start].ends_with('\n') && line.end == line_end(text, line.end);
    let row =
        is_whole_line.then(|| recipe.dialect.splitter.row(&text[..line.end], line).0.ok())??;
    let is_row = row.cells.len() > 1
        && row.cell(roles.phrase).is_some()
        && roles.clue.is_none_or(|clue| row.cell(clue).is_some());
    is_row.then_some(Why::RowLikeComment)
}
