//! Turns faults into messages: what is wrong, where, and what to do.

use super::characters::Ruler;
use super::check::MAX_INPUT;
use super::collector::Faults;
use super::problem::{Fault, Problem};
use super::{excerpt, scan, wording};

/// Why a file is no bank.
#[derive(Debug)]
pub struct Refusal {
    name: String,
    pub(super) text: String,
    pub(super) faults: Faults,
}

impl Refusal {
    pub(super) fn new(name: &str, text: String, faults: Faults) -> Self {
        Self { name: name.to_owned(), text, faults }
    }

    /// One message for each fault that is shown, in file order, and one for all the others.
    pub fn messages(&self) -> Vec<String> {
        let name = &self.name;
        let mut line = Line::at(&self.text, 0, 1);
        let mut messages = Vec::new();
        for fault in &self.faults.shown {
            let Some(offset) = fault.offset else {
                let (cause, cure) = wording::describe(&fault.problem, name, 1);
                messages.push(format!("{cause}\n{cure}"));
                continue;
            };
            line.advance(&self.text, offset);
            let offset = offset - line.start;
            let (number, column) = (line.number, line.column(fault, offset));
            let (cause, cure) = wording::describe(&fault.problem, name, number);
            let source = excerpt::with_caret(line.text, offset);
            messages.push(format!("{cause}\n{name}:{number}:{column}\n{source}\n{cure}"));
        }
        match self.faults.total - self.faults.shown.len() {
            0 => {}
            more => messages.push(wording::more_faults(more, name)),
        }
        messages
    }
}

/// The line of the latest fault. It is kept, because one huge line may hold all twenty.
struct Line<'a> {
    text: &'a str,
    start: usize,
    number: usize,
    ruler: Ruler<'a>,
}

impl<'a> Line<'a> {
    fn at(file: &'a str, start: usize, number: usize) -> Self {
        let text = &file[start..scan::find(file.as_bytes(), start, b'\n')];
        Self { text, start, number, ruler: Ruler::new(text) }
    }

    fn column(&mut self, fault: &Fault, offset: usize) -> usize {
        let text_start = fault.text_start.and_then(|start| start.checked_sub(self.start));
        match (text_start, &fault.problem) {
            (Some(start), Problem::Dash { position, .. } | Problem::Invisible { position, .. }) => {
                self.ruler.position(start) + position - 1
            }
            (Some(start), Problem::TooLong { .. }) => self.ruler.position(start) + MAX_INPUT,
            _ => self.ruler.position(offset),
        }
    }

    fn advance(&mut self, file: &'a str, offset: usize) {
        if offset > self.start + self.text.len() {
            let passed = &file[self.start..offset];
            let start = self.start + passed.rfind('\n').map_or(0, |line_end| line_end + 1);
            *self = Self::at(file, start, self.number + scan::count_lines(passed.as_bytes()));
        }
    }
}
