//! Solving in rounds, each of which applies every deduction of the lowest rung that has any.

mod bands;
mod changes;

use bands::Bands;
use changes::Changes;
use gridsmith_board::{CellSet, Grid, Puzzle, Variant};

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
        with_position!(puzzle, solution, |position| self.general(position))
    }

    /// Most puzzles never get beyond claiming, and so never need a [`Position`].
    #[inline]
    fn classic(&mut self, bands: &mut Bands, solution: &Grid) -> Option<()> {
        self.open = bands.open().len();
        self.up_to_claiming(bands)?;
        if self.open == 0 { Some(()) } else { self.beyond_claiming(bands, solution) }
    }

    #[inline(never)]
    fn up_to_claiming(&mut self, bands: &mut Bands) -> Option<()> {
        while self.open > 0 {
            if let Some(cells) = self.choose(bands.singles()) {
                bands.fill(cells);
            } else if !self.lock(bands)? {
                break;
            }
            self.within_ceiling()?;
        }
        Some(())
    }

    /// Plays a round of locked candidates, if there is one.
    #[inline(never)]
    fn lock(&mut self, bands: &mut Bands) -> Option<bool> {
        (self.ceiling >= Rung::Pointing).then_some(())?;
        let mut round = (Rung::Pointing, bands.point());
        if round.1.is_empty() {
            round = (Rung::Claiming, bands.claim());
        }
        Some(self.record_removal(round))
    }

    #[inline(never)]
    fn beyond_claiming(&mut self, bands: &mut Bands, solution: &Grid) -> Option<()> {
        let geometry = Geometry::single(Variant::Classic);
        let position = &mut Position::bare(geometry, None, solution, bands.truth());
        let mut changes = Changes::new(position);
        while self.open > 0 {
            position.restore(bands.wrong(), bands.open());
            if !self.remove(position, &mut changes, Rung::NakedPair) {
                break;
            }
            bands.set_wrong(position.wrong());
            self.up_to_claiming(bands)?;
        }
        Some(())
    }

    fn general<const W: usize>(&mut self, position: &mut Position<W>) -> Option<()> {
        self.open = position.open().len();
        let mut changes = Changes::new(position);
        let (mut singles, mut wrong) = (Singles::of(position), *position.wrong());
        while self.open > 0 {
            if position.cages.is_some() {
                self.record_removal((Rung::CageCombination, changes.settle_cages(position)));
            }
            singles.update(position, &(wrong - *position.wrong()));
            wrong = *position.wrong();
            if let Some(cells) = self.choose(singles) {
                position.fill(cells);
            } else if !self.remove(position, &mut changes, Rung::Pointing) {
                break;
            }
            self.within_ceiling()?;
        }
        Some(())
    }

    /// Plays a round of the lowest rung from `floor` up that has one, or records that none does.
    #[inline]
    fn remove<const W: usize>(
        &mut self,
        position: &mut Position<W>,
        changes: &mut Changes<W>,
        floor: Rung,
    ) -> bool {
        let round = changes.remove_by_lowest(position, floor, self.ceiling);
        if round.is_none() {
            self.record(Rung::Backtracking, 0, 0);
        }
        round.is_some_and(|round| self.record_removal(round))
    }

    #[inline]
    fn within_ceiling(&self) -> Option<()> {
        (self.hardest <= self.ceiling).then_some(())
    }

    /// Records the round, if it changed any cell.
    #[inline]
    fn record_removal<const W: usize>(&mut self, (rung, cells): (Rung, CellSet<W>)) -> bool {
        if !cells.is_empty() {
            self.record(rung, cells.len(), 0);
        }
        !cells.is_empty()
    }

    /// Records a round of the lowest kind of single that there is, and returns its cells.
    #[inline(always)]
    fn choose<const W: usize>(&mut self, singles: Singles<W>) -> Option<CellSet<W>> {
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
