//! The rungs that read a killer's sums, by listing every way to make them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridsmith_board::{Cell, DigitSet, House};

use super::{Found, Plain};
use crate::Candidate;

type Way = Vec<Candidate>;

/// Empty cells, for which those added less those subtracted make the total, if there is one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sum {
    added: Vec<Cell>,
    subtracted: Vec<Cell>,
    pub total: Option<i32>,
}

impl Sum {
    pub fn cells(&self) -> Vec<Cell> {
        [&self.added[..], &self.subtracted].concat()
    }
}

fn digits_of(way: &Way) -> DigitSet {
    way.iter().map(|candidate| candidate.digit).collect()
}

impl Plain<'_> {
    /// The ways to fill the cells so that peers differ.
    pub(super) fn ways(&self, sum: &Sum) -> Vec<Way> {
        let mut ways = Vec::new();
        self.extend(sum, &sum.cells(), &mut Way::new(), &mut ways);
        ways
    }

    fn extend(&self, sum: &Sum, cells: &[Cell], way: &mut Way, ways: &mut Vec<Way>) {
        let Some((&cell, rest)) = cells.split_first() else {
            let sign = |cell| if sum.added.contains(cell) { 1 } else { -1 };
            let made = way.iter().map(|c| sign(&c.cell) * i32::from(c.digit.value())).sum();
            return ways.extend(sum.total.is_none_or(|total| total == made).then(|| way.clone()));
        };
        for digit in self.digits(cell).iter() {
            if !way.iter().any(|c| c.digit == digit && self.sees(c.cell, cell)) {
                way.push(Candidate { cell, digit });
                self.extend(sum, rest, way, ways);
                way.pop();
            }
        }
    }

    /// The empty cells among some that make a total.
    fn rest_of(&self, cells: &[Cell], total: Option<i32>) -> Sum {
        let filled = cells.iter().filter_map(|&cell| self.pencilled.grid().get(cell));
        let filled: i32 = filled.map(|digit| i32::from(digit.value())).sum();
        Sum {
            added: self.open(cells),
            subtracted: Vec::new(),
            total: total.map(|all| all - filled),
        }
    }

    pub(super) fn cages(&self) -> Vec<Sum> {
        let cages =
            self.puzzle.cages().iter().map(|c| self.rest_of(&c.cells, c.sum.map(i32::from)));
        cages.filter(|cage| !cage.added.is_empty()).collect()
    }

    pub(super) fn regions(&self) -> Vec<Vec<Cell>> {
        let layout = self.puzzle.layout();
        let (lines, boxes) = self.houses()[..3 * layout.size()].split_at(2 * layout.size());
        let cells = |houses: &[House]| houses.iter().flat_map(|house| house.cells).collect();
        let runs = lines
            .chunks(layout.size())
            .flat_map(|all| (2..all.len()).flat_map(|count| all.windows(count)));
        let mut regions: Vec<Vec<Cell>> = self.houses().chunks(1).chain(runs).map(cells).collect();
        for (at, one) in boxes.iter().enumerate() {
            let beside: Vec<_> =
                one.cells.iter().flat_map(|&cell| layout.neighbours(cell)).collect();
            let touching =
                boxes[..at].iter().filter(|other| other.cells.iter().any(|c| beside.contains(c)));
            regions.extend(touching.map(|other| cells(&[*one, *other])));
        }
        regions
    }

    /// For each region, what is left of its total when the cages inside it are taken away, and
    /// with them each choice among those that cross its border that `choices` gives for so many.
    fn leftovers(&self, choices: impl Fn(usize) -> Vec<usize>) -> BTreeSet<Sum> {
        let (mut found, mut cages) = (BTreeSet::new(), self.cages());
        cages.retain(|cage| cage.total.is_some());
        for region in self.regions().into_iter().filter(|_| !cages.is_empty()) {
            let total = (region.len() * (self.puzzle.variant().size() + 1) / 2) as i32;
            let touching =
                cages.iter().filter(|cage| cage.added.iter().any(|c| region.contains(c)));
            let (inside, crossing): (Vec<&Sum>, Vec<&Sum>) =
                touching.partition(|cage| cage.added.iter().all(|cell| region.contains(cell)));
            for choice in choices(crossing.len()) {
                let mut left = self.rest_of(&region, Some(total));
                let chosen = (0..crossing.len()).filter(|at| choice >> at & 1 != 0);
                for cage in inside.iter().copied().chain(chosen.map(|at| crossing[at])) {
                    left.added.retain(|cell| !cage.added.contains(cell));
                    left.subtracted.extend(cage.added.iter().filter(|cell| !region.contains(cell)));
                    left.total = left.total.zip(cage.total).map(|(all, taken)| all - taken);
                }
                found.insert(left);
            }
        }
        found
    }

    pub(super) fn remainders(&self, sizes: RangeInclusive<usize>) -> Vec<Sum> {
        let all = self.leftovers(|crossing| vec![0, (1 << crossing) - 1]).into_iter();
        let one_sided = all.filter(|sum| sum.added.is_empty() || sum.subtracted.is_empty());
        one_sided.filter(|sum| sizes.contains(&sum.cells().len())).collect()
    }

    pub(super) fn differences(&self) -> Vec<Sum> {
        let all =
            self.leftovers(|crossing| (0..if crossing > 4 { 0 } else { 1 << crossing }).collect());
        let two_sided =
            all.into_iter().filter(|sum| !sum.added.is_empty() && !sum.subtracted.is_empty());
        two_sided.filter(|sum| sum.cells().len() <= 4).collect()
    }

    pub(super) fn sums(&self) -> Vec<Sum> {
        [self.cages(), self.remainders(1..=5), self.differences()].concat()
    }

    fn unused(&self, sum: &Sum, ways: &[Way]) -> Vec<Candidate> {
        let (used, cells): (Found, _) = (ways.iter().flatten().copied().collect(), sum.cells());
        self.all().filter(|c| cells.contains(&c.cell) && !used.contains(c)).collect()
    }

    /// What goes because the cells use one of these sets of digits.
    fn locked_in(&self, cells: &[Cell], sets: impl Iterator<Item = DigitSet>) -> Vec<Candidate> {
        let certain = sets.reduce(|all, set| all & set).unwrap();
        certain
            .iter()
            .flat_map(|digit| self.seeing_all(digit, &self.places(cells, digit)))
            .collect()
    }

    pub(super) fn combinations(&self, sums: &[Sum]) -> Found {
        sums.iter().flat_map(|sum| self.unused(sum, &self.ways(sum))).collect()
    }

    pub(super) fn cage_locked(&self, cages: &[Sum]) -> Found {
        let (mut found, needs) = (Found::new(), Vec::from_iter(self.needs()));
        for cage in cages {
            let (ways, cells) = (self.ways(cage), cage.cells());
            found.extend(self.locked_in(&cells, ways.iter().map(digits_of)));
            for (_, digit, places) in needs.iter().filter(|n| n.2.iter().all(|c| cells.contains(c)))
            {
                let holding = ways.iter().filter(|way| digits_of(way).contains(*digit));
                found.extend(self.unused(cage, &Vec::from_iter(holding.cloned())));
                found.extend(self.wherever(*digit, |c| cells.contains(&c) && !places.contains(&c)));
            }
        }
        found
    }

    pub(super) fn common_peer(&self) -> Found {
        self.needs().flat_map(|(_, digit, places)| self.seeing_all(digit, &places)).collect()
    }

    pub(super) fn conflicts(&self, cages: &[Sum]) -> Found {
        let cages = Vec::from_iter(cages.iter().filter(|cage| cage.total.is_some()));
        let alone = self
            .open(self.puzzle.layout().cells())
            .into_iter()
            .map(|cell| self.rest_of(&[cell], None));
        let with_sets =
            |sum: Sum| (sum.cells(), BTreeSet::from_iter(self.ways(&sum).iter().map(digits_of)));
        let others =
            Vec::from_iter(cages.iter().map(|&cage| cage.clone()).chain(alone).map(with_sets));
        let mut found = Found::new();
        for cage in cages.into_iter().filter(|cage| cage.cells().len() > 1) {
            let ((cells, own), mut left) = (with_sets(cage.clone()), self.ways(cage));
            let sees_cage = |&other: &Cell| cells.iter().all(|&cell| self.sees(cell, other));
            for (rival, sets) in others.iter().filter(|(rival, _)| rival.iter().all(sees_cage)) {
                let beside =
                    |own: DigitSet| sets.iter().filter(move |&&set| (set & own).is_empty());
                left.retain(|way| beside(digits_of(way)).next().is_some());
                let together = own.iter().flat_map(|&own| beside(own).map(move |&set| set | own));
                found.extend(self.locked_in(&[&cells[..], rival].concat(), together));
            }
            found.extend(self.unused(cage, &left));
            found.extend(self.locked_in(&cells, left.iter().map(digits_of)));
        }
        found
    }

    pub(super) fn split_cages(&self) -> Found {
        let mut hidden = self.remainders(2..=5);
        hidden.retain(|sum| {
            let cells = sum.cells();
            cells
                .iter()
                .all(|&one| cells.iter().all(|&other| one == other || self.sees(one, other)))
        });
        let all = [&hidden[..], &self.cages()].concat();
        let found = [self.combinations(&hidden), self.cage_locked(&hidden), self.conflicts(&all)];
        found.into_iter().flatten().collect()
    }
}
