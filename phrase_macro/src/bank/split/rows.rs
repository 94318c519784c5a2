//! Cuts a file into rows, one line after the other, as a format says.

use super::lines::{Lines, SourceLine, Split};
use super::{anki, bullet, cells, heading, unquoted};
use crate::bank::model::{
    Fault, Field, FirstRow, Format, Layout, PADDING, Row, Separator, SyntaxFault, Unread,
};

pub enum Item<'a> {
    Category(Field<'a>),
    /// The line at this offset stands above the header.
    Title(usize),
    Row(Row<'a>),
    /// The row could not be split.
    Unread(Unread),
}

/// Iterates over a file's categories, titles and rows, skipping blank lines and comments.
pub struct Items<'a, 'f> {
    lines: Lines<'a>,
    format: &'f Format,
}

impl<'a, 'f> Items<'a, 'f> {
    pub fn new(text: &'a str, format: &'f Format) -> Self {
        let has_c_comments = format.has_c_comments();
        Self { lines: Lines { at: format.start, has_c_comments, ..Lines::new(text) }, format }
    }

    /// Gives the fault of a comment that is never closed, once the last item has been taken.
    pub fn open_comment(&self) -> Option<Fault> {
        self.lines.open_comment.map(|offset| SyntaxFault::OpenComment.at(offset))
    }

    fn item(&mut self, line: SourceLine<'a>) -> Option<Item<'a>> {
        let format = self.format;
        if format.layout != Layout::Typed
            && let Some(name) = heading::category(&line.field(), &format.category_lines)
        {
            return Some(Item::Category(name));
        }
        if format.separator != Separator::None && is_empty_row(line.text) {
            return None;
        }
        if matches!(format.first_row, FirstRow::Names(header) if line.content < header) {
            return Some(Item::Title(line.content));
        }
        let without_bullet = format.removes_bullets.then(|| bullet::without(line)).flatten();
        let (row, end) = split(self.lines.text, without_bullet.unwrap_or(line), format);
        self.lines.at = end;
        let lost_its_bullet = without_bullet.is_some();
        match row {
            Ok(row) if row.cells.is_empty() && format.layout != Layout::Markdown => None,
            Ok(row) => {
                let row = Row { start: line.content, line: line.text, lost_its_bullet, ..row };
                Some(Item::Row(tidy(row, format)))
            }
            Err(fault) => Some(Item::Unread(Unread { row: line.content..end, fault })),
        }
    }
}

impl<'a> Iterator for Items<'a, '_> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            let line = self.lines.next()?;
            if let Some(item) = self.item(line) {
                return Some(item);
            }
        }
    }
}

/// Turns one string of a quoted list into a category or a row.
pub fn of_string<'a>(string: Field<'a>, format: &Format) -> Item<'a> {
    if let Some(name) = heading::category(&string, &format.category_lines) {
        return Item::Category(name);
    }
    let start = string.start();
    Item::Row(tidy(Row { start, ..unquoted::row(string, &format.separator, format.parts) }, format))
}

/// Splits the row that starts on this line.
pub fn split<'a>(text: &'a str, line: SourceLine<'a>, format: &Format) -> Split<'a> {
    if let Separator::Cells(_) | Separator::Tight(_) = format.separator {
        return cells::row(text, line.start, &format.separator);
    }
    let unquoted = || {
        let row = cells::row(&text[..line.end], line.start, &Separator::Cells('\t')).0.ok()?;
        <[_; 1]>::try_from(row.cells).ok().map(|[only]| only.field)
    };
    let whole = format.is_spreadsheet.then(unquoted).flatten().unwrap_or_else(|| line.field());
    (Ok(unquoted::row(whole, &format.separator, format.parts)), line.end)
}

/// Whether the line is a spreadsheet's row with nothing in it, such as `,,`.
pub fn is_empty_row(line: &str) -> bool {
    line.trim_start_matches(PADDING).is_empty() && !line.contains("\"\"\"")
}

/// Removes bullets, Anki's markup and `**` from the cells, as the format requires.
fn tidy<'a>(mut row: Row<'a>, format: &Format) -> Row<'a> {
    // In `"1. cat"` or `| 1. cat |`, the bullet starts the first cell rather than the line.
    if format.removes_bullets
        && !row.lost_its_bullet
        && let Some(cell) = row.cells.first_mut()
        && let Some((_, rest)) = bullet::split(cell.field.text())
    {
        let length = cell.field.text().len();
        cell.field = cell.field.slice(length - rest.len()..length);
        row.lost_its_bullet = true;
    }
    for cell in &mut row.cells {
        if let Layout::Anki(export) = &format.layout {
            cell.field = anki::without_markup(cell, export);
        }
        if format.removes_bold {
            cell.field = cell.field.replace("**", "").trim();
        }
    }
    row.cells.retain(|cell| !cell.field.text().is_empty());
    row
}
