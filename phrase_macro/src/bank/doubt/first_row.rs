//! Asks whether the first rows are puzzles, or titles or column headings that were not recognised.

use super::categories::is_numbered;
use super::{File, MAX_TITLES, is_half, naming};
use crate::bank::format::names;
use crate::bank::model::{Doubt, FirstRow, Layout, Question, Row, Separator, Setting};
use crate::bank::split::lines::Lines;

/// Words that often head a column, but do not say whether it holds phrases or clues.
const LIKE_HEADINGS: &str = "name text source target key value item entry sentence quote author \
    saying movie film song artist book year country capital state city kanji kana hanzi pinyin \
    romaji reading lemma verb noun infinitive pos type tags foreign native timestamp";
/// How many rows the first row is compared with.
const SAMPLE: usize = 50;
/// If this many rows all have a clue, a line above them without one is probably a title.
const MANY_ROWS: usize = 10;

/// Asks about the lines of one cell above a table, and about the first line of a list.
pub fn titles(file: &File) -> Option<Doubt> {
    if !matches!(file.format.layout, Layout::Lines | Layout::Strings) {
        return None;
    }
    let header = file.reading.tables[0].header.as_ref();
    match (file.format.first_row, header) {
        (FirstRow::Unsaid, _) if file.is_table() => above_a_table(file),
        (FirstRow::Unsaid, _) => above_a_list(file),
        // The line that the setting leaves out is a title, and the headings follow it.
        (FirstRow::Headings, Some(title)) if !title.is_split() && file.rows[0].is_split() => {
            let is_above_headings = file.format.is_by_column || stands_out(&file.rows);
            is_above_headings.then(|| {
                Question::FirstRow.at(file.rows[0].start, naming(&[title], Setting::LeaveOut))
            })
        }
        _ => None,
    }
}

/// Asks about titles above Anki's `#separator:` or `#html:` line. An export is recognised only if
/// such lines come first.
pub fn above_anki(file: &File) -> Option<Doubt> {
    let is_ankis =
        |row: &&Row| ["#separator:", "#html:"].iter().any(|key| row.line.starts_with(key));
    let titles = file.rows.iter().take(MAX_TITLES + 1).position(is_ankis)?;
    let first = file.rows[..titles].first()?;
    Some(Question::FirstRow.at(first.start, naming(&file.rows[..titles], Setting::LeaveOut)))
        .filter(|_| file.format.first_row == FirstRow::Unsaid)
}

fn above_a_table(file: &File) -> Option<Doubt> {
    let count = file.rows.iter().position(|row| row.is_split()).filter(|&count| count > 0)?;
    let (lone, body) = file.rows.split_at(count);
    let last = lone[count - 1];
    let is_set_apart =
        file.has_gap(last, body[0]) && !body.get(1).is_some_and(|next| file.has_gap(body[0], next));
    let are_titles = count <= MAX_TITLES
        && (is_set_apart
            || is_like_a_title(last)
            || stands_out(body)
            || body[0].cells.len() > 2
            || body[0].line.starts_with("**") && !last.line.starts_with("**")
            || (body.len() >= MANY_ROWS || last.width > 1)
                && body.iter().all(|row| row.is_split()));
    let answer = match lone {
        _ if !are_titles => vec![Setting::Headings(false)],
        [_] if !stands_out(body) => vec![Setting::Headings(true)],
        _ => naming(lone, Setting::LeaveOut),
    };
    Some(Question::FirstRow.at(lone[0].start, answer))
}

fn above_a_list(file: &File) -> Option<Doubt> {
    let [first, second, others @ ..] = &file.rows[..] else { return None };
    if let Some(titles) = above_a_setting(file) {
        return Some(Question::FirstRow.at(first.start, naming(titles, Setting::LeaveOut)));
    }
    if !file.format.is_spreadsheet && names::is_known(first.first_text()) {
        // `Words` is likely a heading, and so is `Word` above `apple`, but not above `Apple`.
        let (name, next) = (first.first_text(), second.first_text());
        let is_heading = !names::is_known(next)
            && (name.ends_with('s') || has_capital(name) && !has_capital(next));
        return Some(Question::FirstRow.at(first.start, [Setting::Headings(is_heading)]));
    }
    let is_set_apart = others.len() >= 2
        && first.heading.is_none()
        && file.has_gap(first, second)
        && !file.has_gap(second, others[others.len() - 1]);
    let is_title = is_like_a_title(first) && !has_its_like(first, &file.rows[1..])
        || is_set_apart
        || file.format.is_spreadsheet && is_like_a_heading(first.first_text());
    is_title.then(|| Question::FirstRow.at(first.start, [Setting::Headings(true)]))
}

/// Gives the lines above a separator or column setting that is ignored because those lines were
/// read as phrases.
fn above_a_setting<'f, 'r, 'a>(file: &'f File<'r, 'a>) -> Option<&'f [&'r Row<'a>]> {
    let end = file.rows.get(MAX_TITLES).map_or(file.text.len(), |row| row.start);
    let is_idle = |line: &str| {
        Setting::parse(line).is_some_and(|setting| {
            matches!(setting, Setting::Separator(_) | Setting::Column(..))
                && !file.settings.decides(&setting)
        })
    };
    let setting = Lines::new(&file.text[..end]).comments().find(|line| is_idle(line.text))?;
    let titles = &file.rows[..file.rows.partition_point(|row| row.start < setting.start)];
    (titles.len() < file.rows.len()).then_some(titles)
}

/// Whether other rows resemble the first, so that it is not a title: `Level 42` above `Blink 182`,
/// for example.
fn has_its_like(first: &Row, below: &[&Row]) -> bool {
    let ends_in_a_number = |row: &Row| row.first_text().ends_with(char::is_numeric);
    below.iter().any(|row| is_like_a_title(row))
        || ends_in_a_number(first)
            && is_half(below.iter().filter(|row| ends_in_a_number(row)).count(), below.len())
}

fn is_like_a_title(row: &Row) -> bool {
    row.first_text().ends_with([':', '：']) || is_numbered(row.first_text())
}

pub fn headings(file: &File) -> Option<Doubt> {
    let is_open =
        file.format.first_row == FirstRow::Unsaid && file.reading.tables[0].header.is_none();
    let may_be_headings = file.rows[0].is_split() && !names::names_one_language(file.rows[0]);
    if !is_open || matches!(file.format.layout, Layout::Anki(_)) || !may_be_headings {
        return None;
    }
    let are_headings = stands_out(&file.rows);
    let is_asked = are_headings || names_in_first(&file.rows) > 0;
    is_asked.then(|| Question::FirstRow.at(file.rows[0].start, [Setting::Headings(are_headings)]))
}

/// Whether the first of the rows looks like headings for the others.
fn stands_out(rows: &[&Row]) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    let below = &below[..below.len().min(SAMPLE)];
    let differs = |column: usize, text: &str, is_so: fn(&str) -> bool| {
        let mut others = below.iter().filter_map(|row| row.field(column)).peekable();
        below.len() >= 3
            && is_so(text)
            && others.peek().is_some()
            && others.all(|other| !is_so(other.text()))
    };
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let cells = || first.cells.iter().map(|cell| (cell.column, cell.field.text()));
    is_half(names_in_first(rows), first.cells.len())
        || names_in_first(rows) > 0 && first.texts().all(has_capital)
        || first.texts().all(names::starts_a_language)
        || cells().all(|(column, text)| differs(column, text, has_capital))
        || cells().any(|(column, text)| differs(column, text, has_letters))
}

fn has_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Counts the cells of the first row that look like column headings. The `noun` of `cat,noun` does
/// not count if the next row has such a word in the same column.
fn names_in_first(rows: &[&Row]) -> usize {
    let is_name = |row: Option<&&Row>, column| {
        row.and_then(|row| row.field(column)).is_some_and(|cell| is_like_a_heading(cell.text()))
    };
    let columns = rows.iter().take(1).flat_map(|first| &first.cells).map(|cell| cell.column);
    columns.filter(|&column| is_name(rows.first(), column) && !is_name(rows.get(1), column)).count()
}

fn is_like_a_heading(text: &str) -> bool {
    let singular = text.strip_suffix('s').unwrap_or(text);
    names::is_known(text)
        || LIKE_HEADINGS
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(text) || word.eq_ignore_ascii_case(singular))
}

/// Asks about a row that looks like a header but was read as a puzzle, because few rows below it
/// have its separator.
pub fn header_below_titles(file: &File) -> Option<Doubt> {
    let offset = file
        .format
        .doubtful_header
        .filter(|_| file.settings.separator() != Some(&Separator::None))?;
    let above = file.rows.partition_point(|row| row.start < offset);
    let are_titles = above < file.rows.len() - above
        || file.rows.get(above).is_some_and(|row| row.line.contains(['|', '\t']));
    let is_a_list = file.format.separator == Separator::None && file.settings.separator().is_none();
    let answer = if !are_titles && is_a_list {
        Setting::Separator(Separator::None)
    } else {
        Setting::Headings(true)
    };
    Some(Question::HeaderBelowTitles.at(offset, [answer]))
}

/// Asks about a header that may as well be a puzzle: one word alone, or unknown words in Markdown.
pub fn bare_header(file: &File) -> Option<Doubt> {
    if file.settings.decides(&Setting::Headings(true)) || file.format.is_by_column {
        return None;
    }
    let mut headers = file.reading.tables.iter().filter_map(|table| table.header.as_ref());
    let header = match file.format.layout {
        Layout::Markdown => headers.find(|header| {
            !header.cells.is_empty() && !header.texts().any(names::is_known)
                || names::names_one_language(header)
        }),
        Layout::Lines if !file.format.is_spreadsheet => headers.find(|header| header.width == 1),
        _ => None,
    }?;
    let is_a_pair = names::names_one_language(header);
    Some(Question::FirstRow.at(header.start, [Setting::Headings(!is_a_pair)]))
}

/// With `# first row: headings`, asks whether a Markdown row above a later row of dashes is a
/// header too. Dashes below half the rows or more are taken as decoration.
pub fn later_header(file: &File) -> Option<Doubt> {
    if file.format.first_row != FirstRow::Headings {
        return None;
    }
    file.reading.tables.iter().find_map(|table| {
        let is_ruled = is_half(table.ruled_rows.len(), table.rows.len());
        let rows: Vec<&Row> = table.ruled_rows.iter().map(|&index| &table.rows[index]).collect();
        let first = rows.first().filter(|_| !is_ruled)?;
        Some(Question::LaterHeader.at(first.start, naming(&rows, Setting::LeaveOut)))
    })
}
