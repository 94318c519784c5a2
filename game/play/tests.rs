use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::letters::{characters, is_letter};
use crate::puzzles::Bank;
use crate::seeded;

fn play(bank: &[&str], options: &Options, width: fn() -> usize, input: &[u8]) -> String {
    let terminal = Terminal { has_colour: false, has_echo: false, width };
    let (clues, mut out) = (vec![Some("A clue"); bank.len()], Vec::new());
    let bank = Bank { phrases: bank, clues: &clues, categories: &vec![None; bank.len()] };
    run(
        puzzles::select(bank, &[]).unwrap(),
        options,
        terminal,
        Input::new(input, io::sink()),
        &mut out,
    )
    .unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_long_word_is_broken_with_a_dash_and_short_ones_stay_whole() {
    let screen = play(&["A bc defghijklm no"], &Options::default(), || 16, b"");
    assert!(screen.contains("\n  _    _ _\n  _ _ _ _ _ _ -\n  _ _ _ _    _ _\n"), "{screen}");
}

#[test]
fn an_underscore_is_not_a_blank_and_a_wide_letter_keeps_its_place() {
    let screen = play(&["猫_b"], &Options::default(), || 80, "猫\n".as_bytes());
    assert!(screen.contains("\n  _  [_] _\n") && screen.contains("\n  猫 [_] _\n"), "{screen}");
}

#[test]
fn a_single_letter_is_a_guess_even_where_it_is_the_whole_phrase() {
    let options = Options { strikes: Some(2), ..Options::default() };
    assert!(play(&["A!"], &options, || 80, b"b\nb\na\n").ends_with("\nWon 1 of 1\n"));
}

#[test]
fn the_extremes_of_strikes_and_width_still_play() {
    let options = Options { strikes: Some(u64::MAX), rounds: Some(u64::MAX), ..Options::default() };
    let screen = play(&["猫 ab"], &options, || 80, b"z\n");
    assert!(screen.contains("Strikes left: 18446744073709551614\n"));
    assert!(play(&["猫 ab"], &options, || 0, "猫ab".as_bytes()).ends_with("\nWon 1 of 1\n"));
}

#[test]
fn a_letter_of_another_alternative_is_no_strike() {
    let options = Options { vocabulary: Some(true), ..Options::default() };
    let screen = play(&["lorry / truck"], &options, || 80, b"t\nr\nu\nc\nk\nz\n");
    assert_eq!(screen.matches("A different word is hidden. No strike.").count(), 4);
    assert!(screen.contains("No Z. Strike 1!"), "{screen}");
}

#[test]
fn vocabulary_takes_what_a_word_list_means() {
    let options = Options { vocabulary: Some(true), ..Options::default() };
    let screen = |phrase, input: &str| play(&[phrase], &options, || 80, input.as_bytes());
    for (phrase, entry) in [
        ("(to) feed", "feed"),
        ("(to) feed", "to feed"),
        ("rabbit / bunny", "bunny"),
        ("rabbit / bunny", "r\na\nb\ni\nt"),
        ("trousers [BE] / pants (AE)", "pants"),
        ("(sic)", "s\ni\nc"),
    ] {
        assert!(screen(phrase, entry).ends_with("Won 1 of 1\n"), "{entry}");
        assert!(screen(phrase, entry).contains(&format!("You got it!\n  {phrase}\n")), "{entry}");
    }
    let slips = screen("(to) run / jog", "t\nwalked\nto fly\nj");
    assert!(slips.contains("\n  ( t o )    _ _ _\n"), "{slips}");
    for said in ["Yes! T is", "the phrase has 3. No strike", "phrase. Strike 1!", "J is in another"]
    {
        assert!(slips.contains(said), "{said}: {slips}");
    }
    assert!(round("(to) feed", 6, "feed").ends_with("Won 0 of 0\n"));
}

/// Plays one phrase and returns the output. `|` separates the lines of input.
fn round(phrase: &str, strikes: u64, entries: &str) -> String {
    let options = Options { strikes: Some(strikes), ..Options::default() };
    play(&[phrase], &options, || 200, entries.replace('|', "\n").as_bytes())
}

#[test]
fn each_script_is_won_by_its_keys_and_by_typing_and_not_by_a_near_miss() {
    for (phrase, keys, typed, near_miss) in [
        ("Hawaiʻi", "h|a|w|i", "Hawai'i", "Hawaia"),
        ("1º de maio", "d|e|m|a|i|o", "1º de maio", "de meio"),
        ("ﬁsh", "i|s|h", "fish", "fsh"),
        ("Straße", "s|t|r|a|e", "Strasse", "Strafe"),
        ("Οδυσσεύς", "ο|δ|υ|σ|ε", "ΟΔΥΣΣΕΥΣ", "Οδυσσεας"),
        ("שָׁלוֹם", "ש|ל|ו|מ", "שלום", "חלום"),
        ("كَتَبَ", "ك|ت|ب", "كتب", "كذب"),
        ("أرنب", "ا|ر|ن|ب", "ارنب", "ارند"),
        ("किताब", "क|त|ब", "किताब", "कताब"),
        ("नमस्ते", "न|म|े", "नमस्ते", "नमस्त"),
        ("தமிழ்", "த|ம|ழ", "தமிழ்", "தமழ்"),
        ("น้ำแข็ง", "้|แ|ข|ง", "น้ำแข็ง", "นำแข็ง"),
        ("한글", "ㅏ|ㄹ", "한글", "하글"),
        ("мой", "м|о|й", "МОЙ", "мои"),
        ("かぎ", "か|ぎ", "かぎ", "かき"),
    ] {
        for (entries, score) in
            [(keys, "Won 1 of 1"), (typed, "Won 1 of 1"), (near_miss, "Won 0 of 1")]
        {
            assert_eq!(
                round(phrase, 1, entries).lines().last(),
                Some(score),
                "{phrase}: {entries}"
            );
        }
    }
}

#[test]
fn what_is_said_of_a_letter_is_true() {
    for (phrase, entries, expected) in [
        ("luna", "ñ", "Yes! N is there once."),
        ("año", "ñ", "Yes! Ñ is there once."),
        ("luna", "å|æ", "Å and Æ both count as A. No strike."),
        ("luna", "a|æ", "Æ counts as A, which you have tried. No strike."),
        ("luna", "å|Å", "Å was already tried. No strike."),
        ("5 µg", "μ", "No Μ. Strike 1!"),
        ("كَتَبَ", "\u{64E}", "That is not a letter. No strike."),
    ] {
        let screen = round(phrase, 3, entries);
        assert!(screen.contains(&format!("\n{expected}\n")), "{screen}");
    }
}

#[test]
fn blanks_are_evenly_spaced_whatever_their_letters_hold() {
    assert!(round("स्त्री की", 1, "").contains("\n  _    _\n"));
    assert!(round("नमस्ते जी", 1, "").contains("\n  _ _ _    _\n"));
}

#[test]
fn a_hint_costs_a_strike_but_never_the_last() {
    let screen = round("Hint", 3, "h|/HINT|/hint|/hint|/hnit|t");
    assert!(screen.contains("Hint: I. Strike 1!") && screen.contains("Hint: N. Strike 2!"));
    assert!(screen.contains("No hint.") && screen.contains("The commands are"));
    assert!(screen.ends_with("\nWon 1 of 1\n"), "{screen}");
}

#[test]
fn skip_loses_the_round_and_quit_is_the_end_of_input() {
    let screen = round("Top dog", 3, "z|o|/skip");
    assert!(screen.contains("Skipped. The answer was:\n  Top dog\nTried: O Z\n"), "{screen}");
    assert!(
        screen.contains("again:\n  Top dog\n    A clue\n") && screen.ends_with("\nWon 0 of 1\n")
    );
    assert!(round("Top dog", 3, "/quit|top dog").ends_with("\nWon 0 of 0\n"));
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn any_phrase_is_won_by_any_key_of_each_character(phrase in seeded::phrase(), pick in 0..60_usize) {
        let key = |letter| {
            let keys = Rules::default().keys(letter);
            keys[pick % keys.len()].clone()
        };
        let keys: Vec<String> = characters(&phrase).filter(|part| is_letter(part)).map(key).collect();
        let screen = round(&phrase, 1, &keys.join("|"));
        prop_assert!(screen.ends_with("\nWon 1 of 1\n"), "{}", screen);
    }

    #[test]
    fn any_input_ends_with_a_score_that_adds_up(
        lines in vec(prop_oneof![
            4 => "[a-eé猫]".prop_map(String::into_bytes),
            2 => select(&["ab", "CAFE", "dead", "", "7"]).prop_map(|entry| entry.as_bytes().to_vec()),
            1 => vec(any::<u8>(), 0..8),
        ], 0..40),
        seed: u64,
        strikes in 1..4_u64,
        rounds in 1..7_u64,
        free in vec("[a-c]", 0..3),
    ) {
        let options = Options { rounds: Some(rounds), strikes: Some(strikes), seed: Some(seed), free, ..Options::default() };
        let screen = play(&["a b", "Café", "1999", "猫", "a b", "Bead"], &options, || 80, &lines.join(&b'\n'));
        let count = |start: &str| screen.lines().filter(|line| line.starts_with(start)).count();
        let (won, lost) = (count("You got it!"), count("You're out!"));
        let score = format!("\nWon {won} of {}\n", won + lost);
        prop_assert!(screen.ends_with(&score), "{}", screen);
        prop_assert!((won + lost) as u64 <= rounds.min(5));
        prop_assert_eq!(screen.matches(&format!("Strike {strikes}!")).count(), lost);
    }
}
