//! Which code points a bank may not hold, and how characters are counted.
//!
//! The sets are spelled out, not taken from a Unicode table that grows: a bank that builds today
//! must build with every later release.

use unicode_segmentation::UnicodeSegmentation;

use super::scan;

/// Unicode's category Pd, and the minus sign.
pub fn is_dash(character: char) -> bool {
    matches!(
        character,
        '-' | '\u{58A}' | '\u{5BE}' | '\u{1400}' | '\u{1806}' | '\u{2010}'
            ..='\u{2015}'
                | '\u{2212}'
                | '\u{2E17}'
                | '\u{2E1A}'
                | '\u{2E3A}'
                | '\u{2E3B}'
                | '\u{2E40}'
                | '\u{2E5D}'
                | '\u{301C}'
                | '\u{3030}'
                | '\u{30A0}'
                | '\u{FE31}'
                | '\u{FE32}'
                | '\u{FE58}'
                | '\u{FE63}'
                | '\u{FF0D}'
                | '\u{10D6E}'
                | '\u{10EAD}'
    )
}

/// Control characters, and invisible ones that no script needs. Joiners, direction marks and
/// variation selectors are not among them: Persian, Hebrew and emoji are written with those.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\0'..='\u{1F}'
            | '\u{7F}'..='\u{9F}'
            | '\u{AD}'
            | '\u{200B}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{2064}'
            | '\u{2066}'..='\u{206F}'
            | '\u{3164}'
            | '\u{FEFF}'
            | '\u{FFA0}'
            | '\u{FFF9}'..='\u{FFFB}'
    )
}

/// The offset of the character that follows the first `count`, if there is one.
pub fn offset_after(text: &str, count: usize) -> Option<usize> {
    if text.len() <= count {
        None
    } else if text.as_bytes()[..=count].is_ascii() {
        Some(count)
    } else {
        text.grapheme_indices(true).nth(count).map(|(offset, _)| offset)
    }
}

/// Turns byte offsets into character positions. Rising offsets share one pass over the text.
pub struct Ruler<'a> {
    text: &'a str,
    /// Where the last character that was counted starts, and how many stand before it.
    offset: usize,
    before: usize,
}

impl<'a> Ruler<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, before: 0 }
    }

    /// The position, from 1, of the character that holds the code point at `offset`.
    pub fn position(&mut self, offset: usize) -> usize {
        if offset >= self.text.len() {
            return self.length() + 1;
        }
        self.count_to(offset + scan::char_at(self.text, offset).len_utf8())
    }

    pub fn length(&mut self) -> usize {
        self.count_to(self.text.len())
    }

    fn count_to(&mut self, end: usize) -> usize {
        if end <= self.offset {
            *self = Self::new(self.text);
        }
        let rest = &self.text[self.offset..end];
        let (count, last) = count_simple(rest.as_bytes()).unwrap_or_else(|| count_clusters(rest));
        let total = self.before + count;
        self.offset += last;
        self.before = total.saturating_sub(1);
        total
    }
}

/// The quick way to the number of characters and the offset of the last, where each is one code
/// point: Latin, Greek, Cyrillic and Chinese without combining marks.
fn count_simple(bytes: &[u8]) -> Option<(usize, usize)> {
    let (mut at, end, mut count, mut last) = (0, bytes.len(), 0, 0);
    while at < end {
        last = at;
        count += 1;
        at += match bytes[at] {
            0..=0x0C | 0x0E..=0x7F => 1,
            0xC2..=0xCB | 0xCE..=0xD1 => 2,
            0xE4..=0xE9 => 3,
            _ => return None,
        };
    }
    Some((count, last))
}

fn count_clusters(text: &str) -> (usize, usize) {
    let (mut count, mut last_length) = (0, 0);
    for cluster in text.graphemes(true) {
        count += 1;
        last_length = cluster.len();
    }
    (count, text.len() - last_length)
}
