//! How each variant's grids are built and its clues removed.

mod census;
mod clues;
mod killer;
mod lanes;
mod modern;
mod samurai;
mod steering;
mod within_level;

use gridsmith_board::{Grid, Puzzle, Rule, Shape};
use gridsmith_search::{Census, Kernel, Random, Solved};

use self::census::Listed;
pub(crate) use self::clues::is_plain;
use self::killer::Killer;
pub(crate) use self::lanes::Lanes;
use self::modern::Modern;
use self::samurai::Samurai;
use self::within_level::WithinLevel;
use crate::Target;

/// A puzzle, and its only solution.
pub(crate) type Made = (Puzzle, Grid);

/// The first two stages, set up for one target.
pub(crate) trait Method: Sync {
    /// How many times the usual ten milliseconds a batch takes when it finds nothing.
    fn slowness(&self) -> u64 {
        1
    }

    /// How many batches hold every puzzle that the target could take, if they are that few.
    fn batch_count(&self) -> Option<u64> {
        None
    }

    /// A grid for each attempt of the target's `nth` batch.
    fn build(&self, nth: u64, random: &mut Random) -> Vec<Solved>;

    /// At most one puzzle from each grid.
    fn remove(&self, grids: Vec<Solved>, random: &mut Random) -> Vec<Made>;

    /// The method, if it runs on the vector kernel. Directed search needs that.
    fn lanes(&self) -> Option<&Lanes> {
        None
    }
}

pub(crate) fn method_for(target: &Target, random: &mut Random) -> Box<dyn Method> {
    let variant = target.recipe.variant;
    let kernel = || Kernel::for_houses_of(variant).expect("each shape of box has a sweep");
    match variant.shape() {
        Shape::Samurai => Box::new(Samurai::new(target)),
        Shape::Square { .. } if variant.is_modern() => Box::new(Modern::new(target)),
        Shape::Square { .. } if variant.has(Rule::Killer) => {
            Box::new(Killer::new(kernel(), target))
        }
        Shape::Square { .. } if Census::fits(variant) => {
            Box::new(Listed::new(&Lanes::new(kernel(), target), target, random))
        }
        Shape::Square { .. } if WithinLevel::suits(target) => {
            Box::new(WithinLevel::new(Lanes::new(kernel(), target), target))
        }
        Shape::Square { .. } => Box::new(Lanes::new(kernel(), target)),
    }
}
