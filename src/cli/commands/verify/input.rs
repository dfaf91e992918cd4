//! Reads what `verify` checks: a stream of traces, or a post.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Encoding, GB18030, UTF_8};

/// More than this is the wrong file, and an endless one must not fill the memory.
const LONGEST_TRACE: u64 = 1 << 30;
const LONGEST_POST: u64 = 1 << 20;

pub fn post(input: impl Read) -> io::Result<String> {
    decode(input, LONGEST_POST)
}

/// Cuts a stream into traces. One starts on each line that begins with `{`, which suits indented
/// JSON too, and keeps a damaged line from spoiling those after it.
pub struct Traces {
    input: Box<dyn BufRead>,
    lines_read: usize,
    pub has_more: bool,
}

impl Traces {
    pub fn new(mut input: Box<dyn BufRead>) -> io::Result<Self> {
        match Encoding::for_bom(input.fill_buf()?) {
            Some((encoding, mark_length)) if encoding == UTF_8 => input.consume(mark_length),
            // Windows PowerShell redirects output as UTF-16.
            Some(_) => input = Box::new(Cursor::new(decode(input, LONGEST_TRACE)?)),
            None => {}
        }
        Ok(Self { input, lines_read: 0, has_more: true })
    }

    /// The number of the next trace's first line, and its text.
    pub fn next(&mut self) -> io::Result<Option<(usize, String)>> {
        let (mut text, mut first_line) = (Vec::new(), 0);
        while self.has_more {
            let room = LONGEST_TRACE - text.len() as u64;
            if self.input.by_ref().take(room).read_until(b'\n', &mut text)? as u64 == room {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            self.lines_read += 1;
            if text.trim_ascii_start().is_empty() {
                text.clear();
            } else if first_line == 0 {
                first_line = self.lines_read;
            }
            let upcoming = self.input.fill_buf()?.first().copied();
            self.has_more = upcoming.is_some();
            if upcoming == Some(b'{') && !text.is_empty() {
                break;
            }
        }
        Ok((!text.is_empty())
            .then(|| (first_line, String::from_utf8_lossy(text.trim_ascii_end()).into_owned())))
    }
}

/// The whole input, by its byte-order mark, or else as UTF-8 or GB18030.
fn decode(input: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take(limit).read_to_end(&mut bytes)? as u64 == limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { GB18030 };
    Ok(encoding.decode(&bytes).0.into_owned())
}
