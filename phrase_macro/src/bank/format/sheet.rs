//! Which of a sheet's signs splits a file that has no header.

use crate::bank::model::{FirstRow, Format, PADDING, Row, Separator};
use crate::bank::split::lines::Lines;
use crate::bank::split::rows::{Item, Items};

/// Gives a sheet's signs, of which the first that serves is taken. Only in a `.csv` or `.tsv` may a
/// space follow a comma or a semicolon, and there a bar is likelier to stand inside a cell.
pub fn signs(is_spreadsheet: bool) -> Vec<Separator> {
    let [tab, bar, semicolon, comma] = ['\t', '|', ';', ','].map(Separator::Cells);
    let [tight_semicolon, tight_comma] = [';', ','].map(Separator::Tight);
    if is_spreadsheet {
        vec![tab, tight_semicolon, tight_comma, bar, semicolon, comma]
    } else {
        vec![tab, bar, tight_semicolon, tight_comma]
    }
}

/// Gives the same sign, but splitting whatever follows it.
pub fn with_any_spaces(separator: Separator) -> Separator {
    if let Separator::Tight(sign) = separator { Separator::Cells(sign) } else { separator }
}

/// Reads a first line such as `sep=;`, with which some programs tell Excel their separator. Gives
/// the offset of that line's end too.
pub fn declared_sign(text: &str) -> Option<(Separator, usize)> {
    let line = Lines::new(text).next()?;
    let whole = &text[line.content..line.end];
    let (key, rest) = whole.strip_prefix('"').unwrap_or(whole).split_at_checked("sep=".len())?;
    let sign = rest.chars().next().filter(|sign| ",;\t|".contains(*sign))?;
    let is_alone = rest[1..].trim_matches(PADDING).is_empty();
    (key.eq_ignore_ascii_case("sep=") && is_alone).then_some((Separator::Cells(sign), line.end))
}

/// Gives the sign that splits the rows, or none for a list.
pub fn sign(text: &str, format: &Format, sign_of_name: Option<char>) -> Separator {
    let with_each = || {
        let is_there = |separator: &Separator| matches!(separator, Separator::Cells(sign) | Separator::Tight(sign) if text.contains(*sign));
        let signs = signs(format.is_spreadsheet).into_iter().filter(is_there);
        signs.map(|separator| Format { separator, ..format.clone() })
    };
    // The line that `# first row: headings` leaves out may be a title, which has no sign.
    let titles = usize::from(format.first_row == FirstRow::Headings);
    let is_split = |row: &Option<Row>| row.as_ref().is_some_and(Row::is_split);
    let has_split_row = |format: &Format| rows(text, format).any(|row| is_split(&row));

    let Some(own_sign) = sign_of_name else {
        let names_a_column =
            format.is_by_column || format.chosen.iter().any(|(_, column)| column.is_some());
        let serves = |format: &Format| {
            if names_a_column {
                return rows(text, format).take(titles + 1).any(|row| is_split(&row));
            }
            let is_pair = |row: Row| row.width > 1 && row.cells.iter().all(|cell| cell.column < 2);
            rows(text, format).skip(titles).all(|row| row.is_some_and(is_pair))
                && rows(text, format).nth(1).is_some()
                && has_split_row(format)
        };
        return with_each().find(serves).map(|format| format.separator).unwrap_or_default();
    };
    let is_on_every_row = |format: &Format| {
        rows(text, format).skip(titles).all(|row| row.is_some_and(|row| row.width > 1))
            && rows(text, format).nth(titles).is_some()
    };
    // Where some rows lack their clue, a sign with a space after it is taken for punctuation.
    let is_on_first_split_row = || {
        let first_split = |format: Format| {
            let row = rows(text, &format).flatten().find(Row::is_split)?;
            Some((row.start, format.separator))
        };
        let tight = with_each().filter(|format| self::signs(false).contains(&format.separator));
        tight.filter_map(first_split).min_by_key(|&(start, _)| start).map(|(_, sign)| sign)
    };
    let found = with_each().find(is_on_every_row).map(|format| format.separator);
    with_any_spaces(found.or_else(is_on_first_split_row).unwrap_or(Separator::Cells(own_sign)))
}

/// Gives each row, or `None` for one that cannot be split.
fn rows<'a>(text: &'a str, format: &Format) -> impl Iterator<Item = Option<Row<'a>>> {
    Items::new(text, format).filter_map(|item| match item {
        Item::Row(row) => Some(Some(row)),
        Item::Unread(_) => Some(None),
        Item::Category(_) | Item::Title(_) => None,
    })
}
