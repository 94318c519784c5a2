//! Settings: comments such as `# allow dashes` that say how to read a file. Parsing and printing
//! are kept together, so that a suggested setting can be pasted back.

use std::fmt::{self, Display, Formatter};
use std::mem::discriminant;

use super::characters::{QUOTES, is_invisible};
use super::{PADDING, Role, Separator, Shape};

/// Each `# leave out:` and `# category lines:` pattern is tried on every line, so settings need a
/// limit.
pub const MAX_SETTINGS: usize = 100;
const MAX_SEPARATOR_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Separator(Separator),
    Headings(bool),
    Column(Role, Option<usize>),
    /// `# columns: 4`: how many columns a line has, including unused ones.
    Width(usize),
    ByColumn,
    AllowDashes,
    LeaveOutFaulty,
    AsTyped,
    /// `# rows: as typed`: ask nothing about rows that look like typos or dividers.
    RowsAsTyped,
    RemoveBullets(bool),
    RemoveBold(bool),
    FillDown(bool),
    CategoryLines(Shape),
    LeaveOut(Shape),
}

/// The settings whose words are always the same.
const FIXED: [(&str, Setting); 13] = [
    ("first row: headings", Setting::Headings(true)),
    ("first row: puzzle", Setting::Headings(false)),
    ("each column is a category", Setting::ByColumn),
    ("allow dashes", Setting::AllowDashes),
    ("leave out faulty rows", Setting::LeaveOutFaulty),
    ("as typed", Setting::AsTyped),
    ("rows: as typed", Setting::RowsAsTyped),
    ("bullets: remove", Setting::RemoveBullets(true)),
    ("bullets: keep", Setting::RemoveBullets(false)),
    ("bold: remove", Setting::RemoveBold(true)),
    ("bold: keep", Setting::RemoveBold(false)),
    ("empty category: as above", Setting::FillDown(true)),
    ("empty category: none", Setting::FillDown(false)),
];

const SEPARATORS: [(&str, Separator); 8] = [
    ("tab", Separator::Cells('\t')),
    ("comma", Separator::Cells(',')),
    ("semicolon", Separator::Cells(';')),
    ("comma with no space", Separator::Tight(',')),
    ("semicolon with no space", Separator::Tight(';')),
    ("spaces", Separator::Spaces(2)),
    ("after bold", Separator::AfterBold),
    ("none", Separator::None),
];

impl Setting {
    pub fn parse(line: &str) -> Option<Self> {
        let words = words(line)?;
        let Some((key, value)) = words.split_once(':') else { return named(&FIXED, &words) };
        let (key, small) = (plain(key), plain(value));
        let role = Role::ALL.into_iter().find(|role| role.name() == key);
        let shape =
            || in_quotes(value.trim()).filter(|text| !text.trim().is_empty()).map(Shape::new);
        match (&*key, role) {
            // `#separator:` with no space after the `#` is a line of an Anki export, not a setting.
            ("separator", _) if words.starts_with(char::is_whitespace) => {
                separator(value.trim()).map(Self::Separator)
            }
            ("category lines", _) => shape().map(Self::CategoryLines),
            ("columns", _) if words.starts_with(char::is_whitespace) => {
                small.parse().ok().filter(|&width| width > 1).map(Self::Width)
            }
            ("leave out", _) => shape().map(Self::LeaveOut),
            (_, Some(role)) if small == "none" && role != Role::Phrase => {
                Some(Self::Column(role, None))
            }
            (_, Some(role)) => {
                let number: u32 = small.strip_prefix("column")?.trim_start().parse().ok()?;
                // Column 0 becomes a number too large for any file, so it gets the same error.
                Some(Self::Column(role, Some(usize::try_from(number.wrapping_sub(1)).ok()?)))
            }
            _ => named(&FIXED, &format!("{key}: {small}")),
        }
    }

    /// Whether the comment starts like a setting, and so may be a mistyped one.
    pub fn is_like(comment: &str) -> bool {
        let words = words(comment).map(|words| plain(&words)).unwrap_or_default();
        let key = words.split([':', '=']).next().unwrap_or("").trim_end();
        let starts = [
            "allow dash",
            "leave out",
            "each column",
            "as typed",
            "first row",
            "category line",
            "empty category",
        ];
        ["separator", "phrase", "clue", "category"].contains(&key)
            || ["bullets", "bold", "rows"].contains(&key) && key != words
            || starts.iter().any(|start| words.starts_with(start))
    }

    /// Whether the line that this setting prints can be shown on a terminal, and pasted back.
    pub fn can_be_copied(&self) -> bool {
        let line = self.to_string();
        !line.contains(is_invisible) && Self::parse(&line).as_ref() == Some(self)
    }

    /// Whether a strict build refuses the setting.
    pub fn gets_around_the_rules(&self) -> bool {
        matches!(self, Self::AllowDashes | Self::LeaveOutFaulty | Self::LeaveOut(_))
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        self != other && (self.excludes(other) || other.excludes(self))
    }

    fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Column(role, column), Self::Column(other_role, other_column)) => {
                role == other_role || column.is_some() && column == other_column
            }
            (Self::Width(width), Self::Column(_, column)) => *column >= Some(*width),
            (Self::ByColumn, Self::Column(role, column)) => *role != Role::Clue || column.is_some(),
            (Self::ByColumn, Self::Headings(false) | Self::AsTyped)
            | (Self::AsTyped, Self::CategoryLines(_) | Self::LeaveOut(_)) => true,
            (Self::AsTyped, Self::Separator(separator)) => *separator != Separator::None,
            (Self::AsTyped, Self::RemoveBullets(is_removed) | Self::RemoveBold(is_removed)) => {
                *is_removed
            }
            (Self::CategoryLines(_) | Self::LeaveOut(_), _) => false,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl Display for Setting {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Separator(separator) => match (name_of(&SEPARATORS, separator), separator) {
                (Some(name), _) => write!(out, "# separator: {name}"),
                (_, Separator::Text(characters)) => write!(out, "# separator: \"{characters}\""),
                (_, Separator::Spaces(_)) => write!(out, "# separator: \" \""),
                _ => write!(out, "# separator: \"|\""),
            },
            Self::Width(width) => write!(out, "# columns: {width}"),
            Self::CategoryLines(shape) => write!(out, "# category lines: {shape}"),
            Self::LeaveOut(shape) => write!(out, "# leave out: {shape}"),
            Self::Column(role, None) => write!(out, "# {}: none", role.name()),
            Self::Column(role, Some(column)) => {
                write!(out, "# {}: column {}", role.name(), column + 1)
            }
            fixed => write!(out, "# {}", name_of(&FIXED, fixed).unwrap_or_default()),
        }
    }
}

/// Gives what follows the `#`, without the quotes and the empty cells that a spreadsheet adds.
fn words(line: &str) -> Option<String> {
    let bare = line.trim_start_matches(PADDING);
    let words = bare.strip_prefix('#')?;
    // Keep the closing quote of a value, as in `# separator: ";"`.
    let keeps_quotes = words.contains(':');
    let words = words.trim_end_matches(|character| {
        PADDING.contains(&character) && !(keeps_quotes && character == '"')
    });
    let is_quoted = line[..line.len() - bare.len()].ends_with('"');
    match words.strip_suffix('"').filter(|_| is_quoted) {
        Some(inside) => Some(inside.replace("\"\"", "\"")),
        None => Some(words.to_owned()),
    }
}

/// Gives the text in lower case, with single spaces.
fn plain(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
}

fn in_quotes(value: &str) -> Option<&str> {
    value.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

fn separator(value: &str) -> Option<Separator> {
    let Some(characters) = in_quotes(value) else { return named(&SEPARATORS, value) };
    match characters {
        _ if !(1..=MAX_SEPARATOR_BYTES).contains(&characters.len()) => None,
        "," | ";" | "\t" => characters.parse().ok().map(Separator::Cells),
        _ if characters.trim() == "|" => Some(Separator::Cells('|')),
        _ if characters.trim().is_empty() => {
            Some(Separator::Spaces(characters.chars().count().min(2)))
        }
        _ => Some(Separator::text(characters)),
    }
}

fn named<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    let name = plain(name);
    table.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone())
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    table.iter().find(|(_, known)| known == value).map(|(name, _)| *name)
}

#[derive(Clone, Default)]
pub struct Settings {
    /// The settings in file order, each with the offset of its line.
    pub lines: Vec<(usize, Setting)>,
}

impl Settings {
    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.lines.iter().map(|(_, setting)| setting)
    }

    pub fn has(&self, setting: &Setting) -> bool {
        self.iter().any(|given| given == setting)
    }

    /// Whether the file already has this setting, or one that contradicts it.
    pub fn decides(&self, setting: &Setting) -> bool {
        self.iter().any(|given| given == setting || given.contradicts(setting))
    }

    pub fn separator(&self) -> Option<&Separator> {
        self.iter().find_map(|given| match given {
            Setting::Separator(separator) => Some(separator),
            _ => None,
        })
    }

    pub fn left_out_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.iter().filter_map(|given| match given {
            Setting::LeaveOut(shape) => Some(shape),
            _ => None,
        })
    }
}
