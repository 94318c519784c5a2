//! The lines that a message offers to paste: parts of the recipe, printed as settings.

use super::{Account, counted};
use crate::bank::model::{
    Basis, Breach, FaultyRow, FirstRow, Layout, Recipe, Role, Separator, Setting,
};

impl Account<'_> {
    /// The guesses about columns. Pasted, they change nothing.
    pub(super) fn offer_of_columns(&self) -> Vec<String> {
        let Recipe { dialect, settings, .. } = self.recipe;
        if !self.has_guessed_columns() {
            return Vec::new();
        }
        let first_row = Setting::Headings(dialect.first_row != FirstRow::Puzzle);
        let guesses = [first_row]
            .into_iter()
            .chain(Role::ALL.into_iter().filter_map(|role| self.column(role)));
        let offer: Vec<Setting> = guesses.filter(|own| !settings.decides(own)).collect();
        let mut lines = with_lead(
            "To read it another way, copy these lines to the top of the file, and change them:",
            &offer,
        );
        let is_sheet =
            self.separator().counts_cells() && !matches!(dialect.layout, Layout::Anki(_));
        if is_sheet && dialect.first_row != FirstRow::Names && !settings.decides(&Setting::ByColumn)
        {
            lines.push(format!(
                "If the first row names categories, add this line instead: {}",
                Setting::ByColumn
            ));
        }
        lines
    }

    fn has_guessed_columns(&self) -> bool {
        let Recipe { columns, settings, .. } = self.recipe;
        columns.iter().any(|own| own.are_guessed) && !settings.has(&Setting::ByColumn)
    }

    /// For an error, whose offer is another.
    pub(super) fn other_columns(&self) -> Vec<String> {
        let (headings, roles) = (Setting::Headings(true), self.recipe.columns[0].roles);
        let is_puzzle = self.recipe.dialect.first_row == FirstRow::Puzzle
            && !self.recipe.settings.decides(&headings);
        let first_row =
            is_puzzle.then(|| format!("If the first row has headings, {}", self.advice(&headings)));
        let clue = roles.clue.filter(|&own| own < self.sheet.tables[0].widest());
        let swap = clue.map(|own| {
            format!(
                "To guess column {} instead, {}",
                own + 1,
                self.advice(&Setting::Column(Role::Phrase, Some(own)))
            )
        });
        first_row.into_iter().chain(swap).filter(|_| self.has_guessed_columns()).collect()
    }

    /// None where the tables differ, or where `none` would say more than the guess did.
    fn column(&self, role: Role) -> Option<Setting> {
        let mut each = self.recipe.columns.iter().map(|own| own.roles.column(role));
        let column = each.next().filter(|&first| each.all(|other| other == first))?;
        let can_be_said = match column {
            Some(column) => self.sheet.tables.iter().any(|table| column < table.widest()),
            None => role == Role::Clue,
        };
        can_be_said.then_some(Setting::Column(role, column))
    }

    /// All that it takes to build the file as it is. Dashes are allowed sooner than left out.
    pub(super) fn offer_that_builds(&self) -> Vec<String> {
        let has_only_a_dash =
            |row: &&FaultyRow| row.flaws.iter().all(|flaw| matches!(flaw.breach, Breach::Dash(_)));
        let with_dashes = self.verdict.faulty.iter().filter(has_only_a_dash).count();
        let lost = self.verdict.faulty.len() - with_dashes;
        if self.verdict.sound.len() + with_dashes == 0 {
            return Vec::new();
        }
        let mut offer = Vec::new();
        if with_dashes > 0 {
            offer.push(Setting::AllowDashes);
            // With dashes allowed, this separator would no longer be guessed.
            if self.separator().is_spaced_dash() && self.recipe.dialect.basis == Basis::Census {
                offer.insert(0, Setting::Separator(Separator::clone(self.separator())));
            }
        }
        offer.extend((lost > 0).then_some(Setting::LeaveOutFaulty));
        offer.retain(|own| !self.recipe.settings.decides(own));
        let rows = if lost == 0 { "no row".to_owned() } else { counted(lost, "row") };
        let these = if offer.len() == 1 { "this line" } else { "these lines" };
        with_lead(
            &format!("To build it as it is, with {rows} left out, copy {these} to the top:"),
            &offer,
        )
    }
}

fn with_lead(lead: &str, offer: &[Setting]) -> Vec<String> {
    let lead = (!offer.is_empty()).then(|| lead.to_owned());
    lead.into_iter().chain(offer.iter().map(Setting::to_string)).collect()
}
