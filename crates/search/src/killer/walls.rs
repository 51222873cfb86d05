//! The walls between cells, and what taking one out costs a solver.

use std::sync::LazyLock;

use gridsmith_board::{Cell, DigitSet, Motion, Symmetry};

/// Two cells that share a side, the earlier one first.
pub(super) type Wall = (Cell, Cell);

/// Walls that the symmetry exchanges, which go or stay together.
pub(super) struct Orbit {
    pub(super) walls: Vec<Wall>,
    /// Whether it touches the centre of a rotation or a diagonal of reflection. A cell there cannot
    /// join just one neighbour, so it needs first choice.
    pub(super) at_pivot: bool,
}

pub(super) const CENTRE: Cell = Cell::new(40);

pub(super) struct Walls {
    pub(super) orbits: Vec<Orbit>,
    /// The first of each set of cells that the symmetry exchanges, with the orbits beside it.
    pub(super) cells: Vec<(Cell, Vec<usize>)>,
}

impl Walls {
    pub(super) fn of(symmetry: Symmetry) -> &'static Self {
        static ALL: LazyLock<[Walls; 10]> = LazyLock::new(|| Symmetry::ALL.map(Walls::build));
        &ALL[symmetry as usize]
    }

    fn build(symmetry: Symmetry) -> Self {
        let upright = (0..81).filter(|at| at % 9 < 8).map(|at| (at, at + 1));
        let level = (0..72).map(|at| (at, at + 9));
        let walls = upright.chain(level).map(|(one, other)| (Cell::new(one), Cell::new(other)));
        let orbits: Vec<Orbit> = walls.filter_map(|wall| orbit_led_by(wall, symmetry)).collect();
        let with_orbits = |cell: Cell| {
            let beside = |&at: &usize| orbits[at].walls.iter().any(|w| w.0 == cell || w.1 == cell);
            (cell, (0..orbits.len()).filter(beside).collect())
        };
        let leads = |cell: &Cell| symmetry.motions().iter().all(|m| m.apply(*cell, 9) >= *cell);
        let cells = (0..81).map(Cell::new).filter(leads).map(with_orbits).collect();
        Self { orbits, cells }
    }
}

fn orbit_led_by(wall: Wall, symmetry: Symmetry) -> Option<Orbit> {
    let image = |motion: &Motion| {
        let (one, other) = (motion.apply(wall.0, 9), motion.apply(wall.1, 9));
        (one.min(other), one.max(other))
    };
    let mut walls: Vec<Wall> = symmetry.motions().iter().map(image).collect();
    walls.sort_unstable();
    walls.dedup();
    let turns =
        |motion: &&Motion| !matches!(motion, Motion::Identity | Motion::Mirror | Motion::Flip);
    let is_pivot = |cell| symmetry.motions().iter().filter(turns).any(|m| m.apply(cell, 9) == cell);
    let at_pivot = is_pivot(wall.0) || is_pivot(wall.1);
    (walls[0] == wall).then_some(Orbit { walls, at_pivot })
}

/// For each cage's digits, how many digits its size and sum leave possible: 2 for a pair that
/// makes 17, and 8 for one that makes 10.
pub(super) static VAGUENESS: LazyLock<[u8; 512]> = LazyLock::new(|| {
    let mut possible = [[DigitSet::EMPTY; 46]; 10];
    for digits in (0..512).map(DigitSet::from_bits) {
        possible[digits.len()][usize::from(digits.sum())] |= digits;
    }
    std::array::from_fn(|bits| {
        let digits = DigitSet::from_bits(bits as u16);
        possible[digits.len()][usize::from(digits.sum())].len() as u8
    })
});

/// Finds the walls whose two digits could swap with those of another wall.
pub(super) struct Twins<'a> {
    solution: &'a [u8],
    /// Where each digit is in each row, and in each column.
    in_row: [[u8; 10]; 9],
    in_column: [[u8; 10]; 9],
}

impl<'a> Twins<'a> {
    pub(super) fn of(solution: &'a [u8]) -> Self {
        let (mut in_row, mut in_column) = ([[0; 10]; 9], [[0; 10]; 9]);
        for (at, &digit) in solution.iter().enumerate() {
            in_row[at / 9][usize::from(digit)] = at as u8;
            in_column[at % 9][usize::from(digit)] = at as u8;
        }
        Self { solution, in_row, in_column }
    }

    /// Whether a later wall has the same two digits the other way round, and the four could swap.
    ///
    /// With both walls gone no sum tells the two arrangements apart, so the earlier one stays.
    pub(super) fn has_later(&self, (one, other): Wall) -> bool {
        let (one, other) = (one.index(), other.index());
        let line = if other == one + 1 { &self.in_column[one % 9] } else { &self.in_row[one / 9] };
        let twin = usize::from(line[usize::from(self.solution[other])]);
        let same_box = |a: usize, b: usize| a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        self.solution[twin + other - one] == self.solution[one]
            && twin > one
            && (same_box(one, other) || same_box(one, twin))
    }
}
