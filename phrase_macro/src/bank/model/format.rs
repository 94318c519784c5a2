//! How a file is read, as plain data.

use std::ops::Range;

use super::Shape;
use crate::rules::is_dash;

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Format {
    pub layout: Layout,
    pub separator: Separator,
    /// A row may have at least this many columns. With `Text` or `Spaces`, the last of them takes
    /// the rest of the line.
    pub parts: usize,
    /// The file is a `.csv` or `.tsv`, where a spreadsheet may have put quotes around a whole line.
    pub is_spreadsheet: bool,
    /// The rows start at this offset, below Anki's own lines or `sep=`.
    pub start: usize,
    pub first_row: FirstRow,
    /// The row at this offset has a header's names, but it is read as a puzzle.
    pub doubtful_header: Option<usize>,
    /// The columns that settings chose. `None` is the setting's word `none`.
    pub chosen: Vec<(Role, Option<usize>)>,
    pub is_by_column: bool,
    pub removes_bullets: bool,
    pub removes_bold: bool,
    /// A line of one of these shapes is a category.
    pub category_lines: Vec<Shape>,
    /// A category holds for the rows below that have none, as merged cells are saved.
    pub fills_down: bool,
}

impl Format {
    /// One of Anki's cards may start as a comment of C does.
    pub fn has_c_comments(&self) -> bool {
        !matches!(self.layout, Layout::Anki(_))
    }

    pub fn chooses(&self, role: Role) -> bool {
        self.chosen.iter().any(|&(chosen, _)| chosen == role)
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Layout {
    /// Each line is a row. With no separator, that is a list.
    #[default]
    Lines,
    /// The file has the setting `# as typed`.
    Typed,
    /// The macro has the argument `lines`: each line is a phrase, even one that looks like a comment.
    Raw,
    Declaration,
    Strings,
    Markdown,
    Anki(Export),
}

impl Layout {
    pub fn has_settings(&self) -> bool {
        !matches!(self, Self::Raw | Self::Declaration)
    }
}

/// Holds what Anki's `#` lines say, besides the separator.
#[derive(Clone, Default, PartialEq)]
pub struct Export {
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
    /// Nothing says what the first row is, so it is a puzzle.
    #[default]
    Unsaid,
    /// A setting says that it is a puzzle, even if it looks like a header.
    Puzzle,
    /// A setting says that it is none.
    Headings,
    /// A header with known names starts at this offset. The lines above it are titles.
    Names(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Separator {
    #[default]
    None,
    /// This ASCII character stands between cells, which may be in quotes.
    Cells(char),
    /// This character splits only where no space follows it, and not as the comma of `1,000`.
    Tight(char),
    /// This text splits where it has the same spaces around it. Quotes mean nothing.
    Text(String),
    /// A tab, or a run of at least this many spaces, splits the line.
    Spaces(usize),
    /// The line is split after the `**bold**` with which it starts, and any separator after it.
    AfterBold,
    /// The line is a row of a Markdown table.
    Bars,
}

impl Separator {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// Whether a row can have a cell too many. Other separators just make the last cell longer.
    pub fn counts_cells(&self) -> bool {
        matches!(self, Self::Cells(_) | Self::Tight(_) | Self::Bars)
    }

    pub fn is_dash(&self) -> bool {
        matches!(self, Self::Text(characters) if characters.trim().chars().all(is_dash))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub roles: Roles,
    /// A cell beyond this many columns is a fault.
    pub width: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
