//! Reading puzzles from a stream, in order, whatever their format.

mod classify;
mod encoding;
mod found;
mod json_text;
mod lines;
mod prose;
mod scan;

use std::io::{self, Read};

pub use classify::looks_like_puzzle;
use gridsmith_board::{Puzzle, Variant};
pub(crate) use lines::Lines;
use scan::Scan;

use crate::InputFormat;

/// A puzzle, or why the text there is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub puzzle: Result<Puzzle, String>,
}

#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    pub format: &'static InputFormat,
    /// The variant of puzzles that do not state their own. Those that state another are refused.
    pub variant: Option<Variant>,
    /// Whether a person is typing, so that a grid ends at its last row, not at the line after.
    pub is_typed: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { format: InputFormat::AUTO, variant: None, is_typed: false }
    }
}

/// Yields each puzzle or fault of a stream. An `io::Error` means that the source itself failed.
///
/// ```
/// use gridsmith_formats::{ReadOptions, Reader};
///
/// let text = format!("# two boards\n{}\n12345\n", ".".repeat(81));
/// let reader = Reader::new(std::io::Cursor::new(text), ReadOptions::default())?;
/// let items = reader.collect::<Result<Vec<_>, _>>()?;
/// assert!(items[0].puzzle.is_ok());
/// assert_eq!((items[1].line, items[1].puzzle.clone()), (3, Err("expected 81 cells, found 5".into())));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader(Scan);

impl Reader {
    /// Reads the first bytes, to learn the encoding.
    pub fn new(source: impl Read + Send + 'static, options: ReadOptions) -> io::Result<Self> {
        Ok(Self(match encoding::decode(Box::new(source))? {
            Ok(text) => Scan::new(Lines::new(text), options),
            Err(cause) => {
                let mut scan = Scan::new(Lines::new(Box::new(io::empty())), options);
                scan.found.refuse(1, cause);
                scan
            }
        }))
    }

    /// Up to `most` items, and none at the end. It gives fewer rather than wait for a slow source.
    pub fn next_batch(&mut self, most: usize) -> io::Result<Vec<Item>> {
        let mut batch = Vec::with_capacity(most.min(4096));
        loop {
            while batch.len() < most
                && let Some(item) = self.0.found.items.pop_front()
            {
                batch.push(item);
            }
            self.0.take_plain_lines(&mut batch, most);
            let would_wait = || !batch.is_empty() && !self.0.lines.is_ready();
            if batch.len() >= most || would_wait() || !self.0.step()? {
                return Ok(batch);
            }
        }
    }

    /// What has been passed over that a user might have meant as a puzzle.
    pub fn notes(&self) -> Vec<String> {
        self.0.found.notes()
    }
}

impl Iterator for Reader {
    type Item = io::Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch(1).map(|mut batch| batch.pop()).transpose()
    }
}
