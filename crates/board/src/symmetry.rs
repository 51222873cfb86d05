//! The symmetries that a pattern of clues or cages can have.

use std::fmt;

use crate::{Cell, Layout, Puzzle};

/// A rotation or reflection of the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// Across the diagonal that starts at the top left.
    Transpose,
    AntiTranspose,
}

impl Motion {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where a cell goes in a square of this side.
    #[inline]
    pub const fn apply(self, cell: Cell, side: usize) -> Cell {
        let (row, column, last) = (cell.index() / side, cell.index() % side, side - 1);
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, last - row),
            Self::HalfTurn => (last - row, last - column),
            Self::ThreeQuarterTurn => (last - column, row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (last - column, last - row),
        };
        Cell::new(row * side + column)
    }

    /// Whether each given lands on a given.
    fn keeps_givens(self, puzzle: &Puzzle) -> bool {
        let (givens, side) = (puzzle.givens(), puzzle.variant().side());
        self == Self::Identity
            || givens.filled().all(|(cell, _)| givens.get(self.apply(cell, side)).is_some())
    }

    /// Whether each cage lands on a cage.
    fn keeps_cages(self, puzzle: &Puzzle) -> bool {
        let mut moved = Vec::with_capacity(9);
        puzzle.cages().iter().all(|cage| {
            moved.clear();
            moved.extend(cage.cells.iter().map(|&cell| self.apply(cell, puzzle.variant().side())));
            moved.sort_unstable();
            puzzle.cages().binary_search_by(|other| other.cells.cmp(&moved)).is_ok()
        })
    }
}

/// [`Motion::keeps_givens`] for each of [`Motion::ALL`] at once, on a 9 by 9 board.
fn motions_keeping_givens(values: &[u8; 81]) -> [bool; 8] {
    const SIDE: usize = 9;
    let given = |row: usize, column: usize| values[row * SIDE + column] != 0;
    let last = SIDE - 1;
    // One bit a cell, and so one comparison a line.
    let (mut rows, mut mirrored, mut columns) = ([0u32; SIDE], [0u32; SIDE], [0u32; SIDE]);
    for row in 0..SIDE {
        for (column, bits) in columns.iter_mut().enumerate() {
            let bit = u32::from(given(row, column));
            rows[row] |= bit << column;
            mirrored[row] |= bit << (last - column);
            *bits |= bit << row;
        }
    }
    let upside_down = |lines: [u32; SIDE]| std::array::from_fn(|at| lines[last - at]);
    let quarter_turn = rows == upside_down(columns);
    [
        true,
        quarter_turn,
        rows == upside_down(mirrored),
        quarter_turn,
        rows == mirrored,
        rows == upside_down(rows),
        rows == columns,
        columns == upside_down(mirrored),
    ]
}

/// One of the ten groups of motions of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    None,
    Rot180,
    Rot90,
    Mirror,
    Flip,
    Diagonal,
    Antidiagonal,
    BothAxes,
    BothDiagonals,
    Full,
}

impl Symmetry {
    /// Each comes after every symmetry that it includes.
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Rot180,
        Self::Rot90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::BothAxes,
        Self::BothDiagonals,
        Self::Full,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rot180 => "rot180",
            Self::Rot90 => "rot90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
            Self::BothAxes => "both-axes",
            Self::BothDiagonals => "both-diagonals",
            Self::Full => "full",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.name() == name)
    }

    pub const fn motions(self) -> &'static [Motion] {
        use Motion::*;
        match self {
            Self::None => &[Identity],
            Self::Rot180 => &[Identity, HalfTurn],
            Self::Rot90 => &[Identity, QuarterTurn, HalfTurn, ThreeQuarterTurn],
            Self::Mirror => &[Identity, Mirror],
            Self::Flip => &[Identity, Flip],
            Self::Diagonal => &[Identity, Transpose],
            Self::Antidiagonal => &[Identity, AntiTranspose],
            Self::BothAxes => &[Identity, Mirror, Flip, HalfTurn],
            Self::BothDiagonals => &[Identity, Transpose, AntiTranspose, HalfTurn],
            Self::Full => &Motion::ALL,
        }
    }

    /// The whole symmetry of the puzzle's pattern of givens and cages. Regions do not count: few
    /// divisions of a grid have a mirror, and a jigsaw may still have mirrored givens.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut kept = match puzzle.givens().as_array() {
            Some(values) => motions_keeping_givens(values),
            None => Motion::ALL.map(|motion| motion.keeps_givens(puzzle)),
        };
        if !puzzle.cages().is_empty() {
            kept = Motion::ALL.map(|motion| kept[motion as usize] && motion.keeps_cages(puzzle));
        }
        let holds = |symmetry: &Self| symmetry.motions().iter().all(|&m| kept[m as usize]);
        Self::ALL.into_iter().rfind(holds).unwrap_or(Self::None)
    }

    /// Whether every pattern with this symmetry also has the other.
    pub fn includes(self, other: Self) -> bool {
        other.motions().iter().all(|motion| self.motions().contains(motion))
    }

    /// The sets of cells that the motions exchange, each sorted, in order of their first cells.
    pub fn orbits(self, layout: &Layout) -> Vec<Vec<Cell>> {
        let orbit_starting_at = |&cell: &Cell| {
            let motions = self.motions().iter();
            let mut orbit: Vec<Cell> = motions.map(|m| m.apply(cell, layout.side())).collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        layout.cells().iter().filter_map(orbit_starting_at).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Digit, Grid, Variant};

    #[test]
    fn a_general_orbit_has_exactly_its_own_symmetry() {
        for &variant in Variant::traditional() {
            for symmetry in Symmetry::ALL {
                let mut givens = Grid::blank(variant);
                for motion in symmetry.motions() {
                    givens.set(motion.apply(Cell::new(1), variant.side()), Digit::new(1));
                }
                assert_eq!(Symmetry::of(&Puzzle::new(variant, givens)), symmetry);
            }
        }
    }

    #[test]
    fn the_nine_by_nine_fast_path_agrees_with_moving_each_given() {
        for (symmetry, step) in Symmetry::ALL.into_iter().flat_map(|s| (2..9).map(move |n| (s, n)))
        {
            let mut values = [0; 81];
            let orbits = symmetry.orbits(Variant::CLASSIC.layout());
            orbits.iter().step_by(step).flatten().for_each(|cell| values[cell.index()] = 1);
            let puzzle = Puzzle::new(Variant::CLASSIC, Grid::from_array(values));
            assert_eq!(
                motions_keeping_givens(&values),
                Motion::ALL.map(|m| m.keeps_givens(&puzzle))
            );
        }
    }

    #[test]
    fn orbit_counts_follow_burnside() {
        let counts = Symmetry::ALL.map(|symmetry| symmetry.orbits(Variant::CLASSIC.layout()).len());
        assert_eq!(counts, [81, 41, 21, 45, 45, 45, 45, 25, 25, 15]);
    }
}
