//! Text that remembers its offsets in the file, even after quotes and escapes are removed, so that
//! errors can point at it.

use std::iter;
use std::ops::Range;

#[derive(Clone)]
pub enum Field<'a> {
    Verbatim { text: &'a str, start: usize },
    Rewritten(Box<Rewritten>),
}

#[derive(Clone, Default)]
pub struct Rewritten {
    text: String,
    /// For each piece of `text`, its offset in `text` and its offset in the file. Never empty.
    origins: Vec<(usize, usize)>,
}

impl<'a> Field<'a> {
    pub fn new(file: &'a str, range: Range<usize>) -> Self {
        Self::Verbatim { start: range.start, text: &file[range] }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Verbatim { text, .. } => text,
            Self::Rewritten(rewritten) => &rewritten.text,
        }
    }

    pub fn start(&self) -> usize {
        self.origin(0)
    }

    /// Gives the place in the file of the byte at `offset` of the text.
    pub fn origin(&self, offset: usize) -> usize {
        match self {
            Self::Verbatim { start, .. } => start + offset,
            Self::Rewritten(rewritten) => {
                let pieces = rewritten.origins.partition_point(|&(piece, _)| piece <= offset);
                let (piece, origin) = rewritten.origins[pieces - 1];
                origin + offset - piece
            }
        }
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        if let Self::Verbatim { text, start } = *self {
            return Self::Verbatim { start: start + range.start, text: &text[range] };
        }
        let mut part = Rewritten::default();
        part.copy(self, range);
        Self::Rewritten(Box::new(part))
    }

    pub fn trim(&self) -> Self {
        self.trim_matches(char::is_whitespace)
    }

    pub fn trim_matches(&self, is_trimmed: impl Fn(char) -> bool) -> Self {
        let text = self.text().trim_end_matches(&is_trimmed);
        self.slice(text.len() - text.trim_start_matches(&is_trimmed).len()..text.len())
    }

    /// Replaces each range with its text. The ranges must be in ascending order, and must not
    /// overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, impl AsRef<str>)>) -> Self {
        let (mut edited, mut copied) = (Rewritten::default(), 0);
        for (range, replacement) in edits {
            edited.copy(self, copied..range.start);
            // Map each new character to the start of the replaced text, which is a character
            // boundary in the file.
            for character in replacement.as_ref().chars() {
                edited.origins.push((edited.text.len(), self.origin(range.start)));
                edited.text.push(character);
            }
            copied = range.end;
        }
        if edited.origins.is_empty() {
            return self.clone();
        }
        edited.copy(self, copied..self.text().len());
        Self::Rewritten(Box::new(edited))
    }

    pub fn replace(&self, pattern: &str, replacement: &str) -> Self {
        if !self.text().contains(pattern) {
            return self.clone();
        }
        let places = self.text().match_indices(pattern);
        self.edited(places.map(|(at, _)| (at..at + pattern.len(), replacement)))
    }

    /// Puts one space for each run of white space that `is_replaced` accepts.
    pub fn with_single_spaces(&self, is_replaced: impl Fn(&str) -> bool) -> Self {
        let (text, mut at) = (self.text(), 0);
        let runs = iter::from_fn(|| {
            let start = at + text[at..].find(char::is_whitespace)?;
            at = text.len() - text[start..].trim_start().len();
            Some(start..at)
        });
        let runs = runs.filter(|run| &text[run.clone()] != " " && is_replaced(&text[run.clone()]));
        self.edited(runs.map(|run| (run, " ")))
    }
}

impl Rewritten {
    fn copy(&mut self, source: &Field, range: Range<usize>) {
        let start = self.text.len();
        self.origins.push((start, source.origin(range.start)));
        if let Field::Rewritten(source) = source {
            let after = source.origins.partition_point(|&(piece, _)| piece <= range.start);
            let inside =
                source.origins[after..].iter().take_while(|&&(piece, _)| piece < range.end);
            self.origins
                .extend(inside.map(|&(piece, origin)| (start + piece - range.start, origin)));
        }
        self.text.push_str(&source.text()[range]);
    }
}
