//! Questions about list markup: whether to remove bullets and `**`, and whether lines without a
//! bullet are puzzles.

use super::{File, MAX_TITLES, is_half, naming, table};
use crate::bank::model::{Doubt, Layout, Question, Row, Separator, Setting};
use crate::bank::split::bullet;
use crate::rules::is_dash;

/// The fewest marked lines that count as a pattern rather than chance.
const MIN_LINES: usize = 3;

pub fn bullets(file: &File) -> Option<Doubt> {
    if file.settings.decides(&Setting::RemoveBullets(true))
        || matches!(file.format.layout, Layout::Anki(_))
    {
        return None;
    }
    let marked: Vec<(&Row, Option<u64>)> = file
        .rows
        .iter()
        .filter_map(|row| Some((*row, bullet_of(row)?)))
        .map(|(row, Bullet(number))| (row, number))
        .collect();
    let (first, _) = marked.first()?;
    let plain = file.rows.len() - marked.len();
    // Dashes used as bullets fail the build anyway, so asking about them costs the author nothing.
    let are_faults =
        first.first_text().starts_with(is_dash) && !file.settings.has(&Setting::AllowDashes);
    let marks: Vec<bool> = file.rows.iter().map(|row| bullet_of(row).is_some()).collect();
    let is_framed = has_frame(&marks);
    let is_asked = if is_half(marked.len(), file.rows.len()) {
        marked.len() >= MIN_LINES || are_faults || is_framed && has_headings(&marks)
    } else {
        marked.len() >= MIN_LINES && is_framed
    };
    let numbers: Vec<u64> = marked.iter().filter_map(|&(_, number)| number).collect();
    let are_bullets =
        counts_up(&numbers) && (are_faults || is_framed || plain * 10 <= file.rows.len());
    is_asked.then(|| Question::Bullets.at(first.start, [Setting::RemoveBullets(are_bullets)]))
}

/// Holds the number of a bullet, if it has one.
struct Bullet(Option<u64>);

/// Finds the row's bullet. A bullet alone in its cell is ignored here: `columns.rs` treats it as a
/// column.
fn bullet_of(row: &Row) -> Option<Bullet> {
    let in_cell = bullet::split(row.first_text());
    let is_a_column = row.is_split() && in_cell.is_some_and(|(_, rest)| rest.is_empty());
    let (number, _) = in_cell.or_else(|| bullet::split(row.line)).filter(|_| !is_a_column)?;
    Some(Bullet(number))
}

/// Whether at least a third of the numbers count up or restart at 1. If not, they probably belong
/// to the phrases, as in the dates `1. Mai` and `3. Oktober`.
fn counts_up(numbers: &[u64]) -> bool {
    let is_step = |pair: &&[u64]| pair[1] == 1 || pair[1].checked_sub(1) == Some(pair[0]);
    numbers.windows(2).filter(is_step).count() * 3 >= numbers.len().saturating_sub(1)
}

/// Gives the range from the first line with a bullet to the last.
fn body(marks: &[bool]) -> std::ops::Range<usize> {
    let start = marks.iter().position(|&mark| mark).unwrap_or(0);
    start..marks.iter().rposition(|&mark| mark).map_or(0, |last| last + 1)
}

/// Whether each line with no bullet is a title, a closing line or a heading.
fn has_frame(marks: &[bool]) -> bool {
    let body = body(marks);
    body.start <= MAX_TITLES
        && marks.len() - body.end <= MAX_TITLES
        && (marks[body].iter().all(|&mark| mark) || has_headings(marks))
}

/// Whether the bullets stand in blocks, each below one line that has none.
fn has_headings(marks: &[bool]) -> bool {
    let body = body(marks);
    let inner = &marks[body.clone()];
    body.start > 0 && inner.contains(&false) && inner.windows(2).all(|pair| pair.contains(&true))
}

pub fn without_bullet(file: &File) -> Option<Doubt> {
    let marks: Vec<bool> = file.rows.iter().map(|row| row.lost_its_bullet).collect();
    if !marks.contains(&true) {
        return None;
    }
    let (body, has_headings) = (body(&marks), has_headings(&marks));
    let plain = (0..marks.len()).filter(|&index| !marks[index]);
    let (headings, others): (Vec<usize>, Vec<usize>) =
        plain.clone().partition(|index| has_headings && (body.start - 1..body.end).contains(index));
    let named = |indexes: Vec<usize>, setting| {
        naming(&indexes.into_iter().map(|index| file.rows[index]).collect::<Vec<_>>(), setting)
    };
    let answer =
        [named(headings, Setting::CategoryLines), named(others, Setting::LeaveOut)].concat();
    Some(Question::WithoutBullet.at(file.rows[plain.min()?].start, answer))
}

/// Asks about lines that start in bold. Chatbots write lists as `**phrase** - clue`, with any
/// separator or none.
pub fn bold(file: &File) -> Option<Doubt> {
    if file.format.removes_bold || file.settings.decides(&Setting::RemoveBold(true)) {
        return None;
    }
    let sample = file.sample();
    let is_bold =
        |row: &&Row| row.first_text().strip_prefix("**").is_some_and(|rest| rest.contains("**"));
    let bold: Vec<&Row> = sample.iter().copied().filter(is_bold).collect();
    if bold.len() < MIN_LINES || !is_half(bold.len(), sample.len()) {
        return None;
    }
    let is_open = !file.is_table() && file.settings.separator().is_none();
    let has_clues = is_open && is_half(table::count(&bold, &Separator::AfterBold), bold.len());
    let (question, answer) = if has_clues {
        (Question::Table(Separator::AfterBold), Setting::Separator(Separator::AfterBold))
    } else {
        (Question::Bold, Setting::RemoveBold(true))
    };
    Some(question.at(bold[0].start, [answer]))
}
