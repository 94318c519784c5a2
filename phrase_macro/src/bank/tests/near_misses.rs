//! What once lost or changed a row without a word.

use super::{entries, note, noted};

#[test]
fn a_row_of_dashes_in_a_markdown_table_takes_no_puzzle_with_it() {
    let table = |dashes: &str, end: &str| {
        format!("| Word | Meaning |\n|---|---|\n| cat | Katze |\n| dog | Hund |\n{dashes}\n{end}")
    };
    for (dashes, end) in
        [("| - | - |", "| emu | Emu |"), ("|-||", "| emu | Emu |"), ("|---|---|", "")]
    {
        for gap in ["\n", "\n\n"] {
            let file = table(dashes, end).replace('\n', gap);
            assert_eq!(noted("b.md", file, "no words: line")[1], "dog => Hund");
        }
    }
    let unclear = table("|---|---|", "| emu | Emu |");
    assert_eq!(noted("b.md", unclear, "another table: line 4, \"| dog | Hund |\"").len(), 2);
    let two_tables = "|Word|Hint|\n|---|---|\n|a|x|\n|Hint|Word|\n|-|-|\n|y|b|";
    assert_eq!(entries("b.md", two_tables), ["a => x", "b => y"]);
}

#[test]
fn a_divider_makes_no_heading_of_the_puzzle_above_it() {
    let spaced = |lines: &str| lines.replace(' ', "\n\n");
    assert_eq!(
        entries("b.txt", spaced("[Pets] CAT DOG ===== [Food] PIE JAM ===== [Toys] BALL")),
        ["CAT [Pets]", "DOG [Pets]", "PIE [Food]", "JAM [Food]", "BALL [Toys]"]
    );
    assert_eq!(entries("b.txt", spaced("X: a ===== Y: b ===== Z: c")), ["a [X]", "b [Y]", "c [Z]"]);
    let unclear = spaced("a b c ===== d e ===== f");
    assert_eq!(noted("b.txt", unclear, "divider below it: line 5, \"c\" and 1 more").len(), 6);
    assert_eq!(entries("b.txt", spaced("X ===== a b Y ===== c")), ["a [X]", "b [X]", "c [Y]"]);
    assert_eq!(noted("b.txt", "a\nb\n-----\nc", "no words: line 3"), ["a", "b", "c"]);
}

#[test]
fn a_setting_for_a_third_column_keeps_uneven_tabs_as_they_are() {
    let rows = "cat\t\tPets\ndog\tHund\t\t\nemu\t\tPets";
    assert_eq!(entries("b.txt", rows)[0], "cat => Pets");
    assert_eq!(
        entries("b.txt", format!("# category: column 3\n{rows}")),
        ["cat [Pets]", "dog => Hund", "emu [Pets]"]
    );
}

#[test]
fn the_note_quotes_each_near_miss() {
    for (file, words) in [
        ("1. cat\n2. dog\n3. emu\na\nb\nc\nd", "number: line 1, \"1. cat\" and 2 more"),
        ("**a** x\n**b** y\n**c** z\nd\ne\nf\ng", "not split: line 1"),
        ("a|x\nb|y\nc\nd\ne\nf", "Not split at \"|\": line 1"),
        ("\"a\",\n\"b\",\nc", "quotes and commas: line 1"),
        ("cat\nKatze\n\ndog\nHund\n\nowl\nEule", "pairs, and each is a puzzle: line 1"),
        ("See [the zoo](https://zoo.example)\nb", "Markdown link: line 1"),
    ] {
        assert_eq!(
            noted("b.txt", file, words),
            file.split('\n').filter(|line| !line.is_empty()).collect::<Vec<_>>()
        );
    }
    let weeks = "Week 1: Pets\ncat\nWeek 2: Food\npie\nWeek 3: Red, white, blue\nflag";
    noted("b.txt", weeks, "like a heading: line 5");
    assert_eq!(
        entries("b.txt", weeks.replace("Week 3", "## Week 3"))[2],
        "flag [Week 3: Red, white, blue]"
    );
    let tagged = "gato\tcat<br>kitten";
    noted("b.txt", tagged, "Markdown link: line 1");
    assert_eq!(entries("b.txt", format!("#html:true\n{tagged}")), ["gato => cat kitten"]);
}

#[test]
fn what_only_comes_near_a_near_miss_has_no_note() {
    for file in [
        "1. Mai\n3. Oktober\n6. Januar",
        "a < b > c\nvector<int>",
        "a\nb\n\nc\nd\ne",
        "[sic] (so)\nb",
    ] {
        assert_eq!(note("b.txt", file), None, "{file}");
    }
}
