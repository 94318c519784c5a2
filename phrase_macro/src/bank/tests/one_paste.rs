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
    let note = note("b.csv", "Easy,Hard\nrhythm,yo-yo").unwrap();
    assert_eq!(named_setting(&note, "Those phrases have dashes"), "# allow dashes\n");
}

#[test]
fn a_column_that_is_left_out_can_be_made_the_category() {
    let file = "Ciao - Hi - Greeting\nPane - Bread - Food\nVino - Wine - Food";
    let setting = named_setting(&note("b.txt", file).unwrap(), "To make column 3 the category");
    assert_eq!(entries("b.txt", setting + file)[0], "Ciao => Hi [Greeting]");
}

#[test]
fn a_column_of_labels_or_of_gaps_is_questioned_before_the_offer() {
    let question = "Is column 1 really the one to guess?";
    let lines = "\"# phrase: column 2\" and \"# clue: column 3\"";
    let labels = note("b.csv", "id;en;de\nv001;twenty-one;einundzwanzig").unwrap();
    let gaps = error("b.csv", "der,Hund,dog\n,E-Mail,email\ndas,Pferd,horse");
    for message in [labels, gaps] {
        let (before_the_offer, _) = message.split_once(" copy these lines").unwrap();
        for words in [question, lines, "this line too: # allow dashes"] {
            assert!(before_the_offer.contains(words), "{words}: {message}");
        }
    }
    assert!(!error("b.csv", "a,x\n".repeat(9) + ",y").contains(question));
    assert!(!note("b.csv", "Apollo 13 crew,x\nThe 39 Steps,y").unwrap().contains(question));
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
