use super::{entries, stops};

#[test]
fn a_name_a_header_or_a_tab_makes_a_table() {
    for (name, file) in [
        ("b.csv", "One,1st\nTwo"),
        ("B.CSV", "One;1st\nTwo;"),
        ("b.csv", "One\t1st\nTwo\t"),
        ("b.tsv", "One\t1st\n\"Two\""),
        ("b.txt", "One\t1st\n\"Two\"\t\t"),
        ("b.txt", "phrase,clue\nOne,1st\nTwo"),
        ("b.txt", " \"CLUE\" ; Phrase ;\n1st ; One\n;Two"),
        ("b.tsv", "phrase,clue\nOne, \" 1st \" \nTwo,,,"),
        ("b.csv", "sep=;\nOne;1st\nTwo"),
        ("b.csv", ",,\n,phrase,clue\n,One,1st\n,Two,"),
        ("b.csv", "Phrase,\nOne,1st\nTwo,"),
        ("b.csv", "Week 3 - quiz,by me\n,\nphrase,clue\n# a-b,\n#,\n/* c */,\n,\nOne,1st\nTwo"),
    ] {
        assert_eq!(entries(name, file), ["One => 1st", "Two"], "{file:?}");
    }
}

#[test]
fn a_tab_that_separates_nothing_leaves_a_list() {
    assert_eq!(entries("b.txt", "\t\"One\"\nTwo, three\t\n// a\tb"), ["\"One\"", "Two, three"]);
}

#[test]
fn a_csv_file_takes_the_separator_that_is_on_every_row() {
    assert_eq!(entries("b.csv", "Stop; look\nGo"), ["Stop; look", "Go"]);
    assert_eq!(entries("b.csv", "\"a;b\",c\n\"d;e\",f"), ["a;b => c", "d;e => f"]);
    assert_eq!(entries("b.csv", "Hi, you;A, B"), ["Hi, you => A, B"]);
    assert_eq!(entries("b.csv", "Hi; you,A; B"), ["Hi; you => A; B"]);
    assert_eq!(entries("b.csv", "a,b;c\nd;e,f,g"), ["a,b => c", "d => e,f,g"]);
    assert_eq!(entries("b.tsv", "a,b\nc,d"), ["a => b", "c => d"]);
}

#[test]
fn only_a_cell_that_is_wholly_in_quotes_is_unwrapped() {
    let file = "\"Say \"\"hi\"\", ok\",\"\"\"\"\n\"Hi\" and \"bye\",5\" nail\n\"# 1\",\"Ends\n\"";
    assert_eq!(
        entries("b.csv", file),
        ["Say \"hi\", ok => \"", "\"Hi\" and \"bye\" => 5\" nail", "# 1 => Ends"]
    );
    assert_eq!(entries("b.tsv", "\"Hello,\" she said\tx"), ["\"Hello,\" she said => x"]);
}

#[test]
fn header_words_are_puzzles_anywhere_else() {
    assert_eq!(
        entries("b.csv", "# first row: puzzle\nClue,A game\nphrase\nOne,Phrase"),
        ["Clue => A game", "phrase", "One => Phrase"]
    );
    assert_eq!(entries("b.csv", "phrase,clue\nphrase\n1,a\n2,b"), ["phrase", "1 => a", "2 => b"]);
}

#[test]
fn a_clue_may_be_long_and_hold_dashes() {
    let clue = "well-known – ".repeat(50) + "yes";
    assert_eq!(entries("b.tsv", format!("One\t{clue}")), [format!("One => {clue}")]);
}

#[test]
fn each_fault_is_reported_once_at_its_place() {
    for (name, file, expected) in [
        ("b.csv", "e,f\na,b,c,d", &["2:5 ExtraCell"][..]),
        ("b.txt", "phrase\tclue\na\t\tb", &["2:4 ExtraCell"]),
        ("b.csv", "id,phrase,clue\n1,a,b\n2,c-,d", &["3:4 Dash"]),
        ("b.txt", "a\tb\n\tc", &["2:2 LoneClue"]),
        ("b.csv", "clue,phrase\na,\nb,c", &["2:1 LoneClue"]),
        ("b.csv", "\"a,b\n\"c\",d\ne-", &["1:1 OpenQuote", "3:2 Dash"]),
        ("b.csv", "a,\"b", &["1:3 OpenQuote"]),
        ("b.csv", "\"Hello,\" she said", &["1:1 PartlyQuoted"]),
        ("b.csv", "\"a\nb-\",c\nd,\"e\u{AD}\"", &["2:2 Dash", "3:5 Invisible"]),
        ("b.csv", "\"\"\"a\"\"-\",b", &["1:7 Dash"]),
        ("b.csv", "clue,phrase\na\u{200B},b-", &["2:2 Invisible", "2:5 Dash"]),
        ("b.csv", "phrase,clue\na,b\nclue,phrase", &["3:1 LateHeader"]),
        ("b.csv", "Answer,Hint\na,b\nAnswer,Hint", &["3:1 LateHeader"]),
    ] {
        assert_eq!(stops(name, file), expected, "{file:?}");
    }
}

#[test]
fn a_header_drops_a_title_but_not_half_a_sheet() {
    let sheet = |rows| "Row,x\n,\n".repeat(rows) + "phrase,clue\nOne,";
    assert_eq!(entries("b.csv", sheet(10)), ["One"]);
    assert_eq!(stops("b.csv", sheet(11)), ["23:1 LateHeader"]);
}
