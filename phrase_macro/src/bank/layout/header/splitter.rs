//! How the rows under a header are split.

use std::ops::Range;

use crate::bank::model::Row;
use crate::bank::model::characters::spaced_dash;
use crate::bank::split::cells::{self, Separator};
use crate::bank::split::lines::{SourceLine, Split};
use crate::bank::split::skip;

/// No header with a separator of its own names more columns.
const MAX_COLUMNS: usize = 100;

pub enum Splitter {
    Cells(Separator),
    /// Any other separator, with its spaces. Quotes mean nothing, except that a spreadsheet puts
    /// them around a whole line.
    Signs {
        signs: String,
        is_in_quotes: bool,
    },
}

impl Splitter {
    pub fn separator(&self) -> String {
        match self {
            Self::Cells(separator) => separator.sign().into(),
            Self::Signs { signs, .. } => signs.clone(),
        }
    }

    pub fn row<'a>(&self, text: &'a str, line: SourceLine<'a>) -> Split<'a> {
        self.row_of(MAX_COLUMNS, text, line)
    }

    pub fn cell_count(&self, text: &str, line: SourceLine) -> usize {
        self.row(text, line).0.map_or(0, |row| row.cells.len())
    }

    /// With signs, the last of the `width` columns takes the rest of the line.
    pub fn row_of<'a>(&self, width: usize, text: &'a str, line: SourceLine<'a>) -> Split<'a> {
        let (signs, is_in_quotes) = match self {
            Self::Cells(separator) => return cells::row(text, line.start, *separator),
            Self::Signs { signs, is_in_quotes } => (signs, *is_in_quotes),
        };
        let mut whole = line.field();
        if is_in_quotes
            && let (Ok(row), _) = cells::row(&text[..line.end], line.start, Separator::Any('\t'))
            && let [only] = &row.cells[..]
        {
            whole = only.field.clone();
        }
        let (mut fields, mut at) = (Vec::new(), 0);
        while fields.len() + 1 < width
            && let Some(found) = find(&whole.text()[at..], signs)
        {
            fields.push(whole.slice(at..at + found.start).trim());
            at = skip(whole.text(), at + found.end, char::is_whitespace);
        }
        fields.push(whole.slice(at..whole.text().len()));
        (Ok(Row::of(fields)), line.end)
    }
}

/// Where the signs stand. Next to an empty cell they have lost a space, and word processors turn
/// some dashes into others.
fn find(text: &str, signs: &str) -> Option<Range<usize>> {
    if signs.starts_with(' ') && text.starts_with(signs.trim_start()) {
        return Some(0..signs.trim_start().len());
    }
    (text.find(signs).map(|start| start..start + signs.len()))
        .or_else(|| spaced_dash(signs).and_then(|_| spaced_dash(text)))
        .or_else(|| Some(text.strip_suffix(signs.trim_end())?.len()..text.len()))
}
