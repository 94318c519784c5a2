//! Turns a file's bytes into text whose lines all end in a line feed.

use std::borrow::Cow;

use super::model::{Document, Fault, FaultKind, FileFault, FileType, Mode};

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

/// Decodes the file. If a fault is returned, the text is fit only for showing where the fault is.
pub fn decode(bytes: &[u8], name: &str, mode: Mode) -> (Document, Option<Fault>) {
    let Decoded { text, other_encoding, is_damaged } = match mode {
        #[cfg(feature = "encodings")]
        Mode::Normal | Mode::Strict if str::from_utf8(bytes).is_err() => detected(bytes),
        _ => as_utf8(bytes),
    };
    // Skipping the replacements saves about a tenth of the reading time, since macros run
    // unoptimised.
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let fault = match file_type(bytes).filter(|_| mode != Mode::Lines || is_damaged) {
        Some(file_type) => Some(FileFault::NotText(file_type).into()),
        None => is_damaged.then(|| {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            FaultKind::Undecodable(other_encoding.unwrap_or("UTF-8")).at(offset)
        }),
    };
    (Document { name: name.to_owned(), text, other_encoding, mode }, fault)
}

struct Decoded<'a> {
    text: Cow<'a, str>,
    other_encoding: Option<&'static str>,
    is_damaged: bool,
}

fn as_utf8(bytes: &[u8]) -> Decoded<'_> {
    let bytes = without_utf8_mark(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => Decoded { text: text.into(), other_encoding: None, is_damaged: false },
        Err(_) => {
            Decoded { text: String::from_utf8_lossy(bytes), other_encoding: None, is_damaged: true }
        }
    }
}

/// A byte order mark overrules the detector.
#[cfg(feature = "encodings")]
fn detected(bytes: &[u8]) -> Decoded<'_> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    let other_encoding = (encoding != encoding_rs::UTF_8).then(|| encoding.name());
    Decoded { text, other_encoding, is_damaged }
}

fn without_utf8_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

fn file_type(bytes: &[u8]) -> Option<FileType> {
    let bytes = without_utf8_mark(bytes).trim_ascii_start();
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    SIGNATURES.iter().find(|(magic, _)| starts_with(magic)).map(|&(_, file_type)| file_type)
}
