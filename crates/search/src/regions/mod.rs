//! Draws the regions of a jigsaw.
//!
//! Each drawing is a random walk from one of a few first divisions. A step has two neighbouring
//! regions trade a cell, and does the same to their images, so sizes and symmetry are kept.

mod shapes;
#[cfg(test)]
mod tests;
mod tiling;

use gridsmith_board::{Cell, Regions, Symmetry, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

use self::shapes::{Board, Cells, members};
use crate::Random;

/// The searches for a first division. A walk cannot change which regions are their own images.
const STARTS: usize = 12;
/// The trades tried for each orbit of cells before a walk may end, and how many times that at most.
const TRADES_PER_ORBIT: usize = 4;
const LONGEST_WALK: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RegionMaker {
    variant: Variant,
    board: Board,
    /// For each motion of the symmetry, where it takes each cell.
    images: Vec<Vec<u8>>,
    starts: Vec<Division>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Division {
    regions: [Cells; 9],
    owners: [u8; 81],
}

impl RegionMaker {
    /// The board has at most nine digits.
    pub fn new(variant: Variant, symmetry: Symmetry, random: &mut Random) -> Self {
        let (side, board) = (variant.side(), Board::new(variant.side()));
        let cells = || (0..side * side).map(Cell::new);
        let images = symmetry.motions().iter();
        let images = images.map(|m| cells().map(|c| m.apply(c, side).index() as u8).collect());
        let tilings = (0..STARTS).filter_map(|_| tiling::tile(board, symmetry, random));
        Self {
            variant,
            board,
            images: images.collect(),
            starts: tilings.map(Division::new).collect(),
        }
    }

    /// Regions like those in print, unless the walk finds none.
    pub fn draw(&self, random: &mut Random) -> Option<Regions> {
        let cells = self.board.side.pow(2);
        let shortest = TRADES_PER_ORBIT * cells / self.images.len();
        let mut division = *self.starts.choose(random)?;
        for step in 0..LONGEST_WALK * shortest {
            if self.trade(&mut division, random) && step >= shortest && self.looks_right(&division)
            {
                return Regions::from_labels(self.variant, &division.owners[..cells]).ok();
            }
        }
        None
    }

    /// No region is a plain box, and together they are chunky.
    fn looks_right(&self, division: &Division) -> bool {
        self.lankiness(division) == 0
            && !division.regions.iter().any(|&region| self.board.is_rectangle(region))
    }

    /// How many squares of two by two the regions are short of: 2, 10 or 15, by the board's size.
    fn lankiness(&self, division: &Division) -> usize {
        let squares = division.regions.iter().map(|&region| self.board.squares(region));
        (self.board.side * (self.board.side - 5) * 5 / 12).saturating_sub(squares.sum())
    }

    /// Tries one trade, which is made unless it spoils a region, and says whether it was.
    fn trade(&self, division: &mut Division, random: &mut Random) -> bool {
        let (board, before) = (self.board, &*division);
        let one = random.random_range(0..board.side * board.side);
        let giver = before.region_of(one);
        // It goes to a region beside it, which gives back a cell that touches the rest of the
        // giver.
        let Some(across) = any_member(board.beside(1 << one) & !giver, random) else {
            return false;
        };
        let returnable = board.beside(giver ^ 1 << one) & before.region_of(across);
        let Some(other) = any_member(returnable, random) else { return false };

        let moves = self.images.iter().flat_map(|image| {
            let (one, other) = (usize::from(image[one]), usize::from(image[other]));
            [(one, before.owners[other]), (other, before.owners[one])]
        });
        let mut after = *before;
        moves.clone().for_each(|(cell, owner)| after.assign(cell, owner));
        // A cell on an axis can be promised to two regions. Images need no check of their own.
        let is_sound = [one, other].iter().all(|&cell| board.is_region(after.region_of(cell)))
            && moves.into_iter().all(|(cell, owner)| after.owners[cell] == owner)
            && self.lankiness(&after) <= self.lankiness(before);
        if is_sound {
            *division = after;
        }
        is_sound
    }
}

fn any_member(cells: Cells, random: &mut Random) -> Option<usize> {
    let count = std::num::NonZero::new(cells.count_ones() as usize)?;
    members(cells).nth(random.random_range(0..count.get()))
}

impl Division {
    fn new(regions: Vec<Cells>) -> Self {
        let mut division = Self { regions: [0; 9], owners: [0; 81] };
        for (owner, region) in (0..).zip(regions) {
            members(region).for_each(|cell| division.assign(cell, owner));
        }
        division
    }

    fn region_of(&self, cell: usize) -> Cells {
        self.regions[usize::from(self.owners[cell])]
    }

    fn assign(&mut self, cell: usize, owner: u8) {
        let former = std::mem::replace(&mut self.owners[cell], owner);
        self.regions[usize::from(former)] &= !(1 << cell);
        self.regions[usize::from(owner)] |= 1 << cell;
    }
}
