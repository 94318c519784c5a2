//! Turns a file's bytes into text whose lines all end in a line feed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::model::{Document, Fault, SAVE_AS_UTF8, line_number};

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

/// If there is a fault, the document is good only for showing where that is.
pub fn decode(bytes: &[u8], name: &str, is_strict: bool) -> (Document, Option<Fault>) {
    let (text, encoding, is_damaged) = encoding_of(bytes).decode(bytes);
    // Asking first saves a tenth of the reading, since macros run unoptimised.
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let fault = match other_format(bytes) {
        Some(format) => {
            Some(Fault::of_file(name, &format!("is {format}, not plain text"), CONVERT))
        }
        None => is_damaged.then(|| damage(&text, name, encoding)),
    };
    (Document { name: name.to_owned(), text, encoding, is_strict }, fault)
}

/// A byte order mark overrules this when the bytes are decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

fn damage(text: &str, name: &str, encoding: &'static Encoding) -> Fault {
    let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let line = line_number(text, offset);
    let cause = format!("line {line} of {name} cannot be read as {} text", encoding.name());
    Fault::of_layout(offset, (cause, SAVE_AS_UTF8))
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    OTHER_FORMATS.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, format)| format)
}
