//! Turns bytes into numbered lines, whatever their encoding and line ending.
//!
//! A line is handed on as soon as it ends, without a look at the next, which may never come.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::InputError;
use super::fault::{Fault, Limit};

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

pub(super) struct Lines<R> {
    bytes: Bytes<R>,
    count: usize,
    /// Whether the last line ended with a carriage return, to which a line feed may belong.
    after_return: bool,
    unread: Option<Line>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let bytes = Bytes { input, coding: Coding::Unknown, ahead: Vec::new(), taken: 0 };
        Self { bytes, count: 0, after_return: false, unread: None }
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Line) {
        self.unread = Some(line);
    }

    pub fn next(&mut self) -> Result<Option<Line>, InputError> {
        if self.unread.is_some() {
            return Ok(self.unread.take());
        }
        let number = self.count + 1;
        let mut line = Vec::new();
        loop {
            let chunk = self.bytes.peek().map_err(|error| Fault::Unreadable(error.to_string()))?;
            if chunk.is_empty() {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let ending = end.map(|end| chunk[end]);
            let length = end.unwrap_or(chunk.len());
            line.extend_from_slice(&chunk[..length]);
            self.bytes.consume(length + usize::from(end.is_some()));
            if let Some(limit) = exceeded_limit(&line) {
                return Err(Fault::Exceeds(limit).at(number));
            }
            self.after_return = ending == Some(b'\r');
            match ending {
                Some(0) => return Err(Fault::NotText.into()),
                Some(_) => break,
                None => {}
            }
        }
        if number == 1 && line.starts_with(b"%PDF-") {
            return Err(Fault::NotText.into());
        }
        self.count = number;
        Ok(Some(Line { number, text: decode(line) }))
    }
}

/// Programs write a whole XML or JSON document on one line, so such a line may be as long as one.
fn exceeded_limit(line: &[u8]) -> Option<Limit> {
    if line.len() <= Limit::LineBytes.most() {
        return None;
    }
    let opens_document = line[..64].iter().any(|byte| b"<[{".contains(byte));
    let limit = if opens_document { Limit::DocumentBytes } else { Limit::LineBytes };
    (line.len() > limit.most()).then_some(limit)
}

/// No byte of a GB18030 character is a line end, so each line can be decoded by itself.
fn decode(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        let chinese = GB18030.decode_without_bom_handling_and_without_replacement(bytes);
        chinese.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned()
    });
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

/// The input's bytes, with UTF-16 turned into UTF-8.
struct Bytes<R> {
    input: R,
    coding: Coding,
    /// Bytes that come before the rest of `input`, of which `taken` are used up.
    ahead: Vec<u8>,
    taken: usize,
}

enum Coding {
    Unknown,
    Bytewise,
    Utf16(Decoder),
}

impl<R: BufRead> Bytes<R> {
    /// Some of the next bytes; none at the end.
    fn peek(&mut self) -> io::Result<&[u8]> {
        while self.taken == self.ahead.len() {
            (self.ahead, self.taken) = (Vec::new(), 0);
            if !has_more(&mut self.input)? {
                return Ok(&[]);
            }
            match &mut self.coding {
                Coding::Unknown => self.sniff()?,
                Coding::Bytewise => return self.input.fill_buf(),
                Coding::Utf16(decoder) => {
                    let chunk = self.input.fill_buf()?;
                    let length = chunk.len().min(1024);
                    self.ahead = transcode(decoder, &chunk[..length]);
                    self.input.consume(length);
                }
            }
        }
        Ok(&self.ahead[self.taken..])
    }

    fn consume(&mut self, count: usize) {
        if self.ahead.is_empty() { self.input.consume(count) } else { self.taken += count }
    }

    /// UTF-16 starts with a byte-order mark, or with the zero half of an ASCII character.
    fn sniff(&mut self) -> io::Result<()> {
        while self.ahead.len() < 2 && has_more(&mut self.input)? {
            self.ahead.extend(self.input.fill_buf()?.first());
            self.input.consume(1);
        }
        let mut decoder = match self.ahead[..] {
            [0xff, 0xfe] | [1..=127, 0] => UTF_16LE.new_decoder_without_bom_handling(),
            [0xfe, 0xff] | [0, 1..=127] => UTF_16BE.new_decoder_without_bom_handling(),
            _ => {
                self.coding = Coding::Bytewise;
                return Ok(());
            }
        };
        self.ahead = transcode(&mut decoder, &self.ahead);
        self.coding = Coding::Utf16(decoder);
        Ok(())
    }
}

fn has_more(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result.map(|chunk| !chunk.is_empty()),
        }
    }
}

fn transcode(decoder: &mut Decoder, bytes: &[u8]) -> Vec<u8> {
    let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
    let mut text = String::with_capacity(room);
    // With that much room it takes every byte.
    let _ = decoder.decode_to_string(bytes, &mut text, false);
    text.into_bytes()
}
