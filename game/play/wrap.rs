//! Breaks words into lines of a given width.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// One character on the screen.
#[derive(Clone)]
pub struct Glyph<'a> {
    pub text: &'a str,
    /// The columns reserved for the glyph, which may be more than its text fills.
    pub width: usize,
    pub style: Style,
}

impl<'a> Glyph<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        Self { text, width: text.width(), style }
    }
}

pub struct Spacing {
    pub between_glyphs: usize,
    pub between_words: usize,
    /// Ends a line on which a word has to be broken.
    pub break_mark: &'static str,
}

/// Each glyph of each line, with the column at which it starts. Lines break between words, and
/// inside one only if it is longer than a whole line.
pub fn wrap<'a>(
    words: &[Vec<Glyph<'a>>],
    spacing: &Spacing,
    width: usize,
) -> Vec<Vec<(usize, Glyph<'a>)>> {
    let mark = Glyph::new(spacing.break_mark, Style::new());
    let mark_room = if mark.width == 0 { 0 } else { spacing.between_glyphs + mark.width };
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let mut end = 0;
    for word in words {
        let mut rest: usize = word.iter().map(|glyph| glyph.width + spacing.between_glyphs).sum();
        rest = rest.saturating_sub(spacing.between_glyphs);
        let mut gap = spacing.between_words;
        for (index, glyph) in word.iter().enumerate() {
            let fits = |needed| line.is_empty() || end + gap + needed <= width;
            if !fits(rest) && (index == 0 || !fits(glyph.width + mark_room)) {
                if index > 0 && mark.width > 0 {
                    line.push((end + gap, mark.clone()));
                }
                lines.push(std::mem::take(&mut line));
            }
            let column = if line.is_empty() { 0 } else { end + gap };
            line.push((column, glyph.clone()));
            end = column + glyph.width;
            gap = spacing.between_glyphs;
            rest = rest.saturating_sub(glyph.width + gap);
        }
    }
    lines.push(line);
    lines
}
