//! Reads a bank from its bytes. Nothing here knows of tokens or of the file system.
//!
//! Cargo builds macros unoptimised, where an iterator adapter costs ten times a plain loop. Code
//! that runs for every byte or line of a 16 MiB file therefore indexes bytes: see [`scan`].

mod c;
mod characters;
mod check;
mod collector;
mod decode;
mod excerpt;
mod lines;
mod list;
mod problem;
mod report;
mod scan;
mod table;
mod wording;
mod written;

pub use excerpt::visible;
pub use report::Refusal;

use collector::Collector;

/// Checked phrases and their clues. Each ends in a line feed, which none can hold: two
/// allocations in all keep millions of tiny phrases small.
#[derive(Debug, Default)]
pub struct Bank {
    phrases: String,
    clues: String,
}

impl Bank {
    pub fn phrases(&self) -> impl Iterator<Item = &str> {
        self.phrases.split_terminator('\n')
    }

    pub fn clues(&self) -> impl Iterator<Item = Option<&str>> {
        self.clues.split_terminator('\n').map(|clue| (!clue.is_empty()).then_some(clue))
    }
}

/// How much the caller wants to know about a faulty bank.
#[derive(Clone, Copy)]
pub enum Detail {
    EveryFault,
    /// Stop at the first fault, and do not describe it.
    VerdictOnly,
}

/// `name` is the file's path for messages. Its ending can make the file a table.
pub fn read(bytes: &[u8], name: &str, detail: Detail) -> Result<Bank, Refusal> {
    let mut collector = Collector::new(detail);
    let decoded = decode::decode(bytes, &mut collector);
    if decoded.is_text {
        parse(&decoded.text, name, &mut collector);
    }
    collector.finish().map_err(|faults| Refusal::new(name, decoded.text, faults))
}

fn parse(text: &str, name: &str, collector: &mut Collector) {
    if c::parse(text, collector) {
        return;
    }
    match table::Layout::detect(text, name, collector) {
        Some(layout) => table::parse(text, &layout, collector),
        None => list::parse(text, collector),
    }
}

#[cfg(test)]
mod tests;
