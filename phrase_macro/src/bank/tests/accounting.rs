//! Checks that no line of a valid bank is dropped without a reason that its author can see. The
//! property tests, the recorded banks and the fuzz target share this check.

use std::collections::BTreeSet;

use crate::bank::model::{Layout, Note, Outcome, Reading, Separator, Setting, Unread};
use crate::bank::{Mode, decode, outcome, read, settings};

pub fn check(bytes: &[u8], name: &str) {
    let (document, _) = decode::decode(bytes, name, Mode::Normal);
    let (text, outcome) = (&document.text, outcome(&document, &[]));
    // These formats are not read line by line. `gcc.rs` checks C declarations against the C
    // compiler.
    if matches!(outcome.format.layout, Layout::Declaration | Layout::Strings) {
        return;
    }
    let kept = settings::without_left_out_lines(text, &outcome.settings);
    let reading = read::read(&kept, &outcome.format);
    assert_eq!(
        reading.entries.len() + reading.unread.len(),
        outcome.verdict.puzzles.len() + outcome.verdict.faulty_rows.len()
    );
    let used = used_lines(text, &reading, &outcome);
    let has_c_comments = !matches!(outcome.format.layout, Layout::Anki(_));
    let mut is_in_comment = false;
    for (number, line) in (1..).zip(kept.split('\n')) {
        if !is_in_comment && used.contains(&number) && !line.trim_start().starts_with("/*") {
            continue;
        }
        let line =
            if has_c_comments { after_comments(line, &mut is_in_comment) } else { line.trim() };
        let is_accounted_for = used.contains(&number)
            || is_comment(line, &outcome)
            || is_category(line, &outcome)
            || is_empty(line, &outcome);
        assert!(is_accounted_for, "line {number} of {name} has vanished:\n{text}");
    }
}

/// Gives the numbers of the lines that are a puzzle or a header, or that a note names.
fn used_lines(text: &str, reading: &Reading, outcome: &Outcome) -> BTreeSet<usize> {
    let noted = outcome.notes.iter().flat_map(|note| match note {
        Note::Titles(lines) | Note::WithoutPhrase(lines) => &lines[..],
        _ => &[],
    });
    let headers = reading.tables.iter().filter_map(|table| table.header.as_ref());
    let puzzles = reading.entries.iter().map(|entry| reading.row_of(entry));
    let starts = puzzles.chain(headers.clone()).map(|row| row.start);
    let named = noted.chain(&outcome.verdict.faulty_rows).copied();
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(end, _)| end + 1).collect();
    let line = |offset: usize| line_starts.partition_point(|&start| start <= offset) + 1;
    let mut used: BTreeSet<usize> = starts.chain(named).map(line).collect();
    for Unread { row, .. } in &reading.unread {
        used.extend(line(row.start)..=line(row.end));
    }
    for cell in reading.rows().chain(headers).flat_map(|row| &row.multiline_cells) {
        let inside = &text[cell.start + 1..cell.end];
        let has_swallowed_a_row =
            inside.trim_end().contains('\t') || inside.trim_start_matches(' ').starts_with('\n');
        if !has_swallowed_a_row || outcome.settings.has(&Setting::RowsAsTyped) {
            used.extend(line(cell.start)..=line(cell.end));
        }
    }
    used
}

/// Strips the C comments from the start of the line.
fn after_comments<'a>(mut line: &'a str, is_in_comment: &mut bool) -> &'a str {
    loop {
        if *is_in_comment {
            let Some((_, after)) = line.split_once("*/") else { return "" };
            (line, *is_in_comment) = (after, false);
        }
        line = line.trim();
        match line.strip_prefix("/*") {
            Some(inside) => (line, *is_in_comment) = (inside, true),
            None => return if line.starts_with("//") { "" } else { line },
        }
    }
}

fn is_comment(line: &str, Outcome { format, .. }: &Outcome) -> bool {
    let bare = line.trim_start_matches(['"', ' ']).to_lowercase();
    let is_ankis = matches!(format.layout, Layout::Anki(_)) && line.contains(':');
    line.strip_prefix('#').is_some_and(|rest| {
        is_ankis || rest.starts_with(char::is_whitespace) || !rest.contains(char::is_alphanumeric)
    }) || Setting::parse(line).is_some()
        || format.start > 0 && bare.starts_with("sep=")
}

fn is_category(line: &str, outcome: &Outcome) -> bool {
    let is_marked = line.starts_with("##") && line.trim_start_matches('#').starts_with(' ');
    is_marked || outcome.format.category_lines.iter().any(|shape| shape.fits(line))
}

/// Whether the line has only a table's own punctuation, or what a setting removes.
fn is_empty(line: &str, Outcome { format, .. }: &Outcome) -> bool {
    let is_separator = |character: char| match &format.separator {
        Separator::None => false,
        Separator::Text(characters) => {
            characters.contains(character) || crate::rules::is_dash(character)
        }
        Separator::Cells(own) | Separator::Tight(own) => character == *own,
        _ => "|-:*".contains(character),
    };
    let is_in_a_table = format.separator != Separator::None || format.is_spreadsheet;
    let line = if format.removes_bold { line.replace("**", "") } else { line.to_owned() };
    let is_a_bullet =
        format.removes_bullets && line.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    is_a_bullet
        || line.replace("<br>", "").chars().all(|character| {
            character.is_whitespace()
                || is_separator(character)
                || is_in_a_table && ",;\"".contains(character)
        })
}
