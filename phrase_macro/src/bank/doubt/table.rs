//! Asks whether lines that were read whole are really a phrase, a separator and a clue.

use super::{File, SAMPLE, is_half};
use crate::bank::format::{header, names, sheet};
use crate::bank::model::{
    Doubt, Field, FirstRow, Format, Layout, Question, Row, Separator, Setting,
};
use crate::bank::split::{cells, unquoted};
use crate::rules::check_phrase;

/// Separators that seldom occur in sentences. Longer ones come first: `-->` must be tried before
/// `->`.
const RARE: [&str; 16] =
    [">>", "///", "---", "<->", "-->", "->", "=>", "→", "⇒", "↔", "⟶", "➔", "##", "::", " = ", "="];
/// Separators that also occur in sentences, so more lines must have one before it raises a
/// question.
const COMMON: [&str; 7] = ["; ", "；", ": ", "：", ":", " / ", "/"];
const MIN_LINES_WITH_A_COMMON_SEPARATOR: usize = 10;
/// Only this many bytes of a line are searched, since each separator is tried on it.
const MAX_SEARCHED: usize = 2000;

/// Asks about a list whose every line a spreadsheet's separator would split in two.
pub fn pairs(file: &File) -> Option<Doubt> {
    if !file.may_be_split() {
        return None;
    }
    let has_pairs = |format: &Format| {
        let is_telling = |row: Row| {
            row.is_split() && !(format.separator == Separator::Tight(',') && is_in_numbers(&row))
        };
        sheet::has_pairs(file.text, format)
            && sheet::rows(file.text, format).flatten().any(is_telling)
    };
    let separator = sheet::with_each_separator(file.text, file.format).find(has_pairs)?.separator;
    let offset = file.rows[0].start;
    if separator == Separator::Tight(',') && file.rows.iter().all(|row| is_speech(row.line)) {
        let question = Question::Table(Separator::Cells(','));
        return Some(question.at(offset, [Setting::Separator(Separator::None)]));
    }
    let separator = simplest(separator, file);
    Some(Question::Table(separator.clone()).at(offset, [Setting::Separator(separator)]))
}

pub fn separator(file: &File) -> Option<Doubt> {
    let is_open = file.format.layout != Layout::Markdown
        && !file.has_cloze()
        && !matches!(file.format.first_row, FirstRow::Names(_))
        && file.settings.separator().is_none();
    if !is_open {
        return None;
    }
    let sample = file.sample();
    let whole: Vec<&Row> = sample.iter().copied().filter(|row| !row.is_split()).collect();
    let best = |candidates: Vec<Separator>, is_enough: &dyn Fn(usize, &Separator) -> bool| {
        // Skip the current separator. If a cell still contains it, the author quoted that cell on
        // purpose.
        let others = candidates
            .into_iter()
            .filter(|other| sheet::with_any_spaces(other.clone()) != file.format.separator);
        let counted = others.map(|separator| (count(&whole, &separator), separator));
        let enough =
            counted.filter(|(count, separator)| *count >= 2 && is_enough(*count, separator));
        enough.rev().max_by_key(|&(count, _)| count).map(|(_, separator)| separator)
    };
    let is_common_enough = |count: usize, separator: &Separator| {
        count * 4 >= sample.len() * 3
            && (sample.len() >= MIN_LINES_WITH_A_COMMON_SEPARATOR
                || cures_a_fault(file, &whole, separator))
    };
    let is_on_half = |count: usize, _: &Separator| is_half(count, sample.len());
    let has_tab = |row: &&Row| !row.is_split() && row.first_text().contains('\t');
    let separator = of_header(file)
        .or_else(|| best(vec![Separator::Cells('\t')], &is_on_half))
        .or_else(|| best(rare_separators(file), &is_on_half))
        .or_else(|| best(common_separators(file, &whole), &is_common_enough))
        .or_else(|| best(spaced_separators(file, &whole), &|count, _| count == sample.len()))
        .or_else(|| file.rows.iter().any(has_tab).then_some(Separator::Cells('\t')))
        .or_else(|| best(faulty_dash(file), &|_, _| whole.len() == sample.len()))
        .or_else(|| is_dictionary(&whole, sample.len()).then_some(Separator::Spaces(1)))
        .or_else(|| are_lined_up(file).then_some(Separator::Spaces(2)))?;

    let first = file.rows.iter().find(|row| !row.is_split() && split(row, &separator).is_some());
    let separator = simplest(separator, file);
    let offset = first.unwrap_or(&file.rows[0]).start;
    Some(Question::Table(separator.clone()).at(offset, [Setting::Separator(separator)]))
}

fn rare_separators(file: &File) -> Vec<Separator> {
    let dash = (!file.settings.has(&Setting::AllowDashes)).then(|| Separator::text(" - "));
    let of_sheets = [Separator::Tight(';'), Separator::Tight(',')];
    let first = [Separator::Cells('|')].into_iter();
    first
        .chain(RARE.map(Separator::text))
        .chain(dash)
        .chain(of_sheets)
        .chain([Separator::Spaces(2)])
        .collect()
}

fn common_separators(file: &File, rows: &[&Row]) -> Vec<Separator> {
    let bare_dash = (!file.settings.has(&Setting::AllowDashes)).then(|| Separator::text("-"));
    COMMON
        .map(Separator::text)
        .into_iter()
        .chain(spaced_separators(file, rows))
        .chain(bare_dash)
        .collect()
}

/// Gives the runs of punctuation that stand between two spaces in the first rows.
fn spaced_separators(file: &File, rows: &[&Row]) -> Vec<Separator> {
    let is_run = |word: &&str| !["", "&"].contains(word) && !word.contains(char::is_alphanumeric);
    let runs = rows.iter().take(3).flat_map(|row| searched(row).split(' ').filter(is_run).take(3));
    let allows_dashes = file.settings.has(&Setting::AllowDashes);
    runs.map(|run| Separator::Text(format!(" {run} ")))
        .filter(|separator| !(allows_dashes && separator.is_dash()))
        .filter(|separator| Setting::Separator(separator.clone()).can_be_copied())
        .collect()
}

/// Gives ` - ` as a candidate if dashes would fail the build anyway, since asking then costs the
/// author nothing.
fn faulty_dash(file: &File) -> Vec<Separator> {
    let builds = [Setting::AllowDashes, Setting::LeaveOutFaulty];
    let is_faulty = !builds.iter().any(|setting| file.settings.has(setting));
    Vec::from_iter(is_faulty.then(|| Separator::text(" - ")))
}

/// Finds the separator that would make a header of the first line, or of one below titles.
fn of_header(file: &File) -> Option<Separator> {
    let lines = file.rows.iter().take(header::MAX_TITLES + 1).take_while(|row| !row.is_split());
    lines.enumerate().find_map(|(index, row)| {
        let below = &file.rows[index + 1..file.rows.len().min(index + 100)];
        let of_sheets = ['\t', '|', ';', ','].map(Separator::Cells).into_iter();
        // `Question & Answer` is a phrase, not a header separated by `&`.
        let others = header::separators_between_words(searched(row))
            .filter(|separator| *separator != Separator::text(" & "));
        of_sheets.chain(others).find(|separator| {
            split(row, separator).is_some_and(|parts| names::of(&parts).is_some())
                && (index == 0 || is_half(count(below, separator), below.len().max(1)))
        })
    })
}

/// Whether splitting at the separator would fix some line, by moving its dash or excess length into
/// the clue.
fn cures_a_fault(file: &File, rows: &[&Row], separator: &Separator) -> bool {
    let is_faulty = |phrase: &str| {
        let broken = check_phrase(phrase);
        broken.first_over_the_limit.is_some()
            || broken.first_dash.is_some() && !file.settings.has(&Setting::AllowDashes)
    };
    let is_cured = |row: &&Row| {
        is_faulty(row.first_text())
            && split(row, separator).is_some_and(|parts| !is_faulty(parts.first_text()))
    };
    !separator.is_dash()
        && !file.settings.has(&Setting::LeaveOutFaulty)
        && rows.iter().any(is_cured)
}

/// Whether most lines are a word, its part of speech and its meaning: `abate (v.) to lessen`.
fn is_dictionary(rows: &[&Row], all: usize) -> bool {
    let is_entry = |row: &&&Row| {
        let mut words = searched(row).split(' ').skip(1);
        let label = words.next().unwrap_or("").trim_matches(['(', ')']);
        ["n.", "v.", "adj.", "adv."].contains(&label) && words.next().is_some()
    };
    let entries = rows.iter().filter(is_entry).count();
    entries >= 2 && is_half(entries, all)
}

/// Whether the rows have a phrase, a varying number of tabs, and a clue.
fn are_lined_up(file: &File) -> bool {
    let last_column = |row: &&Row| row.cells.get(1).map(|cell| cell.column);
    file.format.separator == Separator::Cells('\t')
        && file.format.chosen.is_empty()
        && file.rows.iter().all(|row| row.cells.len() <= 2 && row.cells[0].column == 0)
        && has_two_values(file.rows.iter().filter_map(last_column))
}

fn has_two_values(mut values: impl Iterator<Item = usize>) -> bool {
    values.next().is_some_and(|first| values.any(|other| other != first))
}

/// Gives the separator with the shortest name that splits the whole lines in the same way.
fn simplest(separator: Separator, file: &File) -> Separator {
    let rows: Vec<&Row> = file.sample().into_iter().filter(|row| !row.is_split()).collect();
    let parts = |separator: &Separator| -> Vec<_> {
        rows.iter().filter_map(|row| split(row, separator)).collect()
    };
    let widths = |separator: &Separator| -> Vec<_> {
        parts(separator).iter().map(|row| row.width).collect()
    };
    match separator {
        Separator::Tight(character)
            if file.rows.len() <= SAMPLE
                && widths(&separator) == widths(&Separator::Cells(character)) =>
        {
            Separator::Cells(character)
        }
        Separator::Cells('\t')
            if parts(&separator).iter().all(|row| row.cells.len() == 2)
                && has_two_values(parts(&separator).iter().map(|row| row.cells[1].column)) =>
        {
            Separator::Spaces(2)
        }
        _ => separator,
    }
}

/// Counts the rows whose first cell the separator would split.
pub fn count(rows: &[&Row], separator: &Separator) -> usize {
    rows.iter().filter_map(|row| split(row, separator)).count()
}

/// Splits the row's first cell, unless the separator is plainly punctuation there.
pub fn split<'r>(row: &'r Row, separator: &Separator) -> Option<Row<'r>> {
    let text = searched(row);
    let parts = match separator {
        Separator::Cells(character) | Separator::Tight(character) if !text.contains(*character) => {
            return None;
        }
        // A shortcut: few lines contain the separator, and this check saves three quarters of the
        // search time.
        Separator::Text(characters)
            if !separator.is_dash() && !text.contains(characters.trim()) =>
        {
            return None;
        }
        Separator::Cells(_) | Separator::Tight(_) => cells::row(text, 0, separator).0.ok()?,
        _ => unquoted::row(Field::new(text, 0..text.len()), separator, usize::MAX),
    };
    let is_punctuation = match separator {
        Separator::Text(characters) => {
            [":", "/", "-"].contains(&&**characters) && is_in_numbers(&parts)
        }
        Separator::Tight(_) => is_in_numbers(&parts) || is_speech(text),
        Separator::Spaces(_) => {
            !text.contains("   ") && !text.contains('\t') && is_in_sentences(&parts)
        }
        _ => false,
    };
    (parts.is_split() && !is_punctuation).then_some(parts)
}

/// Whether the row is split only inside numbers, as in `10:30`, `24/7` and `3,50`.
fn is_in_numbers(row: &Row) -> bool {
    row.texts().zip(row.texts().skip(1)).all(|(before, after)| {
        before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
    })
}

/// Whether the row is split only after sentences, where typists put two spaces.
fn is_in_sentences(row: &Row) -> bool {
    let ends_a_sentence = |text: &str| {
        text.trim_end_matches(['"', '”', '\'', '’', ')']).ends_with(['.', '!', '?', '…'])
    };
    row.texts().take(row.cells.len().saturating_sub(1)).all(ends_a_sentence)
}

/// Whether the line is like `"Hello", she said`.
fn is_speech(line: &str) -> bool {
    line.starts_with('"') && line.split_once("\", ").is_some_and(|(_, rest)| !rest.starts_with('"'))
}

fn searched<'r>(row: &'r Row) -> &'r str {
    let text = row.first_text();
    (0..=MAX_SEARCHED.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or(text)
}
