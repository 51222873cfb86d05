//! What can go wrong with a bank.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::files::foreign_logs;
use crate::{Kind, Place, Shortfall};

pub type Result<T, E = BankError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum BankError {
    #[error("there is no bank at {0}: `gridsmith fill` makes one, and --bank names another")]
    Missing(PathBuf),
    #[error("{0} is not a gridsmith bank")]
    NotABank(PathBuf),
    #[error("{path} is from a newer release of gridsmith ({sign}): upgrade to use it")]
    Newer { path: PathBuf, sign: String },
    #[error("the bank {0} is read-only: both the file and its folder must be writable")]
    ReadOnly(PathBuf),
    #[error("{path}: {cause}")]
    File { path: PathBuf, cause: io::Error },
    #[error("the disk is full, so the last change to the bank was not made")]
    DiskFull,
    #[error(
        "a write failed, so the last change to the bank was not made: \
         check for a full disk, a quota or a file-size limit (`ulimit -f`)"
    )]
    WriteFailed,
    #[error(
        "{0} is read-only or unreadable to this user, because its -wal and -shm files have another \
         owner or other permissions: make them match it, or delete them if -wal is empty"
    )]
    LogAccess(PathBuf),
    #[error("another process changed the bank while it was being read: run the command again")]
    Changed,
    #[error("interrupted")]
    Cancelled,
    #[error("the bank is locked by another process that is writing to it: try again later")]
    Busy,
    #[error("the bank is damaged: {0}")]
    Damaged(String),
    #[error("the bank's database failed: {0}")]
    Database(rusqlite::Error),

    #[error("{0:?} cannot name a publication: use 1 to 200 characters, with no control characters")]
    BadName(String),
    #[error(
        "{name:?} differs from the publication {existing:?} only in case or spacing: \
         write that name exactly, or choose a different one"
    )]
    SimilarName { name: String, existing: String },
    #[error("no puzzle in the bank has the id {0:?}")]
    NoPuzzle(String),
    #[error("there is no publication named {0:?}: `gridsmith stats` lists them")]
    NoPublication(String),
    #[error("{name:?} is already the name of a {found}: give this {wanted} another name")]
    OtherKind { name: String, found: Kind, wanted: Kind },
    #[error(
        "{name:?} was published as {was}, which is not what is asked for now: \
         use another name, add --append, or `gridsmith withdraw` it if it was never released"
    )]
    OtherRequest { name: String, was: String },
    #[error("{0:?} has been released, so its puzzles can never return to stock")]
    Released(String),
    #[error(
        "{0:?} was taken a little at a time, as a backend does, so readers may have its puzzles: \
         if nobody has seen those that are not released, add --unseen"
    )]
    Running(String),
    #[error(
        "{name:?} has been released, so it can only grow, but this would drop {dropped} of its \
         puzzles: it was published as {was}"
    )]
    Shrinks { name: String, was: String, dropped: usize },
    #[error(
        "{name:?} has been released, so it can only grow at its end, but this would move its \
         puzzle {number}: it was published as {was}"
    )]
    Renumbers { name: String, was: String, number: usize },
    #[error(
        "{name:?} was made with the title {was:?}, so {now:?} would have the same puzzles: for a \
         new volume change `name` too, or add --retitle if it is still the same book"
    )]
    Retitled { name: String, was: String, now: String },
    #[error("{0}")]
    NoSuchPlace(String),
    #[error("{0} has been served by the site, and a served day never loses a puzzle")]
    Served(Place),
    #[error("not enough stock, so nothing was taken: {}", list(.0))]
    Short(Vec<Shortfall>),
}

fn list(shortfalls: &[Shortfall]) -> String {
    shortfalls.iter().map(Shortfall::to_string).collect::<Vec<_>>().join("; ")
}

impl BankError {
    pub(crate) fn file(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File { path: path.into(), cause }
    }
}

/// Turns the errors that are about the file itself into ones that name it.
pub(crate) fn blame(error: rusqlite::Error, path: &Path) -> BankError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => BankError::NotABank(path.into()),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) if !foreign_logs(path).is_empty() => {
            BankError::LogAccess(path.into())
        }
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => BankError::ReadOnly(path.into()),
        _ => error.into(),
    }
}

impl From<rusqlite::Error> for BankError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::*;
        use rusqlite::ffi::{
            SQLITE_IOERR_FSYNC, SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_TRUNCATE,
            SQLITE_IOERR_WRITE,
        };
        let is_misfit = matches!(
            error,
            FromSqlConversionFailure(..) | InvalidColumnType(..) | IntegralValueOutOfRange(..)
        );
        // A missing table or column has no error code of its own.
        if is_misfit || error.to_string().starts_with("no such ") {
            return Self::Damaged(error.to_string());
        }
        match error.sqlite_error().map(|failure| (failure.code, failure.extended_code.get())) {
            Some((ErrorCode::DiskFull, _)) => Self::DiskFull,
            Some((_, SQLITE_IOERR_WRITE | SQLITE_IOERR_SHMSIZE | SQLITE_IOERR_SHMOPEN))
            | Some((_, SQLITE_IOERR_FSYNC | SQLITE_IOERR_TRUNCATE)) => Self::WriteFailed,
            Some((ErrorCode::DatabaseBusy, _)) => Self::Busy,
            Some((ErrorCode::DatabaseCorrupt, _)) => Self::Damaged(error.to_string()),
            _ => Self::Database(error),
        }
    }
}
