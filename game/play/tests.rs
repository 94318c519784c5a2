use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::seeded;

fn play(bank: &[&str], options: &Options, width: fn() -> usize, input: &[u8]) -> String {
    let terminal = Terminal { has_colour: false, has_echo: false, width };
    let (clues, mut out) = (vec![Some("A clue"); bank.len()], Vec::new());
    run(bank, &clues, options, terminal, Input::new(input, io::sink()), &mut out).unwrap();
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

proptest! {
    #![proptest_config(seeded::cases(300))]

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
        let options = Options { rounds: Some(rounds), strikes: Some(strikes), seed: Some(seed), free };
        let screen = play(&["a b", "Café", "1999", "猫", "a b", "Bead"], &options, || 80, &lines.join(&b'\n'));
        let count = |start: &str| screen.lines().filter(|line| line.starts_with(start)).count();
        let (won, lost) = (count("You got it!"), count("You're out!"));
        let score = format!("\nWon {won} of {}\n", won + lost);
        prop_assert!(screen.ends_with(&score), "{}", screen);
        prop_assert!((won + lost) as u64 <= rounds.min(5));
        prop_assert_eq!(screen.matches(&format!("Strike {strikes}!")).count(), lost);
    }
}
