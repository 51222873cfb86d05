//! The kernel set up for one variant: its instruction set, its size and its extra houses.

use gridsmith_board::{Rule, Shape, Variant};

use super::simd::{Simd, Sweep};
use super::sweep::Block;
use crate::houses::extra_houses;

/// A variant whose houses fit the vector kernel, and the instruction set to run it with.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub(crate) variant: Variant,
    pub(crate) simd: Simd,
    pub(super) sweep: Sweep,
}

impl Kernel {
    /// The rules that the kernel knows, which are all houses.
    const RULES: [Rule; 3] = [Rule::Diagonal, Rule::Hyper, Rule::Jigsaw];

    /// The kernel for a variant's houses, whatever its other rules. Nothing for a samurai.
    pub fn for_houses_of(variant: Variant) -> Option<Self> {
        let others = variant.rules().filter(|rule| !Self::RULES.contains(rule));
        Self::new(others.fold(variant, Variant::without))
    }

    /// Nothing for a samurai, or for a variant with a rule that the kernel does not know.
    pub fn new(variant: Variant) -> Option<Self> {
        if !variant.rules().all(|rule| Self::RULES.contains(&rule)) {
            return None;
        }
        let sweep = match variant.shape() {
            Shape::Square { box_rows, box_columns } => Simd::sweep_for(box_rows, box_columns)?,
            Shape::Samurai => return None,
        };
        Some(Self { variant, simd: Simd::current(), sweep })
    }

    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub(super) fn block(self) -> Block {
        let extra = extra_houses(self.variant).iter().map(|cell| cell.index() as u8);
        Block::new(self.variant.side(), self.variant.has(Rule::Jigsaw), extra.collect())
    }
}

/// `sweep` follows from the variant, and function pointers cannot be compared reliably, so it is
/// left out.
impl PartialEq for Kernel {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, self.simd) == (other.variant, other.simd)
    }
}
