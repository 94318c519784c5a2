//! Searches that stay quick in an unoptimised build. Offsets count bytes.

/// The first `wanted` at or after `from`, or else the end.
pub fn find(bytes: &[u8], from: usize, wanted: u8) -> usize {
    let (mut at, end) = (from, bytes.len());
    while at < end && bytes[at] != wanted {
        at += 1;
    }
    at
}

/// The first `first` and `second` side by side at or after `from`.
pub fn find_pair(bytes: &[u8], from: usize, first: u8, second: u8) -> Option<usize> {
    let (mut at, end) = (from, bytes.len());
    while at + 1 < end {
        if bytes[at] == first && bytes[at + 1] == second {
            return Some(at);
        }
        at += 1;
    }
    None
}

/// Whether `word`, given in lower case, stands anywhere in `bytes` in any case.
pub fn has_word(bytes: &[u8], word: &[u8]) -> bool {
    let (mut at, end, length) = (0, bytes.len(), word.len());
    let first = word[0];
    while at + length <= end {
        if bytes[at] | 0x20 == first {
            let mut same = 1;
            while same < length && bytes[at + same] | 0x20 == word[same] {
                same += 1;
            }
            if same == length {
                return true;
            }
        }
        at += 1;
    }
    false
}

/// The byte at `at`. The end of the text reads as the end of a line.
pub fn byte_at(bytes: &[u8], at: usize) -> u8 {
    if at < bytes.len() { bytes[at] } else { b'\n' }
}

/// The code point that starts at `at`, which must be on a boundary. Unoptimised, slicing and
/// `chars` are slower than decoding it here.
pub fn char_at(text: &str, at: usize) -> char {
    let bytes = text.as_bytes();
    let (mut code, end) = match bytes[at] {
        byte @ ..0x80 => return byte as char,
        byte @ ..0xE0 => (u32::from(byte & 0x1F), at + 2),
        byte @ ..0xF0 => (u32::from(byte & 0x0F), at + 3),
        byte => (u32::from(byte & 0x07), at + 4),
    };
    let mut next = at + 1;
    while next < end {
        code = (code << 6) | u32::from(bytes[next] & 0x3F);
        next += 1;
    }
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Skips white space of any script, but stops at `end` and at the byte `stop`.
pub fn skip_space(text: &str, from: usize, end: usize, stop: u8) -> usize {
    let bytes = text.as_bytes();
    let mut at = from;
    while at < end && bytes[at] != stop {
        match bytes[at] {
            b' ' | b'\t'..=b'\r' => at += 1,
            0x80.. => match space_length(text, at) {
                0 => break,
                length => at += length,
            },
            _ => break,
        }
    }
    at
}

/// The length of the white space outside ASCII that starts at `at`, or 0.
pub fn space_length(text: &str, at: usize) -> usize {
    // No other byte starts any.
    if !matches!(text.as_bytes()[at], 0xC2 | 0xE1..=0xE3) {
        return 0;
    }
    let character = char_at(text, at);
    if character.is_whitespace() { character.len_utf8() } else { 0 }
}

/// A `stop` for [`skip_space`] that UTF-8 never holds.
pub const NO_STOP: u8 = 0xFF;

/// Where `start..end` ends without its trailing white space.
pub fn trimmed_end(text: &str, start: usize, end: usize) -> usize {
    let bytes = text.as_bytes();
    let mut at = end;
    while at > start {
        match bytes[at - 1] {
            b' ' | b'\t'..=b'\r' => at -= 1,
            // The only bytes that end white space outside ASCII.
            0x80..=0x8A | 0x9F | 0xA0 | 0xA8 | 0xA9 | 0xAF => {
                return start + text[start..at].trim_end().len();
            }
            _ => break,
        }
    }
    at
}

/// The number of line ends in `bytes`.
pub fn count_lines(bytes: &[u8]) -> usize {
    let (mut at, end, mut count) = (0, bytes.len(), 0);
    while at < end {
        if bytes[at] == b'\n' {
            count += 1;
        }
        at += 1;
    }
    count
}
