//! Runs the whole program in-process, with banks defined by the tests. `tests/e2e` has the tests
//! that need a real binary.

mod classic;
mod page;
mod play;
mod releases;

use std::ffi::OsString;

use super::Game;
use crate::play::Terminal;
use crate::puzzles::Bank;

const PIPE: Terminal = Terminal { has_colour: false, has_echo: false, width: || 80 };

/// A test chooses its phrases with `--category`.
const BY_CATEGORY: &str = "\
Top dog|</script><!--|Pets
Hot potato|A secret clue|Food
Hot dog||Pets
Ant|Small|Insects
el año|Year|Spanish
Ant|Busy|Workers
Hot dog||Snacks
1999||Gifts
Ten||Gifts
(to) run / jog|rennen|Words
fast||Words";

#[derive(Debug, PartialEq)]
struct Output {
    code: u8,
    stdout: String,
    stderr: String,
}

/// Each line of `bank` is a phrase, and perhaps a clue and a category, with `|` between them.
fn run_on(terminal: Terminal, bank: &str, arguments: &[&str], input: &[u8]) -> Output {
    let column = |index| -> Vec<Option<&str>> {
        bank.lines().map(|row| row.split('|').nth(index).filter(|cell| !cell.is_empty())).collect()
    };
    let phrases: Vec<&str> = column(0).into_iter().flatten().collect();
    let bank = Bank { phrases: &phrases, clues: &column(1), categories: &column(2) };
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let arguments = arguments.iter().map(OsString::from);
    let code = Game { bank, strikes: 3, terminal }.run(arguments, input, &mut stdout, &mut stderr);
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { code, stdout, stderr }
}

fn run(bank: &str, arguments: &str, input: impl AsRef<[u8]>) -> Output {
    run_on(PIPE, bank, &arguments.split_whitespace().collect::<Vec<_>>(), input.as_ref())
}

/// Gives what a game prints, and checks that it exits with 0 and says nothing on stderr.
#[track_caller]
fn stdout(bank: &str, arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(bank, arguments, input);
    assert_eq!((output.code, &*output.stderr), (0, ""));
    output.stdout
}
