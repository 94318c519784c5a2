use proptest::prelude::*;

use super::*;
use crate::letters::is_letter;
use crate::seeded::{self, phrase};

fn play(bank: &[&str], strikes: u64, input: &str) -> String {
    let mut out = Vec::new();
    run(bank, strikes, Input::new(input.as_bytes(), io::sink()), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_wrong_number_costs_a_word_and_a_wrong_word_its_line() {
    let thirty_digits = "9".repeat(30);
    for (input, invalid) in [
        ("2 b", 0),
        ("+002 b", 0),
        ("0 -1 3 -0 2 b", 4),
        (&format!("{thirty_digits} -{thirty_digits} 2 b"), 2),
        ("abc 1 a\n2 b", 1),
        ("2x 1\n- 1\n+-1 1\n1.0\n٢\n2 b", 5),
    ] {
        let screen = play(&["a", "b"], 1, input);
        assert_eq!(screen.matches("invalid choice").count(), invalid, "{input}");
        assert!(screen.contains("The phrase was \n\nb\n"), "{input}");
    }
}

#[test]
fn each_character_has_its_own_turn() {
    let screen = play(&["Né!"], 2, "1 e\u{301} !😀n");
    assert_eq!(screen.matches("Guess a letter").count(), 4);
    assert!(screen.contains("Strike 1") && screen.ends_with("YOU WIN!!!!\n"));
}

#[test]
fn a_phrase_is_won_as_a_plain_keyboard_types_it() {
    for (phrase, typed) in [
        ("Don’t", "don't"),
        ("“Oh…” ﬁe", "\"oh...\" fie"),
        ("Hawaiʻi ok", "hawai'i ok"),
        ("한글", "ㅎ ㄱ"),
    ] {
        assert!(play(&[phrase], 1, &format!("1 {typed}")).ends_with("YOU WIN!!!!\n"), "{phrase}");
    }
}

proptest! {
    #![proptest_config(seeded::cases(1000))]

    #[test]
    fn a_phrase_of_any_script_is_won_by_its_own_letters(phrase in phrase()) {
        let letters: Vec<&str> = characters(&phrase).filter(|text| is_letter(text)).collect();
        let screen = play(&[&phrase], 1, &format!("1\n{}", letters.join("\n")));
        prop_assert!(screen.ends_with("YOU WIN!!!!\n"), "{}", screen);
    }

    #[test]
    fn typing_the_phrase_wins(phrase in phrase()) {
        let screen = play(&[&phrase], 1, &format!("1 {phrase}"));
        prop_assert!(screen.ends_with("YOU WIN!!!!\n"), "{}", screen);
    }
}
