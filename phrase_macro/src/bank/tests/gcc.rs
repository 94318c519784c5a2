//! Compares the reading of C declarations with the C compiler's. On Unix, Rust already needs that
//! compiler for linking.
#![cfg(unix)]

use std::fmt::Write;
use std::fs;
use std::process::Command;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{entries, seeded};

const GAPS: &[&str] = &[
    "",
    " ",
    "\n",
    "\t",
    "\r\n",
    " /* \"x\", }; */ ",
    "/*\n*/",
    " // \"y\",\n",
    "// a \\\n\"b\",\n",
];

/// A hexadecimal escape swallows the digits after it, so each has another character to end it.
const CHARACTERS: &[&str] = &[
    "a",
    "Z",
    "7",
    " ",
    ",",
    "'",
    "é",
    "猫",
    "“q”",
    "//",
    "/*",
    "*/",
    "};",
    "#",
    r#"\""#,
    r"\'",
    r"\\.",
    r"\?",
    r"\101",
    r"\1017",
    r"\40 ",
    r"\x41z",
    r"\x0004Bz",
    r"\303\251",
    r"\xc3\xa9!",
    r"\u00e9",
    r"\U0001F600",
];

/// Generates a C declaration, with `@` in place of the array's name.
fn declaration() -> impl Strategy<Value = String> {
    let start = select(&[
        "char |*|@|[|]",
        "static |const |char|*|const |@[|]",
        "#define N 20\nconst |char *@[|N|]",
        "char |@|[|]|[|81|]",
    ]);
    let literal =
        vec(select(CHARACTERS), 1..10).prop_map(|parts| format!("\"{}\"", parts.concat()));
    let end = select(&["", ",", ",|\"\"", ",|\"\"|,"]);
    let splices = vec((any::<Index>(), select(&["\\\n", "\\\r\n"])), 0..4);
    (start, vec(literal, 1..6), end, vec(select(GAPS), 40), splices).prop_map(
        |(start, literals, end, gaps, splices)| {
            let tokens = format!("|{start}|=|{{|{}|{end}|}}|;|", literals.join("|,|"));
            let tokens = tokens.replace("|#", "#");
            let mut text: String =
                tokens.split('|').zip(gaps).flat_map(<[&str; 2]>::from).collect();
            for (index, splice) in splices {
                let mut places = text.char_indices().map(|(at, _)| at);
                let at = places.nth(index.index(text.chars().count())).unwrap();
                // Do not put a backslash-newline inside a line ending or another continuation,
                // which it would break.
                if !text[at..].starts_with(['\n', '\r']) {
                    text.insert_str(at, splice);
                }
            }
            text
        },
    )
}

#[test]
fn generated_declarations_give_the_strings_that_c_prints() {
    let folder = tempfile::tempdir().unwrap();
    let mut runner = TestRunner::new(seeded(400));
    let mut program = "#include <stdio.h>\nint main(void) {\n".to_owned();
    let mut declarations = Vec::new();
    for number in 0..runner.config().cases {
        let text = declaration().new_tree(&mut runner).unwrap().current().replace('@', "P") + "\n";
        fs::write(folder.path().join(format!("{number}.h")), &text).unwrap();
        let print =
            "for (size_t i = 0; i < sizeof P / sizeof *P && P[i] && *P[i]; i++) puts(P[i]);";
        writeln!(program, "{{\n#include \"{number}.h\"\n{print} puts(\"\"); }}").unwrap();
        declarations.push(text);
    }
    fs::write(folder.path().join("main.c"), program + "}\n").unwrap();
    let compiled = Command::new("cc").args(["-w", "main.c"]).current_dir(&folder).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let printed = Command::new(folder.path().join("a.out")).output().unwrap().stdout;

    let printed = String::from_utf8(printed).unwrap();
    let expected: Vec<&str> = printed.split_terminator("\n\n").collect();
    assert_eq!(expected.len(), declarations.len());
    for (text, expected) in declarations.iter().zip(expected) {
        assert_eq!(entries("b.txt", text).join("\n"), expected, "{text}");
    }
}
