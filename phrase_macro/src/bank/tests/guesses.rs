//! The guesses that a setting can overrule, each with its near misses.

use super::{entries, faults, named_setting, note, noted, stays_as_typed, with_offer};

const PAIRS: [&str; 3] = ["a => x", "b => y", "c => z"];

#[test]
fn signs_that_no_phrase_has_make_a_table() {
    for sign in ["|", ",", ";", ">>", " >> ", "---", " ---- ", "///", " - ", " — ", " -- "] {
        let file = format!("a{sign}x\nb{sign}y\nc{sign}z");
        assert_eq!(noted("b.txt", &file, "split at"), PAIRS, "{sign}");
        assert_eq!(noted("b.txt", format!("d\n{file}"), "no clue: line 1, \"d\"").len(), 4);
        assert_eq!(entries("b.txt", format!("Word{sign}Meaning\n{file}")), PAIRS, "{sign}");
    }
    assert_eq!(entries("b.txt", "a - x - 1\nb – y\nc - z"), ["a => x - 1", "b => y", "c => z"]);
    assert_eq!(entries("b.csv", "\"a - x, 1\"\nb - y\nc - z")[0], "a => x, 1");
    assert_eq!(faults("b.txt", "a - x\nb - y"), ["1:3 Dash", "2:3 Dash"]);
    assert_eq!(faults("b.txt", "a|x\nb|y\nc|z\nd|v|w"), ["4:5 ExtraCell"]);
    stays_as_typed("d\ne\na|x\nb|y\nc|z");
    stays_as_typed("a//x\nb//y\nc//z");
}

#[test]
fn a_line_above_a_table_is_a_title_only_where_something_sets_it_apart() {
    for title in ["Quiz\n\n", "Quiz:\n", "Quiz,\n,\n", "Quiz\n# clue: column 2\n"] {
        assert_eq!(noted("b.csv", format!("{title}a,x\nb,y\nc,z"), "title: line 1"), PAIRS);
    }
    assert_eq!(entries("b.csv", "Quiz\na,x,u\nb,y,v\nc,z,w"), PAIRS);
    assert_eq!(
        entries("b.txt", "Quiz\n\na - x\nd\nb - y\nc - z"),
        ["a => x", "d", "b => y", "c => z"]
    );
    assert_eq!(entries("b.csv", "d\na,x,K\nb,y,K")[0], "d");
    assert_eq!(entries("b.tsv", "a\n,,"), ["a", ",,"]);
    assert_eq!(entries("b.csv", "d\na,x,1\nb,y,2")[0], "d");
    assert_eq!(entries("b.txt", ",,\n* a\n* b\n* c"), ["a", "b", "c"]);
    assert_eq!(entries("b.txt", "a\t\tx\nb"), ["a => x", "b"]);
    assert_eq!(entries("b.csv", "d\n\na,x\n\nb,y").len(), 3);
}

#[test]
fn the_note_says_how_to_leave_out_the_title_of_a_list() {
    for file in ["Quiz\n\na\nb\nc", "Quiz:\na\nb\nc"] {
        let setting = named_setting(&note("b.txt", file).unwrap(), "If it is a title");
        assert_eq!(entries("b.txt", setting + file), ["a", "b", "c"]);
    }
    assert_eq!(note("b.txt", "a\n\nb\n\nc\n\nd"), None);
}

#[test]
fn a_header_goes_by_its_names_and_by_what_stands_below_them() {
    for file in [
        "No,Saying,Hint,Topic\n1,a,x,K",
        "Frase,Palabra,Pista,Tema\nu v,a,x,K",
        "Satz,Deutsch,Englisch,Thema\nu v,a,x,K",
        "Word,Hint,Meaning,Topic\na,,x,K",
    ] {
        assert_eq!(entries("b.csv", file), ["a => x [K]"], "{file}");
    }
    assert_eq!(entries("b.csv", "Satz,Übersetzung\nu v,x"), ["u v => x"]);
    assert_eq!(entries("b.csv", "phrase,clue,meaning\na,,x"), ["a"]);
    assert_eq!(entries("b.csv", "a,,x\nb,,y\nc,u,z"), PAIRS);
}

#[test]
fn two_or_more_headings_are_categories() {
    for heading in
        ["K:", "** K **", "**K**", "=== K ===", "--- K ---", "[K]", "\nK\n=====", "~~K:~~"]
    {
        let [one, two] = ["X", "Y"].map(|name| heading.replace('K', name));
        let file = format!("{one}\na\nb\n{two}\nc");
        assert_eq!(noted("b.txt", &file, "category: none"), ["a [X]", "b [X]", "c [Y]"], "{file}");
    }
    assert_eq!(entries("b.txt", "Hi\nX\n1. a\n2. b\n**Y**\n1. c"), ["a [X]", "b [X]", "c [Y]"]);
    assert_eq!(
        entries("b.txt", "Unit 1\na|x\nUnit 2: B\nb|y"),
        ["a => x [Unit 1]", "b => y [Unit 2: B]"]
    );
    for file in [
        "X:\na\nb",
        "a\nX:\nY:",
        "a\nLevel 42\nb\nChapter 11\nc",
        "__a__\nb\n__c__\nd",
        "1. a\nx\n2. b\ny\n3. c\nz",
    ] {
        stays_as_typed(file);
    }
    assert_eq!(entries("b.csv", "phrase,clue\nUnit 1\na,x\nUnit 2\nb,y").len(), 4);
    let cells = "a,\"X:\n- u\n- v\"\nb,\"Y:\n- u\n- w\"";
    assert_eq!(entries("b.csv", cells), ["a => X: - u - v", "b => Y: - u - w"]);
}

#[test]
fn a_merged_cell_holds_for_its_block() {
    let rows = "X,a,x\n,b,y\nY,c,z\n,d,w";
    let meant = ["a => x [X]", "b => y [X]", "c => z [Y]", "d => w [Y]"];
    assert_eq!(noted("b.csv", rows, "holds for the rows below"), meant);
    assert_eq!(entries("b.csv", format!("Unit,Word,Hint\n{rows}")), meant);
    assert_eq!(entries("b.csv", format!("category,phrase,clue\n{rows}"))[1], "b => y");
    assert_eq!(entries("b.csv", "Unit,Word\nX,a\n,b\nY,c\n,d\nX,e\n,f")[5], "f [X]");
    assert_eq!(
        noted("b.csv", "Unit,Word\nX,a\n,b\n,c\n,d\nY,e\nY,f", "no category: line 3")[1],
        "b"
    );
    assert_eq!(entries("b.csv", "Unit,Word\nX,a\nY,b\n,c\nX,d\nY,e")[2], "c");
    assert_eq!(entries("b.csv", "Word,Unit\na,X\nb,\nc,Y"), ["a [X]", "b", "c [Y]"]);
}

#[test]
fn markers_go_in_spite_of_a_slip_or_a_closing_line() {
    for file in ["1. a\n2. b\n4. c\n5. d", "a) a\nb) b\nc) c\nd) d", "◦ a\n◦ b\n◦ c\n◦ d\nBye"]
    {
        assert_eq!(entries("b.txt", file), ["a", "b", "c", "d"]);
    }
    stays_as_typed("A. Lincoln\nB. Franklin\nC. Darwin");
    stays_as_typed("1. a\n2. b\n5. c\n9. d");
}

#[test]
fn each_markdown_table_has_its_own_columns() {
    let file = "|Word|Hint|\n|-|-|\n|a|x|\n\n|Hint|Word|\n|-|-|\n|y|b|";
    assert_eq!(entries("b.md", file), PAIRS[..2]);
    assert!(!note("b.md", file).unwrap().contains("# phrase"));
}

#[test]
fn a_fence_around_any_bank_goes() {
    for bank in ["a", "phrase,clue\na", "char *p[] = {\"a\"};", "#html:true\n<b>a</b>", "[\"a\"]"] {
        assert_eq!(
            noted("b.txt", format!("Here:\n```c\n{bank}\n```\nBye"), "fence: line 2"),
            ["a"]
        );
    }
    assert_eq!(entries("b.txt", "```\n# allow dashes\na-b\n```"), ["a-b"]);
}

#[test]
fn anki_has_headings_gaps_and_readings() {
    assert_eq!(entries("b.txt", "#columns:Back\tFront\nx\ta"), ["a => x"]);
    assert_eq!(
        entries("b.txt", "#html:true\n{{c1::A}} and {{c2::<b>B</b>::hint}} or {{c1::C}}\textra"),
        ["A => ... and B or ...", "B => A and ... or C", "C => ... and B or ..."]
    );
    let file = "#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\n<img src=x>\ty\n[sound:z]";
    assert_eq!(
        noted("b.txt", file, "no phrase: line 3, \"<img src=x> y\" and 1 more"),
        ["猫 => cat"]
    );
}

#[test]
fn quoted_strings_are_a_list_and_other_json_is_one_error() {
    for file in [
        "\"a\",\n'b \\'c\\'', // d\n\"\\u00e9\\ud83d\\ude00\"",
        "words = ['a', \"b 'c'\",\n  \"é😀\",\n];",
    ] {
        assert_eq!(entries("b.txt", file), ["a", "b 'c'", "é😀"]);
    }
    assert_eq!(faults("b.json", "[\"a\", \"b\\u002dc\"]"), ["1:9 Dash"]);
    for (file, place) in
        [("{\"a\": [\"b\"]}", "1:5"), ("[[\"a\"], [\"b\"]]", "1:2"), ("[\"a\" \"b\"]", "1:6")]
    {
        assert_eq!(faults("b.txt", file), [format!("{place} Json")]);
    }
    stays_as_typed("\"a\"\n\"b\"");
    stays_as_typed("[sic]\n\"Hi\" [waves]");
    assert_eq!(entries("b.txt", "\"a\",\"x\"\n\"b\",\"y\""), PAIRS[..2]);
}

#[test]
fn a_ditto_mark_between_tabs_is_text() {
    assert_eq!(noted("b.txt", "a\tx\nb\t\"\nc\t\"\t", "line 2"), ["a => x", "b => \"", "c => \""]);
}

#[test]
fn the_note_counts_the_odd_rows_and_quotes_the_first() {
    for (rows, words) in [
        ("d,,K\ne,,K", "no clue: line 5, \"d,,K\" and 1 more line."),
        ("d,w,", "no category: line 5, \"d,w,\"."),
        ("d w", "not split, and so has no clue: line 5, \"d w\"."),
        ("# of legs,w,K", "comment: line 5, \"# of legs,w,K\"."),
        ("- d,w,K", "a number: line 5"),
    ] {
        let file = format!("phrase,clue,category\na,x,K\nb,y,K\nc,z,K\n{rows}");
        noted("b.csv", if rows.starts_with('-') { file.replace('-', "•") } else { file }, words);
    }
}

#[test]
fn an_errors_offer_builds_the_file_as_it_was_shown() {
    let long = "w".repeat(81);
    for (name, file, meant) in [
        ("b.csv", "Meaning,Word\nx,a\ny,b-c".to_owned(), vec!["a => x", "b-c => y"]),
        ("b.txt", format!("phrase|clue\n{}b|y|z", "a|x\n".repeat(9)), vec!["a => x"; 9]),
        ("b.txt", format!("{}{long} - z", "a-b - x\n".repeat(9)), vec!["a-b => x"; 9]),
    ] {
        assert_eq!(entries(name, with_offer(name, &file)), meant);
    }
}
