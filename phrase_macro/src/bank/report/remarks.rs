//! The words for how a file was read, and for what became of its lines.

use super::{Findings, counted, in_words};
use crate::bank::model::excerpt::{LINE, cut_cell};
use crate::bank::model::{
    Basis, Entry, FirstRow, Layout, Remark, RemarkKind, Role, Separator, Setting, Splitter,
};
use crate::rules::is_dash;

pub struct Paragraph {
    pub text: String,
    pub names_a_setting: bool,
}

/// Says what to do if a line was not read as it was meant.
enum Cure {
    None,
    Typing(String),
    /// The text says when the setting is wanted.
    Setting(&'static str, Setting),
}

fn typing(text: impl Into<String>) -> Cure {
    Cure::Typing(text.into())
}

impl Findings<'_> {
    pub(super) fn how_it_was_read(&self) -> Vec<Paragraph> {
        let remarks = self.remarks.as_deref().unwrap_or_default();
        let of_lines =
            remarks.chunk_by(|one, next| one.kind == next.kind).map(|same| self.of_lines(same));
        let encoding = self.document.note.clone().map(|note| (note, Cure::None));
        let all = encoding.into_iter().chain(self.decisions()).chain(of_lines);
        all.map(|(fact, cure)| self.paragraph(fact, &cure)).collect()
    }

    fn paragraph(&self, fact: String, cure: &Cure) -> Paragraph {
        let text = match cure {
            Cure::None => fact,
            Cure::Typing(cure) => format!("{fact}\n  {}", cure.replace('\n', "\n  ")),
            Cure::Setting(when, setting) => format!("{fact}\n  {when}, {}", self.advice(setting)),
        };
        Paragraph { text, names_a_setting: matches!(cure, Cure::Setting(..)) }
    }

    fn of_lines(&self, same: &[Remark]) -> (String, Cure) {
        let (what, cure) = self.words_for(same[0].kind);
        let more = match same.len() - 1 {
            0 => String::new(),
            more => format!(" and {}", counted(more, "more line")),
        };
        let mut fact = format!("{what}: {}{more}.", self.quoted_line(same[0].offset));
        if same[0].kind == RemarkKind::GuessedHeading {
            fact.extend(["\n  ", &self.headings()]);
        }
        (fact, cure)
    }

    /// A puzzle that was taken for a heading stands out among the names of the others.
    fn headings(&self) -> String {
        let mut names: Vec<&str> =
            self.sheet.rows().filter_map(|row| Some(row.heading.as_ref()?.text())).collect();
        names.dedup();
        cut_cell(
            &format!("The categories: {}", names[..names.len().min(LINE)].join(", ")),
            LINE - 2,
        )
    }

    fn decisions(&self) -> Vec<(String, Cure)> {
        let (dialect, settings) = (&self.recipe.dialect, &self.recipe.settings);
        let fact = |text: &str| (text.to_owned(), Cure::None);
        let first_line = |is_wanted: &dyn Fn(&Entry) -> bool| {
            let entry = self.entries.iter().find(|entry| is_wanted(entry))?;
            Some(self.quoted_line(entry.row.start()))
        };
        let split_line = || first_line(&|entry| entry.row.width > 1);
        // The rule is that a dash is an error, and these guesses take some away.
        let as_errors = |has_dashes: bool| {
            let cure = Cure::Setting("To make each of these dashes an error", Setting::AsTyped);
            (has_dashes && self.verdict.builds && !settings.has(&Setting::AllowDashes))
                .then_some(cure)
        };
        let whole = || {
            as_errors(
                matches!(self.separator(), Separator::Signs(signs) if signs.contains(is_dash)),
            )
            .unwrap_or(Cure::Setting("If each is one phrase", Setting::Separator(Separator::None)))
        };
        let layout = match (&dialect.layout, self.separator()) {
            (Layout::Typed, _) => Some(fact("Each line is a phrase as it stands (# as typed).")),
            (Layout::Declaration, _) => Some(fact("This is a C declaration.")),
            (Layout::Strings, _) => {
                Some(fact("This is a list of strings. Their quotes and commas are removed."))
            }
            (Layout::Markdown, _) => Some(fact("This is a Markdown table.")),
            (Layout::Anki(_), _) => {
                Some(fact("This is Anki's export. Formatting, pictures and sounds are removed."))
            }
            (_, Separator::Bold) => split_line().map(|line| {
                (format!("Each line is split after its **bold** words, as is {line}."), whole())
            }),
            (_, separator) if dialect.basis == Basis::MostLines => split_line().map(|line| {
                (format!("Each line is split at {}, as is {line}.", in_words(separator)), whole())
            }),
            _ => None,
        };
        let header = self.sheet.tables.first().and_then(|table| table.header.as_ref());
        let header = header.filter(|header| !header.cells.is_empty()).map(|header| {
            fact(&format!("Read as headings: {}.", self.quoted_line(header.start())))
        });
        let markers = first_line(&|_| true).filter(|_| dialect.has_markers).map(|line| {
            let cure = match self.separator() {
                Separator::None => Cure::Setting("To keep them", Setting::AsTyped),
                _ => Cure::None,
            };
            let is_dashed = line.split_once('"').is_some_and(|(_, text)| text.starts_with(is_dash));
            (
                format!("The bullets or numbers are removed, as from {line}."),
                as_errors(is_dashed).unwrap_or(cure),
            )
        });
        let fills_down = (self.recipe.columns.iter().any(|columns| columns.fills_down))
            .then(|| fact("A category holds for the rows below it, up to the next one."));
        let dashes = (settings.has(&Setting::AllowDashes))
            .then(|| fact("Dashes show from the start (# allow dashes)."));
        let likely_separator = dialect.likely_separator.as_ref().and_then(|separator| {
            let splitter = Splitter { separator: separator.clone(), ..Splitter::default() };
            let line = first_line(&|entry| splitter.split(entry.phrase.clone()).cells.len() > 1)?;
            let cure = Cure::Setting("If a clue follows it", Setting::Separator(separator.clone()));
            Some((format!("Not split at {}: {line}.", in_words(separator)), cure))
        });
        [layout, header, markers, fills_down, dashes, likely_separator]
            .into_iter()
            .flatten()
            .collect()
    }

    #[expect(clippy::too_many_lines, reason = "it is a table of sentences")]
    fn words_for(&self, kind: RemarkKind) -> (&'static str, Cure) {
        let separator = in_words(self.separator());
        let as_category = || typing("If it names a category, start the line with ## and a space.");
        let no_category = Setting::Column(Role::Category, None);
        match kind {
            RemarkKind::Heading if self.recipe.settings.has(&no_category) => {
                ("Left out as a category", Cure::None)
            }
            RemarkKind::Heading => ("Read as a category", Cure::None),
            RemarkKind::GuessedHeading => {
                ("Read as a category", Cure::Setting("If it is a puzzle", no_category))
            }
            RemarkKind::LaterHeader => (
                "Read as the headings of another table",
                typing("If it is a puzzle, delete the row of dashes below it."),
            ),
            RemarkKind::Title if self.recipe.dialect.first_row == FirstRow::Names => {
                ("Left out as a title", typing("If it is a puzzle, move it below the headings."))
            }
            RemarkKind::Title => ("Left out as a title", Cure::None),
            RemarkKind::Closing => (
                "Left out as a closing line",
                typing("If it is a puzzle, start it as the lines above it start."),
            ),
            RemarkKind::Fence => ("Left out as a code fence", Cure::None),
            RemarkKind::Outside => ("Left out as text around the puzzles", Cure::None),
            RemarkKind::NamesTheSeparator => {
                ("Left out, as it only names the separator", Cure::None)
            }
            RemarkKind::NoWords => ("Left out, as it has no words", Cure::None),
            RemarkKind::NoPhrase => ("Left out, as it has no phrase", Cure::None),
            RemarkKind::RowLikeComment => {
                ("Left out as a comment", typing("If it is a puzzle, start it with a word."))
            }
            RemarkKind::NoSetting => (
                "Only a comment, since no setting reads like it",
                typing(
                    "For example, this is a setting: # clue: column 2\ndocs/bank.md lists them all.",
                ),
            ),
            RemarkKind::LateSetting => (
                "Only a comment, since a phrase stands above it",
                typing("To make it a setting, move it to the top."),
            ),
            RemarkKind::SettingInC => {
                ("Only a comment, since a C declaration has no settings", Cure::None)
            }
            RemarkKind::NestedComment => (
                "This comment holds another /*, and may hide phrases",
                typing("If it should end sooner, type */ there."),
            ),
            RemarkKind::LineBreak => {
                ("A line break or a tab inside quotes became a space", Cure::None)
            }
            RemarkKind::Ditto => (
                "Has a cell that is only \"",
                typing("If that means \"as above\", type the words in its place."),
            ),
            RemarkKind::MaybeTitle => {
                ("Read as a puzzle", Cure::Setting("If it is a title", Setting::Headings(true)))
            }
            RemarkKind::MaybeSeveral => (
                "Read as one puzzle",
                typing("If these are several, put each on a line of its own."),
            ),
            RemarkKind::LikeHeading => {
                ("Read as a puzzle, though it looks like a heading", as_category())
            }
            RemarkKind::AboveDivider => {
                ("Read as a puzzle, with a divider below it", as_category())
            }
            RemarkKind::Pairs => (
                "The lines come in pairs, and each is a puzzle",
                typing(
                    "If the second is the clue, put each pair on one line, with | between them.",
                ),
            ),
            RemarkKind::Unmarked => (
                "Has no bullet or number, so the other lines keep theirs",
                typing("Give it one, or delete it."),
            ),
            RemarkKind::KeepsMarker => (
                "Keeps its bullet or number",
                typing(
                    "To have them removed, start every puzzle with a bullet, or number them all in order.",
                ),
            ),
            RemarkKind::KeepsBold => (
                "Keeps its ** and is not split",
                typing(
                    "To make the bold words the phrase, put ** around the phrase on every line.",
                ),
            ),
            RemarkKind::KeepsQuotes => (
                "Keeps its quotes and commas",
                typing(
                    "To have them removed, write every phrase as \"this\", inside any brackets.",
                ),
            ),
            RemarkKind::StillMarked => (
                "Starts with a bullet or a number",
                typing("If that is no part of the phrase, delete it."),
            ),
            RemarkKind::Markup if *self.separator() == Separator::Cells('\t') => (
                "Has an HTML tag or a Markdown link",
                typing(
                    "Delete it. To have all tags removed, as in Anki's export, add the first line #html:true",
                ),
            ),
            RemarkKind::Markup => (
                "Has an HTML tag or a Markdown link",
                typing("If that is no part of the puzzle, delete it."),
            ),
            RemarkKind::StrayTab => (
                "Has a tab, so what follows is its clue",
                typing("If it is all one phrase, type a space in place of the tab."),
            ),
            RemarkKind::OtherSeparator => (
                "Has no clue, but another separator",
                typing(format!("If a clue follows that, type {separator} in its place.")),
            ),
            RemarkKind::Unsplit => (
                "Is not split, and so has no clue",
                typing(format!("If a clue follows the phrase, type {separator} between them.")),
            ),
            RemarkKind::NoCategory => {
                ("Has no category", typing("To give it one, type its name in that row."))
            }
            RemarkKind::QuestionMarks => (
                "Has only question marks, which a wrong encoding leaves",
                typing("Save the original again as UTF-8 (in Excel, as \"CSV UTF-8\")."),
            ),
            RemarkKind::NothingVisible => ("Has nothing visible", typing("Delete the line.")),
            RemarkKind::NoClue => ("Has no clue", Cure::None),
        }
    }
}
