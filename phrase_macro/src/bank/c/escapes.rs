//! Undoes the backslash escapes of a string literal.

use crate::bank::collector::Collector;
use crate::bank::problem::C;
use crate::bank::scan;
use crate::bank::written::{Written, unshift};

/// Space for a literal whose text differs from what the file has.
#[derive(Default)]
pub struct Unescaped {
    bytes: Vec<u8>,
    shifts: Vec<(usize, usize)>,
}

impl Unescaped {
    /// The text of `start..end`. A wrong escape is reported and left out. Bytes that make no text
    /// are reported, and give nothing.
    pub fn read<'a>(
        &'a mut self,
        file: &'a str,
        (start, end): (usize, usize),
        collector: &mut Collector,
    ) -> Option<Written<'a>> {
        let source = file.as_bytes().split_at(end).0;
        let mut at = scan::find(source, start, b'\\');
        if at >= end {
            return Some(Written::verbatim(file, start, end));
        }
        self.bytes.clear();
        self.shifts.clear();
        self.bytes.extend_from_slice(&source[start..at]);
        while at < end {
            if source[at] != b'\\' {
                self.bytes.push(source[at]);
                at += 1;
                continue;
            }
            at = self.push_escape(source, at).unwrap_or_else(|| {
                collector.syntax(at, C::BadEscape);
                at + 1
            });
            self.shifts.push((self.bytes.len(), at));
        }
        match std::str::from_utf8(&self.bytes) {
            Ok(text) => Some(Written { text, start, shifts: &self.shifts }),
            Err(error) => {
                collector
                    .syntax(unshift(&self.shifts, start, error.valid_up_to()), C::EscapeNotUtf8);
                None
            }
        }
    }

    /// Returns the end of the escape that starts at `backslash`, if C has such a one.
    fn push_escape(&mut self, source: &[u8], backslash: usize) -> Option<usize> {
        let after = backslash + 2;
        let (byte, end) = match scan::byte_at(source, backslash + 1) {
            same @ (b'"' | b'\'' | b'\\' | b'?') => (same, after),
            b'a' => (0x07, after),
            b'b' => (0x08, after),
            b'e' => (0x1B, after),
            b'f' => (0x0C, after),
            b'n' => (b'\n', after),
            b'r' => (b'\r', after),
            b't' => (b'\t', after),
            b'v' => (0x0B, after),
            kind @ (b'0'..=b'7' | b'x') => {
                let (value, end) = match kind {
                    b'x' => number(source, after, 16, usize::MAX)?,
                    _ => number(source, backslash + 1, 8, 3)?,
                };
                (u8::try_from(value).ok()?, end)
            }
            kind @ (b'u' | b'U') => {
                let digits = if kind == b'u' { 4 } else { 8 };
                let (value, end) = number(source, after, 16, digits)?;
                let character = char::from_u32(value).filter(|_| end == after + digits)?;
                self.bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
                return Some(end);
            }
            _ => return None,
        };
        self.bytes.push(byte);
        Some(end)
    }
}

/// The value and the end of one or more digits.
fn number(source: &[u8], start: usize, radix: u32, max_digits: usize) -> Option<(u32, usize)> {
    let (mut value, mut at) = (0_u32, start);
    while at - start < max_digits {
        let Some(digit) = char::from(scan::byte_at(source, at)).to_digit(radix) else { break };
        value = value.checked_mul(radix)?.checked_add(digit)?;
        at += 1;
    }
    (at > start).then_some((value, at))
}
