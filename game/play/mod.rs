//! The friendly game: rounds in random order, with clues and a score.

mod order;
mod screen;
mod terminal;
mod turn;
mod wrap;

use std::io::{self, Read, Write};

pub use terminal::Terminal;

use crate::input::{Input, Reply};
use crate::round::Outcome;
use screen::{Heading, Screen};
use turn::Board;

pub const DEFAULT_STRIKES: u64 = 6;

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub rounds: Option<u64>,
    pub strikes: Option<u64>,
    pub seed: Option<u64>,
    /// One letter each.
    pub free: Vec<String>,
}

pub fn run(
    bank: &[&str],
    clues: &[Option<&str>],
    options: &Options,
    terminal: Terminal,
    mut input: Input<impl Read, impl Write>,
    out: &mut impl Write,
) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(order::draw_seed);
    let strikes = options.strikes.unwrap_or(DEFAULT_STRIKES);
    let mut puzzles = order::shuffled(bank, clues, seed);
    puzzles
        .truncate(options.rounds.and_then(|rounds| rounds.try_into().ok()).unwrap_or(usize::MAX));

    let mut screen = Screen { out, terminal };
    screen.welcome(seed)?;
    let (mut won, mut finished) = (0, 0);
    for puzzle in &puzzles {
        let heading = Heading { number: finished + 1, total: puzzles.len(), clue: puzzle.clue };
        let board = Board::new(puzzle.phrase, strikes, &options.free);
        match play_round(board, &heading, &mut input, &mut screen)? {
            Some(Outcome::Won) => {
                screen.won(puzzle.phrase)?;
                won += 1;
            }
            Some(Outcome::Lost) => screen.lost(puzzle.phrase)?,
            None => break,
        }
        finished += 1;
    }
    screen.score(won, finished, seed)
}

/// Has no outcome if the input ends first.
fn play_round(
    mut board: Board,
    heading: &Heading,
    input: &mut Input<impl Read, impl Write>,
    screen: &mut Screen<impl Write>,
) -> io::Result<Option<Outcome>> {
    if board.round.outcome().is_some() {
        screen.nothing_to_guess(heading)?;
    }
    let mut last = None;
    while board.round.outcome().is_none() {
        screen.turn(heading, &board, last.as_ref())?;
        let line = input.line(screen.out)?;
        screen.leave_prompt(line != Reply::End)?;
        last = match line {
            Reply::Text(entry) => {
                let effect = board.enter(&entry);
                screen.effect(&effect, board.round.strikes())?;
                Some(effect)
            }
            Reply::Ignored => None,
            Reply::End => break,
        };
    }
    Ok(board.round.outcome())
}

#[cfg(test)]
mod tests;
