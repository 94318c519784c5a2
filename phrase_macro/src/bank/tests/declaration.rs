use super::{entries, stops};

#[test]
fn every_usual_declaration_is_read() {
    for file in [
        r#"char *PhraseBank[] = {"One", " Two ", ""};"#,
        r#"static const char*const p[3]={"One"," Two ",NULL,};"#,
        r#"const static char const * wörter [MAX + 1] = {"One", " Two ",};;"#,
        r#"static unsigned char *p[] = {u8"One", " Two ", (const char *) 0};"#,
        r#"char bank[][81] = {"One", " Two ", "\0", 0};"#,
        "#ifndef H\n#define H /* a\n b */ \\\n 1\nchar\n*p\n[]\n=\n{\"One\"\n,\" Two \"}\n;\n#endif // H",
        "/* a-b */ // \"c\"\nchar *p[] = {\"One\", /* \"x\", */ \" Two \" // y-z\n}; // end",
        "ch\\\nar *p[] = {\"O\\\nn\\ \ne\",\u{A0}\" Two \"};",
    ] {
        assert_eq!(entries("b.csv", file), ["One", " Two "], "{file}");
    }
}

#[test]
fn escapes_are_undone() {
    let file = r#"char *p[] = {"\"\'\\\?", "\1017\x41", "\u00e9\U0001F600\xc3\251", "“Hi”, “you” // /*"};"#;
    assert_eq!(entries("b.txt", file), [r#""'\?"#, "A7A", "é😀é", "“Hi”, “you” // /*"]);
}

#[test]
fn each_fault_among_the_phrases_is_reported_once_at_its_place() {
    for (phrases, expected) in [
        ("\"a\"\n \"b\", \"c\" \"\"", &["3:2 MissingComma", "3:11 MissingComma"][..]),
        (r#""a",, "b""#, &["2:5 ExtraComma"]),
        (r#""a", "", "b", "c-""#, &["2:10 AfterCloser", "2:17 Dash"]),
        (r#""a", NULL, "b""#, &["2:12 AfterCloser"]),
        (
            "“a, b”, “c–d”, “”",
            &["2:1 CurlyQuote", "2:9 CurlyQuote", "2:11 Dash", "2:16 CurlyQuote"],
        ),
        (
            "\"a”,\n\"b”, \"c\",\n\"d”, “e\"",
            &["2:3 CurlyQuote", "3:3 CurlyQuote", "4:3 CurlyQuote", "4:6 CurlyQuote"],
        ),
        (r#""Say "hi", ok", "b-""#, &["2:6 InnerQuote", "2:19 Dash"]),
        ("\"a,\n\"b\"", &["2:1 OpenQuote"]),
        ("It's, here\n'b',\nc\", \"d\"", &["2:1 NotQuoted", "3:1 NotQuoted", "4:1 NotQuoted"]),
        ("\"a\";\n\"b\".\n\"c\"", &["2:4 NotComma", "3:4 NotComma"]),
        (
            r#""a\qb", "\x100", "\u12", "\uD800""#,
            &["2:3 BadEscape", "2:10 BadEscape", "2:19 BadEscape", "2:27 BadEscape"],
        ),
        (r#""caf\xe9""#, &["2:5 EscapeNotUtf8"]),
        (r#""\"a\x2d", "b\n""#, &["2:5 Dash", "2:14 Invisible"]),
        ("\"a\\\nb-\"", &["3:2 Dash"]),
        ("\"a\",\n#if 0\n\"b\",\n#endif", &["3:1 Directive", "5:1 Directive"]),
        (r#"{"a", "b"}, {"c", "d"}"#, &["2:1 InnerBrace"]),
        ("\"a\", /* \"b\"", &["2:6 OpenComment"]),
    ] {
        assert_eq!(
            stops("b.txt", format!("char *p[] = {{\n{phrases}\n}};")),
            expected,
            "{phrases}"
        );
    }
}

#[test]
fn each_fault_around_the_phrases_is_reported_once_at_its_place() {
    for (file, expected) in [
        (r#"char *p = {"a-"};"#, &["1:9 BadStart", "1:14 Dash"][..]),
        (r#"char *p[] {"a"};"#, &["1:11 BadStart"]),
        ("char *grilled\nOne", &["2:1 BadStart"]),
        (r#"string PhraseBank[] = {"a-"};"#, &["1:1 BadStart"]),
        ("char *p[] = {\"a\",\n", &["1:18 MissingBrace"]),
        ("char *p[] = {\"a\";\n", &["1:17 MissingBrace"]),
        (r#"char *p[] = {"a"}"#, &["1:18 MissingSemicolon"]),
        (r#"char *p[] = {"a};"#, &["1:14 OpenQuote"]),
        ("char *p[] = {\"a\"};\n\"b\",\n\"c\"", &["2:1 TextAfterEnd"]),
        ("char *p[] = {\"a\"};\n#1 fan", &["2:1 TextAfterEnd"]),
        ("#include <a.h>\nMy well-made bank\nchar *PhraseBank[] = {\n\"a\"};", &["2:1 StrayLine"]),
        ("Title\tx\nconst char *words[] = {\"a\"};", &["1:1 StrayLine"]),
    ] {
        assert_eq!(stops("b.txt", file), expected, "{file}");
    }
}
