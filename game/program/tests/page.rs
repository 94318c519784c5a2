//! Tests of the `page` command. `tests/page/` tests the page itself in a browser.

use std::fs;

use std::path::Path;

use super::{BY_CATEGORY, Output, PIPE, run, run_on, stdout};

/// In the arguments, `~` stands for the folder.
fn page(folder: &Path, arguments: &[&str]) -> Output {
    let arguments: Vec<String> =
        arguments.iter().map(|argument| argument.replace('~', folder.to_str().unwrap())).collect();
    run_on(
        PIPE,
        BY_CATEGORY,
        &["page"].into_iter().chain(arguments.iter().map(String::as_str)).collect::<Vec<_>>(),
        b"",
    )
}

#[test]
fn it_writes_the_same_bytes_each_time_says_where_and_replaces_its_own_page() {
    let folder = tempfile::tempdir().unwrap();
    assert!(page(folder.path(), &["~/7a.html", "--title", "Earlier"]).code == 0);
    let output = page(folder.path(), &["~/7a.html"]);
    assert!(output.stdout.lines().next().unwrap().ends_with("7a.html"));
    let written = fs::read_to_string(folder.path().join("7a.html")).unwrap();
    assert_eq!(written, stdout(BY_CATEGORY, "page -", ""));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn it_replaces_nothing_else_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.html"), "<!doctype html>\nMine").unwrap();
    for (file, cause) in [
        ("~/mine.html", "is not one of this game's pages"),
        ("~", "is a folder"),
        ("~/missing/page.html", "Make its folder first"),
    ] {
        let output = page(folder.path(), &[file]);
        assert_eq!((output.code, &*output.stdout), (1, ""));
        assert!(output.stderr.contains(cause), "{output:?}");
    }
    assert_eq!(page(folder.path(), &["~/new.html", "--category", "Birds"]).code, 2);
    assert_eq!(
        fs::read_to_string(folder.path().join("mine.html")).unwrap(),
        "<!doctype html>\nMine"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_category_leaves_the_other_phrases_out_of_the_file() {
    let page = stdout(BY_CATEGORY, "page - --category pets", "");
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
            ["-", "--title=A", "--reverse", "--category=Food", "--options=~/o", "--rounds=2"];
        let output = page(folder.path(), &arguments);
        assert!(output.code == 0 && output.stdout == meant.stdout);
        assert_eq!(output.stderr.matches("Check this line: \"title: Français").count(), notes);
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
        let output = page(folder.path(), &["-", "--options", "~/7a.options"]);
        assert_eq!(output.code, 2);
        assert!(output.stderr.contains(&format!("7a.options, line 3: {cause}")), "{output:?}");
    }
}

#[test]
fn the_categories_stand_as_in_the_file_whatever_a_later_one_uses_again() {
    let categories = r#""categories":["Pets","Food","Insects","Spanish","Workers","Snacks","#;
    assert!(stdout(BY_CATEGORY, "page -", "").contains(categories));
}

#[test]
fn an_options_file_can_undo_an_exercise_and_a_voice() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("o"), "exercise: All\nspeak: none\ncapitals: no").unwrap();
    let undone = page(
        folder.path(),
        &["-", "--exercise=review", "--speak=fr", "--capitals", "--options=~/o"],
    );
    assert!(undone.code == 0 && undone.stdout == page(folder.path(), &["-"]).stdout);
}

#[test]
fn it_mentions_vocabulary_only_where_that_would_change_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let said = |arguments: &[&str]| {
        page(folder.path(), &[&["~/p.html"], arguments].concat())
            .stdout
            .lines()
            .skip(2)
            .collect::<String>()
    };
    assert!(said(&[]).ends_with("add --vocabulary."));
    assert_eq!([said(&["--vocabulary"]), said(&["--category=pets"])], ["", ""]);
    assert_eq!(said(&["--no-vocabulary"]), "");
    assert!(said(&["--reverse", "--category=words"]).ends_with("is over 80 characters: 1"));
}

#[test]
fn reverse_with_no_clue_to_play_is_a_wrong_argument() {
    for command in ["play --reverse", "page - --reverse"] {
        let output = run(BY_CATEGORY, &format!("{command} --category gifts"), "");
        assert_eq!((output.code, &*output.stdout), (2, ""));
        assert!(output.stderr.contains("--reverse needs clues"));
    }
}
