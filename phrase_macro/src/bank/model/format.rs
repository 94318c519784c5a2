//! How a file is read, as plain data.

use std::ops::Range;

use super::Shape;
use crate::rules::is_dash;

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct Format {
    pub layout: Layout,
    pub separator: Separator,
    /// The number of columns that settings or the header call for. With `Separator::Text` or
    /// `Spaces`, the last column takes the rest of the line.
    pub parts: usize,
    /// The file is a `.csv` or `.tsv`, where a spreadsheet may have put quotes around a whole line.
    pub is_spreadsheet: bool,
    /// The rows start at this offset, below Anki's own lines or `sep=`.
    pub start: usize,
    pub first_row: FirstRow,
    /// The offset of a row that looks like a header but is read as a puzzle. The build asks about
    /// it.
    pub doubtful_header: Option<usize>,
    /// The columns that settings chose. `None` comes from a setting such as `# clue: none`.
    pub chosen: Vec<(Role, Option<usize>)>,
    pub is_by_column: bool,
    pub removes_bullets: bool,
    pub removes_bold: bool,
    /// A line of one of these shapes is a category.
    pub category_lines: Vec<Shape>,
    /// An empty category cell repeats the one above, which is how merged cells are exported.
    pub fills_down: bool,
}

impl Format {
    /// Anki exports have no C comments, because a card may start with `//` or `/*`.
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
    /// The file has the setting `# as typed`: no line is split or asked about, but comments and
    /// settings still apply.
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
    /// `# first row: puzzle`: the first row is a puzzle, even if it looks like a header.
    Puzzle,
    /// A setting such as `# first row: headings` says that the first row is not a puzzle.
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
    /// This text splits the line, and any space around it must be there too. Quotes are ordinary
    /// characters.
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

    /// Whether every occurrence splits, so that a row can have too many cells. With other
    /// separators, the last cell takes the rest of the line.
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

/// The column of each part of a puzzle, counted from 0.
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
