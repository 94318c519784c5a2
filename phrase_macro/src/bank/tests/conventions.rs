//! Each convention, and the near miss that must not be taken for it.

use super::{entries, faults, named_setting, note, noted, stays_as_typed, utf16};

#[test]
fn a_plain_bank_has_no_note() {
    for (name, file) in [
        ("b.txt", "# Week 1\nWord\nHello, world\nReady, steady, go!\n24/7"),
        ("b.txt", "char *p[] = {\"a\"};"),
        ("b.txt", "unsigned char *PhraseBank[] = {u8\"a\", (char *)0};"),
        ("b.txt", "phrase; clue; category\nReady, steady, go!\na; b; c"),
        ("b.csv", "clue,phrase,,\n# a comment,\na,b,,"),
        ("b.csv", "phrase,category\na,b"),
        ("b.csv", "phrase\n\"a, b\""),
        ("b.csv", "a\nb"),
    ] {
        assert_eq!(note(name, file), None, "{file}");
    }
}

#[test]
fn bullets_numbers_and_their_titles_go() {
    for file in [
        "- a\n* b\n• c",
        "11) a\n12) b\n13) c\n14)",
        "1.\ta\n2.\tb\n1.\tc",
        "One\nTwo\nThree\n\n- a\n---\n- b\n- c",
    ] {
        assert_eq!(noted("b.txt", file, "bullets or numbers"), ["a", "b", "c"]);
    }
    stays_as_typed("1. a\n2. b");
    stays_as_typed("1. a\n2. b\nc\n3. d");
    stays_as_typed("1. Mai\n3. Oktober\n6. Januar");
    stays_as_typed("1.a\n2.b\n3.c");
    stays_as_typed("One\nTwo\nThree\nFour\n* a\n* b\n* c");
    assert_eq!(faults("b.txt", "- a\n- b"), ["1:1 Dash", "2:1 Dash"]);
    assert_eq!(noted("b.txt", "* a\n* b\nWait\n* c\n* d", "theirs: line 3").len(), 5);
}

#[test]
fn bold_is_the_phrase() {
    let file = "Title\n**a:** 1st\n**b** – 2nd - or so\n**c –** 3rd\n**d**";
    assert_eq!(noted("b.txt", file, "bold"), ["a => 1st", "b => 2nd - or so", "c => 3rd", "d"]);
    stays_as_typed("**a** 1st\n**b** 2nd");
    stays_as_typed("**a** 1st\nb\n**c** 3rd\n**d** 4th");
}

#[test]
fn a_heading_is_a_category() {
    assert_eq!(
        noted("b.txt", "a\n## X\nb\n### **Y**\nc\n##d", "category: line 2"),
        ["a", "b [X]", "c [Y]", "##d [Y]"]
    );
    let table = "## X,,\nphrase,clue,category\na,b\n## Y,,\nc,d,Z\ne";
    assert_eq!(entries("b.csv", table), ["a => b [X]", "c => d [Z]", "e [Y]"]);
    assert_eq!(faults("b.txt", "## X\u{AD}\na-\nb\nc"), ["1:5 Invisible", "2:2 Dash"]);
}

#[test]
fn a_separator_on_every_line_makes_a_table() {
    for file in ["a|x\nb | y\nc|", "a;x\nb;y\nc;", "1. a,x\n2. b,y\n3. c,"] {
        assert_eq!(noted("b.txt", file, "column 2"), ["a => x", "b => y", "c"]);
    }
    let punctuated = "1,000 ships,Troy\n\"a,b\",c\nd,e, f";
    assert_eq!(entries("b.txt", punctuated), ["1,000 ships => Troy", "a,b => c", "d => e, f"]);
    for file in ["a|x\nb\nc|z", "a, x\nb, y\nc, z", "1,000\n2,000\n3,000", "a,\nb,\nc,", "a,b"] {
        stays_as_typed(file);
    }
}

#[test]
fn other_signs_leave_a_list_and_the_note_names_the_setting() {
    for sign in [": ", "; ", ", ", " = ", "/", ":", "，", "：", " → ", " => ", "   "] {
        let file = format!("a{sign}x\nb{sign}y\nc{sign}z");
        stays_as_typed(&file);
        let setting = named_setting(&note("b.txt", &file).unwrap(), "If a clue follows");
        assert_eq!(entries("b.txt", setting + &file), ["a => x", "b => y", "c => z"], "{sign}");
    }
    assert_eq!(note("b.txt", "10:30\n9:15 train\n8:00"), None);
    let songs = "# allow dashes\na – x\nb – y\nc – z";
    assert_eq!(noted("b.txt", songs, "# separator: \" - \"")[0], "a – x");
}

#[test]
fn settings_stand_above_the_first_phrase() {
    for file in [
        "# ALLOW Dashes;;\na-b",
        "phrase,clue\n# allow dashes,\na-b",
        "\"# allow dashes\",\nphrase,clue\na-b",
    ] {
        assert_eq!(noted("b.txt", file, "allow dashes"), ["a-b"]);
    }
    assert_eq!(faults("b.txt", "a\n# allow dashes\nb-c"), ["3:2 Dash"]);
    assert_eq!(faults("b.txt", "# allow dashes\nchar *p[] = {\"a-b\"};"), ["2:16 Dash"]);
    let typed = "# As typed,\nphrase,clue\n// gone\n## a\n1. b";
    assert_eq!(noted("b.csv", typed, "as typed"), ["phrase,clue", "## a", "1. b"]);
}

#[test]
fn a_header_may_be_in_peoples_own_words() {
    for file in [
        "Words,Hint 1\na,x",
        "Title\nid;Frage;Antwort;Wort\n1;x;a;b",
        "Deutsch\tEnglisch\tBeispiel\na\tx\tb",
        "Quiz,May\nid,Word,Hint\n1,a,x",
        "Spanish | Word\nx | a",
        "Term: Definition\na: x",
        "clue >> phrase\nx >> a",
        "Słowo;Tłumaczenie (en)\na;x",
        ",phrase,clue\n0,a,x",
        "No\tWord\tMeaning\n1.\ta\tx",
    ] {
        assert_eq!(noted("b.txt", file, "1 puzzle"), ["a => x"], "{file}");
    }
    assert_eq!(entries("b.txt", "category/phrase\nX/a/b"), ["a/b [X]"]);
    assert_eq!(entries("b.csv", "Foo,Phrase,Bar\nx,a,y"), ["a"]);
    assert_eq!(entries("b.csv", "Week,Topic,Term\n1,X,a"), ["a [X]"]);
    assert_eq!(entries("b.csv", "phrase - clue\n\"a - x, y\"\nb -"), ["a => x, y", "b"]);
    let wide = format!("{}phrase,clue\n{}a,x", "c,".repeat(30), "v,".repeat(30));
    assert_eq!(noted("b.txt", wide, "28 more columns"), ["a => x"]);
}

#[test]
fn a_row_that_only_sounds_like_a_header_is_a_puzzle() {
    stays_as_typed("Word\nApple\nPear");
    stays_as_typed("Question & Answer\nSalt\nPepper");
    stays_as_typed("Salt\nWord, meaning\nPepper\nOil");
    assert_eq!(entries("b.csv", "Hint,Clue\nBig,Large"), ["Hint => Clue", "Big => Large"]);
    assert_eq!(entries("b.csv", "Phrase 1,Clue 1\nb,y"), ["Phrase 1 => Clue 1", "b => y"]);
    assert_eq!(entries("b.csv", "phrase,clue\nWord,Meaning"), ["Word => Meaning"]);
}

#[test]
fn without_a_header_numbers_go_and_repeats_are_the_category() {
    for file in ["1,a,x\n2,b,y", "a,3.5,x\nb,4,y", "Title\n(1),a,x\n(2),b,y", "a\t\tx\nb\ty"] {
        assert_eq!(noted("b.csv", file, "column"), ["a => x", "b => y"], "{file}");
    }
    assert_eq!(entries("b.txt", "a)\tOne\nb)\tTwo"), ["One", "Two"]);
    assert_eq!(entries("b.csv", "Moon,1969\nWall,1989"), ["Moon => 1969", "Wall => 1989"]);
    let first = |rows, row: fn(usize) -> String| {
        entries("b.csv", (0..rows).map(row).collect::<Vec<_>>().join("\n")).remove(0)
    };
    assert_eq!(first(6, |n| format!("c{},p{n}", n % 2)), "p0 [c0]");
    assert_eq!(first(6, |n| format!("p{n},x{n},c{}", n % 2)), "p0 => x0 [c0]");
    assert_eq!(first(5, |n| format!("c,p{n}")), "c => p0");
    assert_eq!(first(6, |n| format!("c{},p{n}", n % 3)), "c0 => p0");
    assert_eq!(first(6, |n| format!("p{n},c")), "p0 => c");
    assert_eq!(noted("b.csv", "a,b,c\nd,e,f", "column 3: left out"), ["a => b", "d => e"]);
    assert_eq!(faults("b.csv", "a,x\nb,y\nc,1,000"), ["3:5 ExtraCell"]);
}

#[test]
fn a_markdown_table_is_a_table() {
    let file = "Some well-made text\n## X\n| # | Word | Meaning |\n|--|:-:|--|\n| 1 | **a** | x \\| y |\n\
                ## Y\n| # | Word | Meaning |\n|--|--|--|\n| 2 | b | |\nBye";
    assert_eq!(
        noted("b.txt", file, "puzzles: line 1, \"Some well-made text\" and 1 more"),
        ["a => x | y [X]", "b [Y]"]
    );
    assert_eq!(entries("b.txt", "Land | Stadt\n--- | ---\na | x"), ["a => x"]);
    assert_eq!(faults("b.txt", "|Word|Hint|\n|-|-|\n|a|x|y|"), ["3:6 ExtraCell"]);
}

#[test]
fn ankis_export_is_obeyed() {
    let file = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n\
                /*q;X::Y;\"<b>th&eacute;</b>[sound:a.mp3]\";\"1 &lt; 2<br>3 < 4<div>R&D;</div>\";tag";
    assert_eq!(noted("b.txt", file, "Anki"), ["thé => 1 < 2 3 < 4 R&D; [X::Y]"]);
    assert_eq!(entries("b.txt", "#html:false\n#deck:X\n<b>\t&amp;"), ["<b> => &amp; [X]"]);
    assert_eq!(faults("b.txt", "#html:true\n<b>a</b>&ndash;b-\tx"), ["2:9 Dash"]);
    stays_as_typed("#goals:none\nb");
}

#[test]
fn a_sheet_may_have_sep_one_column_and_line_breaks() {
    for first in ["SEP=;", "\"sep=;\"", "sep=;;;"] {
        assert_eq!(
            noted("b.txt", format!("{first}\na, b;x"), "names the separator"),
            ["a, b => x"]
        );
    }
    assert_eq!(
        noted("b.txt", "Phrase\n\"a, \"\"b\"\"\"\nc, d", "headings: line 1"),
        ["a, \"b\"", "c, d"]
    );
    assert_eq!(noted("b.csv", "a;\"w \n\nx\ty\nz\"", "became a space"), ["a => w x y z"]);
}

#[test]
fn a_code_page_is_guessed_named_and_shown() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "¿Qué? l’été « très » 20°"),
        (encoding_rs::WINDOWS_1250, "źdźbło i żółta gęś"),
        (encoding_rs::WINDOWS_1251, "Кошка это домашнее животное"),
        (encoding_rs::SHIFT_JIS, "ありがとう、猫"),
    ] {
        let shown = format!("{}. Check this line:\n      \"{text}\"", encoding.name());
        let file = format!("Plain\r\n{text}\r\n");
        assert_eq!(noted("b.txt", encoding.encode(&file).0, &shown), ["Plain", text]);
    }
    noted("mac.txt", b"Fine\nCaf\x8E", "Check this line:\n      \"CafŽ\"");
    noted("mixed.txt", b"Caf\xC3\xA9\nCaf\xE9", "Check this line:\n      \"Caf");
}

#[test]
fn what_may_be_lost_or_spoiled_is_noted() {
    for (name, file, expected, words) in [
        ("b.csv", "clue,phrase\n# of days,Seven\nx,a", &["a => x"][..], "comment: line 2"),
        ("b.csv", "Top dog,Boss\nphrase,clue\na,x", &["a => x"], "\"Top dog,Boss\""),
        ("b.txt", "/* old\nBusy bee\n/* week 2 */\na", &["a"], "another /*"),
        ("b.txt", "char *p[] = {/* \"b\", /* c */ \"a\"};", &["a"], "another /*"),
        ("b.csv", "phrase,clue\nTop dog;Boss", &["Top dog;Boss"], "another separator: line 2"),
        ("b.txt", "a\nb\tc\nd", &["a", "b => c", "d"], "its clue: line 2"),
        ("b.txt", "a\n?? ???", &["a", "?? ???"], "encoding leaves: line 2"),
        ("b.txt", "a\n\u{200F}", &["a", "\u{200F}"], "nothing visible: line 2"),
        ("b.csv", "id,word\n1,a\n2,", &["a"], "no phrase: line 3"),
    ] {
        assert_eq!(noted(name, file, words), expected);
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let appended = [&utf16("\u{FEFF}One\r\n", bytes)[..], b"Hot dog\n"].concat();
        assert!(!noted("b.txt", &appended, "read as UTF-16")[1].is_ascii());
        noted("b.txt", &appended, &format!("\"{}\"", entries("b.txt", &appended)[1]));
    }
}

#[test]
fn a_fault_is_an_error_and_never_a_reason_for_another_reading() {
    assert_eq!(faults("b.csv", "Meaning,Word\nA pet,cat\nA toy,yo-yo"), ["3:9 Dash"]);
    assert_eq!(faults("b.txt", "phrase"), ["Empty"]);
}
