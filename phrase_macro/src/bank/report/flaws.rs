//! The words for what is wrong with a row, and for how to correct it.

use unicode_segmentation::UnicodeSegmentation;

use super::errors::MAX_SHOWN;
use super::{Account, counted, in_words};
use crate::bank::model::characters::{is_invisible, offset_after, position};
use crate::bank::model::excerpt::{code_point, shortened, start_of};
use crate::bank::model::{
    Breach, Entry, Fault, Field, FirstRow, Flaw, Layout, Role, SAVE_AS_UTF8, Separator, Setting,
    line_number,
};
use crate::rules::{MAX_INPUT, is_dash};

const FAREWELL: &str = "You broke the rules.  We can't play.  BYE!!";
const QUOTING: &str = "To keep quotes in a cell, put quotes around it and double its own:\n\
                       \"\"\"Hello,\"\" she said\"";
/// No line in a message is long enough to show more.
const MAX_CARETS: usize = 160;

/// For the note, which lists the rows that were left out.
pub fn reason(breach: Breach) -> &'static str {
    match breach {
        Breach::Dash(_) => "it has a dash",
        Breach::TooLong => "it is too long",
        Breach::Invisible(..) => "it has an invisible character",
        Breach::ExtraCell => "it has a cell too many",
        Breach::LoneClue => "it has no phrase",
        Breach::OpenQuote | Breach::PartlyQuoted => "its quotes are unclear",
        Breach::SecondHeader => "it repeats the headings",
        Breach::CodeFence => "it is a code fence",
    }
}

impl Account<'_> {
    /// Enough of the first faults to show, and the number of all.
    pub(super) fn faults(&self) -> (Vec<Fault>, usize) {
        let rows = self.verdict.faulty.iter();
        let mut flaws: Vec<(Flaw, Option<&Entry>)> =
            rows.flat_map(|row| row.flaws.iter().map(|&flaw| (flaw, row.entry))).collect();
        flaws.sort_by_key(|(flaw, _)| flaw.offset);
        // The phrases under one heading share it.
        flaws.dedup_by_key(|(flaw, _)| (flaw.offset, flaw.breach));
        let mut faults: Vec<Fault> =
            flaws.iter().take(MAX_SHOWN).map(|&(flaw, entry)| self.fault(flaw, entry)).collect();
        let is_list = self.sheet.rows().all(|row| row.cells.len() == 1);
        if let Some(dash) = faults.iter_mut().find(|fault| !fault.dashes.is_empty())
            && is_list
            && self.remarks.is_some()
        {
            dash.cure = format!("{FAREWELL}\n{}", dash.cure);
        }
        faults.extend(self.sheet.faults.iter().cloned());
        (faults, flaws.len() + self.sheet.faults.len())
    }

    fn fault(&self, Flaw { offset, breach }: Flaw, entry: Option<&Entry>) -> Fault {
        let line = line_number(&self.document.text, offset);
        let plain = |cause: &str, cure: String| Fault::at(offset, (cause, cure));
        match (breach, entry) {
            (Breach::Dash(at), Some(entry)) => self.dash(entry, at),
            (Breach::TooLong, Some(entry)) => Fault::at(offset, self.too_long(entry, line)),
            (Breach::Invisible(role, at), Some(entry)) => {
                Fault::at(offset, self.invisible(entry, role, at))
            }
            (Breach::ExtraCell, Some(entry)) => Fault::at(offset, self.extra_cell(entry)),
            (Breach::OpenQuote, _) => plain(
                "the double quote that opens this cell is never closed",
                format!("Type a \" at the end of the cell, or delete this one.\n{QUOTING}"),
            ),
            (Breach::PartlyQuoted, _) => plain(
                "only part of this cell is in double quotes, so it is unclear where it ends",
                QUOTING.to_owned(),
            ),
            (Breach::SecondHeader, _) => plain(
                "this is a second header",
                format!(
                    "Delete line {line}, and any title that belongs to it. Keep the columns\nof all rows in the order of the first header."
                ),
            ),
            (Breach::CodeFence, _) => plain(
                "this line is a code fence, not a phrase",
                format!("It came along from a web page or a chat. Delete line {line}."),
            ),
            _ => plain(
                "this clue has no phrase",
                format!("Type its phrase in the empty cell, or delete line {line}."),
            ),
        }
    }

    fn dash(&self, entry: &Entry, at: usize) -> Fault {
        let (phrase, text) = (&entry.phrase, entry.phrase.text());
        let cause =
            format!("\"{}\" contains a dash in position {}!!", shortened(text), position(text, at));
        let mut cure = Vec::from_iter(text[at..].chars().next().and_then(what_dash));
        cure.push("The game hides letters behind dashes, so a phrase may have none.".to_owned());
        let dialect = &self.recipe.dialect;
        let hint = dialect.hint.clone().filter(|own| {
            own.is_spaced_dash() && text.split(' ').any(|word| word.chars().all(is_dash))
        });
        let start = if let Some(separator) = hint {
            cure.push(format!(
                "If a clue follows the dash, {}",
                self.advice(&Setting::Separator(separator))
            ));
            "Otherwise type"
        } else {
            "Type"
        };
        let words: Vec<&str> =
            text.split(|own| own == ' ' || is_dash(own)).filter(|word| !word.is_empty()).collect();
        cure.push(if words.is_empty() {
            "Delete it.".to_owned()
        } else {
            format!("{start} it like this: {}", shortened(&words.join(" ")))
        });

        let (before, after) = (
            text[..at].trim_end(),
            text[at..].trim_start_matches(|own| own == ' ' || is_dash(own)),
        );
        if let Separator::Signs(signs) = self.separator()
            && entry.row.width == 1
            && !before.is_empty()
            && !after.is_empty()
        {
            cure.push(format!(
                "Or, if a clue follows the dash: {}",
                shortened(&format!("{before}{signs}{after}"))
            ));
        }
        let is_first = self.entries.len() > 1 && std::ptr::eq(entry, &raw const self.entries[0]);
        let is_spaced = before.len() < at;
        if is_first
            && is_spaced
            && dialect.layout == Layout::Lines
            && dialect.first_row == FirstRow::Puzzle
            && dialect.parts.is_empty()
            && dialect.hint.is_none()
        {
            cure.push(format!("If it is a title, {}", self.advice(&Setting::Headings(true))));
        }
        let dashes =
            text.match_indices(is_dash).take(MAX_CARETS).map(|(at, _)| phrase.origin(at)).collect();
        Fault { dashes, ..Fault::at(phrase.origin(at), (cause, cure.join("\n"))) }
    }

    fn too_long(&self, entry: &Entry, line: usize) -> (String, String) {
        let (shown, length) =
            (shortened(entry.phrase.text()), entry.phrase.text().graphemes(true).count());
        let cause = format!("\"{shown}\" is {length} characters long; the limit is {MAX_INPUT}");
        let shorten =
            format!("it by {}, or delete line {line}.", counted(length - MAX_INPUT, "character"));
        let column = self.recipe.columns[entry.table]
            .roles
            .clue
            .filter(|&own| entry.row.cell(own).is_some());
        let short_clue = entry
            .clue
            .as_ref()
            .map(Field::text)
            .filter(|clue| offset_after(clue, MAX_INPUT).is_none());
        let Some((clue, column)) = short_clue.zip(column) else {
            return (cause, format!("Shorten {shorten}"));
        };
        let swap = self.advice(&Setting::Column(Role::Phrase, Some(column)));
        (
            cause,
            format!(
                "If this is the clue, and \"{}\" is what to guess,\n{swap}\nOtherwise shorten {shorten}",
                start_of(clue)
            ),
        )
    }

    fn invisible(&self, entry: &Entry, role: Role, at: usize) -> (String, String) {
        let text = entry.field(role).map_or("", Field::text);
        let character = text[at..].chars().next().unwrap_or_default();
        let label =
            if role == Role::Phrase { String::new() } else { format!("the {} ", role.name()) };
        let (name, code) = (what_invisible(character), code_point(character));
        let cause = format!(
            "{label}\"{}\" contains {name} ({code}) in position {}",
            shortened(text),
            position(text, at)
        );

        let before = text[..at].rsplit(' ').next().unwrap_or("");
        let after = text[at..].trim_start_matches(is_invisible).split(' ').next().unwrap_or("");
        let [joined, apart] =
            ["", " "].map(|gap| start_of(&[before, after].join(gap).replace(is_invisible, "")));
        let cure = match character {
            '\t' if entry.clue.is_none()
                && !matches!(self.separator(), Separator::None | Separator::Cells('\t')) =>
            {
                format!(
                    "Type a space in its place, or {} if a clue follows it.",
                    in_words(self.separator())
                )
            }
            '\0' => SAVE_AS_UTF8.to_owned(),
            '\u{1B}' => "Delete it, with the colour code that follows it.".to_owned(),
            _ if character.is_whitespace() => "Type a space in its place.".to_owned(),
            _ if before.is_empty() || after.is_empty() => {
                "You may not see it, so delete the words around it and type them again.".to_owned()
            }
            _ => format!(
                "You may not see it, so type the word again: {joined}\nOr, if these are two words: {apart}"
            ),
        };
        (cause, cure)
    }

    fn extra_cell(&self, entry: &Entry) -> (String, String) {
        let width = self.recipe.columns[entry.table].width.unwrap_or(0);
        let cure = match self.separator() {
            Separator::Cells('\t') => "Leave just one tab between two cells.".to_owned(),
            Separator::Cells(sign) | Separator::Tight(sign) => format!(
                "If {} is part of a cell, put double quotes around that whole cell:\n\"Ready{sign} steady{sign} go\"",
                in_words(self.separator())
            ),
            _ => "If a | is part of a cell, type it as \\|.".to_owned(),
        };
        let cause =
            format!("this row has more cells than the table's {}", counted(width, "column"));
        (cause, cure + "\nOtherwise delete this cell, and any after it.")
    }
}

fn what_dash(dash: char) -> Option<String> {
    let name = match dash {
        '-' => return None,
        '\u{2010}' => "a typographic hyphen",
        '\u{2011}' => "a non-breaking hyphen",
        '\u{2012}' => "a figure dash",
        '\u{2013}' => "an en dash",
        '\u{2014}' => "an em dash",
        '\u{2015}' => "a horizontal bar",
        '\u{2212}' => "a minus sign",
        '\u{5BE}' => "a Hebrew maqaf",
        '\u{301C}' => "a wave dash",
        '\u{FF0D}' => "a full-width hyphen",
        _ => "a Unicode dash",
    };
    let origin = match dash {
        '\u{2010}'..='\u{2015}' => ", which word processors put in for a typed -",
        _ => ", which counts as a dash",
    };
    Some(format!("This is {name} ({}){origin}.", code_point(dash)))
}

fn what_invisible(character: char) -> &'static str {
    match character {
        '\0' => "a NUL character",
        '\t' => "a tab",
        '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "a line break",
        '\u{1B}' => "an escape character",
        '\u{AD}' => "a soft hyphen",
        '\u{200B}' => "a zero-width space",
        '\u{FEFF}' => "a byte order mark",
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "a direction override",
        _ if character.is_control() => "a control character",
        _ => "an invisible character",
    }
}
