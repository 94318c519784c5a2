//! A place in C source that always rests on a token: never in white space or a comment.

use crate::bank::scan::{self, NO_STOP};

#[derive(Clone)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub bytes: &'a [u8],
    pub at: usize,
    /// Where the previous token ended.
    pub last_end: usize,
    /// A `/*` that ran to the end of the file.
    pub open_comment: Option<usize>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        let mut cursor =
            Self { text, bytes: text.as_bytes(), at, last_end: at, open_comment: None };
        cursor.move_to(at);
        cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.bytes.len()
    }

    /// Ends the present token at `end`, and goes on to the next.
    pub fn move_to(&mut self, end: usize) {
        let (bytes, length) = (self.bytes, self.bytes.len());
        self.last_end = end;
        self.at = end;
        loop {
            self.at = scan::skip_space(self.text, self.at, length, NO_STOP);
            if self.at + 1 >= length || bytes[self.at] != b'/' {
                return;
            }
            self.at = match bytes[self.at + 1] {
                b'/' => scan::find(bytes, self.at, b'\n'),
                b'*' => self.block_comment_end(self.at),
                _ => return,
            };
        }
    }

    pub fn take(&mut self, punctuation: u8) -> bool {
        let is_next = self.at < self.bytes.len() && self.bytes[self.at] == punctuation;
        if is_next {
            self.move_to(self.at + 1);
        }
        is_next
    }

    /// The name or number here, which may be empty.
    pub fn word(&self) -> &'a [u8] {
        let (bytes, length) = (self.bytes, self.bytes.len());
        let mut end = self.at;
        // C allows the letters of other scripts in names. These bytes start them.
        while end < length {
            match bytes[end] {
                b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'$' => end += 1,
                0xC3..=0xDF => end += 2,
                0xE3..=0xED if scan::space_length(self.text, end) == 0 => end += 3,
                _ => break,
            }
        }
        &bytes[self.at..end]
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.bytes[self.at..].starts_with(word.as_bytes())
            && self.word().len() == word.len()
            && self.take_name()
    }

    pub fn take_name(&mut self) -> bool {
        let length = self.word().len();
        if length > 0 {
            self.move_to(self.at + length);
        }
        length > 0
    }

    /// Skips each `#` line whose text after the `#` is accepted.
    pub fn skip_hash_lines(&mut self, accepts: impl Fn(&str) -> bool) {
        while scan::byte_at(self.bytes, self.at) == b'#' && accepts(&self.text[self.at + 1..]) {
            self.skip_line();
        }
    }

    /// Skips to the end of the line, or of a block comment that starts on it and ends on another.
    pub fn skip_line(&mut self) {
        let (bytes, length) = (self.bytes, self.bytes.len());
        let (mut at, mut is_quoted) = (self.at, false);
        while at < length && bytes[at] != b'\n' {
            at = match bytes[at] {
                b'/' if !is_quoted => match scan::byte_at(bytes, at + 1) {
                    b'/' => scan::find(bytes, at, b'\n'),
                    b'*' => self.block_comment_end(at),
                    _ => at + 1,
                },
                byte => {
                    is_quoted ^= byte == b'"';
                    at + 1
                }
            };
        }
        self.move_to(at);
    }

    fn block_comment_end(&mut self, open: usize) -> usize {
        if let Some(close) = scan::find_pair(self.bytes, open + 2, b'*', b'/') {
            return close + 2;
        }
        self.open_comment = Some(open);
        self.bytes.len()
    }
}
