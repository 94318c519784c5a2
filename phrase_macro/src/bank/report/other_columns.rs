//! The sentences that say how to choose other columns. Each names all the settings that it takes.

use std::collections::{BTreeMap, HashSet};

use super::{Findings, counted};
use crate::bank::model::excerpt::start_of;
use crate::bank::model::{FirstRow, Layout, Role, Row, Setting};
use crate::rules::check_phrase;

impl Findings<'_> {
    /// Asks about a guessed column of phrases, where most of its cells are faulty or are labels.
    pub(super) fn doubt_about_the_phrases(&self, offer: &[Setting]) -> Option<String> {
        let is_chosen = self.recipe.settings.columns().any(|(role, _)| role == Role::Phrase);
        let mut names = self.sheet.tables.first()?.header.iter().flat_map(Row::texts);
        let is_open = !is_chosen && !names.any(|name| name.eq_ignore_ascii_case("phrase"));
        let roles =
            self.recipe.columns.first().filter(|_| is_open && self.has_guessed_columns())?.roles;
        let (lost, all) = (self.lost_rows(), self.all_rows());
        let phrases = self.entries.iter().map(|entry| entry.phrase.text());
        let labels: Vec<&str> = phrases.filter(|text| is_label(text)).collect();
        let reason = match labels.first() {
            Some(label) if labels.len() * 2 >= self.entries.len() => {
                format!("It has numbers or labels, such as \"{}\".", start_of(label))
            }
            _ if lost * 2 > all && !self.verdict.builds => {
                format!("With it, {} of {all} would be left out.", counted(lost, "row"))
            }
            _ => return None,
        };

        let is_playable = |text: &&&str| {
            text.contains(char::is_alphabetic)
                && !is_label(text)
                && check_phrase(text).first_over_the_limit.is_none()
        };
        let cells = self.cells_by_column();
        let mut others: Vec<usize> = cells.keys().copied().collect();
        others.retain(|&column| ![Some(roles.phrase), roles.category].contains(&Some(column)));
        let is_fit = |column: &usize| cells[column].iter().filter(is_playable).count() * 2 > all;
        let phrase = others.iter().copied().find(is_fit).or(others.first().copied())?;
        let third = others.iter().copied().find(|&column| column != phrase && !labels.is_empty());
        let clue = third.unwrap_or(roles.phrase);
        let [phrase_line, clue_line] = [(Role::Phrase, phrase), (Role::Clue, clue)]
            .map(|(role, column)| Setting::Column(role, Some(column)));
        let is_offered = offer.iter().any(|setting| matches!(setting, Setting::Column(..)));
        let how = if is_offered { "make the lines to copy say" } else { "add the lines" };
        Some(format!(
            "Is column {} really the one to guess? {reason}\n  \
             If it is column {}, {how} \"{phrase_line}\" and \"{clue_line}\".",
            roles.phrase + 1,
            phrase + 1,
        ))
    }

    pub(super) fn category_from_a_column_left_out(&self, offer: &[Setting]) -> Option<String> {
        let columns = self.recipe.columns.first().filter(|_| self.has_guessed_columns())?;
        let mut cells = self.cells_by_column();
        cells.retain(|&column, _| columns.roles.of(column).is_none());
        // A category is words, and repeats.
        let (&column, _) = cells.iter().min_by_key(|(_, texts)| {
            (texts.iter().all(|text| is_label(text)), texts.iter().collect::<HashSet<_>>().len())
        })?;
        let setting = Setting::Column(Role::Category, Some(column));
        let how = if offer.iter().any(|offered| offered.contradicts(&setting)) {
            format!("change its line to: {setting}")
        } else {
            self.advice(&setting)
        };
        Some(format!("To make column {} the category, {how}", column + 1))
    }

    /// The last `guesses` lines of the offer would contradict this setting.
    pub(super) fn categories_in_the_first_row(
        &self,
        offered: usize,
        guesses: usize,
    ) -> Option<String> {
        let (dialect, setting) = (&self.recipe.dialect, Setting::ByColumn);
        let is_sheet =
            self.separator().counts_cells() && !matches!(dialect.layout, Layout::Anki(_));
        if !is_sheet
            || !self.has_guessed_columns()
            || dialect.first_row == FirstRow::Names
            || self.recipe.settings.decides(&setting)
        {
            return None;
        }
        let how = match guesses {
            _ if guesses == 0 || guesses == offered => "add this line instead".to_owned(),
            _ => format!("use this for the last {}", ["one", "two", "three", "four"][guesses - 1]),
        };
        Some(format!("If the first row names categories, {how}: {setting}"))
    }

    /// Gives the cells of the first table that are not empty, without any that are one too many.
    fn cells_by_column(&self) -> BTreeMap<usize, Vec<&str>> {
        let mut cells = BTreeMap::<usize, Vec<&str>>::new();
        let width = self.recipe.columns[0].width.unwrap_or(usize::MAX);
        for cell in self.sheet.tables[0].rows.iter().flat_map(|row| &row.cells) {
            if cell.column < width {
                cells.entry(cell.column).or_default().push(cell.field.text());
            }
        }
        cells
    }
}

/// Whether the text is a number, or one word that ends in a number, such as `v001` or `Unit 4`.
fn is_label(text: &str) -> bool {
    let stem = text.trim_end_matches(|sign: char| !sign.is_alphabetic());
    text[stem.len()..].contains(|digit: char| digit.is_ascii_digit()) && !stem.contains(' ')
}
