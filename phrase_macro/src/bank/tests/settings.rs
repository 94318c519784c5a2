use super::invariants::offer;
use super::{Verbosity, entries, faults, note, noted, read};

#[test]
fn a_setting_may_be_spelled_and_placed_as_people_do() {
    for top in [
        "# separator: \": \"\n# phrase: column 2\n",
        "#  PHRASE :  Column 2;;\n# Separator: “: ”,\n",
        "\"# separator: \"\": \"\"\",,\n\"# phrase: column 2\",,\n",
        "A title\n# separator: \": \"\n#phrase: column 2\n",
    ] {
        assert_eq!(entries("b.txt", format!("{top}x: a\ny: b")), ["a => x", "b => y"], "{top}");
    }
    for top in ["# clue: column 3\n#html:true\n", "#html:true\n# clue: column 3\n#deck column:9\n"]
    {
        assert_eq!(entries("b.txt", format!("{top}a\tb\t<i>x</i>")), ["a => x"]);
    }
    assert_eq!(entries("b.csv", "phrase,clue\n# phrase: column 2\nx,a"), ["a => x"]);
}

#[test]
fn each_separator_splits_as_it_says() {
    for (separator, line, meant) in [
        ("tab", "a, b\tx", "a, b => x"),
        ("comma", "\"a, b\", x", "a, b => x"),
        ("semicolon", "a, b; x", "a, b => x"),
        ("spaces", "a b   x y", "a b => x y"),
        ("none", "a|b,c", "a|b,c"),
        ("\" - \"", "a — x-y", "a => x-y"),
        ("\"-\"", "a–x", "a => x"),
        ("\"|\"", "\"a|b\"|x", "a|b => x"),
        ("\" means \"", "a means x", "a => x"),
    ] {
        assert_eq!(
            entries("b.txt", format!("# separator: {separator}\n{line}\n{line}")),
            [meant; 2]
        );
    }
    assert_eq!(entries("b.txt", "# separator: none\nphrase,clue\na,x"), ["phrase,clue", "a,x"]);
    assert_eq!(entries("b.txt", "# separator: \":\"\n[\"a:x\"]"), ["a => x"]);
    assert_eq!(
        entries("b.txt", "# separator: \"=\"\n**a** = x\n**b** = y\n**c** = z")[0],
        "a => x"
    );
}

#[test]
fn the_first_row_is_what_the_setting_says() {
    for (name, file) in [
        ("b.csv", "Ger,Eng\na,x\nb,y"),
        ("b.csv", "Quiz\nGer,Eng\na,x\nb,y"),
        ("b.csv", "Quiz\n\nger,eng\na,x\nb,y"),
        ("b.csv", "Quiz\na,x\nb,y"),
        ("b.txt", "Ger|Eng\n1. a|x\n2. b|y\n3.\n"),
        ("b.txt", "#html:true\nGer\tEng\na\tx\nb\ty"),
    ] {
        assert_eq!(
            entries(name, format!("# first row: headings\n{file}")),
            ["a => x", "b => y"],
            "{file}"
        );
    }
    for file in [
        "Quiz\na\nb\nc",
        "Quiz\n- a\n- b\n- c",
        "# as typed\nQuiz\na\nb\nc",
        "['Quiz', 'a', 'b', 'c']",
    ] {
        assert_eq!(entries("b.txt", format!("# first row: headings\n{file}")), ["a", "b", "c"]);
    }
    for file in ["Word,Hint\na,x", "Quiz\nWord,Hint\na,x", "|Word|Hint|\n|-|-|\n|a|x|"] {
        assert_eq!(
            entries("b.csv", format!("# first row: puzzle\n{file}")),
            ["Word => Hint", "a => x"]
        );
    }
}

#[test]
fn a_column_setting_moves_only_what_it_must() {
    for (setting, meant) in [
        ("phrase: column 2", "b => a"),
        ("phrase: column 3", "c => b"),
        ("clue: column 1", "b => a"),
        ("clue: none", "a"),
        ("category: column 1", "b => c [a]"),
        ("category: column 2", "a => c [b]"),
    ] {
        assert_eq!(entries("b.csv", format!("# {setting}\na,b,c")), [meant], "{setting}");
    }
    assert_eq!(entries("b.txt", "# clue: column 2\n1.\ta\tb\n2.\tc\td\n3.\te\tf")[0], "b => a");
    assert_eq!(entries("b.txt", "# category: none\nX:\na\nY:\nb"), ["X:", "a", "Y:", "b"]);
    assert_eq!(entries("b.txt", "# category: none\nX\n- a\nY\n- b"), ["X", "a", "Y", "b"]);
    assert_eq!(entries("b.txt", "# category: none\n## X\na"), ["a"]);
}

#[test]
fn each_column_may_be_a_category() {
    let file = "# each column is a category\nQuiz\nX,Y\na,c\nb,\n,d-";
    assert_eq!(faults("b.csv", file), ["6:3 Dash"]);
    assert_eq!(
        entries("b.csv", format!("# leave out faulty rows\n{file}")),
        ["a [X]", "b [X]", "c [Y]"]
    );
}

#[test]
fn faulty_rows_are_left_out_counted_and_explained() {
    let file = format!(
        "# leave out faulty rows\na,x\nb-,y\n{},z\n,w\n\"c,v\nd,u,t\ne,s\nf,r",
        "l".repeat(81)
    );
    let words = "5 faulty rows.\n        line 3, \"b-,y\": it has a dash";
    assert_eq!(noted("b.csv", file, words), ["a => x", "e => s", "f => r"]);
    assert_eq!(faults("b.txt", "# leave out faulty rows\na\u{AD}"), ["2:2 Invisible"]);
}

#[test]
fn a_setting_that_cannot_be_followed_is_an_error_at_its_line() {
    for (top, fault) in [
        ("# clue: column 3", "1:1 NoColumn"),
        ("# phrase: column 0", "1:1 NoColumn"),
        ("# as typed\n# clue: column 2", "2:1 NoColumn"),
        ("# separator: none\n# clue: column 1", "2:1 NoColumn"),
        ("# clue: column 1\n# clue: none", "2:1 Contradiction"),
        ("# clue: column 1\n# phrase: column 1", "2:1 Contradiction"),
        ("# as typed\n# separator: tab", "2:1 Contradiction"),
        ("# first row: puzzle\n# each column is a category", "2:1 Contradiction"),
    ] {
        assert_eq!(faults("b.csv", format!("{top}\na-,x\nb,y")), [fault], "{top}");
    }
    assert_eq!(entries("b.csv", "# clue: none\n# clue: none\na,x"), ["a"]);
}

#[test]
fn what_only_resembles_a_setting_stays_a_comment_and_is_noted() {
    for comment in [
        "# clue: see below",
        "# separator: :",
        "# allow dash",
        "# phrase: none",
        "# first row = headings",
    ] {
        assert_eq!(
            noted("b.txt", format!("{comment}\na"), "no setting reads like it: line 1"),
            ["a"]
        );
    }
    assert_eq!(noted("b.csv", "a,x\n# phrase: column 2\nb,y", "above it: line 2")[1], "b => y");
    assert_eq!(note("b.txt", "# phrases for Monday\n# clues later\na"), None);
}

#[test]
fn a_build_has_one_offer_at_most_and_none_that_leaves_no_puzzle() {
    let offered =
        |file: &str, verbosity| offer(&read(file.as_bytes(), "b.txt", verbosity).unwrap_err());
    assert_eq!(offered(&"a-\n".repeat(30), Verbosity::Full), "# allow dashes\n");
    assert_eq!(
        offered(&("a\n".repeat(9) + "b-\u{AD}"), Verbosity::Full),
        "# leave out faulty rows\n"
    );
    assert_eq!(offered("a-", Verbosity::Errors), "");
    for file in ["a\u{AD}", "char *p[] = {\"a\", \"b-\"};", "a-\n/* b"] {
        assert_eq!(offered(file, Verbosity::Full), "", "{file}");
    }
}
