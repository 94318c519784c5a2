//! Finds the notes that a successful build prints, such as for a line that was left out.

use crate::bank::model::{Field, Format, Layout, Note, Reading, Separator, Setting, Settings};
use crate::bank::split::lines::{Lines, SourceLine};
use crate::bank::split::rows;

/// Separators that also occur in ordinary sentences, so a short list with them gets a note rather
/// than an error. Longer ones come first: `": "` must be tried before `":"`.
const PUNCTUATION: [&str; 7] = [", ", "，", "; ", ": ", ":", " / ", "/"];
const MIN_LINES_WITH_A_SEPARATOR: usize = 3;

pub fn notes(text: &str, reading: &Reading, format: &Format, settings: &Settings) -> Vec<Note> {
    if format.layout == Layout::Raw {
        return Vec::new();
    }
    let (mut idle, mut like_settings, mut like_rows) = (Vec::new(), Vec::new(), Vec::new());
    // Most large banks have no comments, and one search of the whole text is faster than a scan by
    // line.
    let searched = if text.contains('#') || text.contains('/') { text } else { "" };
    for comment in
        (Lines { has_c_comments: format.has_c_comments(), ..Lines::new(searched) }).comments()
    {
        match Setting::parse(comment.text) {
            Some(setting) if settings.has(&setting) => {}
            Some(_) => idle.push(comment.content),
            None if format.layout == Layout::Declaration => {}
            None if Setting::is_like(comment.text) => like_settings.push(comment.content),
            None if is_like_a_row(text, comment, reading, format) => {
                like_rows.push(comment.content);
            }
            None => {}
        }
    }
    let of_lines = [
        (Note::Titles as fn(_) -> _, reading.titles.clone()),
        (Note::WithoutPhrase, reading.without_phrase.clone()),
        (Note::WithoutCategory, without_category(reading, settings)),
        (Note::DittoMarks, ditto_marks(reading)),
        (Note::CommentsLikeRows, like_rows),
        (Note::CommentsLikeSettings, like_settings),
        (Note::IdleSettings, idle),
    ];
    let of_lines = of_lines.into_iter().filter(|(_, lines)| !lines.is_empty());
    let is_open_list = format.layout == Layout::Lines
        && format.separator == Separator::None
        && settings.separator().is_none();
    let not_split = is_open_list.then(|| separator_on_every_line(reading)).flatten();
    of_lines.map(|(note, lines)| note(lines)).chain(not_split.map(Note::NotSplit)).collect()
}

/// Finds rows whose clue or category is only a ditto mark. A lone `|` counts too, because the two
/// marks of `cat | " | "` are read as quotes around a bar.
fn ditto_marks(reading: &Reading) -> Vec<usize> {
    let is_mark = |field: &Field| matches!(field.text(), "\"" | "“" | "”" | "''" | "〃" | "|");
    let entries = reading.entries.iter().skip(1);
    let marked = entries.filter(|entry| entry.clue.iter().chain(&entry.category).any(is_mark));
    marked.map(|entry| reading.row_of(entry).start).collect()
}

fn without_category(reading: &Reading, settings: &Settings) -> Vec<usize> {
    let is_meant = settings.has(&Setting::FillDown(false));
    if is_meant || reading.entries.iter().all(|entry| entry.category.is_none()) {
        return Vec::new();
    }
    let entries = reading.entries.iter().filter(|entry| entry.category.is_none());
    let mut rows: Vec<usize> = entries.map(|entry| reading.row_of(entry).start).collect();
    rows.dedup();
    rows
}

/// Whether a comment could be a table row that starts with `#`, such as
/// `# of days in a week,Seven`.
fn is_like_a_row(text: &str, comment: SourceLine, reading: &Reading, format: &Format) -> bool {
    let Some(roles) = reading.tables.first().map(|table| table.columns.roles) else { return false };
    // A `/* */` comment may cover only part of its line.
    let is_whole_line = text[comment.end..].chars().next().is_none_or(|next| next == '\n');
    is_whole_line
        && rows::split(&text[..comment.end], comment, format).0.is_ok_and(|row| {
            row.is_split()
                && row.field(roles.phrase).is_some()
                && roles.clue.is_none_or(|clue| row.field(clue).is_some())
        })
}

fn separator_on_every_line(reading: &Reading) -> Option<Separator> {
    let splits = |line: &str, separator: &str| {
        line.split_once(separator).is_some_and(|(before, after)| {
            let is_in_a_number =
                before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            !after.is_empty() && !is_in_a_number
        })
    };
    reading.rows().nth(MIN_LINES_WITH_A_SEPARATOR - 1)?;
    // Allow one line without the separator, since it may be a title or a typo.
    let is_on_the_lines = |separator: &&str| {
        let mut others = reading.rows().filter(|row| !splits(row.first_text(), separator));
        let spared = usize::from(reading.rows().nth(MIN_LINES_WITH_A_SEPARATOR).is_some());
        others.nth(spared).is_none()
    };
    PUNCTUATION.into_iter().find(is_on_the_lines).map(Separator::text)
}
