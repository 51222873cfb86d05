//! What a rule says of one kind of mark.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use crate::{Constraint, Figure, Mark, Point, Rule};

/// A kind of mark, such as a white dot. Kinds are compared by their names.
pub struct MarkKind {
    /// As records have it: `white`.
    pub name: &'static str,
    /// As English messages have it: `white dot`.
    pub noun: &'static str,
    pub site: Site,
    pub order: CellOrder,
    /// The definition: whether a mark with this sum is true of the digits in its cells.
    pub holds: fn(&[u8], Option<u8>) -> bool,
    pub(crate) lower: Lowering,
    /// Its drawing, from the centres of its cells and its sum.
    pub(crate) figures: fn(&[Point], Option<u8>) -> Vec<Figure>,
}

/// Gives the constraints that a mark amounts to, on a board of some size.
type Lowering = fn(&Mark, usize, &mut dyn FnMut(Constraint));

/// Where a mark can be.
pub enum Site {
    Cell,
    /// Between two cells that share an edge.
    Edge,
    /// Through cells that each touch the one before, if only at a corner.
    Line(LineSite),
    /// Beside a whole row or column, as a sum.
    Outside(SumSite),
}

pub struct LineSite {
    /// On a board of some size.
    pub most_cells: fn(usize) -> usize,
    /// The lengths that setters draw.
    pub usual_cells: RangeInclusive<usize>,
    /// Whether a true line could start with these digits.
    pub can_start: fn(&[u8]) -> bool,
}

pub struct SumSite {
    /// On a board of some size.
    pub greatest: fn(usize) -> u8,
    /// The sum that is true of a line of digits.
    pub sum_of: fn(&[u8]) -> Option<u8>,
}

/// What the order of a mark's cells means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellOrder {
    /// Nothing.
    Free,
    /// They are a path, which reads the same from either end.
    Reversible,
    /// The first is special. The order of the rest only says how the line is drawn.
    FirstFixed,
    Fixed,
    /// They go by their digits, so they turn round when the digits are complemented.
    BySize,
}

impl MarkKind {
    /// Every kind that some rule has, each once.
    pub fn all() -> Vec<&'static Self> {
        let mut all = Vec::new();
        for &kind in Rule::ALL.into_iter().flat_map(Rule::marks) {
            if !all.contains(&kind) {
                all.push(kind);
            }
        }
        all
    }

    pub fn from_name(name: &str) -> Option<&'static Self> {
        Rule::ALL.into_iter().flat_map(Rule::marks).copied().find(|kind| kind.name == name)
    }
}

impl PartialEq for MarkKind {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // Each kind is one static.
        std::ptr::eq(self, other)
    }
}

impl Eq for MarkKind {}

impl PartialOrd for MarkKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for MarkKind {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.name.cmp(other.name) }
    }
}

impl Hash for MarkKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for MarkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
