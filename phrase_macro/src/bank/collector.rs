//! Gathers what the parsers find: the bank while it is sound, and its faults once it is not.

use super::problem::{Fault, Problem};
use super::written::{Shifts, unshift};
use super::{Bank, Detail};

pub const MAX_SHOWN: usize = 20;

/// The first faults in file order, and the number of them all.
#[derive(Debug)]
pub struct Faults {
    pub shown: Vec<Fault>,
    pub total: usize,
}

pub struct Collector {
    bank: Bank,
    faults: Faults,
    detail: Detail,
    /// A fault at or after this offset is only counted.
    horizon: usize,
    /// The text could not be decoded or split, so what else looks wrong may follow from that.
    pub is_garbled: bool,
}

impl Collector {
    pub fn new(detail: Detail) -> Self {
        Self {
            bank: Bank::default(),
            faults: Faults { shown: Vec::new(), total: 0 },
            detail,
            horizon: match detail {
                Detail::EveryFault => usize::MAX,
                Detail::VerdictOnly => 0,
            },
            is_garbled: false,
        }
    }

    /// Takes a phrase that has been checked. An empty clue is no clue.
    pub fn keep(&mut self, phrase: &str, clue: &str) {
        if self.faults.total == 0 {
            self.bank.phrases.push_str(phrase);
            self.bank.phrases.push('\n');
            self.bank.clues.push_str(clue);
            self.bank.clues.push('\n');
        }
    }

    /// Counts a fault, and describes it only if it is among the first.
    pub fn fault(
        &mut self,
        offset: usize,
        text_start: Option<usize>,
        describe: impl FnOnce() -> Problem,
    ) {
        self.faults.total += 1;
        if offset >= self.horizon {
            return;
        }
        let shown = &mut self.faults.shown;
        let index = shown.partition_point(|fault| fault.offset <= Some(offset));
        shown.insert(index, Fault { offset: Some(offset), problem: describe(), text_start });
        shown.truncate(MAX_SHOWN);
        if let Some(last) = shown.get(MAX_SHOWN - 1) {
            self.horizon = last.offset.unwrap_or(0);
        }
    }

    pub fn syntax(&mut self, offset: usize, problem: impl Into<Problem>) {
        if !self.is_garbled {
            self.fault(offset, None, || problem.into());
        }
    }

    pub fn whole_file(&mut self, problem: Problem) {
        self.faults.total += 1;
        self.faults.shown.insert(0, Fault { offset: None, problem, text_start: None });
    }

    /// Whether the rest of the file can no longer change the answer.
    pub fn has_enough(&self) -> bool {
        self.faults.total > 0 && matches!(self.detail, Detail::VerdictOnly)
    }

    /// Runs a parser on a rewritten text, and moves its faults back to the file's own offsets.
    pub fn in_rewritten(&mut self, shifts: &Shifts, parse: impl FnOnce(&mut Self)) {
        if shifts.is_empty() {
            return parse(self);
        }
        let earlier = std::mem::take(&mut self.faults.shown);
        parse(self);
        let shown = &mut self.faults.shown;
        for fault in shown.iter_mut() {
            fault.offset = fault.offset.map(|offset| unshift(shifts, 0, offset));
            fault.text_start = None;
        }
        shown.extend(earlier);
        shown.sort_by_key(|fault| fault.offset);
        shown.truncate(MAX_SHOWN);
    }

    pub fn finish(mut self) -> Result<Bank, Faults> {
        if self.faults.total == 0 && self.bank.phrases.is_empty() {
            self.whole_file(Problem::Empty);
        }
        if self.faults.total == 0 { Ok(self.bank) } else { Err(self.faults) }
    }
}
