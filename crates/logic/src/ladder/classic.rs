//! The way up the ladder for a classic board, whose lowest rungs run on [`Bands`].

use gridsmith_board::{Grid, Variant};

use super::changes::Changes;
use super::{Grader, Round};
use crate::bands::Bands;
use crate::geometry::{Geometry, SINGLE};
use crate::position::Position;
use crate::{Rung, Tier};

/// The lowest rung that [`Bands`] cannot play.
const AFTER_CLAIMING: Rung = Rung::ALL[Rung::Claiming as usize + 1];

impl<F: FnMut(Round)> Grader<F> {
    /// Most puzzles never get beyond claiming, and so never need a [`Position`].
    #[inline]
    pub(super) fn classic(&mut self, bands: &mut Bands, solution: &Grid) {
        self.open = bands.open().len();
        self.up_to_claiming(bands);
        if !self.is_over() {
            self.beyond_claiming(bands, solution);
        }
    }

    fn up_to_claiming(&mut self, bands: &mut Bands) {
        while !self.is_over() {
            if let Some(cells) = self.choose(bands.singles()) {
                bands.fill(cells);
            } else if !self.lock(bands) {
                break;
            }
        }
    }

    /// Plays a round of locked candidates, if there is one.
    #[inline(never)]
    fn lock(&mut self, bands: &mut Bands) -> bool {
        if self.ceiling.tier() == Tier::Singles {
            self.give_up();
            return false;
        }
        self.record_removal(Rung::Pointing, bands.point())
            || self.record_removal(Rung::Claiming, bands.claim())
    }

    #[inline(never)]
    fn beyond_claiming(&mut self, bands: &mut Bands, solution: &Grid) {
        let geometry = Geometry::<SINGLE>::shared(Variant::CLASSIC);
        let position = &mut Position::bare(geometry, None, solution, bands.truth());
        let mut changes = Changes::new(position);
        while !self.is_over() {
            position.restore(bands.wrong(), bands.open());
            self.remove(position, &mut changes, AFTER_CLAIMING);
            bands.set_wrong(position.wrong());
            self.up_to_claiming(bands);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::graded;

    #[test]
    fn it_plays_the_same_rounds_as_the_general_way() {
        for row in graded() {
            let mut rounds = Vec::new();
            let observe = |round| rounds.push(round);
            Grader::new(Rung::Backtracking, observe).any_variant(&row.puzzle, &row.solution);
            assert_eq!(rounds, crate::rounds(&row.puzzle, &row.solution), "{:?}", row.puzzle);
        }
    }
}
