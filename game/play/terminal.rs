//! Detects the terminal's colour support, echo and width for the `play` command.

use std::env;
use std::io::{self, IsTerminal};

use terminal_size::terminal_size_of;

const DEFAULT_WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub struct Terminal {
    pub has_colour: bool,
    /// Whether the player's Enter shows in the output and so ends the prompt's line.
    pub has_echo: bool,
    /// A function, because the window can be resized during a game.
    pub width: fn() -> usize,
}

impl Terminal {
    pub fn detect() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self {
            has_colour: is_terminal
                && !anstyle_query::no_color()
                && env::var_os("TERM").is_none_or(|name| name != "dumb")
                // Windows consoles need ANSI colours to be enabled. Elsewhere this returns `None`.
                && anstyle_query::windows::enable_ansi_colors().unwrap_or(true),
            has_echo: is_terminal && io::stdin().is_terminal(),
            width: || {
                terminal_size_of(io::stdout()).map_or(DEFAULT_WIDTH, |(width, _)| width.0.into())
            },
        }
    }
}
