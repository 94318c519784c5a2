//! The lines that a message offers to paste: parts of the recipe, printed as settings.

use super::{Findings, counted};
use crate::bank::model::characters::has_spaced_dash;
use crate::bank::model::{
    Basis, FaultKind, FaultyRow, FirstRow, Layout, Recipe, RemarkKind, Role, Separator, Setting,
};

impl Findings<'_> {
    /// Whether settings can help, and this is the call that says so.
    pub(super) fn has_advice(&self) -> bool {
        self.remarks.is_some()
            && self.sheet.faults.is_empty()
            && self.recipe.dialect.layout != Layout::Declaration
    }

    /// Lists what it takes to build the file, and then the guesses about its columns.
    pub(super) fn offer(&self) -> Vec<Setting> {
        let mut offer = Vec::new();
        if !self.has_advice() || self.would_lose_too_many() {
            return offer;
        }
        if !self.verdict.builds {
            if self.verdict.faulty.iter().any(has_only_a_dash) {
                // With dashes allowed, this separator would no longer be guessed.
                if self.separator().is_spaced_dash()
                    && self.recipe.dialect.basis == Basis::MostLines
                {
                    offer.push(Setting::Separator(self.separator().clone()));
                }
                offer.push(Setting::AllowDashes);
            }
            offer.extend((self.lost_rows() > 0).then_some(Setting::LeaveOutFaulty));
        }
        offer.extend(self.guesses());
        offer.retain(|setting| !self.recipe.settings.decides(setting));
        offer
    }

    /// Counts the rows that even `# allow dashes` does not save.
    pub(super) fn lost_rows(&self) -> usize {
        self.verdict.faulty.iter().filter(|row| !has_only_a_dash(row)).count()
    }

    pub(super) fn all_rows(&self) -> usize {
        self.verdict.sound.len() + self.verdict.faulty.len()
    }

    /// Over a tenth of the rows are too many to give up for a paste. Most can be typed again.
    fn would_lose_too_many(&self) -> bool {
        !self.verdict.builds && (self.lost_rows() * 10 > self.all_rows() || self.all_rows() == 0)
    }

    /// Gives a setting that may be meant, if the file is worth reading with it for the offer.
    pub fn setting_to_try(&self) -> Option<Setting> {
        // A pasted line could wake a setting that is only a comment so far.
        let is_late = |kind| kind == RemarkKind::LateSetting;
        let has_late_setting = self.remarks.as_ref()?.iter().any(|remark| is_late(remark.kind));
        let title = self.has_dashed_title().then_some(Setting::Headings(true));
        let separator = self.recipe.dialect.likely_separator.clone().map(Setting::Separator);
        let is_open = |setting: &Setting| !self.recipe.settings.decides(setting);
        title
            .or(separator)
            .filter(|setting| is_open(setting) && self.has_advice() && !has_late_setting)
    }

    /// Says whether the only fault is a dash between spaces in the first line, as in a title.
    fn has_dashed_title(&self) -> bool {
        let ([row], [first, _, ..]) = (&self.verdict.faulty[..], self.entries) else {
            return false;
        };
        row.start() == first.row.start()
            && first.row.cells.len() == 1
            && self.recipe.dialect.parts.is_empty()
            && has_only_a_dash(row)
            && has_spaced_dash(first.phrase.text())
    }

    /// Says whether this reading, which has one more setting, saves rows that are faulty `before`.
    pub fn is_better_than(&self, before: &Findings) -> bool {
        if before.has_dashed_title() {
            return self.verdict.builds && self.verdict.sound.len() == before.verdict.sound.len();
        }
        // Words have hyphens and sayings have commas, so there a dash is no reason to split.
        let is_in_phrases = ["-", ", "].map(Separator::signs).contains(self.separator());
        let has_fewer_faults = self.verdict.faulty.len() < before.verdict.faulty.len();
        self.has_advice()
            && !self.would_lose_too_many()
            && (self.lost_rows() < before.lost_rows()
                || self.lost_rows() == before.lost_rows() && has_fewer_faults && !is_in_phrases)
    }

    pub(super) fn has_guessed_columns(&self) -> bool {
        let Recipe { columns, settings, .. } = self.recipe;
        columns.iter().any(|columns| columns.are_guessed) && !settings.has(&Setting::ByColumn)
    }

    /// Pasted, these change nothing.
    fn guesses(&self) -> Vec<Setting> {
        if !self.has_guessed_columns() {
            return Vec::new();
        }
        let first_row = Setting::Headings(self.recipe.dialect.first_row != FirstRow::Puzzle);
        [first_row]
            .into_iter()
            .chain(Role::ALL.into_iter().filter_map(|role| self.column(role)))
            .collect()
    }

    /// There is no such setting where the tables differ, or where `none` would say more than the
    /// guess did.
    fn column(&self, role: Role) -> Option<Setting> {
        let mut each = self.recipe.columns.iter().map(|columns| columns.roles.column(role));
        let column = each.next().filter(|&first| each.all(|other| other == first))?;
        let can_be_said = match column {
            Some(column) => self.sheet.tables.iter().any(|table| column < table.widest()),
            None => role == Role::Clue,
        };
        can_be_said.then_some(Setting::Column(role, column))
    }

    /// Puts the offer between the questions that come before it and the other ways to read the
    /// file.
    pub(super) fn offer_in_words(&self, offer: &[Setting]) -> Vec<String> {
        let is_guess =
            |setting: &&Setting| matches!(setting, Setting::Headings(_) | Setting::Column(..));
        let guesses = offer.iter().filter(is_guess).count();
        let mut lines = Vec::from_iter(self.doubt_about_the_phrases(offer));
        if self.would_lose_too_many() {
            let (faulty, all) = (self.verdict.faulty.len(), self.all_rows());
            let setting = Setting::LeaveOutFaulty;
            let sentence = format!(
                "Correct the rows. The line \"{setting}\" at the top would drop {faulty} of {all}."
            );
            lines.extend((faulty < all).then_some(sentence));
            return lines;
        }
        lines.extend((!offer.is_empty()).then(|| self.lead(offer, guesses)));
        lines.extend(offer.iter().map(Setting::to_string));
        lines.extend(self.category_from_a_column_left_out(offer));
        lines.extend(self.categories_in_the_first_row(offer.len(), guesses));
        // Nobody could guess the other word of this setting.
        let headings = "If the first row names the columns, change the word puzzle to: headings";
        lines.extend(offer.contains(&Setting::Headings(false)).then(|| headings.to_owned()));
        lines
    }

    fn lead(&self, offer: &[Setting], guesses: usize) -> String {
        let these = if offer.len() == 1 { "this line" } else { "these lines" };
        // A setting that is both in force and offered is the one that was tried for the offer.
        if offer[0] == Setting::Headings(true) && self.recipe.settings.has(&offer[0]) {
            return format!("If the first line is a title, copy {these} to the top:");
        }
        if self.verdict.builds && guesses == offer.len() {
            return "To read it another way, copy these lines to the top of the file, and change them:".to_owned();
        }
        let rows = match self.lost_rows() {
            0 => "no row".to_owned(),
            lost => counted(lost, "row"),
        };
        let change = if guesses > 0 { ". Change any that is wrong" } else { "" };
        format!("To build it with {rows} left out, copy {these} to the top{change}:")
    }
}

fn has_only_a_dash(row: &FaultyRow) -> bool {
    row.faults.iter().all(|fault| matches!(fault.kind, FaultKind::Dash(_)))
}
