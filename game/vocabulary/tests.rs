use proptest::prelude::*;

use super::*;
use crate::letters::Rules;
use crate::round::Round;
use crate::seeded;

fn solves(phrase: &str, entry: &str) -> bool {
    let notation = Notation::read(phrase).unwrap_or_else(|| Notation::whole(phrase));
    Round::of(notation, 6, &Rules::default()).solve(entry)
}

/// The columns of `answers.tsv` are: the phrase, right answers, wrong answers, answers that must
/// not be marked right, and answers that must not be marked wrong. The page's tests read the same
/// file.
#[test]
fn a_textbook_s_answers_are_right_and_their_halves_are_not() {
    let mut mistakes = Vec::new();
    for line in include_str!("../../tests/answers.tsv").lines().skip(1) {
        let [phrase, right, missed, wrong, open] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let each = |cell: &'static str| cell.split_terminator('|');
        let is_open =
            |entry| Notation::read(phrase).is_some_and(|read| read.needs_self_check(entry));
        // Guessing ignores accents, so only the page's test can check that no `missed` answer is
        // accepted.
        let misjudged = (each(right).chain([phrase]).filter(|entry| !solves(phrase, entry)))
            .chain(each(missed).filter(|entry| is_open(entry)))
            .chain(each(wrong).filter(|entry| solves(phrase, entry)))
            .chain(each(open).filter(|entry| !solves(phrase, entry) && !is_open(entry)));
        mistakes.extend(misjudged.map(|entry| (phrase, entry)));
    }
    assert_eq!(mistakes, []);
}

#[test]
fn a_word_that_the_entry_gives_no_ground_for_is_a_miss() {
    for (phrase, entry) in [
        ("lorry / truck", "truk"),
        ("el abuelo/a", "la madre"),
        ("to help sb.", "to help something"),
        ("schön (adj.)", "schon"),
        ("km/h", "?"),
    ] {
        assert!(!Notation::read(phrase).unwrap().needs_self_check(entry), "{entry}");
    }
}

#[test]
fn only_a_label_in_brackets_at_the_end_is_a_caption() {
    let has_caption = |phrase| Notation::read(phrase).unwrap().has_caption();
    assert!(["vacances (f. pl.)", "eau (f)", "élève (m/f)"].into_iter().all(has_caption));
    assert!(!["to depend (on)", "(f.) eau", "Bote(n)"].into_iter().any(has_caption));
}

#[test]
fn an_entry_has_few_readings_however_many_choices_it_has() {
    let phrase = format!("x (qn [{}]) {}", "sb/sth ".repeat(5), "sb/sth ".repeat(5));
    assert!(Notation::read(&phrase).unwrap().answers.iter().flat_map(Pieces::forms).count() <= 256);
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
