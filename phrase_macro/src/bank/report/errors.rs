//! The shape of an error: the cause, the place, the line with its carets, and the cure.

use super::{counted, line_start};
use crate::bank::model::characters::positions;
use crate::bank::model::excerpt::with_carets;
use crate::bank::model::{Document, Fault, MAX_FAULTS, line_number};
use crate::bank::split::line_end;

pub const MAX_SHOWN: usize = 20;

pub fn of_file(document: &Document, faults: Vec<Fault>) -> Vec<String> {
    let total = faults.len();
    messages(document, faults, total)
}

/// One message for each of the first faults, and one for all the others of the `total`.
pub fn messages(document: &Document, mut faults: Vec<Fault>, total: usize) -> Vec<String> {
    faults.sort_by_key(|fault| fault.offset);
    faults.truncate(MAX_SHOWN);
    let start = |fault: &Fault| line_start(&document.text, fault.offset.unwrap_or(0));
    // By line, so that a huge one is counted once however many faults it has.
    let lines = faults.chunk_by(|one, next| start(one) == start(next));
    let shown = lines.flat_map(|faults| on_line(document, start(&faults[0]), faults));
    shown.chain(more_faults(total, &document.name)).collect()
}

fn on_line(Document { name, text, .. }: &Document, start: usize, faults: &[Fault]) -> Vec<String> {
    let (line, number) = (&text[start..line_end(text, start)], line_number(text, start));
    let mut column = positions(line);
    let message = |Fault { offset, cause, cure, dashes }: &Fault| match offset {
        Some(offset) => {
            let source = with_carets(line, offset - start, dashes.iter().map(|dash| dash - start));
            format!("{cause}\n{name}:{number}:{}\n{source}\n{cure}", column(offset - start))
        }
        None => format!("{cause}\n{cure}"),
    };
    faults.iter().map(message).collect()
}

fn more_faults(total: usize, name: &str) -> Option<String> {
    let count = match total.saturating_sub(MAX_SHOWN) {
        0 => return None,
        _ if total > MAX_FAULTS => format!("over {} more faults", MAX_FAULTS - MAX_SHOWN),
        more => counted(more, "more fault"),
    };
    Some(format!(
        "{count} in {name}\nCorrect the {MAX_SHOWN} above and build again to see the rest."
    ))
}
