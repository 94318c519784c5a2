use unicode_width::UnicodeWidthStr;

use super::{BY_CATEGORY, PIPE, Terminal, run, run_on, stdout};

const ONE_PHRASE: &str = "Süße Tee, 2 go!|A well-known drink";
const ANIMALS: &str = "Ant\nBee\nCat\nDog\nEel\nFox\nGnu\nHen\nBee";

/// Loses each round at once, and returns the answers in the order in which they came.
fn answers(arguments: &str) -> (Vec<String>, String) {
    let screen = stdout(ANIMALS, &format!("play --strikes 1 {arguments}"), "z\n".repeat(20));
    let after_losses = screen.split("The answer was:\n").skip(1);
    (after_losses.map(|rest| rest.lines().next().unwrap().trim().to_owned()).collect(), screen)
}

#[test]
fn a_whole_game_reads_like_this() {
    let expected = "\
Three Strikes, seed 1
Type a letter, or the whole phrase, and Enter.
/hint shows a letter for a strike, /skip gives up a round, /quit ends the game.

Round 1 of 1
Clue: A well-known drink

  _ _ _ _    _ _ _ ,    2    _ _ !

Tried: none yet
Strikes left: 6 [......]
Letter or phrase: \nYes! E is there 3 times.

Round 1 of 1
Clue: A well-known drink

  _ _ _ e    _ e e ,    2    _ _ !

Tried: E
Strikes left: 6 [......]
Letter or phrase: \nNo A. Strike 1!

Round 1 of 1
Clue: A well-known drink

  _ _ _ e    _ e e ,    2    _ _ !

Tried: A E
Strikes left: 5 [X.....]
Letter or phrase: \n
You got it!
  Süße Tee, 2 go!

The same puzzles again: --seed 1
Won 1 of 1
";
    assert_eq!(stdout(ONE_PHRASE, "play --seed 1", "é\na\nSUSE tee-go"), expected);
}

#[test]
fn letters_alone_win_and_a_sharp_s_is_one() {
    let screen = stdout(ONE_PHRASE, "play --strikes 1", "ß\nu\u{308}\n e \r\nT\ng\no\n");
    assert!(screen.contains("Yes! S is there 2 times.") && screen.ends_with("\nWon 1 of 1\n"));
}

#[test]
fn six_strikes_lose_and_show_the_answer() {
    assert!(stdout(ONE_PHRASE, "play", "a\nb\nc\nd\nf\n").ends_with("\nWon 0 of 0\n"));
    let screen = stdout(ONE_PHRASE, "play", "a\nb\nc\nd\nf\nnine chars\n");
    assert!(
        screen.contains("not the phrase. Strike 6!\n\nYou're out! The answer was:\n  Süße Tee")
    );
    assert!(screen.ends_with("\nWon 0 of 1\n"));
}

#[test]
fn slips_cost_nothing_and_say_why() {
    let screen =
        stdout(ONE_PHRASE, "play --strikes 2", "z\nZ\ne\nè\n\n7\n?!\nab\nq.\nsuse tee go\n");
    let reasons: Vec<&str> =
        screen.lines().filter_map(|line| line.strip_suffix(" No strike.")).collect();
    assert_eq!(
        reasons,
        [
            "Z was already tried.",
            "È counts as E, which you have tried.",
            "Nothing was typed.",
            "That is not a letter.",
            "That is not a letter.",
            "That has 2 letters and the phrase has 9.",
            "Type the letter on its own.",
        ]
    );
    assert!(screen.ends_with("\nWon 1 of 1\n"));
}

#[test]
fn unusable_lines_cost_nothing() {
    let output = run(ONE_PHRASE, "play --strikes 1", *b"\x1b[A\nz\xff\nsuseteego\n");
    assert!(output.stdout.ends_with("\nWon 1 of 1\n"));
    assert_eq!(output.stderr.lines().count(), 2);
}

#[test]
fn free_letters_show_from_the_start_and_count_as_tried() {
    let screen = stdout(ONE_PHRASE, "play --free RSTLNE --strikes 1", "r\n");
    assert!(screen.contains("  S _ ß e    T e e ,    2    _ _ !\n\nTried: E L N R S T\n"));
    assert!(screen.contains("R was already tried.") && screen.ends_with("\nWon 0 of 0\n"));
}

#[test]
fn a_phrase_with_nothing_hidden_asks_for_nothing() {
    let screen = stdout(BY_CATEGORY, "play --category gifts --free NET", "");
    assert!(!screen.contains("Letter or phrase:"));
    assert!(screen.contains("  1999\n") && screen.contains("  Ten\n"));
    assert!(screen.ends_with("\nWon 2 of 2\n"));
}

#[test]
fn a_seed_fixes_the_order_and_no_phrase_comes_twice() {
    let (all, screen) = answers("--seed 7");
    assert_eq!(all, ["Bee", "Eel", "Fox", "Cat", "Gnu", "Ant", "Dog", "Hen"]);
    assert!(screen.ends_with("\nWon 0 of 8\n"));
    assert_eq!(answers("--seed 7 --rounds 99").0, all);
    assert_eq!(answers("--seed 7 --rounds 3 --free Q").0, all[..3]);
    assert_ne!(answers("--seed 8").0, all);
}

#[test]
fn a_drawn_seed_is_told_and_plays_the_same_game_again() {
    let screens: Vec<String> = (0..4).map(|_| answers("").1).collect();
    assert!(screens.iter().any(|screen| *screen != screens[0]));
    let seed = screens[0].split("--seed ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(answers(&format!("--seed {seed}")).1, screens[0]);
}

#[test]
fn a_category_is_chosen_and_shown_and_an_unknown_one_lists_those_there_are() {
    let screen = stdout(BY_CATEGORY, "play --category WORKERS", "ant");
    assert!(screen.contains("Round 1 of 1\nCategory: Insects, Workers\nClue: Small\nClue: Busy\n"));
    let screen = stdout(BY_CATEGORY, "play --category spanish --distinct ñ --strikes 1", "el ano");
    assert!(screen.ends_with("\nWon 0 of 1\n"));

    let output = run(BY_CATEGORY, "play --category Birds", "");
    assert_eq!((output.code, &*output.stdout), (2, ""));
    assert!(
        output.stderr.contains("\"Birds\" is unknown. These are the categories:\n  Pets\n  Food\n")
    );
}

#[test]
fn everything_fits_the_width_and_nothing_is_lost() {
    let clue =
        "A clue that goes on and on, and is still not at its end. ".repeat(2) + &"長".repeat(43);
    for phrase in ["Seventy ".repeat(8) + "and nine", "w".repeat(80), "猫".repeat(45)] {
        for width in [|| 40, || 80] {
            let (terminal, columns) = (Terminal { width, ..PIPE }, width());
            let screen =
                run_on(terminal, &format!("{phrase}|{clue}"), &["play"], phrase.as_bytes()).stdout;
            let (board, ending) = screen.split_once("You got it!").unwrap();
            for line in screen.lines() {
                assert!(line.width() <= columns, "{line:?} is wider than {columns}");
            }
            let squeezed = |text: &str| text.replace([' ', '\n'], "");
            assert!(squeezed(board).contains(&squeezed(&clue)));
            assert!(squeezed(ending).contains(&squeezed(&phrase)));

            // Words end at a wide gap or at a line's end, unless a dash says that they go on.
            let rows: Vec<&str> =
                board.lines().filter(|line| line.contains('_')).map(str::trim).collect();
            let puzzle = rows.join("    ").replace("-    ", "");
            let lengths: Vec<usize> =
                puzzle.split("    ").map(|word| word.matches('_').count()).collect();
            assert_eq!(
                lengths,
                phrase.split(' ').map(|word| word.chars().count()).collect::<Vec<_>>()
            );
        }
    }
}
