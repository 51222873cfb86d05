//! The walls between cells, and what taking one out costs a solver.

use std::sync::OnceLock;

use gridsmith_board::{
    Cell, DigitSet, Layout, Motion, PerVariant, Symmetry, Variant, cage_combinations,
};

/// Two cells that share a side, the earlier one first.
pub(super) type Wall = (Cell, Cell);

/// Walls that the symmetry exchanges, which go or stay together.
pub(super) struct WallOrbit {
    pub(super) walls: Vec<Wall>,
    /// Whether it touches the centre of a rotation or a diagonal of reflection. A cell there cannot
    /// join just one neighbour, so it needs first choice.
    pub(super) at_pivot: bool,
}

pub(super) struct Walls {
    pub(super) orbits: Vec<WallOrbit>,
    /// The first of each set of cells that the symmetry exchanges, with the orbits beside it.
    pub(super) cells: Vec<(Cell, Vec<usize>)>,
    /// The cell in the middle, if the side is odd.
    pub(super) centre: Option<Cell>,
    vagueness: Vec<u8>,
}

impl Walls {
    pub(super) fn of(variant: Variant, symmetry: Symmetry) -> &'static Self {
        static ALL: PerVariant<[OnceLock<Walls>; Symmetry::ALL.len()]> = PerVariant::new();
        let of_variant = ALL.get(variant, Default::default);
        of_variant[symmetry as usize].get_or_init(|| Self::build(variant.side(), symmetry))
    }

    /// How many digits a cage's size and sum leave possible: of nine, 2 for a pair that makes 17,
    /// and 8 for one that makes 10.
    #[inline]
    pub(super) fn vagueness(&self, cage: DigitSet) -> u8 {
        self.vagueness[usize::from(cage.bits())]
    }

    fn build(side: usize, symmetry: Symmetry) -> Self {
        let orbits: Vec<WallOrbit> =
            all_walls(side).filter_map(|wall| orbit_led_by(wall, side, symmetry)).collect();
        let with_orbits = |cell: Cell| {
            let beside = |&at: &usize| orbits[at].walls.iter().any(|w| w.0 == cell || w.1 == cell);
            (cell, (0..orbits.len()).filter(beside).collect())
        };
        let leads = |cell: &Cell| symmetry.motions().iter().all(|m| m.apply(*cell, side) >= *cell);
        let cells = (0..side * side).map(Cell::new).filter(leads).map(with_orbits).collect();
        let centre = (side % 2 == 1).then_some(Cell::new(side * side / 2));
        Self { orbits, cells, centre, vagueness: vagueness(side) }
    }
}

pub(super) fn all_walls(side: usize) -> impl Iterator<Item = Wall> {
    let upright = (0..side).flat_map(move |row| row * side..(row + 1) * side - 1);
    let level = (0..side * (side - 1)).map(move |at| (at, at + side));
    let walls = upright.map(|at| (at, at + 1)).chain(level);
    walls.map(|(one, other)| (Cell::new(one), Cell::new(other)))
}

/// How badly taking out a wall suits an obscure layout, if that leaves the solver this much help,
/// counted in digits. A stronger bias gives hard puzzles sooner, but few cages of three cells.
pub(super) fn obscurity_cost(help: u8, (one, other): Wall, layout: &Layout) -> u32 {
    const PER_DIGIT: u32 = 3;
    const INSIDE_A_BOX: u32 = 12;
    let is_inside_a_box = layout.box_of(one) == layout.box_of(other);
    PER_DIGIT * u32::from(help) + if is_inside_a_box { INSIDE_A_BOX } else { 0 }
}

fn orbit_led_by(wall: Wall, side: usize, symmetry: Symmetry) -> Option<WallOrbit> {
    let image = |motion: &Motion| {
        let (one, other) = (motion.apply(wall.0, side), motion.apply(wall.1, side));
        (one.min(other), one.max(other))
    };
    let mut walls: Vec<Wall> = symmetry.motions().iter().map(image).collect();
    walls.sort_unstable();
    walls.dedup();
    let turns =
        |motion: &&Motion| !matches!(motion, Motion::Identity | Motion::Mirror | Motion::Flip);
    let is_pivot =
        |cell| symmetry.motions().iter().filter(turns).any(|m| m.apply(cell, side) == cell);
    let at_pivot = is_pivot(wall.0) || is_pivot(wall.1);
    (walls[0] == wall).then_some(WallOrbit { walls, at_pivot })
}

/// [`Walls::vagueness`] for each set of a board's digits, by its bits.
fn vagueness(size: usize) -> Vec<u8> {
    let digits = DigitSet::up_to(size);
    let possible_digits = |cage: DigitSet| {
        let sets = cage_combinations(cage.len(), Some(cage.sum().into())).iter();
        let on_board = sets.filter(|&&set| (set - digits).is_empty());
        on_board.fold(DigitSet::EMPTY, |all, &set| all | set).len() as u8
    };
    (0..=digits.bits()).map(DigitSet::from_bits).map(possible_digits).collect()
}

/// Finds the walls whose two digits could swap with those of another wall.
pub(super) struct Twins<'a> {
    solution: &'a [u8],
    layout: &'a Layout,
    /// Where each digit is in each row, and in each column.
    in_row: [[u8; 10]; 9],
    in_column: [[u8; 10]; 9],
}

impl<'a> Twins<'a> {
    pub(super) fn of(solution: &'a [u8], layout: &'a Layout) -> Self {
        let (mut in_row, mut in_column) = ([[0; 10]; 9], [[0; 10]; 9]);
        for (at, &digit) in solution.iter().enumerate() {
            let (row, column) = layout.position(Cell::new(at));
            in_row[row][usize::from(digit)] = at as u8;
            in_column[column][usize::from(digit)] = at as u8;
        }
        Self { solution, layout, in_row, in_column }
    }

    /// Whether a later wall has the same two digits the other way round, and the four could swap.
    ///
    /// With both walls gone no sum tells the two arrangements apart, so the earlier one stays.
    pub(super) fn has_later(&self, (one, other): Wall) -> bool {
        let (row, column) = self.layout.position(one);
        let (one, other) = (one.index(), other.index());
        let line = if other == one + 1 { &self.in_column[column] } else { &self.in_row[row] };
        let twin = usize::from(line[usize::from(self.solution[other])]);
        let partner = twin + other - one;
        let box_of = |at: usize| self.layout.box_of(Cell::new(at));
        let share_boxes = |(a, b), (c, d)| box_of(a) == box_of(b) && box_of(c) == box_of(d);
        self.solution[partner] == self.solution[one]
            && twin > one
            && (share_boxes((one, other), (twin, partner))
                || share_boxes((one, twin), (other, partner)))
    }
}
