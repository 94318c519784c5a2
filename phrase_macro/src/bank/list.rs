//! The list form: one phrase on each line.

use super::check::check_phrase;
use super::collector::Collector;
use super::lines::Lines;
use super::scan;
use super::written::Written;

pub fn parse(text: &str, collector: &mut Collector) {
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_checked(collector) {
        let end = scan::trimmed_end(text, line.content, line.end);
        let phrase = Written::verbatim(text, line.content, end);
        check_phrase(&phrase, collector);
        collector.keep(phrase.text, "");
    }
}
