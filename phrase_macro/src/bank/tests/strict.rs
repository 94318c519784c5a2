//! With `PHRASE_BANK_STRICT`, no setting gets a bank around the rules, and no error offers one.

use super::read;

fn error(bank: &str) -> String {
    read(bank.as_bytes(), "b.txt", true).err().unwrap().message()
}

#[test]
fn the_settings_that_get_around_the_rules_are_errors() {
    for setting in ["allow dashes", "leave out faulty rows", "leave out: \"Yo*\""] {
        let bank = format!("# A comment\n# {setting}\nTop dog\nYo-yo");
        assert!(read(bank.as_bytes(), "b.txt", false).is_ok());
        assert!(error(&bank).starts_with(
            "this setting is not allowed, since PHRASE_BANK_STRICT is set\nb.txt:2:1\n"
        ));
    }
    assert!(read(b"# bullets: remove\n- Top dog", "b.txt", true).is_ok());
}

#[test]
fn no_error_names_them() {
    let too_long = "a\n".repeat(20) + &"b".repeat(81);
    for bank in ["Yo-yo", "a - b\nc - d", "a\n=====\nb", &too_long] {
        let error = error(bank);
        assert!(!error.contains("# allow") && !error.contains("# leave"), "{error}");
    }
}
