//! Asks which columns hold the phrase, clue and category, where no header makes that clear.

use std::collections::HashSet;

use super::categories::has_blocks;
use super::{File, SAMPLE, is_half};
use crate::bank::format::names::{self, Named};
use crate::bank::model::{
    Doubt, Field, FirstRow, Layout, Question, Role, Roles, Row, Separator, Setting, Table,
};
use crate::bank::split::{bullet, unquoted};
use crate::rules::check_phrase;

/// With fewer rows, repeated values could be chance and do not suggest a category column.
const MIN_ROWS_FOR_A_CATEGORY: usize = 6;
const MIN_ROWS_FOR_A_WIDTH: usize = 3;
/// Only this many columns, from the left, are examined.
const MAX_COLUMNS: usize = 50;

/// Asks for the number of columns when most rows have more than expected. The extra cells would
/// otherwise join the last column or be errors.
pub fn width(file: &File) -> Option<Doubt> {
    let (format, table) = (file.format, &file.reading.tables[0]);
    let is_said = file.settings.iter().any(|setting| matches!(setting, Setting::Width(_)));
    if is_said
        || format.separator == Separator::Spaces(1)
        || matches!(format.first_row, FirstRow::Names(_))
        || file.rows.len() < MIN_ROWS_FOR_A_WIDTH
    {
        return None;
    }
    let allowed = if format.separator.counts_cells() { table.columns.width? } else { format.parts };
    let width_of = |row: &&Row| {
        let Some(last) = row.cells.last() else { return 0 };
        let is_the_rest = !format.separator.counts_cells() && last.column + 1 == allowed;
        last.column
            + if is_the_rest {
                unquoted::row(last.field.clone(), &format.separator, MAX_COLUMNS).width
            } else {
                1
            }
    };
    let mut widths: Vec<usize> = file.sample().iter().map(width_of).collect();
    widths.sort_unstable();
    let usual = widths[(widths.len() - 1) / 2];
    let is_usual = is_half(widths.iter().filter(|&&width| width == usual).count(), widths.len());
    let first =
        file.rows.iter().find(|row| is_usual && usual > allowed && width_of(row) > allowed)?;
    Some(Question::Width(allowed).at(first.start, [Setting::Width(usual)]))
}

pub fn roles(file: &File) -> Option<Doubt> {
    let tables = file.reading.tables.iter().filter(|_| !file.format.is_by_column);
    tables.filter(|table| !table.has_standard_header()).find_map(|table| of_table(file, table))
}

/// Whether to suggest `# each column is a category` too: the question is about a table of three or
/// more columns with no recognised header.
pub fn may_be_categories(file: &File, question: &Question) -> bool {
    let table = &file.reading.tables[0];
    matches!(question, Question::Columns | Question::PhraseColumn(..))
        && file.format.separator.counts_cells()
        && !matches!(file.format.layout, Layout::Anki(_))
        && table.header.as_ref().and_then(names::of).is_none()
        && columns_of(file, table).len() >= 3
}

fn of_table(file: &File, table: &Table) -> Option<Doubt> {
    let columns = columns_of(file, table);
    let exists = |index: &usize| columns.iter().any(|column| column.index == *index);
    let read = Roles { clue: table.columns.roles.clue.filter(exists), ..table.columns.roles };
    let named = table.header.as_ref().and_then(names::of);
    if columns.is_empty() || columns.len() == 1 && exists(&read.phrase) || file.has_cloze() {
        return None;
    }
    let is_open = |role| !file.format.chooses(role);
    let likely = likely_roles(file, table, &columns, named.as_ref());
    let has_rivals = match &named {
        Some(named) => {
            is_open(Role::Phrase) && named.phrases.len() > 1
                || is_open(Role::Clue) && named.clues.len() > 1
        }
        None => is_open(Role::Clue) && columns.len() > 2,
    };
    let differs = |role| is_open(role) && likely.column(role) != read.column(role);
    if !has_rivals && !Role::ALL.into_iter().any(differs) {
        return None;
    }

    let is_unplayable = !columns.iter().any(|column| {
        column.index == read.phrase
            && (column.is_playable() || column.is_numbers() || column.repeats().is_some())
    });
    let question = if differs(Role::Phrase) && is_unplayable && likely.category != Some(read.phrase)
    {
        Question::PhraseColumn(read.phrase, likely.phrase)
    } else {
        Question::Columns
    };
    // The line `# category: none` would drop the `##` headings too, so it is never offered.
    let is_offered =
        |&role: &Role| is_open(role) && (role != Role::Category || likely.category.is_some());
    let answer = Role::ALL
        .into_iter()
        .filter(is_offered)
        .map(|role| Setting::Column(role, likely.column(role)));
    Some(question.at(table.header.as_ref().unwrap_or(&table.rows[0]).start, answer))
}

/// Guesses the roles that no setting has given.
fn likely_roles(file: &File, table: &Table, columns: &[Column], named: Option<&Named>) -> Roles {
    let read = table.columns.roles;
    let is_open = |role| !file.format.chooses(role);
    let is_chosen =
        |index: usize| file.format.chosen.iter().any(|&(_, column)| column == Some(index));
    let mut free: Vec<&Column> = columns.iter().filter(|column| !is_chosen(column.index)).collect();

    let may_have_category = is_open(Role::Category)
        && named.is_none()
        && !matches!(file.format.layout, Layout::Anki(_));
    let category = read.category.or_else(|| may_have_category.then(|| category(columns, &free))?);
    free.retain(|column| Some(column.index) != category);

    let among = |indexes: &[usize]| -> Vec<&Column> {
        indexes
            .iter()
            .filter_map(|index| free.iter().copied().find(|column| column.index == *index))
            .collect()
    };
    let has_standard_name = table.header.as_ref().is_some_and(|header| header.has("phrase"));
    let phrases = named.map_or_else(Vec::new, |named| among(&named.phrases));
    let playable = phrases.iter().chain(&free).find(|column| column.is_playable());
    let phrase = playable
        .filter(|_| is_open(Role::Phrase) && !has_standard_name)
        .map_or(read.phrase, |column| column.index);

    let heading = |column: &Column| {
        table.header.as_ref().and_then(|header| header.field(column.index)).map_or("", Field::text)
    };
    let is_left_out = |column: &Column| names::is_left_out(heading(column));
    let mut clues = match named {
        Some(named) if has_standard_name || !named.clues.is_empty() => {
            among(&[&named.clues[..], &[read.phrase], read.clue.as_slice()].concat())
        }
        Some(_) => free
            .iter()
            .copied()
            .filter(|column| !is_left_out(column) && !column.is_numbers())
            .collect(),
        None => free.clone(),
    };
    // A column of numbers left of the phrases only numbers the rows, so it cannot be the clue.
    clues
        .retain(|column| column.index != phrase && (column.index > phrase || !column.is_numbers()));
    clues.sort_by_key(|column| named.is_none() && !names::may_be_the_clue(heading(column)));
    let best =
        clues.iter().find(|column| column.is_filled() && !column.is_numbers()).or(clues.first());
    let clue = if is_open(Role::Clue) { best.map(|column| column.index) } else { read.clue };
    Roles { phrase, clue, category: category.filter(|&index| index != phrase) }
}

/// Guesses the category column: a first column of merged cells, or a column with few distinct
/// values. Of just two text columns, only the first can be the category.
fn category(all: &[Column], free: &[&Column]) -> Option<usize> {
    let has_text = !all.iter().all(Column::is_numbers);
    let texts: Vec<&Column> =
        all.iter().filter(|column| !(has_text && column.is_numbers())).collect();
    let found = match texts[..] {
        [first, second, ..]
            if !first.is_filled()
                && second.is_filled()
                && first.values().count() > 1
                && has_blocks(&first.cells()) =>
        {
            Some(first)
        }
        [first, second] => Some(first).filter(|_| {
            first.repeats().is_some() && second.repeats().is_none() && second.is_filled()
        }),
        [_, _, _, ..] => texts
            .into_iter()
            .filter(|column| column.repeats().is_some())
            .min_by_key(|column| column.repeats()),
        _ => None,
    };
    found
        .map(|column| column.index)
        .filter(|&index| free.iter().any(|column| column.index == index))
}

/// Gives the columns that are in use in the first rows.
fn columns_of(file: &File, table: &Table) -> Vec<Column> {
    let rows = &table.rows[..table.rows.len().min(SAMPLE)];
    let is_of_a_card = |index: &usize| !matches!(&file.format.layout, Layout::Anki(export) if export.other_columns.contains(index));
    let text = |row: &Row, index| row.field(index).map_or("", Field::text).to_owned();
    let column = |index| Column { index, cells: rows.iter().map(|row| text(row, index)).collect() };
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let width = width.min(table.columns.width.unwrap_or(width)).min(MAX_COLUMNS);
    (0..width)
        .filter(is_of_a_card)
        .map(column)
        .filter(|column| column.values().next().is_some())
        .collect()
}

struct Column {
    index: usize,
    /// The column's text in each row, including empty cells.
    cells: Vec<String>,
}

impl Column {
    fn cells(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).collect()
    }

    fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn is_filled(&self) -> bool {
        self.values().count() * 2 > self.cells.len()
    }

    fn is_playable(&self) -> bool {
        let fitting =
            self.values().filter(|value| check_phrase(value).first_over_the_limit.is_none());
        is_half(fitting.count(), self.cells.len()) && !self.is_numbers()
    }

    /// Whether at least 90% of the values are numbers, dates, bullets, labels such as `v001`, or
    /// e-mail addresses.
    fn is_numbers(&self) -> bool {
        let is_number = |value: &&str| {
            let stem = value.trim_end_matches(|character: char| !character.is_alphabetic());
            value[stem.len()..].contains(char::is_numeric)
                && !stem.contains(' ')
                && !value[stem.len()..].starts_with(' ')
                || value.contains('@') && value.contains('.') && !value.contains(' ')
                // Word saves a nested bullet as `o`, and one that the encoding lacks as `?`.
                || ["o", "?"].contains(value)
                || bullet::split(value).is_some_and(|(_, rest)| rest.is_empty())
        };
        self.values().filter(is_number).count() * 10 >= self.values().count() * 9
    }

    /// Gives the number of distinct values, if they are few enough to be categories.
    fn repeats(&self) -> Option<usize> {
        let different = self.values().collect::<HashSet<_>>().len();
        let is_telling = self.cells.len() >= MIN_ROWS_FOR_A_CATEGORY && self.is_filled();
        (is_telling && different <= self.cells.len() / 3).then_some(different)
    }
}
