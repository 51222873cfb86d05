//! A bank as files on a disk.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use tempfile::TempPath;

use crate::{BankError, Result};

/// Whether the file is a SQLite database, or the log of one.
pub fn is_database(path: &Path) -> bool {
    let name = path.as_os_str().to_string_lossy();
    let owner = ["-wal", "-shm", "-journal"].iter().find_map(|suffix| name.strip_suffix(suffix));
    header(path).is_some() || owner.is_some_and(|owner| header(Path::new(owner)).is_some())
}

/// Whether it is a database that no writer has opened: they all turn the write-ahead log on.
pub(crate) fn is_snapshot(path: &Path) -> bool {
    header(path).is_some_and(|[.., write_version]| write_version == 1) && !has_log(path)
}

fn header(path: &Path) -> Option<[u8; 19]> {
    let mut file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut header = [0; _];
    file.read_exact(&mut header).ok().filter(|()| header.starts_with(b"SQLite format 3\0"))?;
    // It may be the open bank, and on Unix closing any handle of that drops this process's locks.
    if cfg!(unix) {
        std::mem::forget(file);
    }
    Some(header)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file in the same folder, with ordinary permissions.
pub(crate) fn draft_beside(path: &Path) -> Result<TempPath> {
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(".gridsmith-").make_in(folder_of(path), |at| File::create_new(at));
    Ok(draft.map_err(BankError::file(path))?.into_temp_path())
}

pub(crate) fn has_log(path: &Path) -> bool {
    logs_of(path).next().is_some()
}

/// Whether the file has all of the bank, with nothing waiting in a log.
pub(crate) fn is_whole(path: &Path) -> bool {
    logs_of(path).all(|log| log.len() == 0)
}

fn logs_of(path: &Path) -> impl Iterator<Item = fs::Metadata> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    ["-wal", "-journal"].into_iter().filter_map(move |suffix| {
        let mut name = path.clone().into_os_string();
        name.push(suffix);
        fs::metadata(name).ok()
    })
}
