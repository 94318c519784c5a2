//! What the friendly game may assume of the place that its output goes to.

use std::env;
use std::io::{self, IsTerminal};

use terminal_size::terminal_size_of;

const DEFAULT_WIDTH: usize = 80;

#[derive(Clone, Copy)]
pub struct Terminal {
    pub has_colour: bool,
    /// Whether the player's Enter shows in the output and so ends the prompt's line.
    pub has_echo: bool,
    /// Asked at every turn, since a window can be resized.
    pub width: fn() -> usize,
}

impl Terminal {
    pub fn detect() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self {
            has_colour: is_terminal
                && !anstyle_query::no_color()
                && env::var_os("TERM").is_none_or(|name| name != "dumb")
                // `None` everywhere but on Windows, whose consoles have to be asked.
                && anstyle_query::windows::enable_ansi_colors().unwrap_or(true),
            has_echo: is_terminal && io::stdin().is_terminal(),
            width: || {
                terminal_size_of(io::stdout()).map_or(DEFAULT_WIDTH, |(width, _)| width.0.into())
            },
        }
    }
}
