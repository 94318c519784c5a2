//! Every message, word for word. `UPDATE_EXPECT=1 cargo test` renews the snapshots.

use std::collections::HashSet;

use expect_test::expect_file;

use super::{Mode, built, cases, error, read};

fn case(name: &str, file: impl AsRef<[u8]>) -> String {
    let error = error(name, file);
    // A fault's first line quotes the user's text, so it may be longer.
    for line in
        error.lines().skip(1).filter(|line| !line.starts_with(name) && !line.starts_with('"'))
    {
        assert!("error: ".len() + line.chars().count() <= 100, "too wide: {line}");
    }
    format!("== {name}\n{error}\n")
}

#[test]
fn errors() {
    let cases = [
        case(
            "c_after_closer.txt",
            "char *PhraseBank[] = {\n  \"Top dog\", \"\",\n  \"Copycat\"\n};",
        ),
        case("c_bad_escape.txt", "char *PhraseBank[] = {\n  \"Either\\or\"\n};"),
        case("c_bad_start.txt", "char *PhraseBank = {\"Top dog\"};"),
        case("c_curly_quote.txt", "char *PhraseBank[] = {\n  “Top dog”\n};"),
        case("c_directive.txt", "char *PhraseBank[] = {\n#include \"more.txt\"\n};"),
        case("c_escape_not_utf8.txt", "char *PhraseBank[] = {\n  \"Caf\\xe9\"\n};"),
        case("c_extra_comma.txt", "char *PhraseBank[] = {\n  \"Top dog\",,\n};"),
        case("c_inner_brace.txt", "char *PhraseBank[] = {\n  {\"Top dog\", \"The boss\"}\n};"),
        case("c_inner_quote.txt", "char *PhraseBank[] = {\n  \"Say \"when\" now\"\n};"),
        case("c_missing_brace.txt", "char *PhraseBank[] = {\"Top dog\""),
        case("c_missing_comma.txt", "char *PhraseBank[] = {\n  \"Top dog\"\n  \"Copycat\"\n};"),
        case("c_missing_semicolon.txt", "char *PhraseBank[] = {\"Top dog\"}"),
        case("c_not_comma.txt", "char *PhraseBank[] = {\n  \"Top dog\"; \"Copycat\"\n};"),
        case("c_not_quoted.txt", "char *PhraseBank[] = {\n  Top dog\n};"),
        case("c_open_quote.txt", "char *PhraseBank[] = {\n  \"Top dog\n};"),
        case("c_stray_line.txt", "Spring term\nchar *PhraseBank[] = {\n  \"Top dog\"\n};"),
        case("c_text_after_end.txt", "char *PhraseBank[] = {\n  \"Top dog\"\n};\n\"Copycat\""),
        case("dash.txt", "Fine as it is\n  Merry-go-round"),
        case("dash_after_wide.txt", "\t猫と犬 e\u{301} 👩\u{200D}🔬 yo-yo"),
        case("dash_among_code.txt", "\"{0}\" \\n {} \");-"),
        case("dash_in_a_table.txt", "phrase | clue\nOver the moon - very happy"),
        case("dash_bullet.txt", "- Apples"),
        case("dash_typographic.txt", "Wait – what?"),
        case("empty.txt", "# Nothing yet"),
        case("invisible.txt", "Soft\u{AD}ware"),
        case("invisible_escape.txt", "Red \u{1B}[31malert"),
        case("invisible_in_clue.tsv", "Top dog\tThe \u{202E}boss"),
        case("invisible_tab.csv", "phrase,clue\nTop dog\tThe boss"),
        case("not_text.txt", "{\\rtf1\\ansi Top dog\\par}"),
        case("open_comment.txt", "Top dog\n/* Spares\nCopycat"),
        case("table_lone_clue.tsv", "Top dog\tThe boss\n\tA mimic"),
        case("table_open_quote.csv", "\"Top dog,The boss"),
        case("table_partly_quoted.csv", "\"Hello,\" she said"),
        case("table_second_header.csv", "phrase,clue\nTop dog\nphrase,clue"),
        case("utf16_broken.txt", b"\xFF\xFET\0o\0p\0 \0d\0o\0g"),
        case("utf16_unmarked.txt", "U\0p\0"),
        case("dashes_in_quotes.csv", "\"Jack-in-\"\"the\"\"-box\",A well-known toy\nYo-yo"),
        case("invisible_line_break.txt", "char *p[] = {\"Top\\ndog\"};"),
        case(
            "spaced_dashes.txt",
            "der Hund - dog\ndie Kuh-cow\ndas Pferd - horse\ndie Gans - goose",
        ),
        case("records.json", "[\n{\"word\": \"otter\"}\n]"),
        case("no_such_column.csv", "# clue: column 3\ncat,pet"),
        case("no_such_column.txt", "# clue: column 2\ncat: pet"),
        case("no_phrase_left.txt", "# clue: column 1\ncat"),
        case("contradiction.csv", "# clue: column 2\n# phrase: column 2\ncat,pet"),
        case("extra_cell.csv", "phrase,clue\nReady, steady, go"),
        case("extra_cell.tsv", "phrase\tclue\nTop dog\t\tBoss"),
        case("extra_cell.md", "|Word|Hint|\n|-|-|\n|or|a|b|"),
        case("too_long.csv", "x".repeat(81) + ",Word"),
        case(
            "words.csv",
            "cat,Katze\ntwenty-one,einundzwanzig\nT-shirt,Hemd\ndog,Hund\ngood-looking,hübsch",
        ),
        case("c_dash.txt", "# allow dashes\nchar *p[] = {\"Yo-yo\"};"),
        case("two_kinds.txt", format!("a-b\nc-d\n{}\ne-f", "long ".repeat(17))),
        case("glossary.txt", format!("magma: {0}\nfault: {0}", "hot rock ".repeat(10))),
        case("gaps.csv", "der,Hund,dog\n,E-Mail,email\ndas,Pferd,horse"),
        case("many_faults.txt", "Yo-yo\nTop dog\n".repeat(23)),
        case("table_late_header.csv", "Copycat,A mimic\n".repeat(11) + "phrase,clue\nTop dog"),
        case("too_long_shortened.txt", "All work and no play. ".repeat(20)),
    ];
    expect_file!["snapshots/errors.txt"].assert_eq(&cases.join("\n"));
}

#[test]
fn questions() {
    let stopped = cases::all().into_iter().filter(|[name, bank, _]| {
        read(bank.as_bytes(), name, Mode::Normal)
            .is_err_and(|refusal| refusal.outcome.doubt.is_some())
    });
    let mut seen = HashSet::new();
    // Keep only one case for each combination of question and answer.
    let is_new = |[.., parts]: &[String; 3]| {
        let (stops, offer) = parts.split_once('\n').unwrap();
        let setting = offer.lines().next().and_then(|line| line.split('"').next());
        seen.insert((stops.rsplit(' ').next().map(str::to_owned), setting.map(str::to_owned)))
    };
    let errors: Vec<String> =
        stopped.filter(is_new).map(|[name, bank, _]| case(&name, bank)).collect();
    expect_file!["snapshots/questions.txt"].assert_eq(&errors.join("\n"));
}

#[test]
fn notes() {
    let encodings = [b"Cr\xE8me br\xFBl\xE9e".to_vec(), b"\xFF\xFEa\0".to_vec()]
        .map(|bank| ("b.txt".to_owned(), bank));
    let others = cases::all().into_iter().filter(|[.., parts]| parts.starts_with("---- notes"));
    let banks =
        encodings.into_iter().chain(others.map(|[name, bank, _]| (name, bank.into_bytes())));
    let notes: Vec<String> = banks.flat_map(|(name, bank)| built(&name, bank).notes).collect();
    expect_file!["snapshots/notes.txt"].assert_eq(&(notes.join("\n") + "\n"));
}
