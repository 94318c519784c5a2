//! The line patterns of `# category lines:` and `# leave out:`.

use std::fmt::{self, Display, Formatter};

use super::characters::{is_blank, is_invisible};
use super::{EMPTY_CELLS, is_padding};

/// A pattern made from a longer line has this many of its characters, and then a `*`.
const MAX_NAMED: usize = 60;

/// A pattern for a whole line. A lone `*` matches any text, and `\*` matches a star.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    written: String,
    /// The texts between the lone stars.
    pieces: Vec<String>,
}

impl Shape {
    pub fn new(written: &str) -> Self {
        let written = written.trim();
        let (mut pieces, mut piece, mut copied) = (Vec::new(), String::new(), 0);
        for star in lone_stars(written) {
            let before = &written[copied..star];
            if let Some(before) = before.strip_suffix('\\') {
                piece.extend([before, "*"]);
            } else {
                pieces.push(std::mem::take(&mut piece) + before);
            }
            copied = star + 1;
        }
        pieces.push(piece + &written[copied..]);
        // Spaces beside punctuation are optional, so `=== * ===` matches `===FILMS===`. Beside a
        // word they count, so `Week *` does not match `Weekend`.
        for piece in pieces.iter_mut().filter(|piece| !piece.contains(char::is_alphanumeric)) {
            if !piece.trim().is_empty() {
                *piece = piece.trim().to_owned();
            }
        }
        Self { written: written.to_owned(), pieces }
    }

    /// Gives a shape that fits the line and can be copied from a terminal, if there is one.
    pub fn of_line(line: &str) -> Option<Self> {
        let line = Some(line.trim_end_matches(EMPTY_CELLS))
            .filter(|bare| !bare.is_empty())
            .unwrap_or(line);
        let is_hard_to_copy =
            |character| character != ' ' && (is_invisible(character) || is_blank(character));
        let end = line.char_indices().enumerate().find_map(|(count, (offset, character))| {
            (count == MAX_NAMED || is_hard_to_copy(character)).then_some(offset)
        });
        let start = end.map_or(line, |end| line[..end].trim_end_matches(['*', '\\']));
        let mut written = start.to_owned();
        for star in lone_stars(start).rev() {
            written.insert(star, '\\');
        }
        written.extend(end.map(|_| '*'));
        (!start.is_empty()).then(|| Self::new(&written))
    }

    /// Whether the line has this shape, with or without a spreadsheet's empty cells and quotes.
    pub fn fits(&self, line: &str) -> bool {
        let forms = [line, line.trim_end_matches(EMPTY_CELLS), line.trim_matches(is_padding)];
        forms.iter().any(|form| self.fits_exactly(form).is_some())
    }

    fn fits_exactly(&self, line: &str) -> Option<()> {
        let (first, others) = self.pieces.split_first()?;
        let mut rest = line.strip_prefix(first)?;
        let Some((last, inner)) = others.split_last() else { return rest.is_empty().then_some(()) };
        for piece in inner {
            rest = rest.split_once(piece)?.1;
        }
        rest.ends_with(last).then_some(())
    }
}

impl Display for Shape {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "\"{}\"", self.written)
    }
}

fn lone_stars(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let stars = text.match_indices('*').map(|(offset, _)| offset);
    stars.filter(|&offset| !text[..offset].ends_with('*') && !text[offset + 1..].starts_with('*'))
}
