//! What stands between a declaration's braces.

use super::cursor::Cursor;
use super::escapes::Unescaped;
use super::quotes;
use crate::bank::check::check_phrase;
use crate::bank::collector::Collector;
use crate::bank::problem::C;
use crate::bank::scan;

#[derive(Clone, Copy)]
enum After {
    /// The opening brace, or a comma.
    Separator,
    Entry,
    /// Something that has been reported. It may have swallowed a comma, so none is missed.
    Fault,
}

struct Entries<'a> {
    collector: &'a mut Collector,
    after: After,
    /// A `""` or `NULL` has been seen, at which the course's programs stop reading.
    is_closed: bool,
}

/// Reads up to and including the `}`. Says whether it got there.
pub fn parse(cursor: &mut Cursor, collector: &mut Collector) -> bool {
    let mut entries = Entries { collector, after: After::Separator, is_closed: false };
    let mut space = Unescaped::default();
    while !entries.collector.has_enough() {
        if cursor.is_at_end() {
            if cursor.open_comment.is_none() {
                entries.collector.syntax(cursor.last_end, C::MissingBrace);
            }
            break;
        }
        let at = cursor.at;
        match cursor.bytes[at] {
            b'}' => return cursor.take(b'}'),
            b'{' => {
                entries.collector.syntax(at, C::InnerBrace);
                break;
            }
            b',' => {
                if let After::Separator = entries.after {
                    entries.collector.syntax(at, C::ExtraComma);
                }
                entries.after = After::Separator;
                cursor.move_to(at + 1);
            }
            b'#' => {
                entries.collector.syntax(at, C::Directive);
                entries.after = After::Fault;
                cursor.skip_line();
            }
            _ if quotes::quote_length(cursor.bytes, at) > 0 => entries.literal(cursor, &mut space),
            _ => entries.unquoted(cursor),
        }
    }
    false
}

impl Entries<'_> {
    fn start_entry(&mut self, at: usize) {
        if let After::Entry = self.after {
            self.collector.syntax(at, C::MissingComma);
        }
        self.after = After::Entry;
    }

    fn literal(&mut self, cursor: &mut Cursor, space: &mut Unescaped) {
        let open = cursor.at;
        let is_joined = matches!(self.after, After::Entry);
        self.start_entry(open);
        let literal = quotes::read(cursor.bytes, open);
        cursor.move_to(literal.end);
        if let Some((offset, problem)) = literal.fault {
            self.collector.syntax(offset, problem);
            self.after = After::Fault;
            if let C::OpenQuote = problem {
                return;
            }
        }
        let Some(phrase) = space.read(cursor.text, literal.body, self.collector) else { return };
        if let [] | [0] = phrase.text.as_bytes() {
            self.is_closed |= !is_joined;
            return;
        }
        if self.is_closed && !is_joined {
            self.is_closed = false;
            self.collector.syntax(open, C::AfterCloser);
        }
        check_phrase(&phrase, self.collector);
        self.collector.keep(phrase.text, "");
    }

    fn unquoted(&mut self, cursor: &mut Cursor) {
        let (bytes, at) = (cursor.bytes, cursor.at);
        if matches!(bytes[at], b'N' | b'n' | b'0')
            && matches!(cursor.word(), b"NULL" | b"nullptr" | b"0")
        {
            self.start_entry(at);
            self.is_closed = true;
            cursor.take_name();
            return;
        }
        let follows_entry = matches!(self.after, After::Entry);
        self.after = After::Fault;
        if bytes[at] == b';' {
            cursor.move_to(at + 1);
            // At the very end it is the brace that is missing, which is reported next.
            if cursor.is_at_end() {
                cursor.last_end = at;
            } else {
                self.collector.syntax(at, C::NotComma);
            }
            return;
        }
        let is_on_same_line = scan::find(bytes.split_at(at).0, cursor.last_end, b'\n') == at;
        self.collector
            .syntax(at, if follows_entry && is_on_same_line { C::NotComma } else { C::NotQuoted });
        cursor.move_to(end_of_unquoted(bytes, at));
    }
}

/// Text without quotes runs to the next literal or the end of its line. A quote that ends an
/// entry belongs to it: only the opening one was forgotten.
fn end_of_unquoted(bytes: &[u8], start: usize) -> usize {
    let (mut at, length) = (start, bytes.len());
    let mut follows_comma = false;
    while at < length && !matches!(bytes[at], b'\n' | b'}') {
        match bytes[at] {
            b'"' if !follows_comma && quotes::ends_entry(bytes, at) => return at + 1,
            b'"' => break,
            b' ' | b'\t' => {}
            byte => follows_comma = byte == b',',
        }
        at += 1;
    }
    at
}
