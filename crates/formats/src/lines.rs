//! A cursor over numbered lines, whatever their line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use gridsmith_board::Symbols;

use crate::{cells, limits};

const CHUNK_BYTES: usize = 256 << 10;

/// A line this long is taken for a stream that will never have a line end.
const ENDLESS_BYTES: usize = 256 << 20;

/// The kind of the error for a line past the limit. Reading can go on after it.
pub const OVERLONG: ErrorKind = ErrorKind::FileTooLarge;

pub struct Lines {
    source: BufReader<Box<dyn Read + Send>>,
    symbols: Option<Symbols>,
    /// The current line as it was written, if its symbols have been turned into digits.
    as_written: Option<String>,
    /// Whether the parser at work deals with symbols itself.
    is_verbatim: bool,
    /// Lines that a parser took and gave back.
    returned: VecDeque<String>,
    has_ended: bool,
    /// Whether the last line ended in CR, so that an LF next belongs to it.
    after_return: bool,
    /// The current line, always ended by an LF. The first `used` bytes of it have been read.
    text: String,
    used: usize,
    number: usize,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>, symbols: Option<Symbols>) -> Self {
        Self {
            source: BufReader::with_capacity(CHUNK_BYTES, source),
            symbols,
            as_written: None,
            is_verbatim: false,
            returned: VecDeque::new(),
            has_ended: false,
            after_return: false,
            text: String::new(),
            used: 0,
            number: 0,
        }
    }

    /// The current line's number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Moves to the next line if the current one is used up. False at the end of the input.
    pub fn load(&mut self) -> io::Result<bool> {
        if self.used < self.text.len() {
            return Ok(true);
        }
        if let Some(line) = self.returned.pop_front() {
            (self.text, self.used, self.number) = (line, 0, self.number + 1);
            self.respell();
            return Ok(true);
        }
        let Some(bytes) = self.read_line()? else { return Ok(false) };
        self.text.clear();
        self.text += &String::from_utf8_lossy(&bytes);
        // Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
        self.text.truncate(self.text.trim_end_matches('\u{1a}').len());
        self.text.drain(..self.text.len() - self.text.trim_start_matches('\u{feff}').len());
        self.used = 0;
        self.text.push('\n');
        self.respell();
        Ok(true)
    }

    fn respell(&mut self) {
        self.as_written = None;
        if let Some(symbols) = &self.symbols
            && !self.is_verbatim
        {
            let usual = cells::respell(&self.text, symbols);
            self.as_written = Some(std::mem::replace(&mut self.text, usual));
        }
    }

    /// Says whether lines keep their symbols, starting with the current one if it is unread.
    pub fn set_verbatim(&mut self, is_verbatim: bool) {
        self.is_verbatim = is_verbatim;
        if is_verbatim
            && self.used == 0
            && let Some(line) = self.as_written.take()
        {
            self.text = line;
        }
    }

    /// What is left of the current line.
    pub fn rest(&self) -> &str {
        self.text.get(self.used..self.text.len().saturating_sub(1)).unwrap_or_default()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.used += bytes;
    }

    pub fn skip_line(&mut self) {
        self.used = self.text.len();
    }

    /// Gives back the last lines that were loaded, each with its LF, to be read again.
    pub fn give_back(&mut self, lines: &str) {
        self.skip_line();
        for line in lines.split_inclusive('\n').rev() {
            self.returned.push_front(line.to_owned());
            self.number -= 1;
        }
    }

    /// Gives up on the rest of the input.
    pub fn abandon(&mut self) {
        self.skip_line();
        self.returned.clear();
        self.source.consume(self.source.buffer().len());
        self.has_ended = true;
    }

    /// Whether another line can be had without waiting for the source.
    pub fn is_ready(&self) -> bool {
        let unread = match self.source.buffer() {
            [b'\n', rest @ ..] if self.after_return => rest,
            unread => unread,
        };
        self.used < self.text.len()
            || self.has_ended
            || !self.returned.is_empty()
            || memchr::memchr2(b'\n', b'\r', unread).is_some()
    }

    /// Takes the next line if it is 81 digits and dots. The current line must be used up.
    #[inline]
    pub fn take_plain(&mut self) -> Option<[u8; 81]> {
        self.skip_feed_after_return();
        let (text, rest) = self.source.buffer().split_first_chunk()?;
        let &line_end = rest.first()?;
        if !matches!(line_end, b'\n' | b'\r') || !self.returned.is_empty() {
            return None;
        }
        let values = cells::plain(text)?;
        self.after_return = line_end == b'\r';
        self.source.consume(values.len() + 1);
        self.number += 1;
        Some(values)
    }

    #[inline]
    fn skip_feed_after_return(&mut self) {
        if self.after_return
            && let Some(&next) = self.source.buffer().first()
        {
            self.source.consume(usize::from(next == b'\n'));
            self.after_return = false;
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (mut line, mut length) = (Vec::new(), 0);
        let mut is_complete = false;
        while !is_complete && self.fill()? {
            self.skip_feed_after_return();
            let unread = self.source.buffer();
            let line_end = memchr::memchr2(b'\n', b'\r', unread);
            let piece = &unread[..line_end.unwrap_or(unread.len())];
            length += piece.len();
            if length <= limits::LINE_BYTES {
                line.extend_from_slice(piece);
            }
            is_complete = line_end.is_some();
            self.after_return = line_end.is_some_and(|at| unread[at] == b'\r');
            self.source.consume(piece.len() + usize::from(is_complete));
            if length > ENDLESS_BYTES {
                self.abandon();
            }
        }
        if !is_complete && length == 0 {
            return Ok(None);
        }
        self.number += 1;
        if length > limits::LINE_BYTES {
            let ending = if length > ENDLESS_BYTES { "; nothing after it was read" } else { "" };
            return Err(io::Error::new(
                OVERLONG,
                limits::too_large("line", limits::LINE_BYTES) + ending,
            ));
        }
        Ok(Some(line))
    }

    /// Whether there is anything unread, after waiting for it if need be.
    fn fill(&mut self) -> io::Result<bool> {
        while self.source.buffer().is_empty() && !self.has_ended {
            match self.source.fill_buf() {
                Ok(unread) => self.has_ended = unread.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(!self.has_ended)
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// For parsers that cross lines by themselves.
impl BufRead for Lines {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.load()?;
        Ok(&self.text.as_bytes()[self.used..])
    }

    fn consume(&mut self, bytes: usize) {
        self.skip(bytes);
    }
}
