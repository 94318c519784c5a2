//! Anki's "Notes in Plain Text", which describes itself in lines such as `#separator:tab`.

use std::ops::Range;

use crate::bank::model::{Columns, Document, Field, Roles, Row, Table};
use crate::bank::split::cells::{self, Separator};
use crate::bank::split::lines::{Lines, MAX_HEADING, Syntax};

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("pipe", '|'),
    ("colon", ':'),
    ("space", ' '),
];
/// What starts a new line or block in HTML, and so stands between words.
const BREAKS: [&str; 6] = ["br", "div", "p", "li", "td", "hr"];

struct Export<'a> {
    separator: char,
    is_html: bool,
    deck: Option<Field<'a>>,
    deck_column: Option<usize>,
    /// Those of the tags, the deck and the like.
    other_columns: Vec<usize>,
}

pub fn read(document: &Document) -> Option<Table<'_>> {
    let text = document.text.as_str();
    let mut export = Export {
        separator: '\t',
        is_html: true,
        deck: None,
        deck_column: None,
        other_columns: Vec::new(),
    };
    let mut lines = Lines::new(text, Syntax::Comments);
    let mut body = None;
    while let Some(line) = lines.next()
        && export.obey(&line.field()).is_some()
    {
        body = Some(line.end);
    }
    // A note's id is random signs, which may start as a comment of C does.
    let mut lines = Lines::new(text, Syntax::Bare);
    lines.at = body?;
    let mut table = lines.into_table(|line| {
        let (row, end) = cells::row(text, line.start, Separator::Any(export.separator));
        (row.map(|row| export.cleaned(row)), end)
    });
    table.rows.iter_mut().for_each(|row| row.heading.clone_from(&export.deck));

    let mut fields = (0..).filter(|column| !export.other_columns.contains(column));
    let roles = Roles { phrase: fields.next()?, clue: fields.next(), category: export.deck_column };
    table.columns = Columns::Fixed(roles);
    table.reading.notes.push(
        "This is Anki's export: the first two fields are the phrase and its clue.\n\
         Left out: any other fields, tags, formatting, pictures and sounds."
            .into(),
    );
    Some(table)
}

impl<'a> Export<'a> {
    /// None if the line is not one of those that describe the file.
    fn obey(&mut self, line: &Field<'a>) -> Option<()> {
        let (key, value) = line.text().strip_prefix('#')?.split_once(':')?;
        let (start, value) = (line.text().len() - value.len(), value.trim());
        match &*key.to_ascii_lowercase() {
            "separator" => {
                let named = SEPARATORS.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
                let sign = named.map(|&(_, sign)| sign).or_else(|| value.parse().ok());
                self.separator =
                    sign.filter(|&sign| sign.is_ascii() && sign != '"').unwrap_or('\t');
            }
            "html" => self.is_html = !value.eq_ignore_ascii_case("false"),
            "deck" if value.len() <= MAX_HEADING => {
                self.deck = Some(line.slice(start..line.text().len()).trim());
            }
            key @ ("deck column" | "tags column" | "notetype column" | "guid column") => {
                let column = value.parse::<u8>().ok()?.checked_sub(1)?.into();
                self.other_columns.push(column);
                self.deck_column =
                    if key == "deck column" { Some(column) } else { self.deck_column };
            }
            "columns" | "tags" | "notetype" | "if matches" => {}
            _ => return None,
        }
        Some(())
    }

    fn cleaned(&self, mut row: Row<'a>) -> Row<'a> {
        for cell in &mut row.cells {
            let (field, is_html) =
                (&cell.field, self.is_html && Some(cell.column) != self.deck_column);
            let mut end = 0;
            let edits = field.text().match_indices(['<', '&', '[']).filter_map(|(start, _)| {
                let edit = (start >= end).then(|| markup(field.text(), start, is_html))??;
                end = edit.0.end;
                Some(edit)
            });
            cell.field = field.edited(edits).trim().with_single_spaces(|_| true);
        }
        row.cells.retain(|cell| !cell.field.text().is_empty());
        row
    }
}

/// The tag, entity or sound that starts at `start`, and the text that it stands for.
fn markup(text: &str, start: usize, is_html: bool) -> Option<(Range<usize>, String)> {
    let rest = &text[start + 1..];
    let inside = |open, close| {
        rest[..rest.find(open).unwrap_or(rest.len())].split_once(close).map(|(inside, _)| inside)
    };
    let (inside, replacement) = match &text[start..=start] {
        "[" if rest.starts_with("sound:") => (inside('[', ']')?, String::new()),
        "<" if is_html => {
            let tag = inside('<', '>')?;
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
            if !name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!') {
                return None;
            }
            (tag, if BREAKS.contains(&&*name) { " " } else { "" }.to_owned())
        }
        "&" if is_html => {
            let name = inside('&', ';')?;
            let entity = &text[start..start + name.len() + 2];
            (
                name,
                Some(html_escape::decode_html_entities(entity))
                    .filter(|text| text != entity)?
                    .into(),
            )
        }
        _ => return None,
    };
    Some((start..start + inside.len() + 2, replacement))
}
