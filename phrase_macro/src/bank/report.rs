//! Turns faults into errors that say what is wrong, where and what to do, and notes into one.

use super::model::characters::positions;
use super::model::excerpt::{shortened, with_carets};
use super::model::{Document, Fault, MAX_FAULTS, Parsed, line_number};
use super::split::line_end;

const MAX_SHOWN: usize = 20;
const FAREWELL: &str = "You broke the rules.  We can't play.  BYE!!";

/// How much a call says. The macros share no state, so this is what keeps a build from saying a
/// thing twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// The errors, and what is said once a build: the note and the farewell.
    Full,
    Errors,
}

/// One message for each of the first faults, and one for all the others.
pub fn errors(document: &Document, mut faults: Vec<Fault>, voice: Voice) -> Vec<String> {
    let rest = more_faults(faults.len(), &document.name);
    faults.truncate(MAX_SHOWN);
    if voice == Voice::Full
        && let Some(dash) = faults.iter_mut().find(|fault| !fault.dashes.is_empty())
    {
        dash.cure = format!("{FAREWELL}\n{}", dash.cure);
    }
    let line_start = |fault: &Fault| {
        fault.offset.map(|offset| document.text[..offset].rfind('\n').map_or(0, |end| end + 1))
    };
    // By line, so that a huge one is counted once however many faults it has.
    let lines = faults.chunk_by(|one, next| line_start(one) == line_start(next));
    lines.flat_map(|faults| on_line(document, line_start(&faults[0]), faults)).chain(rest).collect()
}

fn on_line(
    Document { name, text, .. }: &Document,
    start: Option<usize>,
    faults: &[Fault],
) -> Vec<String> {
    let start = start.unwrap_or(0);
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
        1 => "1 more fault".to_owned(),
        _ if total > MAX_FAULTS => format!("over {} more faults", MAX_FAULTS - MAX_SHOWN),
        more => format!("{more} more faults"),
    };
    Some(format!("{count} in {name}\nMend the {MAX_SHOWN} above and build again to see the rest."))
}

/// What the reader decided, if it decided anything.
pub fn note(document: &Document, parsed: &Parsed, doubts: &[String]) -> Option<String> {
    let Parsed { entries, sources, reading } = parsed;
    let notes = document.notes.iter().chain(&reading.notes).chain(doubts).chain(&reading.doubt);
    let notes: Vec<&str> = notes.map(String::as_str).collect();
    if notes.is_empty() && sources.is_none() {
        return None;
    }
    let count = match entries.len() {
        1 => "1 phrase".to_owned(),
        count => format!("{count} phrases"),
    };
    let sources = sources.as_ref().map_or_else(|| ".".to_owned(), |sources| format!(" {sources}"));
    let first = entries.first()?;
    let clue =
        first.clue.as_ref().map(|clue| format!(", with the clue \"{}\"", shortened(clue.text())));
    let first =
        format!("The first is \"{}\"{}.", shortened(first.phrase.text()), clue.unwrap_or_default());
    let text = format!("{}: {count}{sources}\n{first}\n{}", document.name, notes.join("\n"));
    Some(format!("note: {}", text.trim_end().replace('\n', "\n      ")))
}
