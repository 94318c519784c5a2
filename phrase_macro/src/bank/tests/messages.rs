use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::{Mode, entries, error, read, stops};

fn excerpt(name: &str, file: &str) -> Vec<String> {
    error(name, file).lines().skip(2).take(2).map(str::to_owned).collect()
}

#[test]
fn every_unicode_dash_and_control_is_refused_and_little_else() {
    let mut invisible = 0;
    let mut valid = String::new();
    for character in ('\0'..='\u{1FFFF}').filter(|c| !matches!(c, '\n' | '\r' | '\t')) {
        let line = format!("a{character}b\n");
        match character.general_category() {
            category if category == GeneralCategory::DashPunctuation || character == '−' => {
                assert_eq!(stops("b.txt", line), ["1:2 Dash"], "{character:?}");
            }
            category
                if category == GeneralCategory::Control
                    || crate::bank::visible(&character.to_string()).len() > 4 =>
            {
                assert!(matches!(&stops("b.txt", line)[..], [only] if only.ends_with("Invisible")));
                invisible += 1;
            }
            _ => valid.push_str(&line),
        }
    }
    assert_eq!(invisible, 92);
    assert_eq!(entries("b.txt", &valid).len(), valid.lines().count());
}

#[test]
fn what_a_script_needs_is_not_invisible() {
    let phrases = ["می\u{200C}خواهم", "👩\u{200D}🔬 ❤\u{FE0F}", "שלום!\u{200F}", "コーヒー"];
    assert_eq!(entries("b.txt", phrases.join("\n")), phrases);
}

#[test]
fn the_limit_counts_characters_as_a_reader_does() {
    for character in ["a", "é", "e\u{301}", "猫", "👩\u{200D}🔬", "🇳🇿"] {
        assert_eq!(entries("b.txt", character.repeat(80)).len(), 1);
        let long = character.repeat(81);
        // A phrase wider than 100 columns is shortened in the message.
        let is_narrow = character.starts_with(['a', 'é', 'e']);
        let start = format!("\"{}", if is_narrow { &long } else { character });
        let error = error("b.txt", format!("  {long}"));
        assert!(error.starts_with(&start), "{character}");
        assert!(
            error.contains("\" is 81 characters long; the limit is 80\nb.txt:1:83\n"),
            "{character}"
        );
    }
}

#[test]
fn a_phrase_gets_one_dash_error_and_its_other_faults_in_order() {
    let file = format!("a\u{AD}-b-\u{200B}{}\u{7}", "c".repeat(80));
    assert_eq!(
        stops("b.txt", file),
        ["1:2 Invisible", "1:3 Dash", "1:6 Invisible", "1:81 TooLong", "1:87 Invisible"]
    );
    assert_eq!(stops("b.txt", "a".repeat(90) + "-"), ["1:81 TooLong", "1:91 Dash"]);
}

#[test]
fn twenty_faults_are_shown_and_the_rest_counted() {
    assert!(error("b.txt", "a-\n".repeat(20)).contains("\n19 more:\n"));
    assert!(!error("b.txt", "a-\n".repeat(20)).contains("Not listed"));
    assert!(
        error("b.txt", "a-\n".repeat(21))
            .contains("20:2: \"a-\" contains a dash in position 2!!\nNot listed: 1 more fault.")
    );
    let late = error("b.txt", "a-\n".repeat(30) + &"b".repeat(90) + "-\nc-");
    assert!(late.contains("91 characters long; the limit is 80\nb.txt:31:81\n"), "{late}");
    assert!(late.contains("\n18 more:\n") && late.contains(": 13 more faults"), "{late}");
}

#[test]
fn every_kind_of_fault_at_once_fits_one_screen_with_its_offer() {
    let long = "w".repeat(200);
    let rows = format!(
        "a\0,x,u\nb-,x,u\n{long},{long},{long}\n,x,u\nc,x,u,v\n\"d,\" e\n```\nf\u{7},x,u\ng,x,u\n"
    );
    let error = error("b.csv", rows.repeat(9) + &"h,x,u\n".repeat(600));
    assert!(
        error.contains("Not listed: ")
            && error.contains("\n# allow dashes\n# leave out faulty rows\n"),
        "{error}"
    );
}

#[test]
fn no_cure_spells_a_word() {
    for (name, file, misspelt) in [
        ("b.txt", "twenty-one", ["twenty one", "twentyone"]),
        ("b.txt", "a - x\nb - y\nc - z\npeut-être", ["peut être", "peut - être"]),
        ("b.txt", "char *p[] = {\"Spider-Man\"};", ["Spider Man", "SpiderMan"]),
        ("b.csv", "Soft\u{AD}ware,x", ["Software", "Soft ware"]),
    ] {
        let error = error(name, file);
        assert!(!misspelt.iter().any(|word| error.contains(word)), "{error}");
    }
}

#[test]
fn the_caret_allows_for_tabs_wide_characters_and_escapes() {
    assert_eq!(excerpt("b.txt", "\t猫e\u{301}-"), ["    猫e\u{301}-", "       ^"]);
    assert_eq!(excerpt("b.txt", "👩\u{200D}🔬-"), ["👩🔬-", "    ^"]);
    assert_eq!(excerpt("b.csv", "a,b\nc\td,e"), ["c<tab>d,e", " ^"]);
    let second = error("b.txt", "a\u{1B}-");
    assert!(second.contains("\na<U+001B>-\n         ^\n"), "{second}");
}

#[test]
fn a_huge_line_is_cut_around_the_fault() {
    let file = format!("{}-{}", "a".repeat(5000), "b".repeat(5000));
    let (start, a, b) = ("a".repeat(40), "a".repeat(43), "b".repeat(42));
    let expected = format!(
        "\"{start}...\" contains a dash in position 5001!!\nb.txt:1:5001\n...{a}-{b}...\n{}^\n",
        " ".repeat(46)
    );
    assert!(error("b.txt", file).contains(&expected));
    assert!(error("b.txt", format!("a{}-", "\u{301}".repeat(50_000))).len() < 4000);
}

#[test]
fn each_dash_of_a_phrase_has_a_caret_and_the_farewell_is_said_once() {
    let file = "Jack-in–the-box,A well-known toy\nYo-yo";
    assert_eq!(excerpt("b.csv", file)[1], "    ^  ^   ^");
    let farewells = |name| error(name, file).matches("BYE!!").count();
    assert_eq!([farewells("b.txt"), farewells("b.csv")], [1, 0]);
}

#[test]
fn counting_stops_past_a_thousand_faults() {
    assert!(error("b.txt", "a-\n".repeat(1000)).contains(": 980 more faults"));
    assert!(error("b.txt", "a-\n".repeat(5000)).contains(": over 980 more faults"));
}

#[test]
fn over_two_million_phrases_are_refused() {
    let refusal =
        read("a\n".repeat(2_000_001).as_bytes(), "b.txt", Mode::Normal).unwrap_err().message();
    assert_eq!(
        refusal,
        "the phrase bank b.txt has more phrases than the limit of 2,000,000\n\
          Check that it is the right file. If it is, split it into smaller banks."
    );
}

#[test]
fn the_last_sentence_names_lines_that_keep_the_file_as_it_is() {
    for (bank, keep, first) in [
        ("Hund;dog\nKatze;cat", "# as typed", "Hund;dog"),
        ("## Pets\nHund;dog\nKatze;cat", "# separator: none", "Hund;dog [Pets]"),
        ("# allow dashes\n1. a\n2. b\n3. c", "# bullets: keep", "1. a"),
        ("## Pets\nA:\ncat\nB:\ndog", "# category lines: \"## *\"", "A: [Pets]"),
        ("phrase | clue\na = b\nc | d", "# rows: as typed", "a = b"),
    ] {
        let error = error("b.txt", bank);
        assert!(error.ends_with(&format!("add only the line \"{keep}\" at the top.")), "{error}");
        assert_eq!(entries("b.txt", format!("{keep}\n{bank}"))[0], first);
    }
}

#[test]
fn no_offer_has_a_control_character() {
    for bank in [
        "a \u{1B} b\n".repeat(12),
        "word\u{1F}meaning\na\u{1F}b".to_owned(),
        "Week(\u{7} 1\na\nWeek(\u{7} 2\nb".to_owned(),
    ] {
        assert!(
            !error("b.txt", bank)
                .contains(|character: char| character.is_control() && character != '\n')
        );
    }
}

#[test]
fn an_offer_reads_only_the_first_thousand_rows_again() {
    let error = error("b.txt", "cat,pet\n".repeat(800) + &",lone\n".repeat(300));
    assert!(error.contains("200 of the first 1000 rows"), "{error}");
}
