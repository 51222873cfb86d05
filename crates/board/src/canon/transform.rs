//! Turning a puzzle into a random equivalent.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::group::{self, Arrangement, LineOrder};
use super::relabelling::{Digits, Relabelling, SAME_DIGITS};
use crate::{Cage, Cell, CellOrder, Grid, Mark, Puzzle, Regions, Symmetry, Variant};

/// A change of cells and digits that turns puzzles of one variant into equivalent ones.
///
/// Each random constructor draws evenly from all the transforms that meet its condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transform {
    arrangement: Arrangement,
    digits: Digits,
}

impl Transform {
    pub(super) fn new(arrangement: Arrangement, digits: Digits) -> Self {
        Self { arrangement, digits }
    }

    /// Every transform of a small board, starting with the one that changes nothing.
    pub fn all(variant: Variant) -> Vec<Self> {
        let relabellings = Relabelling::of(variant).all(variant.size());
        let mut all = Vec::new();
        for arrangement in group::listed(variant) {
            all.extend(relabellings.iter().map(|&digits| Self::new(arrangement.clone(), digits)));
        }
        all.sort_by_key(Self::moves_cells);
        all
    }

    /// False if it only renames the digits.
    pub fn moves_cells(&self) -> bool {
        !self.arrangement.sources().is_sorted()
    }

    pub fn random(variant: Variant, rng: &mut impl Rng) -> Self {
        Self::random_keeping_symmetry(variant, Symmetry::None, rng)
    }

    /// One after which any pattern with this symmetry still has it.
    pub fn random_keeping_symmetry(
        variant: Variant,
        symmetry: Symmetry,
        rng: &mut impl Rng,
    ) -> Self {
        let arrangement = if variant == Variant::CLASSIC {
            classic_keeping_symmetry(symmetry, rng)
        } else {
            listed_such_that(variant, |arrangement| arrangement.keeps(symmetry), rng)
        };
        Self::new(arrangement, random_digits(variant, rng))
    }

    /// One that leaves this puzzle with givens in the same cells, and cages of the same cells.
    pub fn random_keeping_pattern(puzzle: &Puzzle, rng: &mut impl Rng) -> Self {
        let variant = puzzle.variant();
        let keeps_pattern = |arrangement: &Arrangement| {
            let moved = Self::new(arrangement.clone(), SAME_DIGITS).apply(puzzle);
            let mut values = moved.givens().values().iter().zip(puzzle.givens().values());
            values.all(|(&a, &b)| (a == 0) == (b == 0))
                && moved.cages().iter().zip(puzzle.cages()).all(|(a, b)| a.cells == b.cells)
        };
        let arrangement = if variant == Variant::CLASSIC {
            classic_keeping_pattern(puzzle.givens().values(), rng)
        } else {
            listed_such_that(variant, keeps_pattern, rng)
        };
        Self::new(arrangement, random_digits(variant, rng))
    }

    /// The puzzle must be of the variant that the transform was made for.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let (givens, regions) = (self.apply_grid(puzzle.givens()), self.apply_regions(puzzle));
        let has_only_cells = puzzle.cages().is_empty() && puzzle.marks().is_empty();
        let targets = if has_only_cells { Vec::new() } else { self.targets() };
        let moved = |cage: &Cage| Cage {
            cells: cage.cells.iter().map(|cell| targets[cell.index()]).collect(),
            sum: self.apply_sum(cage),
        };
        let cages = puzzle.cages().iter().map(moved).collect();
        let marks = puzzle.marks().iter().map(|mark| self.apply_mark(mark, &targets)).collect();
        Puzzle::from_parts(puzzle.variant(), givens, regions, cages)
            .expect("a valid puzzle stays valid when moved and complemented")
            .with_valid_marks(marks)
    }

    fn apply_mark(&self, mark: &Mark, targets: &[Cell]) -> Mark {
        let mut moved = mark.clone();
        moved.cells.iter_mut().for_each(|cell| *cell = targets[cell.index()]);
        // A rule with such marks allows no renaming but the complement.
        if mark.kind.order == CellOrder::BySize && self.digits != SAME_DIGITS {
            moved.cells.reverse();
        }
        moved
    }

    pub(super) fn apply_regions(&self, puzzle: &Puzzle) -> Option<Regions> {
        Some(puzzle.regions()?.moved(self.arrangement.sources().iter().copied()))
    }

    /// The cage that [`Transform::apply`] would put first.
    pub(super) fn first_cage(&self, puzzle: &Puzzle) -> Option<Cage> {
        let sources = self.arrangement.sources();
        let owner = |cell| puzzle.cages().iter().find(|cage| cage.cells.contains(cell));
        let first = sources.iter().find_map(owner)?;
        let targets = (0..sources.len()).filter(|&at| first.cells.contains(&sources[at]));
        let cells = targets.take(first.cells.len()).map(Cell::new).collect();
        Some(Cage { cells, sum: self.apply_sum(first) })
    }

    /// Where each cell goes.
    fn targets(&self) -> Vec<Cell> {
        let sources = self.arrangement.sources();
        let mut targets = sources.to_vec();
        for (target, source) in sources.iter().enumerate() {
            targets[source.index()] = Cell::new(target);
        }
        targets
    }

    /// A killer's digits are either left alone, or each taken from one more than the highest.
    fn apply_sum(&self, cage: &Cage) -> Option<u8> {
        match self.digits[1] {
            1 => cage.sum,
            highest => cage.sum.map(|sum| (highest + 1) * cage.cells.len() as u8 - sum),
        }
    }

    /// Changes givens or a solution.
    pub fn apply_grid(&self, grid: &Grid) -> Grid {
        let mut moved = grid.clone();
        let values = grid.values();
        for (value, source) in moved.values_mut().iter_mut().zip(self.arrangement.sources()) {
            *value = self.digits[usize::from(values[source.index()])];
        }
        moved
    }
}

fn random_digits(variant: Variant, rng: &mut impl Rng) -> Digits {
    Relabelling::of(variant).random(variant.size(), rng)
}

fn pick<'a, T>(choices: &'a [T], rng: &mut impl Rng) -> &'a T {
    choices.choose(rng).expect("a group is never empty")
}

/// The identity always passes, so this ends.
fn listed_such_that(
    variant: Variant,
    passes: impl Fn(&Arrangement) -> bool,
    rng: &mut impl Rng,
) -> Arrangement {
    loop {
        let arrangement = pick(group::listed(variant), rng);
        if passes(arrangement) {
            return arrangement.clone();
        }
    }
}

fn classic_keeping_symmetry(symmetry: Symmetry, rng: &mut impl Rng) -> Arrangement {
    let (any, balanced) = (group::line_orders(), group::balanced_orders());
    let (rows, columns) = match symmetry {
        Symmetry::None => (*pick(any, rng), *pick(any, rng)),
        Symmetry::Rot180 | Symmetry::BothAxes => (*pick(balanced, rng), *pick(balanced, rng)),
        Symmetry::Mirror => (*pick(any, rng), *pick(balanced, rng)),
        Symmetry::Flip => (*pick(balanced, rng), *pick(any, rng)),
        Symmetry::Diagonal => {
            let rows = *pick(any, rng);
            (rows, rows)
        }
        Symmetry::Antidiagonal => {
            let rows = *pick(any, rng);
            (rows, group::seen_backwards(&rows))
        }
        Symmetry::Rot90 | Symmetry::BothDiagonals | Symmetry::Full => {
            return pick(group::listed(Variant::DIAGONAL), rng).clone();
        }
    };
    // Transposing would turn one mirror into the other.
    let transposed = !matches!(symmetry, Symmetry::Mirror | Symmetry::Flip) && rng.random();
    Arrangement::of_lines(transposed, &rows, &columns)
}

/// Every column order that works at all works with equally many row orders, so taking the first
/// that works from shuffled lists is fair.
fn classic_keeping_pattern(values: &[u8], rng: &mut impl Rng) -> Arrangement {
    let row_patterns = |transposed: bool, columns: &LineOrder| -> [u16; 9] {
        let (row_step, column_step) = if transposed { (1, 9) } else { (9, 1) };
        std::array::from_fn(|row| {
            let given =
                |column: u8| values[row * row_step + usize::from(column) * column_step] != 0;
            columns.iter().fold(0, |bits, &column| bits << 1 | u16::from(given(column)))
        })
    };
    let sorted = |mut patterns: [u16; 9]| {
        patterns.sort_unstable();
        patterns
    };
    let wanted = row_patterns(false, &[0, 1, 2, 3, 4, 5, 6, 7, 8]);
    let wanted_sorted = sorted(wanted);
    let mut row_orders: Vec<&LineOrder> = group::line_orders().iter().collect();
    let mut column_orders: Vec<_> =
        row_orders.iter().flat_map(|&order| [(false, order), (true, order)]).collect();
    row_orders.shuffle(rng);
    column_orders.shuffle(rng);
    let completed = |(transposed, columns): (bool, &LineOrder)| {
        let found =
            Some(row_patterns(transposed, columns)).filter(|&p| sorted(p) == wanted_sorted)?;
        let rows =
            row_orders.iter().find(|rows| rows.map(|row| found[usize::from(row)]) == wanted)?;
        Some(Arrangement::of_lines(transposed, rows, columns))
    };
    column_orders.into_iter().find_map(completed).expect("the identity keeps every pattern")
}
