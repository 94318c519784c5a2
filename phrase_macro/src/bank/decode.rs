//! From a file's bytes to text whose lines all end in a line feed.

use super::collector::Collector;
use super::problem::{Encoding, Problem};

pub struct Decoded {
    /// With U+FFFD for what could not be decoded.
    pub text: String,
    /// Whether it is worth looking for phrases in it.
    pub is_text: bool,
}

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";

const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip file (as .docx, .xlsx and .ods files are)"),
    (b"PK\x05\x06", "an empty zip file"),
    (b"%PDF-", "a PDF file"),
    (b"{\\rtf", "an RTF (rich text) file"),
    (b"\xD0\xCF\x11\xE0", "an old Word or Excel file (.doc or .xls)"),
    (b"<!DOCTYPE html", "a web page (HTML)"),
    (b"<html", "a web page (HTML)"),
    (b"<?xml", "an XML file"),
];

pub fn decode(bytes: &[u8], collector: &mut Collector) -> Decoded {
    if let Some(format) = other_format(bytes) {
        collector.whole_file(Problem::NotText(format));
        return Decoded { text: String::new(), is_text: false };
    }
    let (text, damage) = match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] | [0, 0, 0xFE, 0xFF, rest @ ..] => {
            (String::from_utf8_lossy(rest).into_owned(), Some((0, Encoding::Utf32)))
        }
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => from_utf8(bytes),
    };
    let Some((offset, encoding)) = damage else {
        return Decoded { text: tidy(&text), is_text: true };
    };
    collector.fault(tidy(&text[..offset]).len(), None, || Problem::Encoding(encoding));
    collector.is_garbled = true;
    // Text in an old code page has no NUL, and its plain lines can still be checked.
    let is_text = encoding == Encoding::NotUtf8 && !bytes.contains(&0);
    Decoded { text: tidy(&text), is_text }
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    OTHER_FORMATS.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, format)| format)
}

/// The first place where a text could not be decoded, and why.
type Damage = Option<(usize, Encoding)>;

fn from_utf8(bytes: &[u8]) -> (String, Damage) {
    let damage = if is_unmarked_utf16(bytes) {
        Some((0, Encoding::UnmarkedUtf16))
    } else {
        std::str::from_utf8(bytes).err().map(|error| (error.valid_up_to(), Encoding::NotUtf8))
    };
    (String::from_utf8_lossy(bytes).into_owned(), damage)
}

/// In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is below 7.
fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    let pairs = || bytes.chunks_exact(2).take(512);
    let lopsided =
        |side: usize| pairs().filter(|pair| pair[side] < 7 && pair[1 - side] >= 7).count();
    let most = lopsided(0).max(lopsided(1));
    most >= 2 && most * 2 > pairs().count()
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Damage) {
    let count = bytes.len() / 2;
    let mut units = vec![0; count];
    let slots = units.as_mut_slice();
    let mut index = 0;
    while index < count {
        slots[index] = unit([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    let is_cut_short = bytes.len() % 2 == 1;
    match String::from_utf16(&units) {
        Ok(text) if !is_cut_short => (text, None),
        _ => {
            let sound = char::decode_utf16(units.iter().copied()).map_while(Result::ok);
            let offset = sound.map(char::len_utf8).sum();
            let mut text = String::from_utf16_lossy(&units);
            text.extend(is_cut_short.then_some(char::REPLACEMENT_CHARACTER));
            (text, Some((offset, Encoding::BrokenUtf16)))
        }
    }
}

/// Drops the byte order mark, and turns CRLF and CR into LF.
fn tidy(text: &str) -> String {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    if !text.as_bytes().contains(&b'\r') {
        return text.to_owned();
    }
    let source = text.as_bytes();
    let mut tidied = vec![0; source.len()];
    let target = tidied.as_mut_slice();
    let (mut read, mut written, end) = (0, 0, source.len());
    while read < end {
        let byte = source[read];
        read += 1;
        if byte != b'\r' {
            target[written] = byte;
        } else if read < end && source[read] == b'\n' {
            continue;
        } else {
            target[written] = b'\n';
        }
        written += 1;
    }
    String::from_utf8_lossy(&target[..written]).into_owned()
}
