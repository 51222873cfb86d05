//! The one error type.

use std::fmt;

use gridsmith_search::NotUnique;

/// Why something could not be done. Its text names the place and the cause.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not one puzzle.
    Parse,
    /// The board has no solution.
    NoSolution,
    /// The board has more than one solution.
    MultipleSolutions,
    /// A selection has an unknown name, or describes no possible puzzle.
    Selection,
    /// The bank is missing, damaged or from a newer release.
    Bank,
    /// Generation could not go on.
    Run,
    /// The search of a jigsaw or a large board reached its bound with no verdict.
    GaveUp,
    /// A configuration file is missing or has a mistake.
    Config,
    /// A file of puzzles cannot be read.
    Input,
    /// The bank has too few such puzzles, so none was taken.
    OutOfStock,
    /// No puzzle has that id, or no publication has that name or can have it.
    Ledger,
    /// Another process has been writing to the bank for too long. Nothing was changed.
    Busy,
    /// The flag given to [`Options::cancel_on`](crate::Options::cancel_on) was raised.
    Cancelled,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub(crate) fn not_unique(why: NotUnique) -> Self {
        match why {
            NotUnique::NoSolution => Self::new(ErrorKind::NoSolution, why),
            NotUnique::GaveUp => Self::new(ErrorKind::GaveUp, why),
            NotUnique::Multiple => Self::new(ErrorKind::MultipleSolutions, why),
        }
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
