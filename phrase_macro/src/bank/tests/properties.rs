use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use unicode_segmentation::UnicodeSegmentation;

use super::{Mode, built, error, invariants, read, seeded, utf16};

#[derive(Debug, Clone, Copy)]
enum Form {
    List,
    C,
    Table { separator: char, has_header: bool, is_reversed: bool },
}

type Entry = (String, Option<String>);

fn form() -> impl Strategy<Value = Form> {
    let table = (select(&[',', ';', '\t']), any::<bool>(), any::<bool>()).prop_map(
        |(separator, has_header, is_reversed)| Form::Table {
            separator,
            has_header,
            is_reversed: has_header && is_reversed,
        },
    );
    prop_oneof![1 => Just(Form::List), 1 => Just(Form::C), 3 => table]
}

fn phrase() -> impl Strategy<Value = String> {
    r#"[b-zÉж猫"]([a-zA-Z0-9 ,;"'\\/*#|{}\[\]?éЖ猫😀“”]|e\u{301}){0,30}[a-z!"\\猫]"#
}

fn entries_and_form() -> impl Strategy<Value = (Vec<Entry>, Form)> {
    let entries =
        vec((phrase(), proptest::option::of(phrase().prop_map(|clue| clue + "-x"))), 1..8);
    (entries, form()).prop_map(|(mut entries, form)| {
        // With no header, only the rows can show the separator.
        if let Form::Table { has_header: false, .. } = form {
            for (_, clue) in &mut entries {
                clue.get_or_insert_with(|| "a clue".to_owned());
            }
        }
        (entries, form)
    })
}

/// The file's name and its text, with one entry on each line after the first.
fn write(entries: &[Entry], form: Form) -> (&'static str, String) {
    let join = |first: &str, line: &dyn Fn(&Entry) -> String| {
        entries.iter().map(line).fold(first.to_owned(), |file, line| file + "\n" + &line)
    };
    match form {
        Form::List => ("b.txt", join("# as typed", &|(phrase, _)| format!("  {phrase} "))),
        Form::C => {
            let literal = |(phrase, _): &Entry| {
                format!("\t\"{}\",", phrase.replace('\\', r"\\").replace('"', "\\\""))
            };
            ("b.txt", join("char *PhraseBank[] = {", &literal) + "\n\"\"};\n")
        }
        Form::Table { separator, has_header, is_reversed } => {
            let cell = |text: &str| {
                if text.contains([',', ';', '"']) {
                    format!("\"{}\"", text.replace('"', "\"\""))
                } else {
                    text.to_owned()
                }
            };
            let row = |phrase: &str, clue: &str| {
                if is_reversed {
                    format!("{}{separator}{}", cell(clue), cell(phrase))
                } else {
                    format!("{}{separator}{}", cell(phrase), cell(clue))
                }
            };
            let (name, first) = match (has_header, separator) {
                (true, _) => ("b.txt", row("Phrase", "Clue")),
                (false, '\t') => ("b.tsv", "# first row: puzzle".to_owned()),
                (false, _) => ("b.csv", "# first row: puzzle".to_owned()),
            };
            (name, join(&first, &|(phrase, clue)| row(phrase, clue.as_deref().unwrap_or(""))))
        }
    }
}

fn save(text: &str, line_end: &str, encoding: u8) -> Vec<u8> {
    let text = text.replace('\n', line_end);
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => utf16(&marked, u16::to_le_bytes),
        _ => utf16(&marked, u16::to_be_bytes),
    }
}

const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r"];

/// Random bytes seldom get past the decoder, so most cases are made of these.
const PIECES: &[&str] = &[
    "char *p[] = {",
    "char ",
    "PhraseBank[",
    "phrase",
    "clue",
    "NULL",
    "};",
    "}",
    "\"",
    "\"\"",
    "“",
    "”",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    " ",
    "\\",
    "\\x",
    "\\u",
    "1",
    "2",
    "/*",
    "*/",
    "//",
    "#",
    "-",
    "–",
    "a",
    "é",
    "\u{301}",
    "\u{600}",
    "猫",
    "\u{A0}",
    "\u{AD}",
    "\u{FEFF}",
    "\0",
    "```",
    "|",
    "\n|-|\n",
    "**",
    "\n* ",
    "\n## ",
    ": ",
    "word",
    "<b>",
    "&amp;",
    "sep=",
    " - ",
    ":\n",
    "[",
    "]",
    "{{c1::",
    "}}",
    "\n# clue: column 3\n",
    "\n# first row: headings\n",
    "\n# bullets: remove\n",
    "\n=====\n",
    "\nWeek 1\n",
    "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
];

const STARTS: &[&str] =
    &["", "", "", "", "", "", "1. ", "2.", "* ", "- ", "**", "[", "=== ", "Week 1 ", "```", "\""];
const MIDDLES: &[&str] = &[
    "Top dog",
    "Top dog",
    "Top dog",
    "Question & Answer",
    "a, b",
    "a,b",
    "a;b",
    "a|b",
    "a: b",
    "a = b",
    "a >> b",
    "a – b",
    "a\tb",
    "a  b",
    "Yo-yo",
    "=====",
    "A line that is far too long to be a phrase of the game, since it has over eighty letters",
];
const ENDS: &[&str] = &["", "", "", "", "", ":", "**", "]", " ===", ",", "\","];

/// `⇥` stands for the separator.
const TABLE_STARTS: &[&str] = &[
    "",
    "phrase⇥clue⇥category\n",
    "Title\nWord⇥Meaning\n",
    "# first row: headings\n",
    "#html:true\n",
    "# leave out faulty rows\nphrase⇥clue\n",
    "| Word | Meaning |\n|---|---|\n",
];
const CELLS: &[&str] = &[
    "cat", "cat", "dog", "dog", "Hund", "", "\"", "\"To be", "12\"", "\"a\nb\"", "---", "a-b",
    "## c", "# d", "<img>", "clue",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_bank_reads_back_the_same_however_it_is_saved(
        (entries, form) in entries_and_form(), line_end in select(LINE_ENDS), encoding in 0..4_u8,
    ) {
        let (name, text) = write(&entries, form);
        let bank = built(name, save(&text, line_end, encoding)).puzzles;
        let has_clues = matches!(form, Form::Table { .. });
        let expected: Vec<_> = entries
            .iter()
            .map(|(phrase, clue)| (phrase.as_str(), clue.as_deref().filter(|_| has_clues)))
            .collect();
        prop_assert_eq!(bank.iter().map(|puzzle| (&*puzzle.phrase, puzzle.clue.as_deref())).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_planted_fault_is_reported_at_its_place(
        (mut entries, form) in entries_and_form(), line_end in select(LINE_ENDS), encoding in 0..4_u8,
        row: Index, place: Index, fault in select(&["—", "\u{200B}"]),
    ) {
        let row = row.index(entries.len());
        let mut characters: Vec<&str> = entries[row].0.graphemes(true).collect();
        let place = place.index(characters.len() + 1);
        characters.insert(place, fault);
        entries[row].0 = characters.concat();
        let (name, text) = write(&entries, form);
        let line = text.lines().nth(row + 1).unwrap();
        let column = line.graphemes(true).position(|character| character == fault).unwrap() + 1;

        let error = error(name, save(&text, line_end, encoding));
        let cause = error.lines().next().unwrap();
        prop_assert_eq!(invariants::places(&error, name), [(row + 2, column, cause)]);
        let cause = cause.trim_end_matches('!');
        prop_assert!(cause.ends_with(&format!(" position {}", place + 1)), "{}", cause);
    }

    #[test]
    fn any_bytes_give_a_valid_bank_or_valid_messages(
        mark in select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF"]), bytes in vec(any::<u8>(), 0..200),
    ) {
        invariants::check(&[mark, &bytes].concat(), "b.txt");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_mix_of_syntax_gives_a_valid_bank_or_valid_messages(
        start in select(&["", "char *p[] = {", "phrase,clue\n", "clue - phrase\n", "#html:true\n", "# allow dashes\n"]),
        pieces in vec(select(PIECES), 0..30),
        name in select(&["b.txt", "b.csv", "b.tsv"]),
    ) {
        let file = start.to_owned() + &pieces.concat();
        invariants::check(file.as_bytes(), name);
    }

    /// `invariants::check` asserts that no line is lost, with the suggested settings pasted if the
    /// bank needs them.
    #[test]
    fn every_line_of_a_table_is_accounted_for(
        start in select(TABLE_STARTS), rows in vec(vec(select(CELLS), 1..4), 1..8),
        separator in select(&["\t", " | ", ",", ";"]), name in select(&["b.txt", "b.csv"]),
    ) {
        let rows: Vec<String> = rows.iter().map(|cells| cells.join(separator)).collect();
        invariants::check((start.replace('⇥', separator) + &rows.join("\n")).as_bytes(), name);
    }

    /// Each line has something that the parser might wrongly remove or split at. One line has no
    /// separator, so the file must be read as a list.
    #[test]
    fn a_list_that_builds_has_exactly_its_lines(
        lines in vec((select(STARTS), select(MIDDLES), select(ENDS)), 1..12), place: Index,
    ) {
        let mut typed: Vec<String> = lines.iter().map(|parts| [parts.0, parts.1, parts.2].concat()).collect();
        typed.insert(place.index(typed.len()), "No separator".to_owned());
        let text = format!("# A comment\n{}\n## A heading\n", typed.join("\n\n"));
        if let Ok(bank) = read(text.as_bytes(), "b.txt", Mode::Normal) {
            let phrases: Vec<&str> = bank.puzzles.iter().map(|puzzle| &*puzzle.phrase).collect();
            prop_assert_eq!(&phrases, &typed);
            prop_assert!(bank.puzzles.iter().all(|puzzle| puzzle.clue.is_none() && puzzle.category.is_none()));
            prop_assert!(phrases.iter().all(|phrase| !phrase.contains(['-', '–']) && phrase.len() <= 80));
        }
    }
}
