//! A casual player's solving time, estimated from the rounds.
//!
//! Each rung's own cost is in its row. The weights here are common to all singles, and are fitted
//! to players' times by `scripts/fit_effort.py`. All of it is integer arithmetic, so that every
//! machine agrees.

use gridsmith_board::{Shape, Variant};

use crate::ladder::Round;
use crate::row::Cost;

const MILLISECONDS: u64 = 1_000;

/// Milliseconds to find and write a digit when there are plenty to find.
const PER_CELL: u64 = 5_070;
/// With this many hidden singles open, one is always to hand.
const PLENTY: u64 = 8;
/// Milliseconds for each hidden single short of plenty.
const SCARCITY: u64 = 2_920;
/// A search for singles is shared among those to be found, and this many more.
const SEARCH_DAMPING: u64 = 2;
/// The searching costs hold at this many empty cells, and go with the square of that number.
const TYPICAL_OPEN: u64 = 50;
/// No timed puzzle was emptier, so a killer's bare grid is charged as this.
const MOST_OPEN: u64 = 58;

/// The costs are those of a 9 by 9 grid. On another, a move takes as much longer as a house
/// is longer, and a search as much longer as the grid has more cells.
pub(crate) struct Effort {
    /// A samurai's round is charged as one round of each of its grids.
    grids: u64,
    size: u64,
    /// [`PLENTY`] for this board.
    plenty: u64,
    /// In milliseconds.
    moves: u64,
    /// In milliseconds, times the square of [`TYPICAL_OPEN`].
    searches: u64,
}

impl Effort {
    const UNIT: u64 = TYPICAL_OPEN * TYPICAL_OPEN;

    #[inline]
    pub fn new(variant: Variant) -> Self {
        let grids = match variant.shape() {
            Shape::Square { .. } => 1,
            Shape::Samurai => 5,
        };
        let size = variant.size() as u64;
        Self { grids, size, plenty: PLENTY * grids * size / 9, moves: 0, searches: 0 }
    }

    #[inline]
    pub fn add(&mut self, round: Round) {
        let (open, width) = (round.open as u64, round.width as u64);
        self.moves += match round.rung.cost() {
            Cost::Single { search } => {
                self.searches += self.search(round, MILLISECONDS * search);
                PER_CELL * width
            }
            Cost::PerCell(seconds) => MILLISECONDS * seconds * width,
            Cost::PerRound(seconds) => MILLISECONDS * seconds,
            Cost::Guess { round, per_empty_cell } => MILLISECONDS * (round + per_empty_cell * open),
        };
    }

    /// What it costs to look for a round's singles. `dry` is the search that their kind takes once
    /// cross-hatching has run dry.
    #[inline]
    fn search(&self, round: Round, dry: u64) -> u64 {
        let (grids, cells) = (self.grids, self.grids * self.size * self.size);
        // The empty cells of a 9 by 9 grid that is as full. The test spares classic a division.
        let open = if cells == 81 { round.open as u64 } else { round.open as u64 * 81 / cells };
        let scarcity = SCARCITY * self.plenty.saturating_sub(round.choices as u64);
        let sharers = round.width as u64 + SEARCH_DAMPING * grids;
        // Most rounds are cross-hatching, which this spares a division.
        let shared = if dry == 0 { 0 } else { dry * grids * grids / sharers };
        open.min(MOST_OPEN).pow(2) * (scarcity + shared)
    }

    pub fn seconds(&self) -> u32 {
        let total = (Self::UNIT * self.moves * 9 + self.searches * self.size) * self.size;
        u32::try_from(total.div_ceil(81 * MILLISECONDS * Self::UNIT)).unwrap_or(u32::MAX)
    }
}
