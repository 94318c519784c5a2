//! Everything that the friendly game prints. Colour only repeats what the words say.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::terminal::Terminal;
use super::turn::{Board, Effect};
use super::wrap::{Glyph, Spacing, wrap};
use crate::letters::{Key, characters, is_space};
use crate::round::Tile;

const PLAIN: Style = Style::new();
const STRONG: Style = Style::new().bold();
const HEADING: Style = AnsiColor::Cyan.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HARMLESS: Style = AnsiColor::Yellow.on_default();

const PROSE: Spacing = Spacing { between_glyphs: 0, between_words: 1, break_mark: "" };
/// No phrase holds a dash, so one can only mean that the word goes on.
const PUZZLE: Spacing = Spacing { between_glyphs: 1, between_words: 4, break_mark: "-" };
const PUZZLE_INDENT: usize = 2;
/// Up to this many strikes are drawn as well as counted.
const MAX_DRAWN_STRIKES: u64 = 10;

pub struct Screen<'a, W> {
    pub out: &'a mut W,
    pub terminal: Terminal,
}

/// Where a round stands in the game.
pub struct Heading<'a> {
    pub number: usize,
    pub total: usize,
    pub clue: Option<&'a str>,
}

impl<W: Write> Screen<'_, W> {
    pub fn welcome(&mut self, seed: u64) -> io::Result<()> {
        let end_key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        self.say(&format!("Three Strikes, seed {seed}"), STRONG)?;
        self.say(
            &format!("Type a letter, or the whole phrase, and Enter. {end_key} ends the game."),
            PLAIN,
        )
    }

    /// The board and the prompt. `last` is what the previous entry did.
    pub fn turn(
        &mut self,
        heading: &Heading,
        board: &Board,
        last: Option<&Effect>,
    ) -> io::Result<()> {
        self.heading(heading)?;
        writeln!(self.out)?;
        let new_letter = match last {
            Some(Effect::Found { key, .. }) => Some(key),
            _ => None,
        };
        self.puzzle(board.round.tiles(), new_letter)?;
        writeln!(self.out)?;
        let tried: Vec<&str> = board.tried().collect();
        let tried = if tried.is_empty() { "none yet".to_owned() } else { tried.join(" ") };
        self.labelled("Tried: ", &tried, PLAIN)?;
        self.strikes(board.round.strikes(), board.round.strikes_left())?;
        self.prompt()
    }

    fn prompt(&mut self) -> io::Result<()> {
        let style = self.shown(STRONG);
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
            Effect::Solved => return Ok(()),
            Effect::NotSolved => (format!("That is not the phrase. Strike {strikes}!"), BAD),
            Effect::Repeated { letter } => {
                (format!("{letter} was already tried. No strike."), HARMLESS)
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

    pub fn lost(&mut self, phrase: &str) -> io::Result<()> {
        writeln!(self.out)?;
        self.say("You're out! The answer was:", BAD)?;
        self.labelled("  ", phrase, STRONG)
    }

    /// The last line is never styled or wrapped: scripts read it.
    pub fn score(&mut self, won: usize, finished: usize, seed: u64) -> io::Result<()> {
        writeln!(self.out)?;
        self.say(&format!("The same puzzles again: --seed {seed}"), PLAIN)?;
        writeln!(self.out, "Won {won} of {finished}")
    }

    fn heading(&mut self, heading: &Heading) -> io::Result<()> {
        writeln!(self.out)?;
        self.say(&format!("Round {} of {}", heading.number, heading.total), HEADING)?;
        heading.clue.map_or(Ok(()), |clue| self.labelled("Clue: ", clue, PLAIN))
    }

    fn puzzle(&mut self, tiles: &[Tile], new_letter: Option<&Key>) -> io::Result<()> {
        let glyph = |tile| tile_glyph(tile, new_letter);
        let words = tiles.split(|tile| is_space(tile.text)).filter(|word| !word.is_empty());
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
                let wanted = self.shown(glyph.style);
                if wanted != style {
                    write!(self.out, "{style:#}{wanted}")?;
                    style = wanted;
                }
                self.out.write_all(glyph.text.as_bytes())?;
                end = column + glyph.text.width();
            }
            // No style outlasts its line, so Ctrl-C at the prompt has nothing to clean up.
            writeln!(self.out, "{style:#}")?;
        }
        Ok(())
    }

    fn shown(&self, style: Style) -> Style {
        if self.terminal.has_colour { style } else { PLAIN }
    }
}

/// A blank takes the room of its letter, so that the puzzle keeps its shape as it fills.
fn tile_glyph<'a>(tile: &Tile<'a>, new_letter: Option<&Key>) -> Glyph<'a> {
    match tile.text {
        text if tile.is_hidden => Glyph { text: "_", width: text.width().max(1), style: STRONG },
        // A phrase's own underscore must not pass for a blank.
        "_" => Glyph::new("[_]", STRONG),
        text if new_letter == Some(&tile.key) => Glyph::new(text, GOOD),
        text => Glyph::new(text, STRONG),
    }
}
