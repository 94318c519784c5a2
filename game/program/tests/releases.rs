//! Compares the program's output with what earlier releases produced, as recorded in
//! `tests/releases`. The macro's own tests do the same for reading banks.

use std::fs;

use super::stdout;

#[test]
fn a_seed_gives_the_order_that_it_gave_in_every_release() {
    let bank = fs::read_to_string("tests/releases/orders.txt").unwrap();
    let mut compared = 0;
    for release in fs::read_dir("tests/releases").unwrap().map(Result::unwrap) {
        let Ok(orders) = fs::read_to_string(release.path().join("orders.txt")) else { continue };
        for (seed, order) in orders.split("== ").filter_map(|section| section.split_once('\n')) {
            let screen =
                stdout(&bank, &format!("play --strikes 1 --seed {seed}"), "z\n".repeat(20));
            let after_each = screen.split("The answer was:\n").skip(1);
            let answers = after_each.map(|rest| rest.lines().next().unwrap().trim());
            assert_eq!(answers.collect::<Vec<_>>(), order.lines().collect::<Vec<_>>(), "{seed}");
            compared += 1;
        }
    }
    assert!(compared >= 5, "the records are missing");
}

#[test]
fn an_options_file_gives_the_page_that_it_gave_in_every_release() {
    // The records depend only on the categories of `tests/releases/homework.csv`.
    let bank = "run|rennen|Verbs\nshop|Laden|Town\nsea|Meer|Water\ntree|Baum|Wood";
    let mut compared = 0;
    for release in fs::read_dir("tests/releases").unwrap().map(Result::unwrap) {
        let Ok(pages) = fs::read_to_string(release.path().join("options.txt")) else { continue };
        for (name, parts) in pages.split("== ").filter_map(|section| section.split_once('\n')) {
            let page = stdout(bank, &format!("page - --options tests/releases/options/{name}"), "");
            for part in parts.lines() {
                let is_there = [',', '\n'].iter().any(|end| page.contains(&format!("{part}{end}")));
                assert!(is_there, "{name}: {part}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 40, "the records are missing");
}

/// Saved games of format versions 1 and 2 are found by the page's fingerprint, so it must not
/// change. The expected values come from an earlier release.
#[test]
fn a_page_has_the_fingerprint_that_it_had() {
    let bank = "Été ə œuf ﬁn Ｔ ß İı|A <b> \"clue\" \\|Latin\n\
                λόγος שלוםך سؤالی ёжї за́мок|x|Other\n\
                क्षि த்த น้ำ 닭과 ㄳ 猫ね ሰ ª ー|y|Other\n\
                El año|z|Latin\n\
                el año|w|Other";
    for (options, fingerprint) in [
        ("", "9fb8e0ed4980114c"),
        ("--distinct ñıắ --free RS --rounds 3 --seed 7 --strikes 4", "fe6fd937e4121f3d"),
        ("--category latin", "35a2d3c62231b64a"),
    ] {
        let page = stdout(bank, &format!("page - {options}"), "");
        assert!(page.contains(&format!("\"id\":\"{fingerprint}\"")), "{options}");
    }
}

/// The expected value comes from an earlier release.
#[test]
fn the_fingerprint_escapes_text_as_it_did() {
    let bank = "a\0\u{8}\t\u{C}\u{1F}\u{7F}\u{2028}/\"\\<🎉|b\u{7F}\u{2028}/|c/";
    let page = stdout(bank, "page -", "");
    assert!(page.contains(r#""id":"b7a5e8e856ea6d3c""#));
}
