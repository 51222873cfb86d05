//! Make, grade and identify Sudoku puzzles, and keep them in a gridsmith bank.
//!
//! This is the only stable Rust API of the project: the `gridsmith-*` crates are internal. It has
//! two default features: `cli`, for the command line, and `bank`, which links SQLite.
//!
//! ```
//! use gridsmith::{Generator, Puzzle, Selection};
//!
//! let wanted = Selection::new().level("hard").clues(24..=28);
//! let made = Generator::new(wanted).seed(7).generate(3)?.records;
//!
//! let puzzle: Puzzle = made[0].puzzle().to_string().parse()?;
//! assert_eq!(puzzle.solve()?, made[0].solution());
//! assert_eq!(puzzle.grade()?.level(), "hard");
//! assert_eq!(puzzle.id(), made[0].id());
//! # Ok::<(), gridsmith::Error>(())
//! ```
//!
//! Cells are numbered from 0, row by row. Levels, rungs and symmetries go by the names that the
//! command line uses, so that new ones can be added without breaking a program.

#![warn(missing_docs)]

#[cfg(feature = "bank")]
mod bank;
mod check;
#[cfg(feature = "cli")]
mod command;
mod error;
mod generator;
mod hint;
mod options;
mod puzzle;
mod record;
mod selection;
mod step;
mod variant;

#[cfg(feature = "bank")]
pub use bank::{Bank, Filled, Import, Imported, Rejected, Replacement, Retired};
pub use check::{Check, Clash, Solutions};
#[cfg(feature = "cli")]
pub use command::run_command;
pub use error::{Error, ErrorKind};
pub use generator::{Ending, Generated, Generator};
pub use hint::{Hint, Mistake, Practice};
pub use options::Options;
pub use puzzle::{Cage, Mark, Puzzle};
pub use record::Record;
pub use selection::Selection;
pub use step::{Candidate, Step};
pub use variant::{Mix, Variant};
