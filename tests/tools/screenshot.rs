//! Plays a round on a pseudo-terminal and prints what appeared as an SVG picture:
//!
//! ```sh
//! cargo run --example screenshot > docs/play.svg
//! ```

#[cfg(unix)]
#[path = "../e2e/support/builder.rs"]
mod builder;
#[cfg(unix)]
#[path = "../e2e/support/pty.rs"]
mod pty;

#[cfg(unix)]
fn main() {
    let mut command = std::process::Command::new(builder::game(
        "bank.txt",
        "phrase\tclue\nWhen pigs fly\tThe date on which I will tidy my room",
    ));
    command.args(["play", "--seed", "7", "--free", "RSTLNE"]).env("TERM", "xterm");
    let mut session = pty::Session::start(command.env_remove("NO_COLOR"), svg::COLUMNS);
    let mut screen = String::new();
    for entry in ["a\n", "p\n", "when pigs fly\n"] {
        screen += &session.read_until("Letter or phrase:");
        screen += &session.read_until(" ");
        session.send(entry);
    }
    screen += &session.read_until("Won 1 of 1");
    print!("{}", svg::picture(&screen));
}

#[cfg(not(unix))]
fn main() -> Result<(), &'static str> {
    Err("the picture needs a Unix pseudo-terminal")
}

#[cfg(unix)]
mod svg {
    use std::fmt::Write;

    pub const COLUMNS: u16 = 72;
    const COLUMN_WIDTH: usize = 9;
    const ROW_HEIGHT: usize = 18;
    const MARGIN: usize = 16;
    const PLAIN: (&str, &str) = ("#d4d4d4", "normal");

    pub fn picture(screen: &str) -> String {
        let width = usize::from(COLUMNS) * COLUMN_WIDTH + 2 * MARGIN;
        let height = screen.lines().count() * ROW_HEIGHT + 2 * MARGIN;
        let rows: String =
            screen.lines().enumerate().map(|(index, line)| row(index, line)).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', monospace\" font-size=\"14\">\n\
             <title>A round of three-strikes play</title>\n\
             <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#1e1e1e\"/>\n{rows}</svg>\n"
        )
    }

    /// Every escape code in the game's output is a style, and no style outlasts its line.
    fn row(index: usize, line: &str) -> String {
        let mut spans = String::new();
        let mut style = PLAIN;
        for part in format!("0m{line}").split("\x1b[") {
            let (code, text) = part.split_once('m').expect("a style ends in m");
            match code {
                "0" => style = PLAIN,
                "1" => style.1 = "bold",
                "31" => style.0 = "#f47067",
                "32" => style.0 = "#6bc46d",
                "33" => style.0 = "#daaa3f",
                "36" => style.0 = "#56d4dd",
                other => panic!("no colour for the code {other}"),
            }
            if !text.is_empty() {
                let (colour, weight) = style;
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                let _ = write!(
                    spans,
                    "<tspan fill=\"{colour}\" font-weight=\"{weight}\">{text}</tspan>"
                );
            }
        }
        let y = MARGIN + (index + 1) * ROW_HEIGHT - 4;
        if spans.is_empty() {
            return spans;
        }
        format!("<text x=\"{MARGIN}\" y=\"{y}\" xml:space=\"preserve\">{spans}</text>\n")
    }
}
