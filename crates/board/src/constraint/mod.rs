//! The few constraints that cages, marks and chess moves are lowered to.
//!
//! Solvers, techniques, clashes and the player work on these, and need not know the rules.

mod narrow;
mod pair_table;

pub use narrow::{narrow_pair, narrow_sandwich, narrow_sum};
pub use pair_table::PairTable;

use crate::{Cell, CellSet, Cells, DigitSet, Puzzle, Rule, Site};

/// What must hold of some cells, beyond their houses.
#[derive(Clone, Debug)]
pub enum Constraint {
    Allowed(Cell, DigitSet),
    Distinct(Cells),
    Pair(Cell, Cell, &'static PairTable),
    /// The digits in `plus`, less the one in `minus`, make the total. If `distinct`, none of those
    /// in `plus` repeats.
    Sum {
        plus: Cells,
        minus: Option<Cell>,
        total: u8,
        distinct: bool,
    },
    /// The digits between the least and the greatest of a whole row or column make the total.
    Sandwich {
        line: Cells,
        total: u8,
    },
}

/// What a constraint comes from, so that it can be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// An index into [`Puzzle::cages`].
    Cage(usize),
    /// An index into [`Puzzle::marks`].
    Mark(usize),
    /// Two neighbours have none of this rule's marks between them.
    Absence(Rule),
    /// Two cells are this rule's chess move apart.
    Move(Rule),
}

impl Constraint {
    /// A pair for each step of a line.
    pub(crate) fn along(line: &[Cell], table: &'static PairTable) -> impl Iterator<Item = Self> {
        line.windows(2).map(move |step| Self::Pair(step[0], step[1], table))
    }

    /// The cells that it speaks of. A sum's `minus` comes last.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Allowed(cell, _) => [*cell][..].into(),
            Self::Pair(one, other, _) => [*one, *other][..].into(),
            Self::Distinct(cells) | Self::Sandwich { line: cells, .. } => cells.clone(),
            Self::Sum { plus, minus, .. } => plus.iter().chain(minus).copied().collect(),
        }
    }
}

impl Puzzle {
    /// Everything that it asks beyond its houses and givens. See [`Puzzle::lower`].
    pub fn constraints(&self) -> Vec<(Source, Constraint)> {
        let mut all = Vec::new();
        self.lower(|source, constraint| all.push((source, constraint)));
        all
    }

    /// Gives the constraints of its cages, of its marks, and then of each rule's absences and
    /// moves. Those of one mark come together, in the order of its cells.
    pub fn lower(&self, mut emit: impl FnMut(Source, Constraint)) {
        for (at, cage) in self.cages().iter().enumerate() {
            let cells = cage.cells[..].into();
            let constraint = match cage.sum {
                Some(total) => Constraint::Sum { plus: cells, minus: None, total, distinct: true },
                None => Constraint::Distinct(cells),
            };
            emit(Source::Cage(at), constraint);
        }
        let size = self.variant().size();
        for (at, mark) in self.marks().iter().enumerate() {
            mark.lower(size, &mut |constraint| emit(Source::Mark(at), constraint));
        }
        for rule in self.variant().rules() {
            if let Some(absence) = rule.absence() {
                for [one, other] in self.unmarked_edges(rule) {
                    emit(Source::Absence(rule), Constraint::Pair(one, other, absence.table));
                }
            }
            for pair in self.layout().pairs_apart(rule) {
                emit(Source::Move(rule), Constraint::Distinct(pair[..].into()));
            }
        }
    }

    /// The neighbours that have none of a rule's marks between them.
    pub(crate) fn unmarked_edges(&self, rule: Rule) -> impl Iterator<Item = [Cell; 2]> {
        // An edge goes by its first cell, and by whether the second is beside it or below it.
        let place = |one: Cell, other: Cell| {
            (usize::from(one.index().abs_diff(other.index()) == 1), one.min(other))
        };
        let mut marked = [CellSet::<2>::EMPTY; 2];
        for mark in self.marks() {
            if matches!(mark.kind.site, Site::Edge) && rule.marks().contains(&mark.kind) {
                let (direction, first) = place(mark.cells[0], mark.cells[1]);
                marked[direction].insert(first);
            }
        }
        self.layout().edges().iter().copied().filter(move |&[one, other]| {
            let (direction, first) = place(one, other);
            !marked[direction].contains(first)
        })
    }
}
