//! Every decision about how a file is read, as plain data. A setting or a guess made each.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Fault, Remark, RemarkKind, Settings};
use crate::rules::is_dash;

pub struct Recipe {
    pub dialect: Dialect,
    /// Each table of the file has columns of its own.
    pub columns: Vec<Columns>,
    /// These are the user's decisions. Only a setting decides what to do about faults.
    pub settings: Settings,
}

/// Says how lines become rows of cells.
#[derive(Default)]
pub struct Dialect {
    pub layout: Layout,
    pub splitter: Splitter,
    pub first_row: FirstRow,
    /// Each line that is no row is listed here, under its offset.
    pub parts: BTreeMap<usize, Part>,
    /// A bullet or a number starts each row, and is no part of it.
    pub has_markers: bool,
    pub has_bold: bool,
    pub basis: Basis,
    /// This separator may be meant, but only a setting can put it in force.
    pub likely_separator: Option<Separator>,
    /// Several tabs in a row may stand for one, as when people line up their clues.
    pub may_close_gaps: bool,
    /// These name the lines that came close to being read another way.
    pub near_misses: Vec<Remark>,
    pub fault: Option<Fault>,
}

/// Says how sure the reader is of a dialect, and so how much the note has to tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Basis {
    /// The file's name or a plain header says it all, so there is nothing to tell.
    Evident,
    /// The only evidence is that most lines have the separator.
    MostLines,
    #[default]
    Other,
}

#[derive(Default, PartialEq)]
pub enum Layout {
    #[default]
    Lines,
    /// The file has the setting `# as typed`.
    Typed,
    Declaration,
    Strings,
    Markdown,
    Anki(Export),
}

/// Holds what Anki's `#` lines say, besides the separator.
#[derive(Default, PartialEq)]
pub struct Export {
    /// The cards start at this offset.
    pub body: usize,
    /// The names of `#columns:` start at this offset.
    pub names: Option<usize>,
    pub is_plain_text: bool,
    pub deck: Option<Range<usize>>,
    pub deck_column: Option<usize>,
    /// These columns hold the tags, the deck and the like, and are no part of a card.
    pub other_columns: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FirstRow {
    #[default]
    Puzzle,
    /// The first row has headings whose names say which column is what.
    Names,
    Headings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Header,
    /// The line is a row of empty cells, or the `|---|` under a header.
    Blank,
    Heading,
    LeftOut(RemarkKind),
}

#[derive(Clone, Default)]
pub struct Splitter {
    pub separator: Separator,
    /// With signs or spaces, the last of this many columns takes the rest of the line.
    pub width: Option<usize>,
    /// A header has shown which dash is meant, so that dash is tried before any other.
    pub is_literal: bool,
    /// A spreadsheet may have put quotes around a whole line.
    pub is_in_quotes: bool,
}

#[derive(Clone, Default, PartialEq)]
pub enum Separator {
    #[default]
    None,
    /// This ASCII sign stands between cells, which may be in quotes.
    Cells(char),
    /// This sign splits only where no space follows it, and not as the comma of `1,000`.
    Tight(char),
    /// These signs split where they have the same spaces around them. Quotes mean nothing.
    Signs(String),
    /// A run of at least this many spaces splits the line.
    Spaces(usize),
    /// The line is split after the `**bold**` with which it starts.
    Bold,
    /// The line is a row of a Markdown table.
    Bars,
}

impl Separator {
    pub fn signs(signs: &str) -> Self {
        Self::Signs(signs.to_owned())
    }

    /// Whether a row can have a cell too many. Other separators just make the last cell longer.
    pub fn counts_cells(&self) -> bool {
        matches!(self, Self::Cells(_) | Self::Tight(_) | Self::Bars)
    }

    pub fn is_spaced_dash(&self) -> bool {
        matches!(self, Self::Signs(signs) if signs.starts_with(' ') && signs.trim().chars().all(is_dash))
    }
}

#[derive(Clone, Copy)]
pub struct Columns {
    pub roles: Roles,
    /// Among this many rows at the top, a lone cell is a title.
    pub title_rows: usize,
    /// A cell beyond these columns is a fault.
    pub width: Option<usize>,
    /// A category holds for the rows below that have none, as merged cells are saved.
    pub fills_down: bool,
    /// The table has several columns, and no header of `phrase`, `clue` and `category` names them.
    pub are_guessed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Phrase,
    Clue,
    Category,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Phrase, Self::Clue, Self::Category];

    pub fn name(self) -> &'static str {
        match self {
            Self::Phrase => "phrase",
            Self::Clue => "clue",
            Self::Category => "category",
        }
    }
}

/// Says which column is what. Here columns count from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Roles {
    pub phrase: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
}

impl Roles {
    pub fn column(self, role: Role) -> Option<usize> {
        match role {
            Role::Phrase => Some(self.phrase),
            Role::Clue => self.clue,
            Role::Category => self.category,
        }
    }

    pub fn of(self, column: usize) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.column(role) == Some(column))
    }
}
