//! Solving in rounds, each of which applies every deduction of the lowest rung that has any.

mod bands;
mod changes;

use bands::Bands;
use changes::Changes;
use gridsmith_board::{Grid, Puzzle, Variant};

use crate::Rung;
use crate::geometry::Geometry;
use crate::position::{Position, with_position};
use crate::techniques::singles::Singles;

/// What a round did. It is the same for equivalent puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub rung: Rung,
    /// The empty cells before it.
    pub open: usize,
    /// The cells that it filled, or took candidates from.
    pub width: usize,
    /// In a round of singles, the cells that a hidden single of either kind could have filled.
    pub choices: usize,
}

/// One run up the ladder.
pub(crate) struct Climb<F> {
    ceiling: Rung,
    hardest: Rung,
    open: usize,
    /// With nobody to count the rounds, they may be merged.
    observe: Option<F>,
}

/// Where placing singles has got to.
enum Progress {
    Moved,
    Stalled,
}

impl<F: FnMut(Round)> Climb<F> {
    /// Solves the puzzle and returns the hardest rung, unless one above the ceiling is needed.
    #[inline]
    pub fn run(
        puzzle: &Puzzle,
        solution: &Grid,
        ceiling: Rung,
        observe: Option<F>,
    ) -> Option<Rung> {
        let mut climb = Self { ceiling, hardest: Rung::HiddenSingleBox, open: 0, observe };
        match (puzzle.variant(), puzzle.givens().as_array(), solution.as_array()) {
            (Variant::Classic, Some(givens), Some(answers)) => {
                climb.classic(&mut Bands::new(givens, answers), solution)?;
            }
            _ => climb.any_variant(puzzle, solution)?,
        }
        (climb.hardest <= ceiling).then_some(climb.hardest)
    }

    #[inline(never)]
    fn any_variant(&mut self, puzzle: &Puzzle, solution: &Grid) -> Option<()> {
        with_position!(puzzle, solution, |position| {
            self.open = position.open().len();
            self.finish(position, Self::one_round_of_singles)
        })
    }

    /// Most puzzles never get beyond singles, and so never need a [`Position`].
    #[inline]
    fn classic(&mut self, bands: &mut Bands, solution: &Grid) -> Option<()> {
        self.open = bands.open().len();
        self.all_singles(bands)?;
        if self.open == 0 { Some(()) } else { self.classic_beyond_singles(bands, solution) }
    }

    #[inline(never)]
    fn classic_beyond_singles(&mut self, bands: &mut Bands, solution: &Grid) -> Option<()> {
        (self.ceiling > Rung::NakedSingle).then_some(())?;
        let geometry = Geometry::single(Variant::Classic);
        let position = &mut Position::bare(geometry, None, solution, bands.truth());
        position.restore(bands.wrong(), bands.open());
        let mut first = true;
        self.finish(position, |climb, position| {
            if !std::mem::take(&mut first) {
                bands.set_wrong(position.wrong());
                climb.all_singles(bands)?;
                position.restore(bands.wrong(), bands.open());
            }
            Some(Progress::Stalled)
        })
    }

    #[inline(never)]
    fn all_singles(&mut self, bands: &mut Bands) -> Option<()> {
        while self.open > 0 {
            let Some(cells) = self.choose(bands.singles()) else { break };
            (self.hardest <= self.ceiling).then_some(())?;
            bands.fill(cells);
        }
        Some(())
    }

    fn one_round_of_singles<const W: usize>(
        &mut self,
        position: &mut Position<W>,
    ) -> Option<Progress> {
        let Some(cells) = self.choose(Singles::of(position)) else {
            return Some(Progress::Stalled);
        };
        position.fill(cells);
        (self.hardest <= self.ceiling).then_some(Progress::Moved)
    }

    /// Records a round of the lowest kind of single that there is, and returns its cells.
    #[inline(always)]
    fn choose<const W: usize>(
        &mut self,
        singles: Singles<W>,
    ) -> Option<gridsmith_board::CellSet<W>> {
        let (rung, mut cells) = singles.lowest()?;
        if self.observe.is_none() {
            cells = singles.up_to(rung.max(self.hardest));
        }
        let width = cells.len();
        self.record(rung, width, singles.hidden.len());
        self.open -= width;
        Some(cells)
    }

    #[inline(always)]
    fn record(&mut self, rung: Rung, width: usize, choices: usize) {
        self.hardest = self.hardest.max(rung);
        if let Some(observe) = &mut self.observe {
            observe(Round { rung, open: self.open, width, choices });
        }
    }

    fn finish<const W: usize>(
        &mut self,
        position: &mut Position<W>,
        mut singles: impl FnMut(&mut Self, &mut Position<W>) -> Option<Progress>,
    ) -> Option<()> {
        let mut changes = Changes::new(position);
        while self.open > 0 {
            if position.cages.is_some()
                && let Some(cells) = changes.settle_cages(position)
            {
                self.record(Rung::CageCombination, cells.len(), 0);
            }
            if matches!(singles(self, position)?, Progress::Moved) || self.open == 0 {
                continue;
            }
            let Some((rung, cells)) = changes.remove_by_lowest(position, self.ceiling) else {
                self.record(Rung::Backtracking, 0, 0);
                break;
            };
            self.record(rung, cells.len(), 0);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::graded;

    #[test]
    fn the_classic_fast_path_plays_the_same_rounds_as_the_general_one() {
        for row in graded() {
            let mut rounds = Vec::new();
            let observe = Some(|round| rounds.push(round));
            let (ceiling, hardest) = (Rung::Backtracking, Rung::HiddenSingleBox);
            Climb { ceiling, hardest, open: 0, observe }.any_variant(&row.puzzle, &row.solution);
            assert_eq!(rounds, crate::rounds(&row.puzzle, &row.solution), "{:?}", row.puzzle);
        }
    }
}
