use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::{Voice, entries, faults, messages, read};

fn excerpt(name: &str, file: &str) -> Vec<String> {
    messages(name, file)[0].lines().skip(2).take(2).map(str::to_owned).collect()
}

#[test]
fn every_unicode_dash_and_control_is_refused_and_little_else() {
    let mut invisible = 0;
    let mut sound = String::new();
    for character in ('\0'..='\u{1FFFF}').filter(|c| !matches!(c, '\n' | '\r' | '\t')) {
        let line = format!("a{character}b\n");
        match character.general_category() {
            category if category == GeneralCategory::DashPunctuation || character == '−' => {
                assert_eq!(faults("b.txt", line), ["1:2 Dash"], "{character:?}");
            }
            category
                if category == GeneralCategory::Control
                    || crate::bank::visible(&character.to_string()).len() > 4 =>
            {
                assert!(
                    matches!(&faults("b.txt", line)[..], [only] if only.ends_with("Invisible"))
                );
                invisible += 1;
            }
            _ => sound.push_str(&line),
        }
    }
    assert_eq!(invisible, 92);
    assert_eq!(entries("b.txt", &sound).len(), sound.lines().count());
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
        let expected = format!("\"{long}\" is 81 characters long; the limit is 80\nb.txt:1:83\n");
        assert!(messages("b.txt", format!("  {long}"))[0].starts_with(&expected), "{character}");
    }
}

#[test]
fn a_phrase_gets_one_dash_error_and_its_other_faults_in_order() {
    let file = format!("a\u{AD}-b-\u{200B}{}\u{7}", "c".repeat(80));
    assert_eq!(
        faults("b.txt", file),
        ["1:2 Invisible", "1:3 Dash", "1:6 Invisible", "1:81 TooLong", "1:87 Invisible"]
    );
    assert_eq!(faults("b.txt", "a".repeat(90) + "-"), ["1:81 TooLong", "1:91 Dash"]);
}

#[test]
fn twenty_faults_are_shown_and_the_rest_counted() {
    assert_eq!(messages("b.txt", "a-\n".repeat(20)).len(), 20);
    assert!(messages("b.txt", "a-\n".repeat(21))[20].starts_with("1 more fault in b.txt"));
    let late = messages("b.txt", "a-\n".repeat(19) + &"b".repeat(90) + "-\nc-");
    assert!(late[19].contains("91 characters long"), "{}", late[19]);
    assert!(late[20].starts_with("2 more faults"));
}

#[test]
fn the_caret_allows_for_tabs_wide_characters_and_escapes() {
    assert_eq!(excerpt("b.txt", "\t猫e\u{301}-"), ["    猫e\u{301}-", "       ^"]);
    assert_eq!(excerpt("b.txt", "👩\u{200D}🔬-"), ["👩🔬-", "    ^"]);
    assert_eq!(excerpt("b.csv", "a,b\nc\td,e"), ["c<tab>d,e", " ^"]);
    let second = &messages("b.txt", "a\u{1B}-")[1];
    assert!(second.contains("\na<U+001B>-\n         ^\n"), "{second}");
}

#[test]
fn a_huge_line_is_cut_around_the_fault() {
    let file = format!("{}-{}", "a".repeat(5000), "b".repeat(5000));
    let (a, b) = ("a".repeat(40), "b".repeat(39));
    let expected = format!(
        "\"{a}...\" contains a dash in position 5001!!\nb.txt:1:5001\n...{a}-{b}...\n{}^\n",
        " ".repeat(43)
    );
    assert!(messages("b.txt", file)[1].starts_with(&expected));
    assert!(messages("b.txt", format!("a{}-", "\u{301}".repeat(50_000)))[0].len() < 4000);
}

#[test]
fn each_dash_of_a_phrase_has_a_caret_and_the_farewell_is_said_once() {
    let file = "Jack-in–the-box,A well-known toy\nYo-yo";
    assert_eq!(excerpt("b.csv", file)[1], "    ^  ^   ^");
    let farewells =
        |name| messages(name, file).iter().map(|m| m.contains("BYE!!")).collect::<Vec<_>>();
    assert_eq!([farewells("b.txt"), farewells("b.csv")], [[true, false], [false, false]]);
}

#[test]
fn counting_stops_past_a_thousand_faults() {
    assert!(messages("b.txt", "a-\n".repeat(1000))[20].starts_with("980 more faults"));
    assert!(messages("b.txt", "a-\n".repeat(5000))[20].starts_with("over 980 more faults"));
}

#[test]
fn over_two_million_phrases_are_refused() {
    let refusal = read("a\n".repeat(2_000_001).as_bytes(), "b.txt", Voice::Full).err().unwrap();
    assert_eq!(
        refusal,
        ["the phrase bank b.txt has more phrases than the limit of 2,000,000\n\
          Check that it is the right file. If it is, split it into smaller banks."]
    );
}
