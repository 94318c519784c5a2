//! A list with bullets or numbers, which are no part of its phrases.

use super::titles_note;
use crate::bank::model::{Table, line_number};
use crate::bank::split::lines::{Lines, Syntax};
use crate::bank::split::marker;
use crate::bank::split::survey::{Share, survey};

/// Gives `read` the lines, without their markers and the titles above if every line has one.
pub fn around<'a>(lines: Lines<'a>, read: impl FnOnce(Lines<'a>) -> Table<'a>) -> Table<'a> {
    let mut previous = None;
    // Numbers that do not count up are part of the phrases, as in dates: `1. Mai`, `3. Oktober`.
    let is_marked = |line: &str| match marker::split(line) {
        Some((Some(number), _)) => previous
            .replace(number)
            .is_none_or(|last| number == 1 || number.checked_sub(1) == Some(last)),
        bullet => bullet.is_some(),
    };
    match survey(&lines, is_marked) {
        Share::Every { titles, mut body, .. } => {
            body.syntax = Syntax::Markers;
            let mut table = read(body);
            table
                .reading
                .notes
                .push("Left out: the bullet or number that starts each line.".into());
            table.reading.notes.extend(titles_note(&titles));
            table
        }
        Share::Most { odd, .. } => {
            let odd = line_number(lines.text, odd.content);
            let mut table = read(lines);
            table.reading.doubt = Some(format!(
                "Bullets and numbers go only where every line has one and the numbers\n\
                 count up. If they should go, mend line {odd}, delete it, or make it a\n\
                 heading by putting ## and a space before it."
            ));
            table
        }
        Share::Few => read(lines),
    }
}
