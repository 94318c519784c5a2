//! The macro without its default feature `encodings`. `.ci/run` tests it that way too.
#![cfg(not(feature = "encodings"))]

use super::{entries, error, stops, utf16};

#[test]
fn utf8_is_read_with_or_without_its_mark() {
    assert_eq!(entries("b.txt", "Café"), ["Café"]);
    assert_eq!(entries("b.txt", "\u{FEFF}Café"), ["Café"]);
}

#[test]
fn another_encoding_is_an_error_that_names_both_cures() {
    assert_eq!(stops("b.txt", b"One\nCaf\xE9"), ["2:4 Undecodable"]);
    let error = error("b.txt", utf16("\u{FEFF}Café", u16::to_le_bytes));
    assert!(error.starts_with("line 1 of b.txt cannot be read as UTF-8 text\n"), "{error}");
    assert!(
        error.contains("save it as UTF-8") && error.contains("feature \"encodings\""),
        "{error}"
    );
}
