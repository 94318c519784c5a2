use proptest::prelude::*;

use super::*;
use crate::letters::Rules;
use crate::round::Round;
use crate::seeded;

fn solves(phrase: &str, entry: &str) -> bool {
    let notation = Notation::read(phrase).unwrap_or_else(|| Notation::whole(phrase));
    Round::of(notation, 6, &Rules::default()).solve(entry)
}

/// Each line is a phrase, its right answers and its wrong ones. The page's tests read them too.
#[test]
fn a_textbook_s_answers_are_right_and_their_halves_are_not() {
    let mut mistakes = Vec::new();
    for line in include_str!("../../tests/answers.tsv").lines().skip(1) {
        let [phrase, right, wrong] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let right = right.split('|').chain([phrase]).map(|entry| (entry, true));
        let cases = right.chain(wrong.split('|').map(|entry| (entry, false)));
        let misjudged = cases.filter(|&(entry, is_right)| solves(phrase, entry) != is_right);
        mistakes.extend(misjudged.map(|case| (phrase, case)));
    }
    assert_eq!(mistakes, []);
}

#[test]
fn the_board_is_the_first_alternative_and_never_half_an_answer() {
    for (phrase, board) in [
        ("(to) run [a / b] / jog", "|(to)| run |[a / b]"),
        ("le / la pianiste", "le pianiste"),
        ("he / she / it goes", "he goes"),
        ("le/la pianiste", "le/la pianiste"),
        ("bicycle / push bike", "bicycle"),
        ("der Pilz, -e", "der Pilz, -e"),
        ("のどか（な）", "のどか|（な）"),
    ] {
        assert_eq!(Notation::read(phrase).unwrap().board.0.join("|"), board);
    }
}

#[test]
fn a_phrase_with_no_notation_or_nothing_left_to_guess_is_whole() {
    let phrases = [
        "run",
        "open 24/7",
        "smile :(",
        "(to)",
        "[sic] 1",
        "1 / one",
        "etw.",
        "Oh, no!",
        "Look, a cat!",
    ];
    for phrase in phrases {
        assert!(Notation::read(phrase).is_none(), "{phrase}");
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn any_phrase_is_solved_by_itself_and_by_its_board(
        phrase in "(le|la|cat|a|sb\\.|pl\\.|\\-e|é|1| | / |[,;/()\\[\\]（.]){1,20}cat",
    ) {
        let board = Notation::read(&phrase).map_or(phrase.clone(), |read| read.board.0.concat());
        prop_assert!(solves(&phrase, &phrase) && solves(&phrase, &board));
        prop_assert!(!solves(&phrase, "dog"));
    }
}
