//! The command that writes the page. `tests/page/` plays it in a browser.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::support::fixtures::by_category;
use crate::support::{run, stdout, text};

fn page(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(by_category()).arg("page").args(arguments).current_dir(folder).output().unwrap()
}

#[test]
fn it_writes_the_same_bytes_each_time_says_where_and_replaces_its_own_page() {
    let folder = tempfile::tempdir().unwrap();
    assert!(page(folder.path(), &["--title", "Earlier"]).status.success());
    let output = page(folder.path(), &[]);
    assert!(text(&output.stdout).lines().next().unwrap().ends_with("three-strikes.html"));
    let written = fs::read_to_string(folder.path().join("three-strikes.html")).unwrap();
    assert_eq!(written, stdout(&by_category(), "page -", ""));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn it_replaces_nothing_else_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.html"), "<!doctype html>\nMine").unwrap();
    for (file, cause) in [
        ("mine.html", "is not one of this game's pages"),
        (".", "is a folder"),
        ("missing/page.html", "Make its folder first"),
    ] {
        let output = page(folder.path(), &[file]);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(page(folder.path(), &["--category", "Birds"]).status.code(), Some(2));
    assert_eq!(
        fs::read_to_string(folder.path().join("mine.html")).unwrap(),
        "<!doctype html>\nMine"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_halfway_keeps_the_earlier_page() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = stdout(&by_category(), "page - --title Earlier", "");
    fs::write(folder.path().join("p.html"), &earlier).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 8; "$0" page p.html"#;
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", script]).arg(by_category()).current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("p.html")).unwrap(), earlier);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_category_leaves_the_other_phrases_out_of_the_file() {
    let page = stdout(&by_category(), "page - --category pets", "");
    assert!(page.contains("Top dog"));
    assert!(
        !["Hot potato", "A secret clue", "\"Food\"", "Snacks"]
            .iter()
            .any(|other| page.contains(other))
    );
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn an_options_file_may_be_saved_in_any_way_and_the_later_value_wins() {
    let folder = tempfile::tempdir().unwrap();
    let lines = "title: Français, très élémentaire\r\nrounds: 1\r\ncategory: Pets\r\nreverse: no";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = encoding_rs::WINDOWS_1252.encode(lines).0.into_owned();
    let title = "--title=Français, très élémentaire";
    let meant =
        page(folder.path(), &["-", title, "--rounds=2", "--category=Food", "--category=Pets"]);
    for (file, notes) in [(lines.replace('\n', "").into(), 0), (utf16, 1), (ansi, 1)] {
        fs::write(folder.path().join("o"), file).unwrap();
        let arguments =
            ["-", "--title=A", "--reverse", "--category=Food", "--options=o", "--rounds=2"];
        let output = page(folder.path(), &arguments);
        assert!(output.status.success() && output.stdout == meant.stdout);
        assert_eq!(
            text(&output.stderr).matches("Check this line: \"title: Français").count(),
            notes
        );
    }
}

#[test]
fn a_wrong_line_of_options_is_named_by_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("colour: red", "there is no such option"),
        ("options: o", "there is no such option"),
        ("rounds: ten", "rounds needs a whole number from 1, not \"ten\""),
        ("title", "title needs some text"),
        ("reverse: maybe", "reverse needs one of yes, no, not \"maybe\""),
        ("category: Birds", "the category \"Birds\" is unknown"),
        ("t\0i\0t\0", "this is not readable text. Save the file"),
    ] {
        fs::write(folder.path().join("7a.options"), format!("# Mine\n\n{line}")).unwrap();
        let output = page(folder.path(), &["--options", "7a.options"]);
        assert_eq!(output.status.code(), Some(2));
        assert!(
            text(&output.stderr).contains(&format!("7a.options, line 3: {cause}")),
            "{output:?}"
        );
    }
}

#[test]
fn the_categories_stand_as_in_the_file_whatever_a_later_one_uses_again() {
    let categories = r#""categories":["Pets","Food","Insects","Spanish","Workers","Snacks","#;
    assert!(stdout(&by_category(), "page -", "").contains(categories));
}

#[test]
fn an_options_file_can_undo_an_exercise_and_a_voice() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("o"), "exercise: All\nspeak: none\ncapitals: no").unwrap();
    let undone =
        page(folder.path(), &["-", "--exercise=review", "--speak=fr", "--capitals", "--options=o"]);
    assert!(undone.status.success() && undone.stdout == page(folder.path(), &["-"]).stdout);
}

#[test]
fn it_mentions_vocabulary_only_where_that_would_change_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let said = |arguments: &[&str]| {
        text(&page(folder.path(), arguments).stdout).lines().skip(2).collect::<String>()
    };
    assert!(said(&[]).ends_with("add --vocabulary."));
    assert_eq!([said(&["--vocabulary"]), said(&["--category=pets"])], ["", ""]);
    assert!(said(&["--reverse", "--category=words"]).ends_with("is over 80 characters: 1"));
}

#[test]
fn reverse_with_no_clue_to_play_is_a_wrong_argument() {
    for command in ["play --reverse", "page - --reverse"] {
        let output = run(&by_category(), &format!("{command} --category gifts"), "");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(text(&output.stderr).contains("--reverse needs clues"));
    }
}

#[test]
fn the_page_is_at_most_240_kb_more_than_twice_its_bank_and_any_further_language() {
    const SHIPPED: [&str; 8] = ["de", "en", "es", "fr", "it", "nl", "pl", "pt"];
    let files = fs::read_dir("game/page/words").unwrap().map(|entry| entry.unwrap().path());
    let further =
        files.filter(|file| !SHIPPED.iter().any(|code| file.file_stem().unwrap() == *code));
    let further: usize = further.map(|file| fs::read(file).unwrap().len()).sum();
    let [page, bank] =
        ["page -", "list --answers"].map(|command| stdout(&by_category(), command, ""));
    assert!(page.len() <= 240_000 + bank.len() * 2 + further, "{}", page.len());
}
