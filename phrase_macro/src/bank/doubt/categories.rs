//! Questions about categories: lines that look like headings, and a column of merged cells.

use std::collections::{BTreeMap, HashSet};

use super::lines::is_rule;
use super::{File, naming};
use crate::bank::format::names;
use crate::bank::model::{Doubt, Field, Question, Role, Row, Setting, Shape, Table, is_padding};
use crate::bank::split::bullet;
use crate::bank::split::heading::{MAX_HEADING, is_ornament};

/// Asks whether lines such as `Animals:` are categories. It takes two in the same style, since a
/// single one could be a phrase.
pub fn headings(file: &File) -> Option<Doubt> {
    let format = file.format;
    let is_answered = !format.category_lines.is_empty()
        || format.is_by_column
        || format.chosen.contains(&(Role::Category, None))
        || file.reading.tables.iter().any(Table::has_standard_header);
    if is_answered {
        return None;
    }
    let rows = &file.rows;
    let mut by_style = BTreeMap::<Style, Vec<usize>>::new();
    for (index, row) in rows.iter().enumerate() {
        let style = style(row.line)
            .or_else(|| is_underlined(file, index).then_some(Style::Underlined))
            .or_else(|| is_in_capitals(file, index).then_some(Style::Capitals));
        if let Some(style) = style.filter(|_| may_be_heading(row)) {
            by_style.entry(style).or_default().push(index);
        }
    }
    // If another style marks the headings, lines such as `-----` are dividers and not underlines.
    if by_style.len() > 1
        && by_style.iter().any(|(style, lines)| *style != Style::Underlined && lines.len() > 1)
    {
        by_style.remove(&Style::Underlined);
    }
    by_style.retain(|style, indexes| {
        let has_rows = |&&index: &&usize| {
            index + 1 < rows.len() && indexes.binary_search(&(index + 1)).is_err()
        };
        // A phrase such as the film `[REC]` may be in brackets, so brackets mark headings only if
        // one of the first two rows has them.
        let is_telling = *style != Style::InBrackets || indexes[0] <= 1;
        is_telling
            && indexes.iter().filter(has_rows).count() >= 2
            && indexes.len() * 2 <= rows.len()
    });
    let mut indexes: Vec<usize> = by_style.into_values().flatten().collect();
    indexes.sort_unstable();
    let headings: Vec<&Row> = indexes.iter().map(|&index| rows[index]).collect();
    Some(Question::Categories.at(headings.first()?.start, shapes(rows, &headings)))
}

/// Gives `# category lines:` settings: patterns such as `[*]` if they match exactly the headings,
/// or else one setting for each heading.
fn shapes(rows: &[&Row], headings: &[&Row]) -> Vec<Setting> {
    const MAX_SHAPES: usize = 5;
    let mut shapes: Vec<Shape> = Vec::new();
    for shape in headings.iter().filter_map(|row| shape(row.line)) {
        if shapes.len() <= MAX_SHAPES && !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    let fitting = rows.iter().filter(|row| shapes.iter().any(|shape| shape.fits(row.line)));
    if fitting.map(|row| row.start).eq(headings.iter().map(|row| row.start)) {
        return shapes.into_iter().map(Setting::CategoryLines).collect();
    }
    naming(headings, Setting::CategoryLines)
}

fn shape(line: &str) -> Option<Shape> {
    let bare = line.trim_matches(is_padding);
    let written = match style(line)? {
        Style::Colon => format!("*{}", bare.chars().next_back()?),
        Style::InBrackets => "[*]".to_owned(),
        Style::Numbered(_) => format!("{} *", bare.split_once(' ')?.0),
        _ => {
            let ends: String =
                bare.chars().take_while(|&character| is_ornament(character)).take(3).collect();
            format!("{ends} * {ends}")
        }
    };
    Some(Shape::new(&written))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Colon,
    /// The line is like `=== FILMS ===` or `**Films**`.
    Banner,
    InBrackets,
    /// The line is like `Unit 1`, and this is its first word.
    Numbered(String),
    Underlined,
    Capitals,
}

fn style(line: &str) -> Option<Style> {
    let bare = line.trim_matches(is_padding);
    if bare.ends_with([':', '：']) {
        return Some(Style::Colon);
    }
    if bare.starts_with(is_ornament) {
        let inside = bare.trim_matches(is_ornament);
        let least = bare.chars().zip(bare.chars().rev());
        let least =
            least.take_while(|&(left, right)| is_ornament(left) && is_ornament(right)).count();
        // Not `__init__`, and not `**a** and **b**`.
        let is_banner =
            least > 2 || least == 2 && (inside.starts_with(' ') || !bare.starts_with('_'));
        return (is_banner && !inside.contains("**")).then_some(Style::Banner);
    }
    if bare.starts_with('[') {
        return (bare.find(']') == Some(bare.len() - 1)).then_some(Style::InBrackets);
    }
    is_numbered(bare)
        .then(|| Style::Numbered(bare.split(' ').take(1).map(str::to_lowercase).collect()))
}

/// Whether the line starts like `Week 5`.
pub fn is_numbered(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(word, rest)| {
        rest.starts_with(|first: char| first.is_ascii_digit()) && names::is_category(word)
    })
}

/// Whether the row starts a block, and has a line such as `-----` below it.
fn is_underlined(file: &File, index: usize) -> bool {
    let starts_block = |above: &&Row| is_rule(above.line) || file.has_gap(above, file.rows[index]);
    file.rows.get(index + 1).is_some_and(|next| is_rule(next.line))
        && file.rows[..index].last().is_none_or(starts_block)
}

/// Whether the row starts a block, and is in capitals while the next one is not.
fn is_in_capitals(file: &File, index: usize) -> bool {
    let (row, has_small_letter) =
        (file.rows[index], |row: &Row| row.line.contains(char::is_lowercase));
    !has_small_letter(row)
        && row.line.contains(char::is_uppercase)
        && file
            .rows
            .get(index + 1)
            .is_some_and(|next| has_small_letter(next) && !file.has_gap(row, next))
        && file.rows[..index].last().is_none_or(|above| file.has_gap(above, row))
}

/// A heading has words, and is one whole cell, whatever the separator turns out to be.
fn may_be_heading(row: &Row) -> bool {
    let bare = row.line.trim_matches(is_padding);
    bare.len() <= MAX_HEADING
        && bare.contains(char::is_alphanumeric)
        && !bare.contains(['\t', '|', ';', ','])
        && row.line.matches('"').count().is_multiple_of(2)
        && bullet::split(bare).is_none()
}

/// Asks whether an empty category cell repeats the one above. A spreadsheet exports merged cells
/// with their text in the first row only.
pub fn merged_cells(file: &File) -> Option<Doubt> {
    if file.settings.decides(&Setting::FillDown(true)) || file.format.is_by_column {
        return None;
    }
    file.reading.tables.iter().filter(|table| !table.has_standard_header()).find_map(|table| {
        let roles = table.columns.roles;
        let rows: Vec<&Row> =
            table.rows.iter().filter(|row| row.field(roles.phrase).is_some()).collect();
        let column = roles.category?;
        let names: Vec<&str> =
            rows.iter().map(|row| row.field(column).map_or("", Field::text)).collect();
        let gap = names.iter().position(|name| name.is_empty()).filter(|_| has_blocks(&names))?;
        // A category column left of the phrases is probably merged. To their right, it is more
        // often just incomplete.
        let is_merged = roles.category < Some(roles.phrase);
        Some(Question::EmptyCategories.at(rows[gap].start, [Setting::FillDown(is_merged)]))
    })
}

/// Whether a column is filled only at the top of each block.
pub fn has_blocks(names: &[&str]) -> bool {
    let (mut seen, gaps) = (HashSet::new(), names.iter().filter(|name| name.is_empty()).count());
    // A name may head several blocks, but only if empty cells are common and no name is on two rows
    // in succession. Otherwise every row was probably meant to have a name.
    let are_apart = gaps * 3 >= names.len()
        && names.windows(2).all(|pair| pair[0].is_empty() || pair[0] != pair[1]);
    names.first().is_some_and(|name| !name.is_empty())
        && gaps > 0
        && (are_apart || names.iter().filter(|name| !name.is_empty()).all(|name| seen.insert(name)))
}
