use super::{entries, error, stops, utf16};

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
            assert_eq!(stops("b.txt", faulty), ["1:2 Dash", "3:4 Dash"]);
        }
    }
}

#[test]
fn bytes_that_do_not_decode_are_an_error_at_their_line() {
    let marked = utf16("\u{FEFF}One\nTwo", u16::to_le_bytes);
    assert_eq!(stops("b.txt", &marked[..marked.len() - 1]), ["2:3 Undecodable"]);
    assert_eq!(stops("b.txt", [&marked[..], &[0, 0xD8, b'a', 0]].concat()), ["2:4 Undecodable"]);
    assert_eq!(stops("b.txt", b"\xEF\xBB\xBFOne\r\nCaf\xE9"), ["2:4 Undecodable"]);
}

#[test]
fn a_file_with_nuls_is_told_to_be_saved_as_utf8() {
    let unmarked = ["One\r\nTwo\r\n", "Привет мир\n"]
        .map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]);
    let others = [&b"\xFF\xFE\0\0a\0\0\0"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR-\x01"];
    for file in unmarked.as_flattened().iter().map(Vec::as_slice).chain(others) {
        assert!(error("b.txt", file).contains("save it as UTF-8"), "{file:?}");
    }
}

#[test]
fn nul_padding_is_one_fault() {
    assert_eq!(stops("b.txt", "One\0\0\0\0\0\0\0\nTwo"), ["1:4 Invisible"]);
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
        assert!(error("b.txt", file).lines().next().unwrap().contains(format), "{format}");
    }
}
