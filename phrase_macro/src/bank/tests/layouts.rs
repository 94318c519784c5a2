//! One bank, written in every layout that people bring.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{entries, named_setting, note, seeded};

/// A file's name, its first lines, and a row with `P`, `C` and `K` for the phrase, the clue and the
/// category, and `N` for its number.
type Layout = (&'static str, &'static str, &'static str);

const READ_AS_THEY_ARE: &[Layout] = &[
    ("b.txt", "A title\n", "N. P"),
    ("b.txt", "", "## K\n- P"),
    ("b.txt", "", "N) **P** – C"),
    ("b.txt", "", "* **P:** C"),
    ("b.txt", "", "P | C"),
    ("b.txt", "", "P;C"),
    ("b.txt", "", "N.\tP\tC"),
    ("b.csv", "", "N,\"P\",\"C\",N"),
    ("b.csv", "A title\nid;Unit;Meaning;Word;Notes\n", "N;K;C;P;none"),
    ("b.txt", "category / phrase / clue\n", "K / P / C"),
    ("b.txt", "phrase\n", "\"P\""),
    ("b.md", "A title\n\n| Term | Hint | Topic |\n|---|---|---|\n", "| **P** | C | K |"),
    ("b.txt", "#separator:tab\n#deck column:1\n", "K\t<b>P</b>\tC[sound:N.mp3]"),
    ("b.txt", "", "P - C"),
    ("b.txt", "A title\n", "N. P — C"),
    ("b.csv", "", "P – C"),
    ("b.txt", "", "P >> C"),
    ("b.txt", "", "P/////C"),
    ("b.txt", "A title\n\n", "P|C"),
    ("b.txt", "", "P|C|x N"),
    ("b.tsv", "", "P\tC\tx N"),
    ("b.txt", "", "\"P\","),
];

const IN_NEED_OF_A_SEPARATOR: &[Layout] = &[
    ("b.txt", "# allow dashes\n", "P - C"),
    ("b.txt", "# allow dashes\n", "- P: C"),
    ("b.txt", "# allow dashes\n", "P; C"),
    ("b.txt", "# allow dashes\nA title\n", "N. P = C"),
    ("b.txt", "# allow dashes\n", "P/C"),
];

/// The file, and the entries that it is meant to give.
fn write((_, start, row): Layout, bank: &[[String; 3]]) -> (String, Vec<String>) {
    let fill = |template: &str| -> Vec<String> {
        let line = |(index, [phrase, clue, category]): (usize, &[String; 3])| {
            let number = (index + 1).to_string();
            template
                .replace('N', &number)
                .replace('P', phrase)
                .replace('C', clue)
                .replace('K', category)
        };
        bank.iter().enumerate().map(line).collect()
    };
    let part = |letter, text| if row.contains(letter) { text } else { "" };
    let meant = format!("P{}{}", part('C', " => C"), part('K', " [K]"));
    (start.to_owned() + &fill(row).join("\n"), fill(&meant))
}

fn bank() -> impl Strategy<Value = Vec<[String; 3]>> {
    let words = "[qé猫ж][a-z0-9'é猫]{1,8}((, | )[a-zЖ!?]{1,8}){0,3}";
    vec([words, "q[a-z]{2,8}( [a-z']{1,5}(-[a-z])?){0,9}", "[a-z]{3,5}"], 3..12)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_bank_reads_back_the_same_in_any_layout(layout in select(READ_AS_THEY_ARE), mut bank in bank()) {
        if layout.2 == "P – C" {
            // A spreadsheet would have put these in quotes.
            for [phrase, ..] in &mut bank {
                *phrase = phrase.replace(',', "");
            }
        }
        let (file, meant) = write(layout, &bank);
        prop_assert_eq!(entries(layout.0, file), meant);
    }

    #[test]
    fn the_separator_that_a_note_names_makes_it_so(layout in select(IN_NEED_OF_A_SEPARATOR), mut bank in bank()) {
        for [_, clue, _] in &mut bank {
            // Unsplit, the line has to fit the limit.
            clue.truncate(20);
            *clue = clue.trim_end().to_owned();
        }
        let (file, meant) = write(layout, &bank);
        let setting = named_setting(&note(layout.0, &file).unwrap(), "If a clue follows");
        prop_assert_eq!(entries(layout.0, setting + &file), meant);
    }
}
