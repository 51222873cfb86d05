//! How each variant's grids are built and its clues removed.

mod lanes;

use gridsmith_board::{Grid, Puzzle};
use gridsmith_search::{Kernel, Random};

pub(crate) use self::lanes::Lanes;
use crate::Target;

/// A puzzle, and its only solution.
pub(crate) type Made = (Puzzle, Grid);

/// The first two stages, set up for one target.
pub(crate) trait Method: Sync {
    /// The attempts in a batch, which should take some ten milliseconds.
    fn batch_size(&self) -> usize;

    /// A complete grid for each attempt of a batch.
    fn build(&self, random: &mut Random) -> Vec<Grid>;

    /// At most one puzzle from each grid.
    fn remove(&self, grids: Vec<Grid>, random: &mut Random) -> Vec<Made>;

    /// The method, if it runs on the vector kernel. Directed search needs that.
    fn lanes(&self) -> Option<&Lanes> {
        None
    }
}

pub(crate) fn method_for(target: &Target) -> Box<dyn Method> {
    let kernel = Kernel::new(target.selector.variant);
    Box::new(Lanes::new(kernel.expect("a variant of the vector kernel"), target))
}
