//! From a file's bytes to text whose lines all end in a line feed.

use super::model::{Document, Fault, line_number};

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

const CONVERT: &str = "Renaming a file does not convert it. Open it in the program that made it,\n\
                       and save it as plain text (UTF-8) or, from a spreadsheet, as \"CSV UTF-8\".";
const SAVE_AS_UTF8: &str = "Save the file as UTF-8. In Notepad: File > Save as > Encoding: UTF-8.\n\
                            In Excel, choose the type \"CSV UTF-8\".\n\
                            In Word, choose \"Plain Text\", then Other encoding: Unicode (UTF-8).";

/// The first place where a text could not be decoded, and why.
type Damage = Option<(usize, &'static str)>;

/// With a fault, the document is good only for showing where that is.
pub fn decode(bytes: &[u8], name: &str) -> (Document, Option<Fault>) {
    let document = |text| Document { name: name.to_owned(), text };
    if let Some(format) = other_format(bytes) {
        let fault = Fault::of_file(name, &format!("is {format}, not plain text"), CONVERT);
        return (document(String::new()), Some(fault));
    }
    let (text, damage) = match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] | [0, 0, 0xFE, 0xFF, rest @ ..] => {
            (String::from_utf8_lossy(rest).into_owned(), Some((0, "is not UTF-8: it is UTF-32")))
        }
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => from_utf8(bytes),
    };
    let fault = damage.map(|(offset, cause)| {
        let before = tidy(&text[..offset]);
        let line = line_number(&before, before.len());
        Fault::at(before.len(), (format!("line {line} of {name} {cause}"), SAVE_AS_UTF8))
    });
    (document(tidy(&text)), fault)
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    OTHER_FORMATS.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, format)| format)
}

fn from_utf8(bytes: &[u8]) -> (String, Damage) {
    let damage = if is_unmarked_utf16(bytes) {
        Some((0, "is not UTF-8: it looks like UTF-16 with no byte order mark"))
    } else {
        std::str::from_utf8(bytes).err().map(|error| (error.valid_up_to(), "is not UTF-8 text"))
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
    // Half a unit at the end stands in as half a surrogate pair, which is as wrong.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit));
    let (mut text, mut damage) = (String::new(), None);
    for character in char::decode_utf16(units) {
        if character.is_err() {
            damage = damage.or(Some((text.len(), "is damaged UTF-16 text")));
        }
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    (text, damage)
}

/// Drops the byte order mark, and turns CRLF and CR into LF.
fn tidy(text: &str) -> String {
    text.strip_prefix('\u{FEFF}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n")
}
