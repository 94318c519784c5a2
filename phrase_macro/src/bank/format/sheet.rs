//! Chooses the separator (tab, bar, semicolon or comma) when no header shows it.

use crate::bank::model::{FirstRow, Format, PADDING, Row, Separator};
use crate::bank::split::lines::Lines;
use crate::bank::split::rows::{Item, Items};

/// Gives the separators in the order to try them. Only in a `.csv` or `.tsv` may a space follow a
/// comma or semicolon. There the bar comes later, since it is more likely to be text in a cell.
pub fn separators(is_spreadsheet: bool) -> Vec<Separator> {
    let [tab, bar, semicolon, comma] = ['\t', '|', ';', ','].map(Separator::Cells);
    let [tight_semicolon, tight_comma] = [';', ','].map(Separator::Tight);
    if is_spreadsheet {
        vec![tab, tight_semicolon, tight_comma, bar, semicolon, comma]
    } else {
        vec![tab, bar, tight_semicolon, tight_comma]
    }
}

/// Makes a comma or semicolon split everywhere, even before a space.
pub fn with_any_spaces(separator: Separator) -> Separator {
    if let Separator::Tight(character) = separator {
        Separator::Cells(character)
    } else {
        separator
    }
}

/// Reads a first line such as `sep=;`, with which some programs tell Excel their separator. Gives
/// the offset of that line's end too.
pub fn declared_separator(text: &str) -> Option<(Separator, usize)> {
    let line = Lines::new(text).next()?;
    let whole = &text[line.content..line.end];
    let (key, rest) = whole.strip_prefix('"').unwrap_or(whole).split_at_checked("sep=".len())?;
    let character = rest.chars().next().filter(|character| ",;\t|".contains(*character))?;
    let is_alone = rest[1..].trim_matches(PADDING).is_empty();
    (key.eq_ignore_ascii_case("sep=") && is_alone)
        .then_some((Separator::Cells(character), line.end))
}

/// Gives the separator of a file other than a `.csv` or `.tsv`, or `Separator::None` for a list.
/// Unless the file has a header or a setting names a column, only a tab splits its lines.
pub fn of_text_file(text: &str, format: &Format, has_header: bool) -> Separator {
    let names_a_column =
        format.is_by_column || format.chosen.iter().any(|(_, column)| column.is_some());
    let serves = |format: &Format| {
        if names_a_column {
            rows(text, format).take(titles(format) + 1).flatten().any(|row| row.is_split())
        } else {
            (has_header || format.separator == Separator::Cells('\t')) && has_pairs(text, format)
        }
    };
    with_each_separator(text, format)
        .find(serves)
        .map(|format| format.separator)
        .unwrap_or_default()
}

/// Gives the separator of a `.csv` or `.tsv`. `own_separator`, which the extension implies, is the
/// fallback.
pub fn of_spreadsheet(text: &str, format: &Format, own_separator: char) -> Separator {
    let is_on_every_row = |format: &Format| {
        rows(text, format).skip(titles(format)).all(|row| row.is_some_and(|row| row.width > 1))
            && rows(text, format).nth(titles(format)).is_some()
    };
    // Where some rows lack their clue, a separator with a space after it is taken for punctuation.
    let is_on_first_split_row = || {
        let first_split = |format: Format| {
            let row = rows(text, &format).flatten().find(Row::is_split)?;
            Some((row.start, format.separator))
        };
        let tight = with_each_separator(text, format)
            .filter(|format| separators(false).contains(&format.separator));
        tight.filter_map(first_split).min_by_key(|&(start, _)| start).map(|(_, found)| found)
    };
    let found =
        with_each_separator(text, format).find(is_on_every_row).map(|format| format.separator);
    with_any_spaces(found.or_else(is_on_first_split_row).unwrap_or(Separator::Cells(own_separator)))
}

/// Gives the format with each of the separators that the text holds.
pub fn with_each_separator(text: &str, format: &Format) -> impl Iterator<Item = Format> {
    let is_there = |separator: &Separator| match *separator {
        Separator::Cells(character) | Separator::Tight(character) => text.contains(character),
        _ => false,
    };
    let present = separators(format.is_spreadsheet).into_iter().filter(is_there);
    present.map(|separator| Format { separator, ..format.clone() })
}

/// Whether there are two rows or more, and the separator splits each of them in two.
pub fn has_pairs(text: &str, format: &Format) -> bool {
    let is_pair = |row: Row| row.width > 1 && row.cells.iter().all(|cell| cell.column < 2);
    rows(text, format).skip(titles(format)).all(|row| row.is_some_and(is_pair))
        && rows(text, format).nth(1).is_some()
        && rows(text, format).flatten().any(|row| row.is_split())
}

/// Counts the first rows to skip: the line that `# first row: headings` drops may be a title
/// without a separator.
fn titles(format: &Format) -> usize {
    usize::from(format.first_row == FirstRow::Headings)
}

/// Gives each row, or `None` for one that cannot be split.
pub fn rows<'a>(text: &'a str, format: &Format) -> impl Iterator<Item = Option<Row<'a>>> {
    Items::new(text, format).filter_map(|item| match item {
        Item::Row(row) => Some(Some(row)),
        Item::Unread(_) => Some(None),
        Item::Category(_) | Item::Title(_) => None,
    })
}
