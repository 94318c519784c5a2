//! The one error of a faulty bank, and how it is made to fit one screen.

use super::faults::{self, Words};
use super::{Findings, counted, line_start};
use crate::bank::model::characters::position;
use crate::bank::model::excerpt::with_carets;
use crate::bank::model::{Document, Fault, FaultKind, MAX_FAULTS, Setting, line_number};
use crate::bank::split::line_end;

/// A screen has 55 lines. The others are left for what the compiler and Cargo print around these.
const MAX_LINES: usize = 46;
const MAX_LISTED: usize = 20;

/// Holds the parts of an error that follow its faults.
#[derive(Default)]
struct Advice {
    /// This shows how the first table was read, and is never left out.
    preview: Vec<String>,
    /// These name settings, and so have room before the second fault does.
    important: Vec<String>,
    /// These are in the note too, once the file builds.
    minor: Vec<String>,
    /// This is never left out or cut.
    offer: Vec<String>,
}

/// Gives the error for faults that make it pointless to look at the rows.
pub fn refusal(document: &Document, faults: Vec<Fault>) -> String {
    let faults = faults.into_iter().map(|fault| (fault, ())).collect();
    compose(document, faults, |fault, ()| faults::without_entry(document, fault), Advice::default())
}

impl Findings<'_> {
    /// `offered` is the reading that the offer leads to, which is most often this one.
    pub fn error(&self, offered: &Findings) -> String {
        let of_rows = self.verdict.faulty.iter();
        let of_rows =
            of_rows.flat_map(|row| row.faults.iter().map(|fault| (fault.clone(), row.entry)));
        let of_layout = self.sheet.faults.iter().map(|fault| (fault.clone(), None));
        let mut faults: Vec<_> = of_rows.chain(of_layout).collect();
        if faults.is_empty() {
            let cure = "Type at least one. Comments, titles and headings do not count.";
            faults.push((Fault::of_file(&self.document.name, "has no phrases", cure), None));
        }

        let added = offered.recipe.settings.0.iter().map(|(_, setting)| setting);
        let mut offer: Vec<_> =
            added.filter(|setting| !self.recipe.settings.has(setting)).cloned().collect();
        let lead = if offer.is_empty() {
            "The file was read like this:"
        } else {
            "With the lines to copy, the file is read like this:"
        };
        offer.extend(offered.offer());

        let mut advice = Advice::default();
        if offered.has_advice() {
            let mut previews =
                offered.previews(&offered.entries.iter().collect::<Vec<_>>()).into_iter();
            advice.preview.extend(offered.mostly_left_out());
            advice.preview.extend(previews.next().map(|first| format!("{lead}\n{first}")));
            advice.important.extend(previews);
            for paragraph in offered.how_it_was_read() {
                let part = if paragraph.names_a_setting {
                    &mut advice.important
                } else {
                    &mut advice.minor
                };
                part.push(paragraph.text);
            }
            if self.recipe.settings.has(&Setting::LeaveOutFaulty) && !self.verdict.faulty.is_empty()
            {
                advice.offer.push("Every row is faulty, so no puzzle would remain.".to_owned());
            }
            advice.offer.extend(offered.offer_in_words(&offer));
        }
        compose(self.document, faults, |fault, entry| self.words(fault, entry, &offer), advice)
    }
}

/// Each fault comes with what `words` needs to know of its row.
fn compose<Row: Copy>(
    document: &Document,
    mut faults: Vec<(Fault, Row)>,
    words: impl Fn(&Fault, Row) -> Words,
    advice: Advice,
) -> String {
    faults.sort_by_key(|(fault, _)| fault.offset);
    // The phrases under one heading share its faults.
    faults.dedup_by(|(next, _), (fault, _)| next == fault);
    // Every other byte of a file in UTF-16 may be a NUL, and one cure serves for them all.
    let mut nuls = 0;
    faults.retain(|(fault, _)| {
        let is_nul = faults::is_nul(document, fault);
        nuls += usize::from(is_nul);
        !is_nul || nuls == 1
    });
    let mut firsts: Vec<usize> = Vec::new();
    for (index, (fault, _)) in faults.iter().enumerate() {
        if !firsts.iter().any(|&first| faults::have_one_cure(document, &faults[first].0, fault)) {
            firsts.push(index);
        }
    }

    let in_full = |index: usize| {
        let (fault, row) = &faults[index];
        in_full(document, fault, &words(fault, *row))
    };
    let mut parts = vec![in_full(0)];
    let taken: usize =
        [&parts, &advice.preview, &advice.offer].into_iter().flatten().map(height).sum();
    // Two lines are kept for counting the further faults.
    let mut room = MAX_LINES.saturating_sub(taken + 2);
    let mut fits = |part: &String| room.checked_sub(height(part)).map(|left| room = left).is_some();
    let important: Vec<String> = advice.important.into_iter().filter(&mut fits).collect();
    parts.extend(firsts[1..].iter().map(|&index| in_full(index)).take_while(&mut fits));
    let minor: Vec<String> = advice.minor.into_iter().filter(&mut fits).collect();

    firsts.truncate(parts.len());
    let further = (0..faults.len()).filter(|index| !firsts.contains(index));
    let on_one_line = |index: usize| {
        let (fault, row) = &faults[index];
        format!("{}: {}", place(document, fault.offset), words(fault, *row).cause)
    };
    let listed: Vec<String> =
        further.take(room.min(MAX_LISTED - firsts.len())).map(on_one_line).collect();
    let unlisted = unlisted(faults.len(), firsts.len() + listed.len());
    parts.extend((!listed.is_empty()).then(|| format!("{} more:", listed.len())));
    parts.extend(listed.into_iter().chain(unlisted));
    [parts, advice.preview, minor, important, advice.offer].concat().join("\n")
}

/// Tools that read Rust's errors take the place from the second line.
fn in_full(document: &Document, fault: &Fault, Words { cause, cure, carets }: &Words) -> String {
    if matches!(fault.kind, FaultKind::WholeFile { .. }) {
        return format!("{cause}\n{cure}");
    }
    let start = line_start(&document.text, fault.offset);
    let line = &document.text[start..line_end(&document.text, start)];
    let source = with_carets(line, fault.offset - start, carets.iter().map(|caret| caret - start));
    format!("{cause}\n{}\n{source}\n{cure}", place(document, fault.offset))
}

fn place(Document { name, text, .. }: &Document, offset: usize) -> String {
    let start = line_start(text, offset);
    let column = position(&text[start..line_end(text, start)], offset - start);
    format!("{name}:{}:{column}", line_number(text, offset))
}

fn unlisted(total: usize, listed: usize) -> Option<String> {
    let count = match total - listed {
        0 => return None,
        _ if total > MAX_FAULTS => format!("over {} more faults", MAX_FAULTS - listed),
        more => counted(more, "more fault"),
    };
    Some(format!("Not listed: {count}."))
}

fn height(part: impl AsRef<str>) -> usize {
    part.as_ref().split('\n').count()
}
