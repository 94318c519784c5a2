//! What separates the cells of a table that has no header to show it.

use crate::bank::collector::Collector;
use crate::bank::lines::{Line, Lines};
use crate::bank::problem::Table;

/// How many rows have a separator outside quotes, and how many have it with no space after it.
#[derive(Clone, Copy, Default)]
struct Votes {
    rows: usize,
    tight_rows: usize,
}

/// Commas, unless most rows use semicolons or tabs.
pub fn separator_of_most_rows(text: &str, first: Line, collector: &mut Collector) -> u8 {
    let bytes = text.as_bytes();
    if !bytes.contains(&b';') && !bytes.contains(&b'\t') {
        return b',';
    }
    let (rows, [commas, semicolons, tabs]) = count_votes(text);
    let (rival, votes) =
        if tabs.rows >= semicolons.rows { (b'\t', tabs) } else { (b';', semicolons) };
    if votes.rows * 2 <= rows || votes.rows < commas.rows && votes.tight_rows <= commas.tight_rows {
        return b',';
    }
    if rival == b'\t' || votes.rows > commas.rows || votes.tight_rows > commas.tight_rows {
        return rival;
    }
    // Both are in as many rows. Punctuation has a space after it, and a separator has none.
    if votes.tight_rows == commas.tight_rows {
        collector.syntax(first.content, Table::UnclearSeparator);
        // Whichever way the rows were split, their faults would follow from this one.
        collector.is_garbled = true;
    }
    b','
}

/// Whether each of several rows has a comma, or each a semicolon, with no space after it.
pub fn looks_like_csv(text: &str) -> bool {
    let (rows, [commas, semicolons, _]) = count_votes(text);
    rows >= 3 && commas.tight_rows.max(semicolons.tight_rows) == rows
}

fn count_votes(text: &str) -> (usize, [Votes; 3]) {
    let bytes = text.as_bytes();
    let (mut rows, mut votes) = (0, [Votes::default(); 3]);
    for line in Lines::new(text) {
        rows += 1;
        let (mut seen, mut seen_tight) = ([false; 3], [false; 3]);
        let (mut is_quoted, mut may_open) = (false, true);
        let mut at = line.content;
        while at < line.end {
            let byte = bytes[at];
            at += 1;
            let kind = match byte {
                b'"' if is_quoted || may_open => {
                    (is_quoted, may_open) = (!is_quoted, true);
                    continue;
                }
                _ if is_quoted => continue,
                b' ' => continue,
                b',' => 0,
                b';' => 1,
                b'\t' => 2,
                _ => {
                    may_open = false;
                    continue;
                }
            };
            may_open = true;
            if !seen[kind] {
                seen[kind] = true;
                votes[kind].rows += 1;
            }
            if !seen_tight[kind] && (at == line.end || bytes[at] != b' ') {
                seen_tight[kind] = true;
                votes[kind].tight_rows += 1;
            }
        }
    }
    (rows, votes)
}
