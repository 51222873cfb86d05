//! A first division of the board that has a given symmetry, by growing one region after another.

use gridsmith_board::Symmetry;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::shapes::{Board, Cells, members};
use crate::Random;

/// The shapes tried for one region before the one before it is taken back, and the most in all.
const TRIES_EACH: usize = 24;
const TRIES: usize = 3_000;

/// Nothing if none turns up soon. Some symmetries allow none: no six regions have a quarter turn.
pub(super) fn tile(board: Board, symmetry: Symmetry, random: &mut Random) -> Option<Vec<Cells>> {
    let subgroups = Symmetry::ALL.into_iter().filter(|&part| symmetry.includes(part)).collect();
    Tiler { board, symmetry, subgroups, random, tries: 0 }.cover(board.all)
}

struct Tiler<'a> {
    board: Board,
    symmetry: Symmetry,
    subgroups: Vec<Symmetry>,
    random: &'a mut Random,
    tries: usize,
}

impl Tiler<'_> {
    /// Regions that cover the free cells. A part that is cut off must be a whole number of regions.
    fn cover(&mut self, free: Cells) -> Option<Vec<Cells>> {
        if free == 0 {
            return Some(Vec::new());
        } else if !(self.board.first_part(free).count_ones() as usize)
            .is_multiple_of(self.board.side)
        {
            return None;
        }
        for _ in 0..TRIES_EACH {
            self.tries += 1;
            if self.tries >= TRIES {
                return None;
            }
            let Some(region) = self.grow(free) else { continue };
            let mut images = self.images(region, self.symmetry);
            let taken = images.iter().fold(0, |all, image| all | image);
            let is_apart = taken.count_ones() as usize == images.len() * self.board.side;
            if is_apart && let Some(rest) = self.cover(free & !taken) {
                images.extend(rest);
                return Some(images);
            }
        }
        None
    }

    /// A region around the first free cell. One on an axis or at the centre must be its own image,
    /// so each is given a random part of the symmetry for itself.
    fn grow(&mut self, free: Cells) -> Option<Cells> {
        let own = *self.subgroups.choose(self.random)?;
        let (mut region, mut next) = (0, free & free.wrapping_neg());
        while Cells::count_ones(region) < self.board.side as u32 {
            let cell = members(next).choose(self.random)?;
            region = self.images(1 << cell, own).iter().fold(region, |all, image| all | image);
            next = self.board.beside(region) & free & !region;
        }
        self.board.is_region(region).then_some(region)
    }

    fn images(&self, cells: Cells, symmetry: Symmetry) -> Vec<Cells> {
        let moved = symmetry.motions().iter().map(|&motion| self.board.moved(cells, motion));
        let mut images: Vec<Cells> = moved.collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}
