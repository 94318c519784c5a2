//! Parses the list between a C declaration's braces.

use super::cursor::Cursor;
use super::{escapes, quotes};
use crate::bank::model::characters::QUOTES;
use crate::bank::model::{MAX_FAULTS, MAX_PHRASES, SyntaxFault};
use crate::bank::split::Strings;

#[derive(Clone, Copy, PartialEq)]
enum After {
    /// The last token was the opening brace, or a comma.
    Separator,
    Entry,
    /// The last token was a fault. It may have included a comma, so no missing comma is reported
    /// next.
    Fault,
}

struct Entries<'c, 's, 'a> {
    cursor: &'c mut Cursor<'s, 'a>,
    found: Strings<'a>,
    after: After,
    /// A `""` or `NULL` has been seen. A C program would take that as the end of the list.
    is_closed: bool,
}

/// Reads up to the `}`, or until a fault or a limit ends the parsing.
pub fn read<'a>(cursor: &mut Cursor<'_, 'a>) -> Strings<'a> {
    let mut entries =
        Entries { cursor, found: Strings::default(), after: After::Separator, is_closed: false };
    while entries.found.texts.len() <= MAX_PHRASES
        && entries.found.faults.len() <= MAX_FAULTS
        && entries.step()
    {}
    entries.found
}

impl Entries<'_, '_, '_> {
    /// Reads one entry or punctuation mark, and says whether to go on.
    fn step(&mut self) -> bool {
        let at = self.cursor.at;
        match self.cursor.rest().chars().next() {
            None if self.cursor.open_comment.is_none() => {
                self.fault(self.cursor.last_end, SyntaxFault::MissingBrace);
                return false;
            }
            None | Some('}') => return false,
            Some('{') => {
                self.fault(at, SyntaxFault::InnerBrace);
                return false;
            }
            Some(',') => {
                if self.after == After::Separator {
                    self.fault(at, SyntaxFault::ExtraComma);
                }
                self.after = After::Separator;
                self.cursor.take(',');
            }
            Some('#') => {
                self.fault(at, SyntaxFault::Directive);
                self.cursor.skip_line();
            }
            Some(';') => self.semicolon(),
            Some(quote) if QUOTES.contains(&quote) => self.literal(),
            Some('u') if self.cursor.rest().starts_with("u8\"") => {
                self.cursor.take_name();
                self.literal();
            }
            Some(_) => self.unquoted(),
        }
        true
    }

    fn fault(&mut self, offset: usize, kind: SyntaxFault) {
        self.found.faults.push(self.cursor.fault(offset, kind));
        self.after = After::Fault;
    }

    fn start_entry(&mut self, at: usize) {
        if self.after == After::Entry {
            self.fault(at, SyntaxFault::MissingComma);
        }
        self.after = After::Entry;
    }

    fn literal(&mut self) {
        let (open, is_joined) = (self.cursor.at, self.after == After::Entry);
        self.start_entry(open);
        let literal = quotes::read(self.cursor.text, open);
        self.cursor.move_to(literal.end);
        if let Some((offset, kind)) = literal.fault {
            self.fault(offset, kind);
            if kind == SyntaxFault::OpenQuote {
                return;
            }
        }
        let (phrase, faults) = escapes::undo(&self.cursor.source.slice(literal.body));
        self.found.faults.extend(faults);
        if matches!(phrase.text(), "" | "\0") {
            self.is_closed |= !is_joined;
            return;
        }
        if self.is_closed && !is_joined {
            self.is_closed = false;
            self.found.faults.push(self.cursor.fault(open, SyntaxFault::AfterCloser));
        }
        self.found.texts.push(phrase);
    }

    fn semicolon(&mut self) {
        let at = self.cursor.at;
        self.cursor.take(';');
        // A `;` at the end of the file means a missing brace, which the next step reports.
        if self.cursor.rest().is_empty() {
            self.cursor.last_end = at;
        } else {
            self.fault(at, SyntaxFault::NotComma);
        }
    }

    /// Takes `NULL`, `0` or the like, with a cast such as `(char *)` or without.
    fn take_null(&mut self) -> bool {
        let mut ahead = self.cursor.clone();
        if ahead.take('(') {
            while ["const", "unsigned", "char", "void"].iter().any(|word| ahead.take_word(word)) {}
            if !(ahead.take('*') && ahead.take(')')) {
                return false;
            }
        }
        let is_null = ["NULL", "nullptr", "0"].iter().any(|null| ahead.take_word(null));
        if is_null {
            *self.cursor = ahead;
        }
        is_null
    }

    fn unquoted(&mut self) {
        let Cursor { text, at, last_end, .. } = *self.cursor;
        if self.take_null() {
            self.start_entry(at);
            self.is_closed = true;
            return;
        }
        let follows_entry = self.after == After::Entry && !text[last_end..at].contains('\n');
        self.fault(at, if follows_entry { SyntaxFault::NotComma } else { SyntaxFault::NotQuoted });
        self.cursor.move_to(quotes::end_of_unquoted(text, at));
    }
}
