//! Every decision about how a file is read, as plain data. A setting or a guess made each.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Fault, Remark, RemarkKind, Settings};
use crate::rules::is_dash;

pub struct Recipe {
    pub dialect: Dialect,
    /// For each table.
    pub columns: Vec<Columns>,
    /// The decisions that were the user's. Those about faults are nobody else's.
    pub settings: Settings,
}

/// How lines become rows of cells.
#[derive(Default)]
pub struct Dialect {
    pub layout: Layout,
    pub splitter: Splitter,
    pub first_row: FirstRow,
    /// The lines that are no rows, by their offsets.
    pub parts: BTreeMap<usize, Part>,
    /// A bullet or a number starts each row, and is no part of it.
    pub has_markers: bool,
    pub has_bold: bool,
    pub basis: Basis,
    /// A separator that may be meant, and that only a setting can make one.
    pub hint: Option<Separator>,
    /// Several tabs in a row may stand for one, as when people line up their clues.
    pub may_close_gaps: bool,
    /// These name the lines that came close to being read another way.
    pub near_misses: Vec<Remark>,
    pub fault: Option<Fault>,
}

/// What speaks for a dialect.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Basis {
    /// The file's name or a plain header says it all, so there is nothing to tell.
    Evident,
    /// Only that most lines have the separator.
    Census,
    #[default]
    Other,
}

#[derive(Default, PartialEq)]
pub enum Layout {
    #[default]
    Lines,
    /// Under `# as typed`.
    Typed,
    Declaration,
    Strings,
    Markdown,
    Anki(Export),
}

/// What Anki's `#` lines say, besides the separator.
#[derive(Default, PartialEq)]
pub struct Export {
    /// Where the cards start.
    pub body: usize,
    /// Where the names of `#columns:` start.
    pub names: Option<usize>,
    pub is_plain_text: bool,
    pub deck: Option<Range<usize>>,
    pub deck_column: Option<usize>,
    /// Those of the tags, the deck and the like.
    pub other_columns: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FirstRow {
    #[default]
    Puzzle,
    /// Headings that say which column is what.
    Names,
    Headings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Header,
    /// A row of empty cells, or the `|---|` under a header.
    Blank,
    Heading,
    LeftOut(RemarkKind),
}

#[derive(Clone, Default)]
pub struct Splitter {
    pub separator: Separator,
    /// With signs or spaces, the last of this many columns takes the rest of the line.
    pub width: Option<usize>,
    /// A header showed the very dash, which therefore comes before any other.
    pub is_literal: bool,
    /// A spreadsheet may have put quotes around a whole line.
    pub is_in_quotes: bool,
}

#[derive(Clone, Default, PartialEq)]
pub enum Separator {
    #[default]
    None,
    /// A sign of ASCII, between cells that may be in quotes.
    Cells(char),
    /// The same, but only where it has no space after it and is not the comma of `1,000`.
    Tight(char),
    /// With the spaces that they need around them. Quotes mean nothing.
    Signs(String),
    /// At least this many.
    Spaces(usize),
    /// The end of the `**bold**` with which the line starts.
    Bold,
    /// Markdown's `|`.
    Bars,
}

impl Separator {
    pub fn signs(signs: &str) -> Self {
        Self::Signs(signs.to_owned())
    }

    /// Whether a row can have a cell too many. With the others, the last cell is just longer.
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
    /// No plain header names them, and there is more than one.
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

/// Which column is what. Here columns count from 0.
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
