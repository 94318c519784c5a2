//! The comments that overrule a guess. Offers are printed by the type that parses them.

use std::fmt::{self, Display, Formatter};
use std::mem::discriminant;
use std::ops::Range;

use super::characters::QUOTES;
use super::{PADDING, Role, Separator};

/// A separator may have this many bytes.
const MAX_SIGNS: usize = 40;

#[derive(Clone, PartialEq)]
pub enum Setting {
    Separator(Separator),
    Headings(bool),
    Column(Role, Option<usize>),
    ByColumn,
    AllowDashes,
    LeaveOutFaulty,
    AsTyped,
}

const SWITCHES: [(&str, Setting); 4] = [
    ("each column is a category", Setting::ByColumn),
    ("allow dashes", Setting::AllowDashes),
    ("leave out faulty rows", Setting::LeaveOutFaulty),
    ("as typed", Setting::AsTyped),
];

const SEPARATORS: [(&str, Separator); 5] = [
    ("tab", Separator::Cells('\t')),
    ("comma", Separator::Cells(',')),
    ("semicolon", Separator::Cells(';')),
    ("spaces", Separator::Spaces(2)),
    ("none", Separator::None),
];

impl Setting {
    pub fn parse(line: &str) -> Option<Self> {
        let words = words(line)?;
        let Some((key, value)) = words.split_once(':') else { return named(&SWITCHES, &words) };
        let (key, small) = (plain(key), plain(value));
        let role = Role::ALL.into_iter().find(|role| role.name() == key);
        match (&*key, &*small) {
            // With no space, it is Anki's own line.
            ("separator", _) if words.starts_with(char::is_whitespace) => {
                separator(value.trim()).map(Self::Separator)
            }
            ("first row", "headings" | "puzzle") => Some(Self::Headings(small == "headings")),
            ("clue" | "category", "none") => Some(Self::Column(role?, None)),
            _ => {
                let number: usize = small.strip_prefix("column")?.trim_start().parse().ok()?;
                // No file has a column 0, and none has this one.
                Some(Self::Column(role?, Some(number.checked_sub(1).unwrap_or(usize::MAX - 1))))
            }
        }
    }

    /// Whether the comment starts as a setting does.
    pub fn is_like(comment: &str) -> bool {
        let words = words(comment).map(|words| plain(&words)).unwrap_or_default();
        let key = words.split([':', '=']).next().unwrap_or("").trim_end();
        ["separator", "phrase", "clue", "category"].contains(&key)
            || ["allow dash", "leave out fault", "each column", "as typed", "first row"]
                .iter()
                .any(|start| words.starts_with(start))
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        self != other && (self.excludes(other) || other.excludes(self))
    }

    fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Column(role, column), Self::Column(other_role, other_column)) => {
                role == other_role || column.is_some() && column == other_column
            }
            (Self::ByColumn, Self::Column(role, column)) => *role != Role::Clue || column.is_some(),
            (Self::ByColumn, Self::Headings(false) | Self::AsTyped) => true,
            (Self::AsTyped, Self::Separator(separator)) => *separator != Separator::None,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl Display for Setting {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Separator(separator) => match (name_of(&SEPARATORS, separator), separator) {
                (Some(name), _) => write!(out, "# separator: {name}"),
                (_, Separator::Signs(signs)) => write!(out, "# separator: \"{signs}\""),
                (_, Separator::Spaces(_)) => write!(out, "# separator: \" \""),
                _ => write!(out, "# separator: \"|\""),
            },
            Self::Headings(true) => write!(out, "# first row: headings"),
            Self::Headings(false) => write!(out, "# first row: puzzle"),
            Self::Column(role, None) => write!(out, "# {}: none", role.name()),
            Self::Column(role, Some(column)) => {
                write!(out, "# {}: column {}", role.name(), column + 1)
            }
            switch => write!(out, "# {}", name_of(&SWITCHES, switch).unwrap_or_default()),
        }
    }
}

/// Gives what follows the `#`, without the quotes and the empty cells that a spreadsheet adds.
fn words(line: &str) -> Option<String> {
    let bare = line.trim_start_matches(PADDING);
    let words = bare.strip_prefix('#')?;
    // A separator's closing quote is no padding.
    let keeps_quotes = words.contains(':');
    let words =
        words.trim_end_matches(|sign| PADDING.contains(&sign) && !(keeps_quotes && sign == '"'));
    let is_quoted = line[..line.len() - bare.len()].ends_with('"');
    match words.strip_suffix('"').filter(|_| is_quoted) {
        Some(inside) => Some(inside.replace("\"\"", "\"")),
        None => Some(words.to_owned()),
    }
}

/// Gives the text in small letters, with single spaces.
fn plain(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
}

fn separator(value: &str) -> Option<Separator> {
    let Some(signs) = value.strip_prefix(QUOTES) else { return named(&SEPARATORS, value) };
    Some(
        match signs.strip_suffix(QUOTES).filter(|signs| (1..=MAX_SIGNS).contains(&signs.len()))? {
            sign @ ("," | ";" | "\t") => Separator::Cells(sign.parse().ok()?),
            signs if signs.trim() == "|" => Separator::Cells('|'),
            spaces if spaces.trim().is_empty() => Separator::Spaces(spaces.chars().count().min(2)),
            signs => Separator::signs(signs),
        },
    )
}

fn named<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    let name = plain(name);
    table.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone())
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    table.iter().find(|(_, known)| known == value).map(|(name, _)| *name)
}

/// Holds a file's settings in order, each with the line that it stands on.
#[derive(Clone, Default)]
pub struct Settings(pub Vec<(Range<usize>, Setting)>);

impl Settings {
    /// Adds a setting as if it stood at the very top.
    pub fn with(&self, setting: Setting) -> Self {
        Self([&[(0..0, setting)], &self.0[..]].concat())
    }

    pub fn has(&self, setting: &Setting) -> bool {
        self.0.iter().any(|(_, given)| given == setting)
    }

    /// Whether one of them makes the decision that `setting` would, either way.
    pub fn decides(&self, setting: &Setting) -> bool {
        self.0.iter().any(|(_, given)| given == setting || given.contradicts(setting))
    }

    pub fn separator(&self) -> Option<&Separator> {
        self.0.iter().find_map(|(_, given)| match given {
            Setting::Separator(separator) => Some(separator),
            _ => None,
        })
    }

    pub fn wants_headings(&self) -> bool {
        self.has(&Setting::Headings(true)) || self.has(&Setting::ByColumn)
    }

    pub fn columns(&self) -> impl Iterator<Item = (Role, Option<usize>)> {
        self.0.iter().filter_map(|(_, given)| match *given {
            Setting::Column(role, column) => Some((role, column)),
            _ => None,
        })
    }
}
