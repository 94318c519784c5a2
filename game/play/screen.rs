//! Everything that the `play` command prints. Colour never carries information that the text lacks.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::terminal::Terminal;
use super::turn::{Board, Effect};
use super::wrap::{Glyph, Spacing, wrap};
use crate::letters::{characters, is_space};
use crate::options::Options;
use crate::puzzles::{Puzzle, left_out, shown};
use crate::round::Tile;

const PLAIN: Style = Style::new();
const STRONG: Style = Style::new().bold();
const HEADING: Style = AnsiColor::Cyan.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HARMLESS: Style = AnsiColor::Yellow.on_default();

const PROSE: Spacing = Spacing { between_glyphs: 0, between_words: 1, break_mark: "" };
/// A `-` at the end of a row shows that the word continues in the next row.
const PUZZLE: Spacing = Spacing { between_glyphs: 1, between_words: 4, break_mark: "-" };
const PUZZLE_INDENT: usize = 2;
/// Up to this many strikes are drawn as well as counted.
const MAX_DRAWN_STRIKES: u64 = 10;

pub struct Screen<'a, W> {
    pub out: &'a mut W,
    pub terminal: Terminal,
}

/// What is printed above a round: its number, and the puzzle's categories and clues.
pub struct Heading<'a> {
    pub number: usize,
    pub total: usize,
    pub puzzle: &'a Puzzle<'a>,
}

impl<W: Write> Screen<'_, W> {
    pub fn welcome(&mut self, seed: u64) -> io::Result<()> {
        self.say(&format!("Three Strikes, seed {seed}"), STRONG)?;
        self.say("Type a letter, or the whole phrase, and Enter.", PLAIN)?;
        self.say(
            "/hint shows a letter for a strike, /skip gives up a round, /quit ends the game.",
            PLAIN,
        )
    }

    pub fn left_out(&mut self, count: usize) -> io::Result<()> {
        left_out(count).map_or(Ok(()), |text| self.say(&text, HARMLESS))
    }

    /// Prints the board and the prompt. `last` is the effect of the player's previous input.
    pub fn turn(
        &mut self,
        heading: &Heading,
        board: &Board,
        last: Option<&Effect>,
    ) -> io::Result<()> {
        self.heading(heading)?;
        writeln!(self.out)?;
        let new_letter = match last {
            Some(Effect::Found { key, .. } | Effect::Hinted { key, .. }) => Some(key),
            _ => None,
        };
        self.puzzle(board.round.tiles(), new_letter)?;
        writeln!(self.out)?;
        self.tried(board, "none yet")?;
        self.strikes(board.round.strikes(), board.round.strikes_left())?;
        self.prompt()
    }

    fn prompt(&mut self) -> io::Result<()> {
        let style = self.style(STRONG);
        write!(self.out, "{style}Letter or phrase:{style:#} ")
    }

    /// Moves off the prompt's line, unless the player's own Enter has done so.
    pub fn leave_prompt(&mut self, was_entered: bool) -> io::Result<()> {
        if was_entered && self.terminal.has_echo { Ok(()) } else { writeln!(self.out) }
    }

    pub fn effect(&mut self, effect: &Effect, strikes: u64) -> io::Result<()> {
        let (text, style) = match effect {
            Effect::Found { letter, count: 1, .. } => {
                (format!("Yes! {letter} is there once."), GOOD)
            }
            Effect::Found { letter, count, .. } => {
                (format!("Yes! {letter} is there {count} times."), GOOD)
            }
            Effect::Missed { letter } => (format!("No {letter}. Strike {strikes}!"), BAD),
            Effect::Elsewhere { letter } => (
                format!("{letter} is in another answer. A different word is hidden. No strike."),
                HARMLESS,
            ),
            Effect::Hinted { letter, .. } => {
                (format!("Hint: {letter}. Strike {strikes}!"), HARMLESS)
            }
            Effect::NoHint => {
                ("A hint costs a strike, and this is your last. No hint.".to_owned(), HARMLESS)
            }
            Effect::Solved | Effect::Skipped | Effect::Quit => return Ok(()),
            Effect::NoCommand => {
                ("The commands are /hint, /skip and /quit. No strike.".to_owned(), HARMLESS)
            }
            Effect::NotSolved => (format!("That is not the phrase. Strike {strikes}!"), BAD),
            Effect::Repeated { letter, forms } => {
                let reason = match &forms[..] {
                    [] => format!("{letter} was already tried."),
                    [form] => format!("{form} counts as {letter}, which you have tried."),
                    forms => format!("{} both count as {letter}.", forms.join(" and ")),
                };
                (reason + " No strike.", HARMLESS)
            }
            Effect::SelfCheck => {
                ("That is close, but it is not what the board has. No strike.".to_owned(), HARMLESS)
            }
            Effect::Empty => ("Nothing was typed. No strike.".to_owned(), HARMLESS),
            Effect::NoLetter => ("That is not a letter. No strike.".to_owned(), HARMLESS),
            Effect::Typo { typed: 1, .. } => {
                ("Type the letter on its own. No strike.".to_owned(), HARMLESS)
            }
            Effect::Typo { typed, needed } => (
                format!("That has {typed} letters and the phrase has {needed}. No strike."),
                HARMLESS,
            ),
        };
        self.say(&text, style)
    }

    pub fn nothing_to_guess(&mut self, heading: &Heading) -> io::Result<()> {
        self.heading(heading)?;
        self.say("No letter is hidden, so this one is a gift.", PLAIN)
    }

    pub fn won(&mut self, phrase: &str) -> io::Result<()> {
        writeln!(self.out)?;
        self.say("You got it!", GOOD)?;
        self.labelled("  ", phrase, STRONG)
    }

    pub fn lost(&mut self, phrase: &str, board: &Board) -> io::Result<()> {
        writeln!(self.out)?;
        let reason = if board.round.strikes_left() == 0 { "You're out!" } else { "Skipped." };
        self.say(&format!("{reason} The answer was:"), BAD)?;
        self.labelled("  ", phrase, STRONG)?;
        self.tried(board, "none")
    }

    pub fn missed(&mut self, lost: &[&Puzzle]) -> io::Result<()> {
        if !lost.is_empty() {
            writeln!(self.out)?;
            self.say("To look at again:", HEADING)?;
        }
        for puzzle in lost {
            self.labelled("  ", puzzle.phrase, STRONG)?;
            puzzle.clues.iter().try_for_each(|clue| self.labelled("    ", &shown(clue), PLAIN))?;
        }
        Ok(())
    }

    /// The last line is never styled or wrapped: scripts read it.
    pub fn score(
        &mut self,
        won: usize,
        finished: usize,
        seed: u64,
        options: &Options,
    ) -> io::Result<()> {
        writeln!(self.out)?;
        let also = if options.categories.is_empty() { "" } else { " and the same --category" };
        let reverse = if options.reverse { " --reverse" } else { "" };
        self.say(&format!("The same puzzles again: --seed {seed}{reverse}{also}"), PLAIN)?;
        writeln!(self.out, "Won {won} of {finished}")
    }

    fn heading(&mut self, Heading { number, total, puzzle }: &Heading) -> io::Result<()> {
        writeln!(self.out)?;
        self.say(&format!("Round {number} of {total}"), HEADING)?;
        if !puzzle.categories.is_empty() {
            self.labelled("Category: ", &shown(&puzzle.categories.join(", ")), PLAIN)?;
        }
        puzzle.clues.iter().try_for_each(|clue| self.labelled("Clue: ", &shown(clue), PLAIN))
    }

    fn tried(&mut self, board: &Board, if_none: &str) -> io::Result<()> {
        let tried = board.tried().collect::<Vec<_>>().join(" ");
        self.labelled("Tried: ", if tried.is_empty() { if_none } else { &tried }, PLAIN)
    }

    fn puzzle(&mut self, tiles: &[Tile], new_letter: Option<&String>) -> io::Result<()> {
        let glyph = |tile| tile_glyph(tile, new_letter);
        let words = tiles.split(|tile| is_space(&tile.text)).filter(|word| !word.is_empty());
        let words: Vec<Vec<Glyph>> = words.map(|word| word.iter().map(glyph).collect()).collect();
        self.lines(&" ".repeat(PUZZLE_INDENT), &words, &PUZZLE)
    }

    fn strikes(&mut self, made: u64, left: u64) -> io::Result<()> {
        let mut text = left.to_string();
        if made + left <= MAX_DRAWN_STRIKES {
            text.push_str(" [");
            text.extend((0..made + left).map(|strike| if strike < made { 'X' } else { '.' }));
            text.push(']');
        }
        self.labelled("Strikes left: ", &text, if left == 1 { BAD } else { PLAIN })
    }

    fn say(&mut self, text: &str, style: Style) -> io::Result<()> {
        self.labelled("", text, style)
    }

    fn labelled(&mut self, label: &str, text: &str, style: Style) -> io::Result<()> {
        let glyphs = |word| characters(word).map(|text| Glyph::new(text, style)).collect();
        let words: Vec<Vec<Glyph>> =
            text.split(' ').filter(|word| !word.is_empty()).map(glyphs).collect();
        self.lines(label, &words, &PROSE)
    }

    /// Prints the words after `label`, with later lines indented to match.
    fn lines(&mut self, label: &str, words: &[Vec<Glyph>], spacing: &Spacing) -> io::Result<()> {
        let width = (self.terminal.width)().saturating_sub(label.len());
        for (index, line) in wrap(words, spacing, width).iter().enumerate() {
            write!(self.out, "{:1$}", if index == 0 { label } else { "" }, label.len())?;
            let (mut end, mut style) = (0, PLAIN);
            for (column, glyph) in line {
                write!(self.out, "{:1$}", "", column.saturating_sub(end))?;
                let wanted = self.style(glyph.style);
                if wanted != style {
                    write!(self.out, "{style:#}{wanted}")?;
                    style = wanted;
                }
                self.out.write_all(glyph.text.as_bytes())?;
                end = column + glyph.text.width();
            }
            // Reset the style on every line, so that Ctrl-C cannot leave the terminal coloured.
            writeln!(self.out, "{style:#}")?;
        }
        Ok(())
    }

    fn style(&self, style: Style) -> Style {
        if self.terminal.has_colour { style } else { PLAIN }
    }
}

/// A blank is as wide as its base letter, so that the puzzle keeps its shape as it fills. Combining
/// marks add no width, because uneven gaps would look like gaps between words.
fn tile_glyph<'a>(tile: &'a Tile, new_letter: Option<&String>) -> Glyph<'a> {
    match tile.text.as_str() {
        text if tile.is_hidden => Glyph { text: "_", width: first_width(text), style: STRONG },
        // A phrase's own underscore must not pass for a blank.
        "_" => Glyph::new("[_]", STRONG),
        text if new_letter.is_some_and(|key| tile.keys.contains(key)) => Glyph::new(text, GOOD),
        text => Glyph::new(text, STRONG),
    }
}

fn first_width(character: &str) -> usize {
    character.chars().next().and_then(UnicodeWidthChar::width).unwrap_or(1).max(1)
}
