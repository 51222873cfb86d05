//! Tables that the solver derives from a puzzle's layout.

use std::borrow::Cow;
use std::sync::OnceLock;

use gridsmith_board::{Area, Cell, CellSet, Layout, PerVariant, Puzzle, Rule, Variant};

use super::candidates::RuleSet;
use crate::houses::extra_houses;

/// Cells of a killer, which has 81 at most.
pub(super) type Cells = CellSet<2>;

#[derive(Clone)]
pub(crate) struct Geometry {
    pub(super) variant: Variant,
    /// The cells of each house, one house after another: rows, columns, boxes and then the rest.
    house_cells: Vec<Cell>,
    pub(super) house_count: usize,
    /// For each position, the houses that it lies in.
    pub(super) houses_of: Vec<RuleSet>,
    /// For each cell of a killer, the others that share a house with it.
    pub(super) peers: Vec<Cells>,
    crossings: OnceLock<Vec<Crossing>>,
    areas: OnceLock<Vec<Cells>>,
}

/// Two sets of cells that hold the same digits.
pub(super) type Crossing = [Vec<Cell>; 2];

impl Geometry {
    /// For a variant other than a jigsaw.
    pub(super) fn of(variant: Variant) -> &'static Self {
        static ALL: PerVariant<Geometry> = PerVariant::new();
        ALL.get(variant, || Self::build(variant, variant.layout()))
    }

    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Cow<'static, Self> {
        match puzzle.regions() {
            Some(_) => Cow::Owned(Self::build(puzzle.variant(), puzzle.layout())),
            None => Cow::Borrowed(Self::of(puzzle.variant())),
        }
    }

    fn build(variant: Variant, layout: &Layout) -> Self {
        let plain = layout.houses().iter().filter(|house| !house.kind.is_extra());
        let mut house_cells: Vec<Cell> = plain.flat_map(|house| house.cells).collect();
        house_cells.extend(extra_houses(variant));
        let mut houses_of = vec![RuleSet::default(); layout.positions()];
        let mut peers = Vec::new();
        for (number, house) in house_cells.chunks(variant.size()).enumerate() {
            house.iter().for_each(|cell| houses_of[cell.index()].insert(number));
            if variant.has(Rule::Killer) {
                let all: Cells = house.iter().copied().collect();
                peers.resize(layout.positions(), Cells::EMPTY);
                house.iter().for_each(|&cell| peers[cell.index()] |= all - Cells::only(cell));
            }
        }
        let house_count = house_cells.len() / variant.size();
        let (crossings, areas) = Default::default();
        Self { variant, house_cells, house_count, houses_of, peers, crossings, areas }
    }

    #[inline]
    pub(super) fn house(&self, number: usize) -> &[Cell] {
        &self.house_cells[number * self.variant.size()..][..self.variant.size()]
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        self.house_cells.chunks_exact(self.variant.size())
    }

    /// The cells of each area that the rule of 45 is tried on, once each.
    pub(super) fn areas(&self) -> &[Cells] {
        self.areas.get_or_init(|| {
            let houses: Vec<Cells> = self.houses().map(|h| h.iter().copied().collect()).collect();
            let areas = Area::for_search(self.variant, &houses);
            let mut areas: Vec<Cells> = areas.iter().map(|area| area.cells).collect();
            areas.sort_unstable();
            areas.dedup();
            areas
        })
    }

    /// Outside the cells that they share, two houses hold the same digits. So do a run of lines and
    /// as many regions, which is the law of leftovers.
    pub(super) fn crossings(&self) -> &[Crossing] {
        self.crossings.get_or_init(|| {
            let houses: Vec<CellSet<7>> =
                self.houses().map(|h| h.iter().copied().collect()).collect();
            let pairs = (0..houses.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
            let mut pairs: Vec<_> =
                pairs.map(|(one, other)| (houses[one], houses[other])).collect();
            if self.variant.has(Rule::Jigsaw) {
                pairs.extend(leftovers(&houses, self.variant.size()));
            }
            pairs.retain(|&(one, other)| (one & other).has_several());
            let rest = |(one, other): (CellSet<7>, _)| [one - other, other - one];
            pairs.into_iter().map(|pair| rest(pair).map(|cells| cells.iter().collect())).collect()
        })
    }
}

/// The first few rows or columns, each time with as many regions: those that lie most within them.
fn leftovers(houses: &[CellSet<7>], size: usize) -> Vec<(CellSet<7>, CellSet<7>)> {
    let union = |houses: &[CellSet<7>]| houses.iter().fold(CellSet::EMPTY, |all, &one| all | one);
    let mut regions = houses[2 * size..3 * size].to_vec();
    let runs = (2..size - 1).flat_map(|count| [&houses[..count], &houses[size..size + count]]);
    runs.map(|run| {
        let lines = union(run);
        regions.sort_by_key(|&region| (region - lines).len());
        (lines, union(&regions[..run.len()]))
    })
    .collect()
}
