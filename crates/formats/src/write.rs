//! Streaming graded puzzles out.

use std::io::Write;

use gridsmith_catalog::{Entry, Levels, Technique};

use crate::format::{Format, Heading, Place, Row, WriteError};

const BUFFER_BYTES: usize = 64 << 10;

/// Writes entries in one format. It has its own buffer; call [`Writer::finish`] at the end.
pub struct Writer<W> {
    out: W,
    format: &'static Format,
    levels: Levels,
    heading: Heading,
    buffer: Vec<u8>,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, format: &'static Format, levels: &Levels, heading: Heading) -> Self {
        let mut buffer = Vec::new();
        (format.header)(&heading, &mut buffer);
        Self { out, format, levels: levels.clone(), heading, buffer }
    }

    /// With its place in a publication, and the technique that it is to teach, if it has those.
    pub fn write(
        &mut self,
        entry: &Entry,
        place: Option<Place<'_>>,
        teaches: Option<Technique>,
    ) -> Result<(), WriteError> {
        self.format.check_in(entry.puzzle.variant(), self.heading.symbols)?;
        if let Some(reason) = (self.format.refuses)(&entry.puzzle) {
            let id = entry.canonical.id().to_string();
            return Err(WriteError::Puzzle { format: self.format.name, id, reason });
        }
        let level = self.levels.name_of(entry);
        (self.format.write)(
            &Row { entry, level, place, teaches, heading: &self.heading },
            &mut self.buffer,
        );
        if self.buffer.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    /// Passes on what has been written so far.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(self.out.flush()?)
    }

    /// Ends the file, and gives back the destination.
    pub fn finish(mut self) -> Result<W, WriteError> {
        self.buffer.extend_from_slice(self.format.footer.as_bytes());
        self.flush()?;
        Ok(self.out)
    }
}
