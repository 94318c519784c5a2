//! What holds for files of every layout, with people's slips mixed in.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::invariants::{check, offer};
use super::{Verbosity, entries, read, seeded};

/// A file's name, its first lines and its last, and a row with `A`, `B` and `C` for its cells and
/// `N` for its number. Each of the first lines that has an `h` is a header.
type Layout = (&'static str, &'static str, &'static str, &'static str);

const TABLES: &[Layout] = &[
    ("b.csv", "", "", "A,B,C"),
    ("b.csv", "Word;Hint;Theme\n", "", "A;\"B\";C"),
    ("b.csv", "phrase,clue,category\n", "", "A,B,C"),
    ("b.tsv", "", "", "A\tB\tC"),
    ("b.txt", "", "", "A | B | C"),
    ("b.txt", "", "", "N. A - B - C"),
    ("b.txt", "", "", "A >> B >> C"),
    ("b.txt", "# separator: \": \"\n", "", "A: B: C"),
    ("b.txt", "# separator: spaces\n", "", "A   B  C"),
    ("b.md", "| h | i | j |\n|---|---|---|\n", "", "| A | B | C |"),
    ("b.txt", "#separator:tab\n", "", "<b>A</b>\tB\tC"),
    ("b.txt", "```\n", "```\n", "A|B|C"),
];

const OTHERS: &[Layout] = &[
    ("b.txt", "", "", "A"),
    ("b.txt", "", "", "- A"),
    ("b.txt", "", "", "N) **A** – B"),
    ("b.txt", "", "", "A - B"),
    ("b.txt", "", "", "A = B"),
    ("b.csv", "", "", "N,A"),
    ("b.txt", "", "", "N.\tA\tB"),
    ("b.txt", "", "", "\"A\","),
    ("b.json", "[\n", "]\n", "\"A\","),
];

/// Lines that stray among the rows. Each `N` makes one unlike any other.
const STRAYS: &[&str] = &[
    "",
    "",
    "zN",
    "zN:",
    "== zN ==",
    "Unit N",
    "## zN",
    "# zN",
    "// zN",
    "zN, y",
    "zN|y|x|w",
    ",zN",
    "---",
    "zN-y",
    "\"zN",
    "```",
    "# clue: none",
    "# as typed",
    "# separator: tab",
    "# first row: puzzle",
    "# allow dashes",
    "sep=;",
];
const SLIPS: &[&str] = &[
    "-x",
    " - x",
    "\u{AD}x",
    ",x",
    "\tx",
    "\"",
    " xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
];

fn rows(template: &str, count: usize) -> Vec<String> {
    let row = |number: usize| {
        let row = template.replace('A', "aNq").replace('B', "bNq").replace('C', "cNq");
        row.replace('N', &number.to_string())
    };
    (1..=count).map(row).collect()
}

/// The name and the text.
fn file_with_slips() -> impl Strategy<Value = (&'static str, String)> {
    let layout = select([TABLES, OTHERS].concat());
    let (slips, strays) =
        (vec((any::<Index>(), select(SLIPS)), 0..3), vec((any::<Index>(), select(STRAYS)), 0..4));
    (layout, 1..9_usize, slips, strays).prop_map(|((name, top, end, row), count, slips, strays)| {
        let mut lines = rows(row, count);
        for (place, slip) in slips {
            let line = place.get_mut(&mut lines);
            *line = line.replacen('q', &format!("q{slip}"), 1);
        }
        lines.splice(..0, top.lines().map(String::from));
        for (number, (place, stray)) in strays.into_iter().enumerate() {
            lines.insert(place.index(lines.len() + 1), stray.replace('N', &number.to_string()));
        }
        (name, lines.join("\n") + "\n" + end)
    })
}

/// The number of lines that the note says are no puzzles.
fn told(note: &str) -> usize {
    let count = |line: &str| {
        let more = |end| line.strip_suffix(end)?.rsplit(' ').next()?.parse::<usize>().ok();
        more(" faulty rows.")
            .unwrap_or(1 + more(" more line.").or(more(" more lines.")).unwrap_or(0))
    };
    let is_of_lines = |line: &&str| {
        ["Left out", "Read as a category", "Read as the headings"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let lines =
        note.lines().map(str::trim).filter(|line| !line.starts_with("Left out as a comment"));
    lines.filter(is_of_lines).map(count).sum()
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The invariants paste each offer.
    #[test]
    fn a_notes_offer_changes_no_puzzle_and_an_errors_offer_builds((name, file) in file_with_slips()) {
        check(file.as_bytes(), name);
        if let Err(error) = read(file.as_bytes(), name, Verbosity::Full) {
            check((offer(&error) + &file).as_bytes(), name);
        }
    }

    #[test]
    fn every_line_is_accounted_for((name, file) in file_with_slips()) {
        // A quote may join lines into one cell.
        let file = format!("# leave out faulty rows\n{}", file.replace("\"z", "z").replace("q\"\n", "q\n"));
        let bank = match read(file.as_bytes(), name, Verbosity::Full) {
            Ok(bank) => bank,
            Err(error) => {
                let causes = ["Every row is faulty", "has no phrases", "contradicts", "looks like JSON"];
                prop_assert!(causes.iter().any(|cause| error.contains(cause)), "{}\n{}", file, error);
                return Ok(());
            }
        };
        let note = bank.note.unwrap();
        let is_comment = |line: &&str| line.starts_with("# ") || line.starts_with("//") && !(note.contains("This is Anki") && file.find("#sep") < file.find(line));
        let is_syntax = |line: &&str| line.starts_with("|---") && note.contains("Markdown") || line.starts_with("#sep") && note.contains("This is Anki") || matches!(*line, "[" | "]") && note.contains("strings");
        let lines = file.lines().filter(|line| !line.is_empty() && !is_comment(line) && !is_syntax(line));
        let headers = note.matches("Read as headings").count();
        prop_assert_eq!(lines.count(), bank.puzzles.len() + headers + told(&note), "{}\n{}", file, note);
    }

    #[test]
    fn any_table_can_be_read_with_any_choice_of_its_columns(
        (name, top, end, row) in select(TABLES), count in 3..9_usize, has_headings: bool,
        columns in Just(vec![1, 2, 3]).prop_shuffle(), has_clue: bool, has_category: bool,
    ) {
        let has_header = top.contains('h');
        let adds_headings = has_headings && !has_header;
        let header = row.replace("N. ", "").replace('A', "ger").replace('B', "eng").replace('C', "fr") + "\n";
        let choice = |column: usize, is_wanted| if is_wanted { format!("column {column}") } else { "none".to_owned() };
        let file = format!(
            "# first row: {}\n# phrase: column {}\n# clue: {}\n# category: {}\n{top}{}{}\n{end}",
            if has_header || adds_headings { "headings" } else { "puzzle" },
            columns[0], choice(columns[1], has_clue), choice(columns[2], has_category),
            if adds_headings { &header } else { "" }, rows(row, count).join("\n"),
        );
        let [phrase, clue, category] = [0, 1, 2].map(|role| ["A", "B", "C"][columns[role] - 1]);
        let clue = if has_clue { format!(" => {clue}") } else { String::new() };
        let category = if has_category { format!(" [{category}]") } else { String::new() };
        prop_assert_eq!(entries(name, &file), rows(&format!("{phrase}{clue}{category}"), count), "{}", file);
    }
}
