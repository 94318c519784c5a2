//! Turns a file's bytes into text whose lines all end in a line feed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::model::{Document, Fault, FaultKind, FileFault, FileType};

const SIGNATURES: [(&[u8], FileType); 8] = [
    (b"PK\x03\x04", FileType::Zip),
    (b"PK\x05\x06", FileType::EmptyZip),
    (b"%PDF-", FileType::Pdf),
    (b"{\\rtf", FileType::Rtf),
    (b"\xD0\xCF\x11\xE0", FileType::OldOffice),
    (b"<!DOCTYPE html", FileType::Html),
    (b"<html", FileType::Html),
    (b"<?xml", FileType::Xml),
];

/// If there is a fault, the document is good only for showing where that is.
pub fn decode(bytes: &[u8], name: &str, is_strict: bool) -> (Document, Option<Fault>) {
    let (text, encoding, is_damaged) = encoding_of(bytes).decode(bytes);
    // Asking first saves a tenth of the reading, since macros run unoptimised.
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let fault = match file_type(bytes) {
        Some(file_type) => Some(FileFault::NotText(file_type).into()),
        None => is_damaged.then(|| {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            FaultKind::Undecodable(encoding.name()).at(offset)
        }),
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

fn file_type(bytes: &[u8]) -> Option<FileType> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    SIGNATURES.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, file_type)| file_type)
}
