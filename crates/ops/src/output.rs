//! Output files, which appear whole or not at all and never replace a bank.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::SpooledTempFile;

use crate::draft::Draft;

/// Held output beyond this many bytes waits in a temporary file.
const MOST_HELD_IN_MEMORY: usize = 16 << 20;

/// Output under way. Dropping it leaves no file behind.
pub struct OutputFile {
    sink: Sink,
    /// What messages call it.
    path: PathBuf,
}

enum Sink {
    Draft(BufWriter<File>, Draft),
    /// A device or a pipe, which cannot be replaced.
    Stream(Box<dyn Write>),
    /// A stream whose output is kept back until [`OutputFile::keep`], since what a pipe has been
    /// sent cannot be taken back.
    Held(SpooledTempFile, Box<dyn Write>),
}

impl OutputFile {
    /// Fails at once if the file could not be kept.
    pub fn create(path: &Path) -> Result<Self> {
        check(path)?;
        let sink = if is_stream(path) {
            File::options().append(true).open(path).map(|file| Sink::Stream(Box::new(file)))
        } else {
            let buffered =
                |(file, draft)| Sink::Draft(BufWriter::with_capacity(1 << 16, file), draft);
            Draft::new(path).map(buffered)
        };
        Ok(Self { sink: sink.with_context(|| cannot_write(path))?, path: path.into() })
    }

    pub fn stream(stream: Box<dyn Write>) -> Self {
        Self { sink: Sink::Stream(stream), path: "the output".into() }
    }

    /// Sees that nothing can be read before [`OutputFile::keep`], even from a pipe.
    pub(crate) fn held(mut self) -> Self {
        if let Sink::Stream(stream) = self.sink {
            self.sink = Sink::Held(SpooledTempFile::new(MOST_HELD_IN_MEMORY), stream);
        }
        self
    }

    /// Puts all that was written on the disk, so that a lack of room shows now.
    pub(crate) fn sync(&mut self) -> Result<()> {
        self.flush()?;
        if let Sink::Draft(file, _) = &self.sink {
            file.get_ref().sync_all().with_context(|| cannot_write(&self.path))?;
            check(&self.path)?;
        }
        Ok(())
    }

    /// Gives a file its name, or a stream what was held.
    pub fn keep(mut self) -> Result<()> {
        self.sync()?;
        let kept = match self.sink {
            Sink::Draft(file, draft) => {
                drop(file);
                draft.keep()
            }
            Sink::Stream(_) => Ok(()),
            Sink::Held(mut held, mut stream) => held
                .rewind()
                .and_then(|()| io::copy(&mut held, &mut stream))
                .and_then(|_| stream.flush()),
        };
        kept.with_context(|| cannot_write(&self.path))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Draft(file, _) => file,
            Sink::Stream(stream) => stream,
            Sink::Held(held, _) => held,
        }
    }

    fn with_name(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path)))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes).map_err(|error| self.with_name(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(|error| self.with_name(error))
    }
}

/// Writes a whole file.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(contents)?;
    file.keep()
}

/// Fails if something that must not be replaced has this name.
pub(crate) fn check(path: &Path) -> Result<()> {
    if gridsmith_bank::is_database(path) {
        bail!("{} is a bank, or part of one, and output never replaces that", path.display());
    }
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        bail!("{}: it names a folder", cannot_write(path));
    }
    Ok(())
}

/// Whether it names a device or a pipe. `/dev/stdout` is one even when it leads to a file.
fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The name and path of everything in a folder, which need not exist.
pub(crate) fn listing(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries
            .and_then(|entries| entries.map(|entry| entry.map(named)).collect())
            .with_context(|| format!("cannot read {}", folder.display())),
    }
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
