use super::{entries, stops};

#[test]
fn phrases_are_as_typed_in_order_with_duplicates() {
    let lines = [
        "#1 fan",
        "static electricity",
        "char siu bao",
        "\"Hello,\" she said",
        "\"Wrapped\"",
        "Either | or; both",
        "a \\n {b} /* c */ // d",
        "No\u{A0}break  here",
        "Cafe\u{301}",
        "#1 fan",
    ];
    for first in 0..lines.len() {
        assert_eq!(entries("b.txt", lines[first..].join("\n")), lines[first..]);
    }
}

#[test]
fn surrounding_white_space_and_blank_lines_are_dropped() {
    let spaces = ('\0'..='\u{3000}').filter(|c| c.is_whitespace());
    for space in spaces {
        let file = format!("{space}\n{space}Oneà{space}{space}\n\n{space}Two");
        assert_eq!(entries("b.txt", file), ["Oneà", "Two"], "{space:?}");
    }
}

#[test]
fn comments_are_dropped_whatever_they_hold() {
    let file =
        "// a-b\tc\n# phrase,clue\n#\n  # PhraseBank[\n/* x-y\nz\t! */\n/**/ /* b */ One\nTwo";
    assert_eq!(entries("b.txt", file), ["One", "Two"]);
}

#[test]
fn a_comment_that_is_never_closed_is_an_error() {
    assert_eq!(stops("b.txt", "One\n /* two\nThree"), ["2:2 OpenComment"]);
}

#[test]
fn a_bank_needs_a_phrase() {
    for file in ["", "\u{FEFF}", " \n\n", "# note\n", "phrase,clue\n,\n", "char *p[] = {\"\"};"] {
        assert_eq!(stops("b.txt", file), ["Empty"], "{file:?}");
    }
}
