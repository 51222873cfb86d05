//! The first merges, which turn the cages of one cell into pairs and triples.

use gridsmith_board::{Cell, Grid, Layout, Puzzle, Symmetry};
use rand::{Rng, RngExt};

use super::Style;
use super::cages::Cages;
use super::walls::{Twins, WallOrbit, Walls, obscurity_cost};

/// Draws layouts of small cages for one grid.
pub(super) struct Cover<'a> {
    layout: &'a Layout,
    style: Style,
    walls: &'static Walls,
    unmerged: Cages,
    /// The orbits that may go first, each with its cost.
    pairings: Vec<(u32, usize)>,
    /// A cell that stays a cage by itself.
    lone: Option<Cell>,
    /// How much chance adds to a cost.
    noise: u32,
    largest: usize,
}

/// Cost for each digit that a cage leaves possible, on average over an orbit.
const COST_PER_DIGIT: u32 = 64;
/// Enough to put a pairing after every one that does not have it.
const POSTPONED: u32 = 1 << 16;

impl<'a> Cover<'a> {
    pub(super) fn new(
        board: &'a Puzzle,
        solution: &Grid,
        symmetry: Symmetry,
        style: Style,
    ) -> Self {
        let walls = Walls::of(board.variant(), symmetry);
        // Both diagonals leave such large cages that singles need the centre to start from.
        let is_cramped = style == Style::Telling && symmetry.includes(Symmetry::BothDiagonals);
        let mut cover = Self {
            layout: board.layout(),
            style,
            walls,
            unmerged: Cages::of_one_cell(solution),
            pairings: Vec::new(),
            lone: walls.centre.filter(|_| is_cramped),
            noise: COST_PER_DIGIT * if style == Style::Telling { 3 } else { 16 },
            largest: super::largest_cage(board.variant()),
        };
        let twins = Twins::of(solution.values(), board.layout());
        let pairing = |(at, orbit): (usize, &WallOrbit)| {
            let ambiguous = orbit.walls.iter().any(|&w| twins.has_later(w));
            let touches_lone = cover.lone == Some(orbit.walls[0].1);
            if ambiguous || touches_lone {
                return None;
            }
            let rank = if orbit.at_pivot { 0 } else { POSTPONED };
            Some((rank + cover.cost(&cover.unmerged, orbit)?, at))
        };
        cover.pairings = walls.orbits.iter().enumerate().filter_map(pairing).collect();
        cover
    }

    /// A layout in which no other cell is alone.
    pub(super) fn draw(&self, rng: &mut impl Rng) -> Option<Cages> {
        let mut cages = self.unmerged;
        // Room for every wall inside a 9 by 9 board.
        let mut queue = [0; 2 * 9 * 8];
        let queue = &mut queue[..self.pairings.len()];
        for (key, &(cost, at)) in queue.iter_mut().zip(&self.pairings) {
            *key = self.sort_key(cost, at, rng);
        }
        queue.sort_unstable();
        for orbit in queue.iter().map(|&key| self.orbit_of(key)) {
            let (one, other) = orbit.walls[0];
            if cages.is_alone(one) & cages.is_alone(other) {
                cages.merge(orbit, self.largest);
            }
        }
        let cells = || self.walls.cells.iter().filter(|(cell, _)| Some(*cell) != self.lone);
        for (cell, beside) in cells() {
            if cages.is_alone(*cell) {
                self.join_a_neighbour(&mut cages, beside, rng);
            }
        }
        cells().all(|&(cell, _)| !cages.is_alone(cell)).then_some(cages)
    }

    fn join_a_neighbour(&self, cages: &mut Cages, beside: &[usize], rng: &mut impl Rng) {
        let mut queue = [None; 4];
        for (key, &at) in queue.iter_mut().zip(beside) {
            *key =
                self.cost(cages, &self.walls.orbits[at]).map(|cost| self.sort_key(cost, at, rng));
        }
        queue.sort_unstable();
        for key in queue.into_iter().flatten() {
            if cages.merge(self.orbit_of(key), self.largest) {
                return;
            }
        }
    }

    /// A cost with some noise, above the orbit's number in the low byte.
    fn sort_key(&self, cost: u32, orbit: usize, rng: &mut impl Rng) -> u32 {
        (cost + rng.random_range(0..self.noise)) << 8 | orbit as u32
    }

    #[inline]
    fn orbit_of(&self, sort_key: u32) -> &'static WallOrbit {
        &self.walls.orbits[(sort_key & 0xff) as usize]
    }

    /// How badly the cages made by merging along this orbit would suit the style.
    fn cost(&self, cages: &Cages, orbit: &WallOrbit) -> Option<u32> {
        let mut total = 0;
        for &wall in &orbit.walls {
            let vagueness = self.walls.vagueness(cages.union(wall)?);
            total += match self.style {
                Style::Telling | Style::Mixed => vagueness.into(),
                Style::Obscure => obscurity_cost(9 - vagueness, wall, self.layout),
            };
        }
        Some(total * COST_PER_DIGIT / orbit.walls.len() as u32)
    }
}
