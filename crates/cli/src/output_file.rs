//! Output files, which appear whole or not at all and never replace a bank.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

/// A file being written under a temporary name. Dropping it leaves nothing behind.
///
/// With a publication: write, [`sync`](Self::sync), commit the bank, then [`keep`](Self::keep).
pub struct OutputFile {
    writer: BufWriter<File>,
    path: PathBuf,
    /// Absent for a device or a pipe, which cannot be replaced and is written directly.
    draft: Option<TempPath>,
}

impl OutputFile {
    /// Fails at once if the file could not be kept.
    pub fn create(path: &Path) -> Result<Self> {
        check(path)?;
        Self::start(path).with_context(|| cannot_write(path))
    }

    fn start(path: &Path) -> io::Result<Self> {
        if is_stream(path) {
            let writer = BufWriter::new(File::options().append(true).open(path)?);
            return Ok(Self { writer, path: path.into(), draft: None });
        }
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let (file, draft) = tempfile::Builder::new()
            .prefix(".gridsmith-")
            .make_in(folder.unwrap_or(Path::new(".")), |at| File::create_new(at))?
            .into_parts();
        if let Ok(existing) = fs::metadata(&path) {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), path, draft: Some(draft) })
    }

    /// Puts all that was written on the disk, so that a lack of room shows now.
    pub fn sync(&mut self) -> Result<()> {
        self.flush()?;
        if self.draft.is_some() {
            self.writer.get_ref().sync_all().with_context(|| cannot_write(&self.path))?;
        }
        check(&self.path)
    }

    /// Gives the file its name.
    pub fn keep(mut self) -> Result<()> {
        self.sync()?;
        let Self { writer, path, draft } = self;
        drop(writer);
        let kept = draft.map_or(Ok(()), |draft| draft.persist(&path));
        kept.map_err(|failure| failure.error).with_context(|| cannot_write(&path))
    }

    fn with_name(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path)))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.with_name(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.with_name(error))
    }
}

/// Writes a whole file.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(contents)?;
    file.keep()
}

/// Fails if something that must not be replaced has this name.
pub fn check(path: &Path) -> Result<()> {
    if gridsmith_bank::is_database(path) {
        bail!("{} is a bank, or part of one, and output never replaces that", path.display());
    }
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        bail!("{}: it names a folder", cannot_write(path));
    }
    Ok(())
}

/// Whether it names a device or a pipe. `/dev/stdout` is one even when it leads to a file.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Makes a write past the file-size limit fail like any other, where it would kill the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    {
        static IGNORED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
        if let Err(error) = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &IGNORED) {
            tracing::warn!("cannot handle SIGXFSZ: {error}");
        }
    }
}
