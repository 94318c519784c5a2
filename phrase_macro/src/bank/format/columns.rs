//! Assigns the phrase, clue and category columns: by setting, else by header, else by position.

use super::names;
use crate::bank::model::{Columns, FirstRow, Format, Layout, Role, Roles, Row, Separator};

impl Format {
    /// Gives a table's columns. Without a header, `first` (the first row with several cells) sets
    /// the table's width.
    pub fn columns(&self, header: Option<&Row>, first: Option<&Row>) -> Columns {
        let named = header.and_then(|header| self.named_by(header));
        let roles = self.with_settings(named);
        let model = header.filter(|header| header.is_split()).or(first.filter(|_| named.is_none()));
        let used = Role::ALL.into_iter().filter_map(|role| roles.column(role)).max().unwrap_or(0);
        let width = model.map_or(0, |row| row.width).max(used.saturating_add(1)).max(self.parts);
        // A comma or semicolon in a phrase can create an extra cell by accident, so the width is
        // checked. Tabs and bars are deliberate, so their rows are limited only by a header.
        let is_limited = match self.separator {
            _ if matches!(self.layout, Layout::Anki(_)) => false,
            Separator::Cells('\t' | '|') => named.is_some() || header.is_some_and(Row::is_split),
            _ => self.separator.counts_cells(),
        };
        Columns { roles, width: is_limited.then_some(width) }
    }

    fn named_by(&self, header: &Row) -> Option<Roles> {
        if let (FirstRow::Names(_), [only]) = (self.first_row, &header.cells[..]) {
            // Under the one-word header `phrase`, the next column holds the clues.
            return Some(Roles {
                phrase: only.column,
                clue: Some(only.column + 1),
                category: None,
            });
        }
        let names::Named { phrases, clues, category } = names::of(header)?;
        Some(Roles { phrase: phrases[0], clue: clues.first().copied(), category })
    }

    /// A role that no setting names keeps the column that the header gives it. If it has none, or a
    /// setting took that one, it gets the first column that is left.
    fn with_settings(&self, named: Option<Roles>) -> Roles {
        let (mut taken, deck) = match &self.layout {
            Layout::Anki(export) => (export.other_columns.clone(), export.deck_column),
            _ => (Vec::new(), None),
        };
        let chosen =
            |role| self.chosen.iter().find(|(other, _)| *other == role).map(|&(_, column)| column);
        let is_chosen =
            |column: &usize| self.chosen.iter().any(|&(_, other)| other == Some(*column));
        let category = chosen(Role::Category).unwrap_or_else(|| {
            deck.or(named.and_then(|roles| roles.category)).filter(|column| !is_chosen(column))
        });
        taken.extend(category);
        taken.extend(self.chosen.iter().filter_map(|&(_, column)| column));
        let mut first_left = |wanted: [Option<usize>; 2]| {
            let column = wanted
                .into_iter()
                .flatten()
                .chain(0..=taken.len())
                .find(|column| !taken.contains(column));
            taken.extend(column);
            column
        };
        let (named_phrase, named_clue) =
            named.map_or((None, None), |roles| (Some(roles.phrase), roles.clue));
        let phrase = chosen(Role::Phrase).unwrap_or_else(|| first_left([named_phrase, named_clue]));
        let has_clue =
            named.is_none() || named_clue.is_some() || matches!(self.layout, Layout::Anki(_));
        let clue = chosen(Role::Clue)
            .unwrap_or_else(|| has_clue.then(|| first_left([named_clue, named_phrase]))?);
        Roles { phrase: phrase.unwrap_or(0), clue, category }
    }
}
