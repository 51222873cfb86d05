//! The first merges, which turn 81 cages of one cell into pairs and triples.

use gridsmith_board::{Grid, Symmetry};
use rand::{Rng, RngExt};

use super::LARGEST_CAGE;
use super::cages::Cages;
use super::walls::{CENTRE, Orbit, VAGUENESS, Walls, has_later_twin};
use crate::Proof;

/// Draws layouts of small cages for one grid.
pub(super) struct Cover {
    walls: &'static Walls,
    unmerged: Cages,
    /// The orbits that may go first, each with its cost.
    pairings: Vec<(u32, usize)>,
    /// How much chance adds to a cost.
    noise: u32,
}

/// Cost for each digit that a cage leaves possible, on average over an orbit.
const COST_PER_DIGIT: u32 = 64;
/// Enough to put a pairing after every one that does not have it.
const POSTPONED: u32 = 1 << 16;

impl Cover {
    /// Singles finish one layout in forty when it is drawn blindly, and one in five when it
    /// prefers sums with few combinations. Harder puzzles have no need of that.
    pub(super) fn new(solution: &Grid, symmetry: Symmetry, proof: Proof) -> Self {
        let (walls, unmerged) = (Walls::of(symmetry), Cages::of_one_cell(solution));
        let pairing = |(at, orbit): (usize, &Orbit)| {
            let ambiguous = orbit.walls.iter().any(|&w| has_later_twin(w, solution.values()));
            let rank = if orbit.on_diagonal { 0 } else { POSTPONED };
            Some((rank + cost(&unmerged, orbit).filter(|_| !ambiguous)?, at))
        };
        let pairings = walls.orbits.iter().enumerate().filter_map(pairing).collect();
        let noise = COST_PER_DIGIT * if proof == Proof::Singles { 2 } else { 16 };
        Self { walls, unmerged, pairings, noise }
    }

    /// A layout in which no cell is alone, but perhaps the centre.
    pub(super) fn draw(&self, rng: &mut impl Rng) -> Option<Cages> {
        let mut cages = self.unmerged;
        let mut queue = [0; 144];
        let queue = &mut queue[..self.pairings.len()];
        for (key, &(cost, at)) in queue.iter_mut().zip(&self.pairings) {
            *key = self.sort_key(cost, at, rng);
        }
        queue.sort_unstable();
        for orbit in queue.iter().map(|&key| self.orbit_of(key)) {
            let (one, other) = orbit.walls[0];
            if cages.is_alone(one) & cages.is_alone(other) {
                cages.merge(orbit, LARGEST_CAGE);
            }
        }
        for (cell, beside) in &self.walls.cells {
            if cages.is_alone(*cell) && *cell != CENTRE {
                self.join_a_neighbour(&mut cages, beside, rng);
            }
        }
        self.walls
            .cells
            .iter()
            .all(|&(cell, _)| cell == CENTRE || !cages.is_alone(cell))
            .then_some(cages)
    }

    fn join_a_neighbour(&self, cages: &mut Cages, beside: &[usize], rng: &mut impl Rng) {
        let mut queue = [None; 4];
        for (key, &at) in queue.iter_mut().zip(beside) {
            *key = cost(cages, &self.walls.orbits[at]).map(|cost| self.sort_key(cost, at, rng));
        }
        queue.sort_unstable();
        queue.into_iter().flatten().any(|key| cages.merge(self.orbit_of(key), LARGEST_CAGE));
    }

    fn sort_key(&self, cost: u32, orbit: usize, rng: &mut impl Rng) -> u32 {
        (cost + rng.random_range(0..self.noise)) << 8 | orbit as u32
    }

    fn orbit_of(&self, sort_key: u32) -> &'static Orbit {
        &self.walls.orbits[(sort_key & 0xff) as usize]
    }
}

/// How little the cages made by merging along this orbit would tell a solver.
fn cost(cages: &Cages, orbit: &Orbit) -> Option<u32> {
    let vagueness = |&wall| Some(u32::from(VAGUENESS[usize::from(cages.union(wall)?.bits())]));
    let total: u32 = orbit.walls.iter().map(vagueness).sum::<Option<u32>>()?;
    Some(total * COST_PER_DIGIT / orbit.walls.len() as u32)
}
