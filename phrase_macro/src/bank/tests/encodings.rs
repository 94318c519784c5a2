use super::{entries, faults, messages, utf16};

#[test]
fn each_encoding_and_line_end_gives_the_same_phrases_and_places() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    ];
    for encode in encodings {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(
                entries("b.txt", encode(&format!("Déjà{end}😀 vu{end}"))),
                ["Déjà", "😀 vu"]
            );
            let faulty = encode(&format!("é-{end}{end}😀 a-b"));
            assert_eq!(faults("b.txt", faulty), ["1:2 Dash", "3:4 Dash"]);
        }
    }
}

#[test]
fn other_encodings_are_one_error() {
    let marked = utf16("\u{FEFF}One\nTwo", u16::to_le_bytes);
    assert_eq!(faults("b.txt", &marked[..marked.len() - 1]), ["2:3 BrokenUtf16"]);
    assert_eq!(faults("b.txt", [&marked[..], &[0, 0xD8, b'a', 0]].concat()), ["2:4 BrokenUtf16"]);
    for text in ["One\r\nTwo\r\n", "Привет мир\n"] {
        assert_eq!(faults("b.txt", utf16(text, u16::to_le_bytes)), ["1:1 UnmarkedUtf16"]);
        assert_eq!(faults("b.txt", utf16(text, u16::to_be_bytes)), ["1:1 UnmarkedUtf16"]);
    }
    assert_eq!(faults("b.txt", b"\xFF\xFE\0\0a\0\0\0"), ["1:1 Utf32"]);
    assert_eq!(faults("b.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR-\x01"), ["1:1 NotUtf8"]);
}

#[test]
fn nul_padding_is_not_taken_for_utf16() {
    assert_eq!(faults("b.txt", "One\0\0\0\0\0\0\0\nTwo"), ["1:4 Invisible"]);
}

#[test]
fn other_formats_are_called_what_they_are() {
    for (file, format) in [
        (&b"PK\x03\x04\x14\0"[..], "a zip file"),
        (b"%PDF-1.7\n", "a PDF file"),
        (b"{\\rtf1\\ansi One\\par}", "an RTF"),
        (b"\xD0\xCF\x11\xE0\xA1", "old Word or Excel file"),
        (b"\n<!doctype html>\n<p>One", "a web page"),
    ] {
        let messages = messages("b.txt", file);
        assert!(matches!(&messages[..], [only] if only.contains(format)), "{messages:?}");
    }
}
