//! Doing what one message says gives the bank that was meant.

use super::invariants::offer;
use super::{entries, error, named_setting, note, with_offer};

#[test]
fn an_error_names_the_setting_for_categories_in_the_first_row() {
    let file = "Easy,Hard\nyo-yo,rhythm\ndog,sphinx";
    let setting = named_setting(&error("b.csv", file), "use this for the last three");
    assert_eq!(
        entries("b.csv", format!("# allow dashes\n{setting}{file}")),
        ["yo-yo [Easy]", "dog [Easy]", "rhythm [Hard]", "sphinx [Hard]"]
    );
}

#[test]
fn a_column_that_is_left_out_can_be_made_the_category() {
    let file = "Ciao - Hi - Greeting\nPane - Bread - Food\nVino - Wine - Food";
    let setting = named_setting(&note("b.txt", file).unwrap(), "To make column 3 the category");
    assert_eq!(entries("b.txt", setting + file)[0], "Ciao => Hi [Greeting]");
}

#[test]
fn a_guessed_column_is_questioned_where_most_of_it_is_labels_or_faulty() {
    let question = "Is column 1 really the one to guess?";
    let lines = "\"# phrase: column 2\" and \"# clue: column 3\"";
    let labels = note("b.csv", "id;en;de\nv001;twenty-one;einundzwanzig").unwrap();
    assert!(labels.contains(question) && labels.contains(lines), "{labels}");

    let long = "x".repeat(81);
    assert!(error("b.csv", format!("{long}?,yes\n{long}!,no\nwhy,so")).contains(question));
    for file in
        [format!("a,x\nb,y\n{long},z"), format!("phrase,clue,notes\n{long},x,1\n{long},y,2")]
    {
        assert!(!error("b.csv", file).contains(question));
    }
    assert!(!note("b.csv", "Apollo 13 crew,x\nThe 39 Steps,y").unwrap().contains(question));
}

#[test]
fn over_a_tenth_of_the_rows_are_not_offered_to_be_left_out() {
    let message = error("b.txt", "one\ntw\u{AD}o\nthree\nfo\u{200B}ur\nfive");
    assert_eq!(offer(&message), "");
    assert!(
        message.ends_with("\"# leave out faulty rows\" at the top would drop 2 of 5."),
        "{message}"
    );
    assert_eq!(
        offer(&error("b.txt", "word\n".repeat(9) + "tw\u{AD}o")),
        "# leave out faulty rows\n"
    );
}

#[test]
fn a_title_with_a_dash_is_offered_to_be_left_out() {
    let file = "Unit 3 - Animals\ncat\ndog\ncow";
    assert!(error("b.txt", file).contains("add the line \"# allow dashes\" at the top"));
    assert_eq!(entries("b.txt", with_offer("b.txt", file)), ["cat", "dog", "cow"]);
    for other in ["T-shirt\ncat\ndog", "cat\nUnit 3 - Animals\ndog", "Unit 3 - Animals\nyo-yo\ndog"]
    {
        assert_eq!(offer(&error("b.txt", other)), "# allow dashes\n");
    }
}

#[test]
fn a_dash_between_spaces_on_two_lines_is_offered_as_the_separator_or_noted() {
    let file = "laufen\nspringen\nder Berg - mountain\nsingen\nder See - lake\ntanzen";
    assert_eq!(
        entries("b.txt", with_offer("b.txt", file))[1..3],
        ["springen", "der Berg => mountain"]
    );
    let grown = format!("# allow dashes\n{}{file}", "word\n".repeat(500));
    assert_eq!(
        named_setting(&note("b.txt", grown).unwrap(), "Not split"),
        "# separator: \" - \"\n"
    );
}

#[test]
fn a_note_names_the_setting_for_any_run_of_signs_and_for_a_lone_heading() {
    for (file, words, first) in [
        (
            "el sol ## die Sonne\nla luna ## der Mond\nel mar ## das Meer",
            "Not split",
            "el sol => die Sonne",
        ),
        ("uno • one\ndos • two", "Not split", "uno => one"),
        ("Week 5\nbecause\nfriend\npeople", "If it is a title", "because"),
    ] {
        let setting = named_setting(&note("b.txt", file).unwrap(), words);
        assert_eq!(entries("b.txt", setting + file)[0], first);
    }
    assert_eq!(note("b.txt", "salt & pepper\nbread\nfish & chips\ntea"), None);
}

#[test]
fn a_file_of_which_most_is_left_out_says_so_first() {
    let lines = "pane – bread\nvino – wine\nacqua – water\nlatte – milk\n";
    let note = note("b.md", format!("{lines}\n| it | en |\n|---|---|\n| sale | salt |")).unwrap();
    assert!(note.starts_with("note: b.md: More lines are left out (4) than read (1).\n"), "{note}");
    assert!(note.contains("delete the table") && entries("b.md", lines).len() == 4);
}

#[test]
fn a_guess_that_takes_dashes_away_names_the_line_that_makes_them_errors() {
    for file in ["Yesterday - The Beatles\nHello - Adele\nOne - U2", "- cat\n- dog\n- cow"] {
        let setting = named_setting(&note("b.txt", file).unwrap(), "each of these dashes an error");
        assert_eq!(error("b.txt", setting + file).matches("contains a dash").count(), 3);
    }
}

#[test]
fn a_file_in_two_encodings_is_told_to_have_its_letters_typed_again() {
    let note = note("b.txt", ["Käse\n".as_bytes(), b"M\xFCller\nStra\xDFe"].concat()).unwrap();
    assert!(note.contains("type again any letter that still looks wrong"), "{note}");
}

#[test]
fn a_separator_that_keeps_the_rows_is_offered_and_comes_first_in_the_cure() {
    let long = "molten rock ".repeat(8) + "below";
    let file = format!("magma: {long}\nX-ray: {long}\nash: dust");
    let message = error("b.txt", &file);
    assert!(message.find("# separator") < message.find("shorten"), "{message}");
    assert_eq!(
        entries("b.txt", with_offer("b.txt", &file)),
        [format!("magma => {long}"), format!("X-ray => {long}"), "ash => dust".to_owned()]
    );
    assert_eq!(entries("b.txt", with_offer("b.txt", "a - x\nb - y")), ["a => x", "b => y"]);
    assert_eq!(offer(&error("b.txt", "yo-yo\nT-shirt\nX-ray")), "# allow dashes\n");
}
