//! Asks about lines that may not be puzzles: code fences, dividers, and text around Markdown
//! tables.

use super::{File, MAX_TITLES, naming};
use crate::bank::model::{Doubt, Layout, Question, Row, Setting, is_padding};
use crate::bank::split::heading::is_ornament;
use crate::bank::split::lines::is_ruling;

/// Suggests leaving out a code fence copied from a chatbot or README, and the few lines outside it.
pub fn code_fence(file: &File) -> Option<Doubt> {
    let rows = &file.rows;
    let is_fence = |row: &&Row| is_code_fence(row.line);
    let (open, close) = (rows.iter().position(is_fence)?, rows.iter().rposition(is_fence)?);
    // Above a header, the opening fence is one of the titles.
    let is_opened_above = open == close && !file.reading.titles.is_empty();
    let is_opened_here = close > open + 1 && open <= MAX_TITLES;
    let is_around_all = (is_opened_above || is_opened_here) && rows.len() - close <= MAX_TITLES + 1;
    let is_outside =
        |index: usize| is_around_all && (index > close || is_opened_here && index < open);
    let left_out =
        rows.iter().enumerate().filter(|(index, row)| is_fence(row) || is_outside(*index));
    let left_out: Vec<&Row> = left_out.map(|(_, row)| *row).collect();
    Some(Question::Decoration.at(rows[open].start, naming(&left_out, Setting::LeaveOut)))
}

pub fn outside_the_tables(file: &File) -> Option<Doubt> {
    let outside: Vec<&Row> = file.reading.outside.iter().collect();
    Some(Question::OutsideTables.at(outside.first()?.start, naming(&outside, Setting::LeaveOut)))
}

pub fn rules(file: &File) -> Option<Doubt> {
    let is_drawn = |row: &&Row| {
        is_rule(row.line) || file.format.layout == Layout::Markdown && is_ruling(row.line)
    };
    let rules: Vec<&Row> = file.rows.iter().copied().filter(is_drawn).collect();
    Some(Question::Decoration.at(rules.first()?.start, naming(&rules, Setting::LeaveOut)))
}

/// Whether the line is a divider, such as `=====`.
pub fn is_rule(line: &str) -> bool {
    line.starts_with(is_ornament) && {
        let drawn = line.trim_end_matches(is_padding);
        drawn.len() >= 3 && drawn.chars().all(is_ornament)
    }
}

/// A fence is three backticks, which the name of a language may follow.
fn is_code_fence(line: &str) -> bool {
    let language = line.strip_prefix("```");
    language.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_alphanumeric()))
}
