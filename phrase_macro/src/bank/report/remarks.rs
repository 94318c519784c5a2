//! The words for how a file was read, and for what became of its lines.

use super::{Account, counted, in_words};
use crate::bank::model::{Basis, FirstRow, Layout, Role, Separator, Setting, Why};

impl Account<'_> {
    pub(super) fn how_it_was_read(&self) -> Vec<String> {
        let remarks = self.remarks.as_deref().unwrap_or_default();
        let of_lines = remarks.chunk_by(|one, next| one.why == next.why).map(|same| {
            let (what, advice) = self.words(same[0].why);
            let more = if same.len() > 1 {
                format!(" and {}", counted(same.len() - 1, "more line"))
            } else {
                String::new()
            };
            let advice = if advice.is_empty() {
                advice
            } else {
                format!("\n  {}", advice.replace('\n', "\n  "))
            };
            format!("{what}: {}{more}.{advice}", self.quoted_line(same[0].offset))
        });
        self.document.note.iter().cloned().chain(self.decisions()).chain(of_lines).collect()
    }

    fn decisions(&self) -> Vec<String> {
        let (dialect, settings) = (&self.recipe.dialect, &self.recipe.settings);
        let layout = match (&dialect.layout, self.separator()) {
            (Layout::Typed, _) => {
                Some("Each line is a phrase as it stands (# as typed).".to_owned())
            }
            (Layout::Declaration, _) => Some("This is a C declaration.".to_owned()),
            (Layout::Strings, _) => {
                Some("This is a list of strings. Their quotes and commas are removed.".to_owned())
            }
            (Layout::Markdown, _) => Some("This is a Markdown table.".to_owned()),
            (Layout::Anki(_), _) => Some(
                "This is Anki's export. Formatting, pictures and sounds are removed.".to_owned(),
            ),
            (_, Separator::Bold) => Some("Each line is split after its **bold** words.".to_owned()),
            (_, own) if dialect.basis == Basis::Census => Some(format!(
                "Each line is split at {}.\n  If each is one phrase, {}",
                in_words(own),
                self.advice(&Setting::Separator(Separator::None))
            )),
            _ => None,
        };
        let header = self.sheet.tables.first().and_then(|table| table.header.as_ref());
        let header = header
            .filter(|own| !own.cells.is_empty())
            .map(|own| format!("Read as headings: {}.", self.quoted_line(own.start())));
        let hint = dialect.hint.as_ref().map(|own| {
            format!(
                "If a clue follows {} on each line,\n  {}",
                in_words(own),
                self.advice(&Setting::Separator(own.clone()))
            )
        });
        let facts = [
            (dialect.has_markers, "The bullets or numbers that start the lines are removed."),
            (
                self.recipe.columns.iter().any(|own| own.fills_down),
                "A category holds for the rows below it, up to the next one.",
            ),
            (settings.has(&Setting::AllowDashes), "Dashes show from the start (# allow dashes)."),
        ];
        let facts = facts.into_iter().filter(|&(is_so, _)| is_so).map(|(_, fact)| fact.to_owned());
        layout.into_iter().chain(header).chain(facts).chain(hint).collect()
    }

    /// What is so of a line, and what to do if that is wrong.
    fn words(&self, why: Why) -> (String, String) {
        let no_category = Setting::Column(Role::Category, None);
        let separator = in_words(self.separator());
        let (what, advice): (&str, &str) = match why {
            Why::Heading if self.recipe.settings.has(&no_category) => {
                ("Left out as a category", "")
            }
            Why::Heading => ("Read as a category", ""),
            Why::GuessedHeading => {
                ("Read as a category", &format!("If it is a puzzle, {}", self.advice(&no_category)))
            }
            Why::Title if self.recipe.dialect.first_row == FirstRow::Names => {
                ("Left out as a title", "If it is a puzzle, move it below the headings.")
            }
            Why::Title => ("Left out as a title", ""),
            Why::Closing => (
                "Left out as a closing line",
                "If it is a puzzle, start it as the lines above it start.",
            ),
            Why::Fence => ("Left out as a code fence", ""),
            Why::Outside => ("Left out as text around the puzzles", ""),
            Why::NamesTheSeparator => ("Left out, as it only names the separator", ""),
            Why::NoWords => ("Left out, as it has no words", ""),
            Why::NoPhrase => ("Left out, as it has no phrase", ""),
            Why::RowLikeComment => {
                ("Left out as a comment", "If it is a puzzle, start it with a word.")
            }
            Why::NoSetting => (
                "Only a comment, since no setting reads like it",
                "For example, this is a setting: # clue: column 2\ndocs/bank.md lists them all.",
            ),
            Why::LateSetting => (
                "Only a comment, since a phrase stands above it",
                "To make it a setting, move it to the top.",
            ),
            Why::SettingInC => ("Only a comment, since a C declaration has no settings", ""),
            Why::NestedComment => (
                "This comment holds another /*, and may hide phrases",
                "If it should end sooner, type */ there.",
            ),
            Why::LineBreak => ("A line break or a tab inside quotes became a space", ""),
            Why::Ditto => (
                "Has a cell that is only \"",
                "If that means \"as above\", type the words in its place.",
            ),
            Why::MaybeTitle => (
                "Read as a puzzle",
                &format!("If it is a title, {}", self.advice(&Setting::Headings(true))),
            ),
            Why::MaybeSeveral => {
                ("Read as one puzzle", "If these are several, put each on a line of its own.")
            }
            Why::Unmarked => (
                "Has no bullet or number, so the other lines keep theirs",
                "Give it one, or delete it.",
            ),
            Why::StillMarked => {
                ("Starts with a bullet or a number", "If that is no part of the phrase, delete it.")
            }
            Why::StrayTab => (
                "Has a tab, so what follows is its clue",
                "If it is all one phrase, type a space in place of the tab.",
            ),
            Why::OtherSeparator => (
                "Has no clue, but another separator",
                &format!("If a clue follows that, type {separator} in its place."),
            ),
            Why::Unsplit => (
                "Is not split, and so has no clue",
                &format!("If a clue follows the phrase, type {separator} between them."),
            ),
            Why::NoClue => ("Has no clue", ""),
            Why::NoCategory => ("Has no category", ""),
            Why::QuestionMarks => (
                "Has only question marks, which a wrong encoding leaves",
                "Save the original again as UTF-8 (in Excel, as \"CSV UTF-8\").",
            ),
            Why::NothingVisible => ("Has nothing visible", "Delete the line."),
        };
        (what.to_owned(), advice.to_owned())
    }
}
