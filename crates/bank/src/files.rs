//! A bank as files on a disk: the database, and SQLite's log files beside it.

use std::fs::{self, File, Metadata};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Whether the file is a SQLite database, or a log file of one.
pub fn is_database(path: &Path) -> bool {
    let name = path.as_os_str().to_string_lossy();
    let owner = ["-wal", "-shm", "-journal"].iter().find_map(|suffix| name.strip_suffix(suffix));
    journal_of(path).is_some() || owner.is_some_and(|owner| journal_of(Path::new(owner)).is_some())
}

/// Whether it is a database that no writer has opened: they all turn the write-ahead log on.
pub fn is_snapshot(path: &Path) -> bool {
    journal_of(path) == Some(Journal::Rollback)
}

#[derive(PartialEq)]
enum Journal {
    Rollback,
    WriteAhead,
}

/// This byte of SQLite's header is 1 for a rollback journal, and 2 for a write-ahead log.
const WRITE_VERSION: usize = 18;

/// Nothing if the file is no SQLite database.
fn journal_of(path: &Path) -> Option<Journal> {
    if !path.is_file() {
        return None;
    }
    // A bank with a log may be open here, and closing any handle of it would drop our locks.
    if has_log(path) {
        return Some(Journal::WriteAhead);
    }
    let mut header = [0; WRITE_VERSION + 1];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    if !header.starts_with(b"SQLite format 3\0") {
        return None;
    }
    Some(if header[WRITE_VERSION] == 1 { Journal::Rollback } else { Journal::WriteAhead })
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.into()).into_os_string();
    name.push(suffix);
    name.into()
}

fn logs_of(path: &Path) -> impl Iterator<Item = Metadata> {
    ["-wal", "-journal"].into_iter().filter_map(|suffix| fs::metadata(beside(path, suffix)).ok())
}

pub(crate) fn has_log(path: &Path) -> bool {
    logs_of(path).next().is_some()
}

/// Whether the file has all of the bank, with nothing waiting in a log.
pub(crate) fn log_is_empty(path: &Path) -> bool {
    logs_of(path).all(|log| log.len() == 0)
}

/// The log files whose owner or permissions are not the bank's.
pub(crate) fn foreign_logs(path: &Path) -> Vec<PathBuf> {
    let access = |path: &Path| fs::metadata(path).ok().map(|it| (owner(&it), it.permissions()));
    let logs = ["-wal", "-shm"].map(|suffix| beside(path, suffix));
    logs.into_iter().filter(|log| access(log).is_some_and(|it| Some(it) != access(path))).collect()
}

#[cfg(unix)]
fn owner(file: &Metadata) -> impl PartialEq + use<> {
    use std::os::unix::fs::MetadataExt;
    (file.uid(), file.gid())
}

#[cfg(not(unix))]
fn owner(_: &Metadata) -> impl PartialEq + use<> {}

/// A file's device, inode, owner, group and mode.
pub(crate) type FileIdentity = (u64, u64, u32, u32, u32);

/// Of the bank and its two log files, if all exist.
#[cfg(unix)]
pub(crate) fn identities(path: &Path) -> Option<[FileIdentity; 3]> {
    use std::os::unix::fs::MetadataExt;
    let path = fs::canonicalize(path).ok()?;
    let identity = |suffix: &str| {
        let mut name = path.clone().into_os_string();
        name.push(suffix);
        let file = fs::metadata(name).ok()?;
        Some((file.dev(), file.ino(), file.uid(), file.gid(), file.mode()))
    };
    Some([identity("")?, identity("-wal")?, identity("-shm")?])
}

#[cfg(not(unix))]
pub(crate) fn identities(_: &Path) -> Option<[FileIdentity; 3]> {
    None
}

/// A file's length and time at one moment.
pub(crate) struct FileStamp {
    path: PathBuf,
    state: Option<(u64, SystemTime)>,
}

impl FileStamp {
    pub(crate) fn of(path: PathBuf) -> Self {
        Self { state: state_of(&path), path }
    }

    pub(crate) fn is_outdated(&self) -> bool {
        state_of(&self.path) != self.state
    }
}

fn state_of(path: &Path) -> Option<(u64, SystemTime)> {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok()?))
}
