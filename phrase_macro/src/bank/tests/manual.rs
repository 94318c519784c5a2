//! The manual's examples and the shipped bank's header do what the manual says.

use std::fs;

use super::{Setting, entries, error, invariants, root};

fn page(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

/// Gives the code block that follows the comment `<!-- name -->`.
fn block(file: &str, name: &str) -> String {
    let page = page(file);
    let after = page.split_once(&format!("<!-- {name} -->\n")).expect(name).1;
    after.lines().skip(1).take_while(|line| *line != "```").flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn the_bank_page_shows_a_real_question_and_its_answer() {
    let [bank, shown, answered] =
        ["bank", "question", "answered"].map(|name| block("docs/bank.md", name));
    let error = error("PhraseBank.txt", &bank);
    assert_eq!(shown, format!("error: {}\n", error.replace('\n', "\n       ")));
    assert_eq!(
        answered,
        invariants::offer(&error).replace("clue: column 2", "clue: column 3") + &bank
    );
    assert_eq!(entries("b.txt", answered), ["uno => one", "dos => two"]);
}

#[test]
fn each_example_in_the_table_of_formats_gives_its_puzzle() {
    let page = page("docs/formats.md").replace("\\|", "¦");
    let table = page.split_once("<!-- formats -->\n").unwrap().1.lines().skip(2);
    let rows: Vec<&str> = table.take_while(|row| row.starts_with('|')).collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let example = row.rsplit('|').nth(1).unwrap().trim().replace('`', "");
        let bank = example.replace("<br>", "\n").replace('¦', "|").replace('⇥', "\t");
        let first = entries("b.txt", bank).remove(0);
        assert!(["Top dog", "Top dog => The boss"].contains(&&*first), "{row}");
    }
}

#[test]
fn each_line_in_the_tables_of_settings_is_one() {
    for page in ["docs/formats.md", "phrase_macro/README.md"].map(page) {
        let table = page.split_once("<!-- settings -->\n").unwrap().1.lines().skip(2);
        let cells = table.map_while(|row| row.split(" | ").next()?.strip_prefix("| "));
        let lines: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        assert!(lines.len() > 15 && lines.contains(&"# allow dashes"));
        for line in lines {
            assert_eq!(
                Setting::parse(line).map(|setting| setting.to_string()).as_deref(),
                Some(line)
            );
        }
    }
}
