//! The `play` command: rounds in random order, with clues and a score.

mod screen;
mod terminal;
mod turn;
mod wrap;

use std::io::{self, Read, Write};

pub use terminal::Terminal;

use crate::input::{Input, Reply};
use crate::letters::Rules;
use crate::options::{DEFAULT_STRIKES, Options};
use crate::puzzles::{self, Puzzle};
use crate::round::Outcome;
use crate::vocabulary::Notation;
use screen::{Heading, Screen};
use turn::{Board, Effect};

pub fn run(
    mut puzzles: Vec<Puzzle>,
    options: &Options,
    terminal: Terminal,
    mut input: Input<impl Read, impl Write>,
    out: &mut impl Write,
) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(puzzles::draw_seed);
    let strikes = options.strikes.unwrap_or(DEFAULT_STRIKES);
    let rules = Rules::new(&options.distinct);
    let mut left_out = 0;
    if options.reverse {
        (puzzles, left_out) = puzzles::reversed(&puzzles, &options.categories);
    }
    puzzles::shuffle(&mut puzzles, seed);
    puzzles
        .truncate(options.rounds.and_then(|rounds| rounds.try_into().ok()).unwrap_or(usize::MAX));

    let mut screen = Screen { out, terminal };
    screen.welcome(seed)?;
    screen.left_out(left_out)?;
    let (mut won, mut lost) = (0, Vec::new());
    for (number, puzzle) in (1..).zip(&puzzles) {
        let heading = Heading { number, total: puzzles.len(), puzzle };
        let notation =
            (options.vocabulary == Some(true)).then(|| Notation::read(puzzle.phrase)).flatten();
        let notation = notation.unwrap_or_else(|| Notation::whole(puzzle.phrase));
        let mut board = Board::new(notation, strikes, &options.free, &rules);
        match play_round(&mut board, &heading, &mut input, &mut screen)? {
            Some(Outcome::Won) => {
                screen.won(puzzle.phrase)?;
                won += 1;
            }
            Some(Outcome::Lost) => {
                screen.lost(puzzle.phrase, &board)?;
                lost.push(puzzle);
            }
            None => break,
        }
    }
    screen.missed(&lost)?;
    screen.score(won, won + lost.len(), seed, options)
}

/// Returns `None` if the player quits before the round ends.
fn play_round(
    board: &mut Board,
    heading: &Heading,
    input: &mut Input<impl Read, impl Write>,
    screen: &mut Screen<impl Write>,
) -> io::Result<Option<Outcome>> {
    if board.round.outcome().is_some() {
        screen.nothing_to_guess(heading)?;
    }
    let mut last = None;
    while board.round.outcome().is_none() && last != Some(Effect::Quit) {
        screen.turn(heading, board, last.as_ref())?;
        let reply = input.line(screen.out)?;
        screen.leave_prompt(reply != Reply::End)?;
        last = match reply {
            Reply::Text(entry) => Some(board.enter(&entry)),
            Reply::Ignored => None,
            Reply::End => Some(Effect::Quit),
        };
        if let Some(effect) = &last {
            screen.effect(effect, board.round.strikes())?;
        }
    }
    Ok(board.round.outcome())
}

#[cfg(test)]
mod tests;
