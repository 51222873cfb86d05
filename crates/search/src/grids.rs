//! Building complete grids.

use std::collections::HashSet;

use gridsmith_board::{Cell, Digit, Grid, Regions, Rule, Symmetry};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::lanes::{Ending, Kernel, Lane, Next, Task};
use crate::random::{Random, any_candidate};
use crate::regions::RegionMaker;
use crate::{Solved, stream};

/// The fresh starts after which a jigsaw's regions are dropped. Some have no solution at all.
const JIGSAW_STARTS: u32 = 24;

/// A symmetry suits a jigsaw if most of this many drawings differ, and some can be filled.
const TRIAL_DRAWINGS: usize = 48;

/// Builds random complete grids of one variant, each by its own search.
#[derive(Clone, Debug, PartialEq)]
pub struct GridBuilder {
    kernel: Kernel,
    regions: Option<RegionMaker>,
}

impl GridBuilder {
    /// A jigsaw's regions get as much of the symmetry as still leaves them varied.
    pub fn new(kernel: Kernel, symmetry: Symmetry) -> Self {
        let variant = kernel.variant;
        let with = |symmetry| {
            let draw = || RegionMaker::new(variant, symmetry, &mut stream(&[]));
            Self { kernel, regions: variant.has(Rule::Jigsaw).then(draw) }
        };
        let parts = Symmetry::ALL.into_iter().rev().filter(|&part| symmetry.includes(part));
        let mut builders = parts.filter(|&part| part != Symmetry::None).map(with);
        builders.find(Self::is_varied).unwrap_or_else(|| with(Symmetry::None))
    }

    fn is_varied(&self) -> bool {
        let Some(maker) = &self.regions else { return true };
        let random = &mut stream(&[]);
        let drawn: HashSet<_> = (0..TRIAL_DRAWINGS).filter_map(|_| maker.draw(random)).collect();
        3 * drawn.len() >= 2 * TRIAL_DRAWINGS && self.build(TRIAL_DRAWINGS, random).len() > 1
    }

    /// A jigsaw has new regions for each grid, and may give fewer than were asked for.
    pub fn build(&self, count: usize, random: &mut Random) -> Vec<Solved> {
        let free_houses = &self.free_houses();
        let build = |_| {
            let regions = match &self.regions {
                Some(maker) => Some(maker.draw(random)?),
                None => None,
            };
            let starts_left = if regions.is_some() { JIGSAW_STARTS } else { u32::MAX };
            let (random, grid) = (Random::from_rng(random), Grid::blank(self.kernel.variant));
            Some(Build { random, free_houses, grid, regions, starts_left })
        };
        let mut builds = Vec::with_capacity(count);
        builds.extend((0..count).filter_map(build));
        self.kernel.run(&mut builds);
        builds.retain(|build| build.starts_left > 0);
        builds.into_iter().map(|build| Solved::complete(build.grid, build.regions)).collect()
    }

    /// Houses that can be filled at will before the search starts: any one, or the boxes down the
    /// diagonal where no house joins them.
    fn free_houses(&self) -> Vec<&'static [Cell]> {
        let variant = self.kernel.variant;
        let (size, (across, _)) = (variant.size(), variant.shape().box_size());
        let house = |number: usize| &variant.layout().houses()[number].cells[..];
        if variant.has(Rule::Jigsaw) {
            vec![house(size / 2)]
        } else if variant.rules().next().is_some() {
            vec![house(2 * size + size / 2)]
        } else {
            (0..across).map(|step| house(2 * size + step * (across + 1))).collect()
        }
    }
}

struct Build<'a> {
    random: Random,
    free_houses: &'a [&'a [Cell]],
    grid: Grid,
    regions: Option<Regions>,
    starts_left: u32,
}

impl Task for Build<'_> {
    /// Almost any guess leads to a grid.
    const FEW: u32 = 4;

    /// Starting again is cheaper than digging out of a bad early guess.
    fn dead_end_limit(&self) -> u32 {
        if self.regions.is_some() { 6 } else { 16 }
    }

    fn begin(&mut self, lane: &mut Lane) -> Next {
        let values = self.grid.values_mut();
        for house in self.free_houses {
            let mut digits: [u8; Digit::MOST] = std::array::from_fn(|at| at as u8 + 1);
            digits[..house.len()].shuffle(&mut self.random);
            house.iter().zip(digits).for_each(|(cell, digit)| values[cell.index()] = digit);
        }
        lane.set_board(values, self.regions.as_ref());
        Next::Search
    }

    #[inline]
    fn prefer(&mut self, _: usize, candidates: u16) -> u16 {
        any_candidate(&mut self.random, candidates)
    }

    fn wants_more(&mut self, lane: &Lane) -> bool {
        lane.write_solution(self.grid.values_mut());
        false
    }

    fn resume(&mut self, ending: Ending, lane: &mut Lane) -> Next {
        self.starts_left = match ending {
            Ending::Satisfied => return Next::Done,
            // One free house only names the digits, so no other start can do better.
            Ending::Exhausted if self.free_houses.len() == 1 => 0,
            Ending::Exhausted | Ending::Abandoned => self.starts_left - 1,
        };
        if self.starts_left == 0 { Next::Done } else { self.begin(lane) }
    }
}
