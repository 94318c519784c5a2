//! The rules for a phrase and a clue, whichever form they were written in.

use super::characters::{self, Ruler};
use super::collector::Collector;
use super::excerpt::shortened;
use super::problem::{Part, Problem};
use super::scan;
use super::written::{Written, unshift};

pub const MAX_INPUT: usize = 80;

/// Reports a phrase's first dash, its invisible characters, and a length over [`MAX_INPUT`].
pub fn check_phrase(phrase: &Written, collector: &mut Collector) {
    if !is_worth_checking(phrase, collector) {
        return;
    }
    let mut ruler = Ruler::new(phrase.text);
    check_characters(phrase, Part::Phrase, &mut ruler, collector);
    if let Some(offset) = characters::offset_after(phrase.text, MAX_INPUT) {
        report(phrase, offset, collector, || Problem::TooLong {
            phrase: shortened(phrase.text),
            length: ruler.length(),
        });
    }
}

pub fn check_clue(clue: &Written, collector: &mut Collector) {
    if is_worth_checking(clue, collector) {
        check_characters(clue, Part::Clue, &mut Ruler::new(clue.text), collector);
    }
}

fn check_characters(written: &Written, part: Part, ruler: &mut Ruler, collector: &mut Collector) {
    let text = written.text;
    let bytes = text.as_bytes();
    let mut looks_for_dash = matches!(part, Part::Phrase);
    // A run of one invisible character, such as padding, is one fault.
    let mut run = (usize::MAX, ' ');
    let (mut next, end) = (0, bytes.len());
    while next < end {
        let at = next;
        next += 1;
        let character = match bytes[at] {
            b'-' if looks_for_dash => '-',
            byte @ (0..=0x1F | 0x7F) => byte as char,
            // The only bytes that start a dash or an invisible character outside ASCII.
            0xC2 | 0xD6 | 0xE1..=0xE3 | 0xEF | 0xF0 => {
                let character = scan::char_at(text, at);
                next = at + character.len_utf8();
                character
            }
            _ => continue,
        };
        if looks_for_dash && characters::is_dash(character) {
            looks_for_dash = false;
            report(written, at, collector, || Problem::Dash {
                phrase: shortened(text),
                position: ruler.position(at),
                dash: character,
            });
        } else if characters::is_invisible(character) {
            if run.0 != at || run.1 != character {
                report(written, at, collector, || Problem::Invisible {
                    part,
                    text: shortened(text),
                    position: ruler.position(at),
                    character,
                });
            }
            run = (next, character);
        }
    }
}

fn report(
    written: &Written,
    at: usize,
    collector: &mut Collector,
    describe: impl FnOnce() -> Problem,
) {
    let text_start = if written.shifts.is_empty() { Some(written.start) } else { None };
    collector.fault(unshift(written.shifts, written.start, at), text_start, describe);
}

fn is_worth_checking(written: &Written, collector: &Collector) -> bool {
    if collector.has_enough() {
        return false;
    }
    !(collector.is_garbled && written.text.contains(char::REPLACEMENT_CHARACTER))
}
