//! The rules for a phrase and a clue, whichever form they were written in.

use super::characters::{self, Ruler};
use super::collector::Collector;
use super::excerpt::shortened;
use super::problem::{Part, Problem};
use super::scan;

pub const MAX_INPUT: usize = 80;

/// Pairs of an offset in a rewritten text and the offset that it came from, both rising.
pub type Shifts = [(usize, usize)];

/// Where the byte at `offset` of a rewritten text came from, if the text began at `start`.
pub fn unshift(shifts: &Shifts, start: usize, offset: usize) -> usize {
    if shifts.is_empty() {
        return start + offset;
    }
    match shifts.partition_point(|&(rewritten, _)| rewritten <= offset) {
        0 => start + offset,
        after => shifts[after - 1].1 + offset - shifts[after - 1].0,
    }
}

/// A phrase or a clue with its quoting undone, and the way back to its place in the file.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub text: &'a str,
    pub start: usize,
    pub shifts: &'a Shifts,
}

impl<'a> Written<'a> {
    pub fn verbatim(file: &'a str, start: usize, end: usize) -> Self {
        Self { text: &file[start..end], start, shifts: &[] }
    }

    fn is_garbled(&self, collector: &Collector) -> bool {
        collector.is_garbled && self.text.contains(char::REPLACEMENT_CHARACTER)
    }
}

/// Reports a phrase's first dash, its invisible characters, and a length over [`MAX_INPUT`].
pub fn check_phrase(phrase: &Written, collector: &mut Collector) {
    if phrase.is_garbled(collector) {
        return;
    }
    let mut ruler = Ruler::new(phrase.text);
    check_characters(phrase, Part::Phrase, &mut ruler, collector);
    if let Some(offset) = characters::offset_after(phrase.text, MAX_INPUT) {
        collector.fault(unshift(phrase.shifts, phrase.start, offset), || Problem::TooLong {
            phrase: shortened(phrase.text),
            length: ruler.length(),
        });
    }
}

pub fn check_clue(clue: &Written, collector: &mut Collector) {
    if !clue.is_garbled(collector) {
        check_characters(clue, Part::Clue, &mut Ruler::new(clue.text), collector);
    }
}

fn check_characters(written: &Written, part: Part, ruler: &mut Ruler, collector: &mut Collector) {
    let Written { text, start, shifts } = *written;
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
            collector.fault(unshift(shifts, start, at), || Problem::Dash {
                phrase: shortened(text),
                position: ruler.position(at),
                dash: character,
            });
        } else if characters::is_invisible(character) {
            if run.0 != at || run.1 != character {
                collector.fault(unshift(shifts, start, at), || Problem::Invisible {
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
