//! From a file's bytes to text whose lines all end in a line feed.

mod code_page;
mod utf16;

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
const SAVE_AS_UTF8: &str = "Open the file, see that this line is right, and save it as UTF-8:\n\
                            Excel, also on a Mac: File > Save As, and the type \"CSV UTF-8\".\n\
                            Google Sheets: File > Download > Comma-separated values.\n\
                            Notepad: File > Save as > Encoding: UTF-8.\n\
                            TextEdit: Format > Make Plain Text, then save as Unicode (UTF-8).\n\
                            Word: save as \"Plain Text\", with the encoding Unicode (UTF-8).";

struct Decoded {
    text: String,
    /// The first place where the text could not be decoded, and why.
    damage: Option<(usize, String)>,
    note: Option<String>,
}

/// With a fault, the document is good only for showing where that is.
pub fn decode(bytes: &[u8], name: &str) -> (Document, Option<Fault>) {
    let document = |text, note| Document { name: name.to_owned(), text, note };
    if let Some(format) = other_format(bytes) {
        let fault = Fault::of_file(name, &format!("is {format}, not plain text"), CONVERT);
        return (document(String::new(), None), Some(fault));
    }
    let Decoded { text, damage, note } = match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] | [0, 0, 0xFE, 0xFF, rest @ ..] => {
            damaged(rest, 0, "is not UTF-8: it is UTF-32")
        }
        [0xFF, 0xFE, rest @ ..] => utf16::decode(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16::decode(rest, u16::from_be_bytes),
        _ if utf16::is_unmarked(bytes) => {
            damaged(bytes, 0, "is not UTF-8: it looks like UTF-16 with no byte order mark")
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => Decoded { text: text.to_owned(), damage: None, note: None },
            Err(error) => (!bytes.starts_with(UTF8_MARK))
                .then(|| code_page::decode(bytes))
                .flatten()
                .unwrap_or_else(|| damaged(bytes, error.valid_up_to(), "is not UTF-8 text")),
        },
    };
    let fault = damage.map(|(offset, cause)| {
        let before = tidy(&text[..offset]);
        let line = line_number(&before, before.len());
        Fault::at(before.len(), (format!("line {line} of {name} {cause}"), SAVE_AS_UTF8))
    });
    (document(tidy(&text), note), fault)
}

fn damaged(bytes: &[u8], offset: usize, cause: &str) -> Decoded {
    let text = String::from_utf8_lossy(bytes).into_owned();
    Decoded { text, damage: Some((offset, cause.to_owned())), note: None }
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    OTHER_FORMATS.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, format)| format)
}

/// Drops the byte order mark, and turns CRLF and CR into LF.
fn tidy(text: &str) -> String {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}
