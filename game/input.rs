//! Reads the player's input line by line, with a limit on memory use.

use std::io::{self, BufRead, BufReader, Read, Write};

/// The longest line that counts, in bytes, without its line end.
const MAX_LINE: usize = 4 * 1024;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Debug, PartialEq)]
pub enum Reply {
    Text(String),
    /// The line was unusable, and a warning has told the player why.
    Ignored,
    End,
}

pub struct Input<R, W> {
    reader: BufReader<R>,
    warnings: W,
    /// Remembers the end of input, because a terminal would allow more reads after Ctrl-D.
    has_ended: bool,
}

impl<R: Read, W: Write> Input<R, W> {
    pub fn new(reader: R, warnings: W) -> Self {
        Self { reader: BufReader::new(reader), warnings, has_ended: false }
    }

    /// Reads a line. Flushes `out` first, so that the prompt is visible.
    pub fn line(&mut self, out: &mut impl Write) -> io::Result<Reply> {
        out.flush()?;
        let bytes = self.read_bounded().map_err(|error| {
            io::Error::new(error.kind(), format!("the input cannot be read: {error}"))
        })?;
        if bytes.is_empty() {
            return Ok(Reply::End);
        }
        // Notepad and PowerShell may start a file of guesses with a byte order mark.
        let line = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let reason = match std::str::from_utf8(line) {
            _ if line.len() > MAX_LINE => "it is over 4 KiB long",
            Err(_) => "it is not UTF-8 text",
            Ok(text) if text.contains(|part: char| part.is_control() && part != '\t') => {
                "an arrow or control key"
            }
            Ok(text) => return Ok(Reply::Text(text.to_owned())),
        };
        // The warning fits in 40 columns. A closed stderr is no reason to end the game.
        let _ = writeln!(self.warnings, "Line ignored: {reason}.");
        Ok(Reply::Ignored)
    }

    /// Reads one line. Of an overlong line, keeps just enough to show that it is too long.
    fn read_bounded(&mut self) -> io::Result<Vec<u8>> {
        const KEPT: usize = BYTE_ORDER_MARK.len() + MAX_LINE + "\r\n".len();
        let mut bytes = Vec::new();
        if self.has_ended {
            return Ok(bytes);
        }
        self.reader.by_ref().take(KEPT as u64).read_until(b'\n', &mut bytes)?;
        if !bytes.ends_with(b"\n") {
            self.has_ended = bytes.len() < KEPT || self.reader.skip_until(b'\n')? == 0;
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line's text, `None` for an ignored one, and the warnings.
    fn read(bytes: &[u8]) -> (Vec<Option<String>>, String) {
        let mut warnings = Vec::new();
        let mut input = Input::new(bytes, &mut warnings);
        let lines = std::iter::from_fn(|| match input.line(&mut io::sink()).unwrap() {
            Reply::Text(text) => Some(Some(text)),
            Reply::Ignored => Some(None),
            Reply::End => None,
        });
        (lines.collect(), String::from_utf8(warnings).unwrap())
    }

    #[test]
    fn line_ends_and_a_byte_order_mark_change_nothing() {
        let expected = ["a", "", "b\tc"].map(|text| Some(text.to_owned()));
        assert_eq!(read(b"\xEF\xBB\xBFa\r\n\nb\tc"), (expected.to_vec(), String::new()));
    }

    #[test]
    fn an_unusable_line_gets_one_warning() {
        let (lines, warnings) = read(b"\x1b[A\na\xff\na\rb\nok\n");
        assert_eq!(lines, [None, None, None, Some("ok".to_owned())]);
        let reasons = ["control key", "not UTF-8", "control key"];
        assert_eq!(warnings.lines().count(), reasons.len());
        assert!(warnings.lines().zip(reasons).all(|(line, reason)| line.contains(reason)));
    }

    #[test]
    fn the_limit_is_4096_bytes_with_any_line_end() {
        for line_end in ["\n", "\r\n"] {
            for length in 4090..4110 {
                let long = "a".repeat(length);
                let (lines, _) = read(format!("{long}{line_end}b").as_bytes());
                assert_eq!(lines, [(length <= 4096).then_some(long), Some("b".to_owned())]);
            }
        }
    }
}
