//! With `PHRASE_BANK_STRICT`, the settings that allow dashes or leave out rows are errors, and no
//! error suggests them.

use super::{Mode, read};

fn error(bank: &str) -> String {
    read(bank.as_bytes(), "b.txt", Mode::Strict).err().unwrap().message()
}

#[test]
fn the_settings_that_get_around_the_rules_are_errors() {
    for setting in ["allow dashes", "leave out faulty rows", "leave out: \"Yo*\""] {
        let bank = format!("# A comment\n# {setting}\nTop dog\nYo-yo");
        assert!(read(bank.as_bytes(), "b.txt", Mode::Normal).is_ok());
        assert!(error(&bank).starts_with(
            "this setting is not allowed, since PHRASE_BANK_STRICT is set\nb.txt:2:1\n"
        ));
    }
    assert!(read(b"# bullets: remove\n- Top dog", "b.txt", Mode::Strict).is_ok());
}

#[test]
fn no_error_names_them() {
    let too_long = "a\n".repeat(20) + &"b".repeat(81);
    for bank in ["Yo-yo", "a - b\nc - d", "a\n=====\nb", &too_long] {
        let error = error(bank);
        assert!(!error.contains("# allow") && !error.contains("# leave"), "{error}");
    }
}

#[test]
fn a_title_must_obey_the_two_rules() {
    let long = "a".repeat(81);
    for (bank, start) in [
        (
            "Yo-yo\nphrase | clue\ncat | pet".to_owned(),
            "\"Yo-yo\" contains a dash in position 3!!\nb.txt:1:3\n",
        ),
        (
            "# first row: headings\nYo-yo\ncat".to_owned(),
            "\"Yo-yo\" contains a dash in position 3!!\nb.txt:2:3\n",
        ),
        (
            "# first row: headings\nYo-yo\ncat\tpet\ncow\tmoos".to_owned(),
            "\"Yo-yo\" contains a dash",
        ),
        (
            "# first row: headings\n# separator: comma\na,Yo-yo\ncat".to_owned(),
            "\"Yo-yo\" contains a dash",
        ),
        (
            format!("# first row: headings\n{long}\ncat"),
            &format!("\"{long}\" is 81 characters long"),
        ),
    ] {
        assert!(read(bank.as_bytes(), "b.txt", Mode::Normal).is_ok(), "{bank}");
        assert!(error(&bank).starts_with(start), "{}", error(&bank));
    }
}

#[test]
fn the_header_of_a_table_may_have_a_dash() {
    assert!(
        read(b"# first row: headings\nE-Mail\tSinn\ncat\tpet\ncow\tmoos", "b.txt", Mode::Strict)
            .is_ok()
    );
}

#[test]
fn a_comma_hides_no_dash() {
    let error = error("\"Hello\", she said\n\"Goodbye\", said the ex-wife");
    assert!(error.contains("contains a dash in position 23!!\nb.txt:2:23\n"), "{error}");
}

#[test]
fn the_other_answer_says_that_the_dashes_remain() {
    let ending = "\"# as typed\" at the top,\nand correct the faults by hand.";
    assert!(error("- Top dog\n- Cat").ends_with(ending));
}
