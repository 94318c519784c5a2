//! The ways to write a bank. Each layout knows a file of its own kind, and splits it into rows.

mod anki;
mod bold;
mod c;
mod header;
mod list;
mod markdown;
mod markers;
mod separated;
mod settings;
mod sheet;
mod spaced_dashes;
mod unsplit;

use super::model::excerpt::shortened;
use super::model::{Document, Fault, MAX_PHRASES, Table};
use super::split::lines::{Lines, SourceLine, Syntax};

/// The first layout that knows a file reads it.
const WHOLE_FILE: [fn(&Document) -> Option<Table>; 5] =
    [settings::as_typed, c::read, anki::read, markdown::read, header::read];

type LineLayout = for<'a> fn(&Document, &Lines<'a>) -> Option<Table<'a>>;

/// These come next, and see the lines without their bullets or numbers. What is left is a list.
const LINE_BY_LINE: [LineLayout; 4] =
    [bold::read, sheet::read, separated::read, spaced_dashes::read];

pub fn read(document: &Document) -> Table<'_> {
    let table = WHOLE_FILE.iter().find_map(|layout| layout(document)).unwrap_or_else(|| {
        markers::around(Lines::new(&document.text, Syntax::Headings), |lines| {
            let table = LINE_BY_LINE.iter().find_map(|layout| layout(document, &lines));
            table.unwrap_or_else(|| list::read(lines))
        })
    });
    if table.rows.len() <= MAX_PHRASES {
        return settings::with_dashes(table);
    }
    Table::refused(Fault::of_file(
        &document.name,
        "has more phrases than the limit of 2,000,000",
        "Check that it is the right file. If it is, split it into smaller banks.",
    ))
}

fn titles_note(titles: &[SourceLine]) -> Option<String> {
    let (first, others) = titles.split_first()?;
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    Some(format!("Left out as a title: \"{}\"{more}.", shortened(&first.text.replace('\t', " "))))
}
