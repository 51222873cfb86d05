//! The verdict on a board.

use gridsmith_board::Puzzle;
use gridsmith_search::{NotUnique, count_solutions};

/// What [`Puzzle::check`](crate::Puzzle::check) found.
///
/// ```
/// use gridsmith::{Puzzle, Solutions};
///
/// let check = format!("1...1{}", ".".repeat(76)).parse::<Puzzle>()?.check();
/// assert_eq!((check.clashes[0].house.as_str(), &check.clashes[0].cells[..]), ("row 1", &[0, 4][..]));
/// assert_eq!(check.solutions, Solutions::None);
/// # Ok::<(), gridsmith::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Every repeated digit and broken mark. A board without any may still have no solution.
    pub clashes: Vec<Clash>,
    /// Whether it is a proper puzzle.
    pub solutions: Solutions,
    /// The search reached its limit of work, which takes some seconds. There is then no verdict,
    /// and `solutions` is `Multiple` only so that it is not `Unique`.
    pub gave_up: bool,
}

/// Givens that cannot all stand: a digit that repeats where it may not, or a broken mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// As a reader would say it: `row 3`, `the cage at r1c1`, `the anti-king rule`.
    pub house: String,
    /// The one that repeats, or else that of the first cell. From 1 to the variant's size.
    pub digit: u8,
    /// The cells of those givens.
    pub cells: Vec<usize>,
}

/// How many solutions a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot be finished.
    None,
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
}

impl Check {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let clashes = puzzle.clashes().into_iter().map(|clash| Clash {
            house: clash.place.name(puzzle),
            digit: clash.digit.value(),
            cells: clash.cells.iter().map(|cell| cell.index()).collect(),
        });
        let verdict = count_solutions(puzzle, 2).unique();
        let solutions = match verdict {
            Ok(_) => Solutions::Unique,
            Err(NotUnique::NoSolution) => Solutions::None,
            Err(NotUnique::Multiple | NotUnique::GaveUp) => Solutions::Multiple,
        };
        Self { clashes: clashes.collect(), solutions, gave_up: verdict == Err(NotUnique::GaveUp) }
    }
}
