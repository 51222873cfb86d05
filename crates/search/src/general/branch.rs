//! Chooses what to guess: the tightest choice, weighted by how often it has led to a dead end.

use gridsmith_board::{Cell, Digit, DigitSet};

use super::candidates::{Candidates, Tally, has_several};
use super::geometry::Geometry;

pub(super) struct Chooser<const N: usize> {
    /// How much each cell has had to do with recent dead ends.
    blame: [f32; N],
    /// What the next dead end adds. It grows, so that old ones fade.
    step: f32,
    /// The digit to try first in each cell, or 0.
    pub(super) preferred: [u8; N],
}

const GROWTH: f32 = 1.01;
/// What each cell of a broken sum gets, in steps. A house's cells share one step between them.
const SUM_BLAME: f32 = 3.0;
/// Where blame is scaled down, well before it could overflow.
const LARGEST_STEP: f32 = 1e20;

impl<const N: usize> Chooser<N> {
    pub(super) fn new() -> Self {
        Self { blame: [1.0; N], step: 1.0, preferred: [0; N] }
    }

    pub(super) fn forget(&mut self) {
        (self.blame, self.step) = ([1.0; N], 1.0);
    }

    /// Records that a guess in one cell broke the rule over some others.
    pub(super) fn blame(&mut self, guessed: Cell, broken: &[Cell], is_sum: bool) {
        self.blame[guessed.index()] += self.step;
        let share = if is_sum { SUM_BLAME * self.step } else { self.step / broken.len() as f32 };
        broken.iter().for_each(|cell| self.blame[cell.index()] += share);
        self.step *= GROWTH;
        if self.step > LARGEST_STEP {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / LARGEST_STEP).max(1e-6));
            self.step /= LARGEST_STEP;
        }
    }

    /// A candidate to try and then to rule out; nothing once every cell is solved.
    pub(super) fn choose(
        &self,
        candidates: &Candidates<N>,
        geometry: &Geometry,
    ) -> Option<(Cell, Digit)> {
        let (mut best, mut best_score) = (None, 0.0);
        for cell in candidates.open_cells() {
            let score = self.blame[cell.index()] / candidates[cell].len() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let cell = best?;
        // A digit with two places in a house is a tighter choice than a cell with three candidates.
        if candidates[cell].len() > 2
            && let Some(choice) = self.digit_with_two_places(candidates, geometry, best_score)
        {
            return Some(choice);
        }
        self.digit_for(cell, candidates[cell])
    }

    /// The first candidate from the preferred digit upward, going round.
    fn digit_for(&self, cell: Cell, digits: DigitSet) -> Option<(Cell, Digit)> {
        let upward =
            DigitSet::from_bits(u16::MAX << self.preferred[cell.index()].saturating_sub(1));
        Some((cell, (digits & upward).first().or(digits.first())?))
    }

    fn digit_with_two_places(
        &self,
        candidates: &Candidates<N>,
        geometry: &Geometry,
        mut score_to_beat: f32,
    ) -> Option<(Cell, Digit)> {
        let mut best = None;
        for house in geometry.houses() {
            let (mut tally, mut thrice) = (Tally::default(), DigitSet::EMPTY);
            for own in house.iter().map(|&cell| candidates[cell]).filter(|&own| has_several(own)) {
                thrice |= tally.twice & own;
                tally.add(own);
            }
            for digit in (tally.twice - thrice).iter() {
                let places =
                    || house.iter().copied().filter(|&cell| candidates[cell].contains(digit));
                // The mean blame of the two places, halved as for a cell with two candidates.
                let score = places().map(|cell| self.blame[cell.index()]).sum::<f32>() / 4.0;
                if score > score_to_beat {
                    let preferred = |cell: &Cell| self.preferred[cell.index()] == digit.value();
                    best = places().find(preferred).or(places().next()).map(|cell| (cell, digit));
                    score_to_beat = score;
                }
            }
        }
        best
    }
}
