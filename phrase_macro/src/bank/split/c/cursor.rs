//! A place in C source that always rests on a token: never in white space or a comment.

use crate::bank::model::{Fault, Field, SyntaxFault};
use crate::bank::split::{comments, skip};

#[derive(Clone)]
pub struct Cursor<'s, 'a> {
    pub source: &'s Field<'a>,
    pub text: &'s str,
    pub at: usize,
    /// The previous token ended at this offset.
    pub last_end: usize,
    /// The offset of a comment that is never closed.
    pub open_comment: Option<usize>,
}

impl<'s, 'a> Cursor<'s, 'a> {
    pub fn new(source: &'s Field<'a>) -> Self {
        let mut cursor =
            Self { source, text: source.text(), at: 0, last_end: 0, open_comment: None };
        cursor.move_to(0);
        cursor
    }

    pub fn rest(&self) -> &'s str {
        &self.text[self.at..]
    }

    pub fn fault(&self, offset: usize, kind: SyntaxFault) -> Fault {
        kind.at(self.source.origin(offset))
    }

    /// Ends the present token at `end`, and goes on to the next.
    pub fn move_to(&mut self, end: usize) {
        self.last_end = end;
        self.at = skip(self.text, end, char::is_whitespace);
        while self.skip_comment() {
            self.at = skip(self.text, self.at, char::is_whitespace);
        }
    }

    pub fn take(&mut self, punctuation: char) -> bool {
        let is_next = self.rest().starts_with(punctuation);
        if is_next {
            self.move_to(self.at + punctuation.len_utf8());
        }
        is_next
    }

    /// Gives the name or number here, which may be empty. C allows letters of other scripts in it.
    pub fn word(&self) -> &'s str {
        let is_part = |part| {
            matches!(part, '0'..='9' | 'A'..='Z' | 'a'..='z' | '_' | '$')
                || matches!(part, '\u{C0}'..='\u{7FF}' | '\u{3001}'..='\u{D7FF}')
        };
        &self.text[self.at..skip(self.text, self.at, is_part)]
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.rest().starts_with(word) && self.word() == word && self.take_name()
    }

    pub fn take_name(&mut self) -> bool {
        let length = self.word().len();
        if length > 0 {
            self.move_to(self.at + length);
        }
        length > 0
    }

    /// Skips lines that start with `#`, for as long as `accepts` is true of the text after the `#`.
    pub fn skip_hash_lines(&mut self, accepts: impl Fn(&str) -> bool) {
        while self.rest().strip_prefix('#').is_some_and(&accepts) {
            self.skip_line();
        }
    }

    /// Skips to the end of the line, or of a block comment that starts on it and ends on another.
    pub fn skip_line(&mut self) {
        let mut is_quoted = false;
        while let Some(character) = self.rest().chars().next().filter(|&next| next != '\n') {
            if is_quoted || !self.skip_comment() {
                is_quoted ^= character == '"';
                self.at += character.len_utf8();
            }
        }
        self.move_to(self.at);
    }

    fn skip_comment(&mut self) -> bool {
        comments::skip(self.text, self.at, &mut self.open_comment)
            .map(|end| self.at = end)
            .is_some()
    }
}
