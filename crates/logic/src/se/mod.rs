//! The rating on the Sudoku Explainer 1.2.1 scale.
//!
//! The rating is the highest step of a solve that always takes the first family that has one.
//! Up to the XYZ-wing no step can spoil another, so those families make all their deductions at
//! once, with the ladder's own techniques. Later ones take a single step, as which one is taken
//! can change the rating.

mod aligned;
mod bug;
mod chains;
mod direct;
mod finish;
mod loops;
mod rating;
#[cfg(test)]
mod tests;

use gridsmith_board::{CellSet, DigitSet, Grid, Puzzle, Variant};
pub use rating::SeRating;

use self::finish::Finish;
use crate::bands::Bands;
use crate::candidates::CandidateSet;
use crate::geometry::{Geometry, SINGLE};
use crate::row::Scope;
use crate::techniques::singles::{self, Singles};
use crate::{Candidate, Rung};

type Position<'a> = crate::position::Position<'a, SINGLE, 9>;
type Cells = CellSet<SINGLE>;
type Candidates = CandidateSet<SINGLE, 9>;

const DIGITS: DigitSet = Variant::CLASSIC.digits();

/// The least that any step beyond dynamic chains is rated, in tenths like every rating here.
const BEYOND_DYNAMIC: u8 = 90;

// The ratings of the steps that others are measured against.
const HIDDEN_IN_BOX: u8 = 12;
const HIDDEN_IN_LINE: u8 = 15;
const NAKED_SINGLE: u8 = 23;
const POINTING: u8 = 26;
const CLAIMING: u8 = 28;
const HIDDEN_PAIR: u8 = 34;
const HIDDEN_TRIPLE: u8 = 40;

/// Rates a classic puzzle, which must have this solution and no other. Variants have no rating.
pub fn rate_se(puzzle: &Puzzle, solution: &Grid) -> Option<SeRating> {
    if puzzle.variant() != Variant::CLASSIC {
        return None;
    }
    let bands = &mut Bands::new(puzzle.givens().as_array()?, solution.as_array()?);
    let geometry = Geometry::<SINGLE>::shared(Variant::CLASSIC);
    let position = &mut Position::bare(geometry, None, solution, bands.truth());
    let (mut tenths, mut finish) = (0, Finish::UNTRIED);
    while !bands.open().is_empty() {
        position.restore(bands.wrong(), bands.open());
        let Some(step) = next_step(position, tenths) else {
            return Some(SeRating { tenths: tenths.max(BEYOND_DYNAMIC), exact: false });
        };
        tenths = tenths.max(step.tenths);
        step.action.apply(bands);
        take_covered_steps(bands, tenths);
        if tenths >= chains::MIXED && finish.is_reached((bands, step.action), tenths, position) {
            break;
        }
    }
    Some(SeRating { tenths, exact: true })
}

/// Once the rating `so_far` covers a single or a locked candidate, its place in the order no longer
/// matters, and the quickest way to take it will do.
fn take_covered_steps(bands: &mut Bands, so_far: u8) {
    while so_far >= HIDDEN_IN_BOX && !bands.open().is_empty() {
        let Singles { in_box, hidden, naked } = bands.singles();
        let cells =
            in_box | hidden.when(so_far >= HIDDEN_IN_LINE) | naked.when(so_far >= NAKED_SINGLE);
        if !cells.is_empty() {
            bands.fill(cells);
        } else if (so_far < POINTING || bands.point().is_empty())
            && (so_far < CLAIMING || bands.claim().is_empty())
        {
            return;
        }
    }
}

/// The first step in the scale's order, where [`take_covered_steps`] has none left.
#[inline]
fn next_step(at: &Position, so_far: u8) -> Option<Step> {
    let uncovered = EARLY.iter().filter(|family| so_far < family.covered_at);
    uncovered.map(|family| family.find).chain(LATER).find_map(|find| find(at))
}

/// Finds a family's step, if it has one.
type Finder = fn(&Position) -> Option<Step>;

/// A family that need not be tried once the rating is high enough.
struct Early {
    /// The rating from which [`take_covered_steps`] takes its steps. A direct step only anticipates
    /// a removal, so it is left to that removal once the rating covers it.
    covered_at: u8,
    find: Finder,
}

/// The families up to claiming, in the scale's order.
const EARLY: [Early; 10] = [
    Early { covered_at: HIDDEN_IN_LINE, find: direct::last_cells },
    Early { covered_at: HIDDEN_IN_BOX, find: |at| fill(at, HIDDEN_IN_BOX, Rung::HiddenSingleBox) },
    Early {
        covered_at: HIDDEN_IN_LINE,
        find: |at| fill(at, HIDDEN_IN_LINE, Rung::HiddenSingleLine),
    },
    Early { covered_at: POINTING, find: direct::pointing },
    Early { covered_at: CLAIMING, find: direct::claiming },
    Early { covered_at: HIDDEN_PAIR, find: direct::hidden_pair },
    Early { covered_at: NAKED_SINGLE, find: |at| fill(at, NAKED_SINGLE, Rung::NakedSingle) },
    Early { covered_at: HIDDEN_TRIPLE, find: direct::hidden_triple },
    Early { covered_at: POINTING, find: |at| round(at, (POINTING, Rung::Pointing)) },
    Early { covered_at: CLAIMING, find: |at| round(at, (CLAIMING, Rung::Claiming)) },
];

/// The rest, in the scale's order.
const LATER: [Finder; 8] = [
    before_loops,
    loops::find,
    after_loops,
    bug::find,
    aligned::pair,
    chains::simple,
    aligned::triple,
    chains::forcing,
];

fn before_loops(at: &Position) -> Option<Step> {
    BEFORE_LOOPS.into_iter().find_map(|family| round(at, family))
}

fn after_loops(at: &Position) -> Option<Step> {
    AFTER_LOOPS.into_iter().find_map(|family| round(at, family))
}

/// Every single of one kind.
fn fill(at: &Position, tenths: u8, rung: Rung) -> Option<Step> {
    Step::filling(tenths, singles::find(rung, at))
}

/// Every removal of one of the ladder's rungs.
fn round(at: &Position, (tenths, rung): (u8, Rung)) -> Option<Step> {
    let mut removed = Candidates::EMPTY;
    rung.row().find(at, Scope::ALL, &mut removed);
    Step::removing(tenths, removed, at)
}

const BEFORE_LOOPS: [(u8, Rung); 8] = [
    (30, Rung::NakedPair),
    (32, Rung::XWing),
    (HIDDEN_PAIR, Rung::HiddenPair),
    (36, Rung::NakedTriple),
    (38, Rung::Swordfish),
    (HIDDEN_TRIPLE, Rung::HiddenTriple),
    (42, Rung::XyWing),
    (44, Rung::XyzWing),
];

const AFTER_LOOPS: [(u8, Rung); 3] =
    [(50, Rung::NakedQuad), (52, Rung::Jellyfish), (54, Rung::HiddenQuad)];

/// Something to do, and its rating. It always makes progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    tenths: u8,
    action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Fill(Cells),
    Remove(Candidates),
}

impl Action {
    fn changes(&self, bands: &Bands) -> bool {
        match *self {
            Self::Fill(cells) => !(cells & bands.open()).is_empty(),
            Self::Remove(candidates) => !(candidates & bands.wrong()).is_empty(),
        }
    }

    fn apply(&self, bands: &mut Bands) {
        match *self {
            Self::Fill(cells) => bands.fill(cells),
            Self::Remove(candidates) => bands.set_wrong(&(bands.wrong() - candidates)),
        }
    }
}

impl Step {
    #[inline]
    fn filling(tenths: u8, cells: Cells) -> Option<Self> {
        (!cells.is_empty()).then_some(Self { tenths, action: Action::Fill(cells) })
    }

    #[inline]
    fn removing(tenths: u8, candidates: Candidates, at: &Position) -> Option<Self> {
        debug_assert_eq!(
            candidates & at.candidates(),
            candidates & *at.wrong(),
            "{tenths} is unsound"
        );
        let candidates = candidates & *at.wrong();
        (!candidates.is_empty()).then_some(Self { tenths, action: Action::Remove(candidates) })
    }

    /// Places the candidate if it is true, and removes it if not.
    fn settling(tenths: u8, candidate: Candidate, at: &Position) -> Self {
        let action = match at.answer(candidate.cell) == candidate.digit {
            true => Action::Fill(Cells::only(candidate.cell)),
            false => Action::Remove(Candidates::only(candidate)),
        };
        Self { tenths, action }
    }
}
