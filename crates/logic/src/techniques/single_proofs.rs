//! Why a single holds. Many are proved for each that is told, so the words are a separate step.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::singles::find;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::CageCells;
use crate::words::say;
use crate::{Candidate, Rung};

/// Every argument by which the rung fills a cell, each still without its [`reason`].
pub(crate) fn all<const W: usize, const D: usize>(
    rung: Rung,
    at: &Position<W, D>,
) -> Vec<Proof<W, D>> {
    let mut proofs = Vec::new();
    for cell in find(rung, at).iter() {
        let single = Candidate { cell, digit: at.answer(cell) };
        let resting_on = |cells| Proof { place: Some(single), cells, ..Proof::default() };
        if rung == Rung::NakedSingle {
            let mut proof = resting_on(Naked::of(at, single).cells());
            proof.only_digits(cell, DigitSet::only(single.digit));
            proofs.push(proof);
            continue;
        }
        let around = at.geometry.houses_of(cell);
        for unit in
            if rung == Rung::HiddenSingleBox { &around.boxes[..] } else { &around.lines[..] }
        {
            if at.places(single.digit) & unit.cells == CellSet::only(cell) {
                let mut proof = resting_on(Hidden::of(at, single, unit.house).cells());
                proof.only_places(at, unit.house, single.digit, CellSet::only(cell));
                proofs.push(proof);
            }
        }
    }
    proofs
}

/// The words for one of [`all`] the proofs of this position.
pub(crate) fn reason<const W: usize, const D: usize>(
    proof: &Proof<W, D>,
    at: &Position<W, D>,
) -> String {
    let single = proof.place.expect("a single places a digit");
    match proof.houses.first() {
        Some(&house) => Hidden::of(at, single, house).words(at, single, house),
        None => Naked::of(at, single).words(at, single),
    }
}

/// What keeps a digit out of the other empty cells of a house.
struct Hidden<'a, const W: usize> {
    others: CellSet<W>,
    blockers: CellSet<W>,
    cages: Vec<&'a CageCells<W>>,
    /// Those that only an earlier step accounts for.
    removed: CellSet<W>,
}

impl<'a, const W: usize> Hidden<'a, W> {
    fn of<const D: usize>(at: &Position<'a, W, D>, single: Candidate, house: usize) -> Self {
        let others = (at.geometry.houses[house] & at.open()) - CellSet::only(single.cell);
        let blockers = fewest_blockers(at, single.digit, others);
        let (mut cages, mut removed) = (Vec::new(), others - at.seeing_any(blockers));
        while let Some(cell) = removed.iter().find(|&it| !at.cage_digits(it).contains(single.digit))
            && let Some(cage) = at.cage_of(cell)
        {
            cages.push(cage);
            removed -= cage.cells;
        }
        Self { others, blockers, cages, removed }
    }

    fn cells(&self) -> CellSet<W> {
        self.cages.iter().fold(self.blockers, |cells, cage| cells | cage.cells)
    }

    fn words<const D: usize>(
        &self,
        at: &Position<W, D>,
        single: Candidate,
        house: usize,
    ) -> String {
        let (cell, digit) = (at.name(single.cell), at.symbol(single.digit));
        let house = at.house_name(house);
        if self.others.is_empty() {
            return say!(at, "last_cell", cell, house, digit);
        }
        let blocked = self.blockers.iter().map(|blocker| {
            let blocked = self.others & at.peers(blocker);
            let blocked =
                at.all_of(blocked.iter().map(|it| at.seen_from(at.name(it), it, blocker)));
            say!(at, "hidden_blocked", digit, cell = at.name(blocker), blocked)
        });
        let caged = self.cages.iter().map(|it| say!(at, "hidden_cage", cage = at.cage_name(it)));
        let removed = (!self.removed.is_empty())
            .then(|| say!(at, "hidden_removed", cells = at.names(self.removed)));
        let causes = at.clauses(blocked.chain(caged).chain(removed));
        say!(at, "hidden_single", house, digit, cell, causes)
    }
}

/// A few placed copies of the digit that between them see all they can of these cells.
fn fewest_blockers<const W: usize, const D: usize>(
    at: &Position<W, D>,
    digit: Digit,
    cells: CellSet<W>,
) -> CellSet<W> {
    let mut blockers = at.placed(digit) & at.seeing_any(cells);
    let blocked = |blockers| cells & at.seeing_any(blockers);
    let mut weakest_first: Vec<Cell> = blockers.iter().collect();
    weakest_first.sort_by_key(|&blocker| blocked(CellSet::only(blocker)).len());
    for blocker in weakest_first {
        if blocked(blockers - CellSet::only(blocker)) == blocked(blockers) {
            blockers.remove(blocker);
        }
    }
    blockers
}

/// What keeps the other digits out of a cell.
struct Naked<'a, const W: usize> {
    /// The cell's cage, if its sum allows only some digits, and those.
    cage: Option<(&'a CageCells<W>, DigitSet)>,
    seen: Vec<Candidate>,
    /// Those that only an earlier step accounts for.
    removed: DigitSet,
}

impl<'a, const W: usize> Naked<'a, W> {
    fn of<const D: usize>(at: &Position<'a, W, D>, single: Candidate) -> Self {
        let allowed = at.cage_digits(single.cell);
        let cage = at.cage_of(single.cell).filter(|_| allowed != at.geometry.digits);
        let others = allowed.without(single.digit);
        let blocker = |digit| {
            (at.placed(digit) & at.peers(single.cell)).first().map(|cell| Candidate { cell, digit })
        };
        let seen: Vec<Candidate> = others.iter().filter_map(blocker).collect();
        let removed = others - seen.iter().map(|it| it.digit).collect();
        Self { cage: cage.map(|cage| (cage, allowed)), seen, removed }
    }

    fn cells(&self) -> CellSet<W> {
        let caged = self.cage.map_or(CellSet::EMPTY, |(cage, _)| cage.cells);
        caged | self.seen.iter().map(|it| it.cell).collect()
    }

    fn words<const D: usize>(&self, at: &Position<W, D>, single: Candidate) -> String {
        let caged = self.cage.map(|(cage, allowed)| {
            let (cage, digits) = (at.cage_name(cage), at.digits_or(allowed));
            match allowed.len() {
                1 => say!(at, "naked_cage_lacks", cage, digits),
                _ => say!(at, "naked_cage_allows", cage, digits),
            }
        });
        let placed = |it: &Candidate| {
            let placed = say!(at, "placed", digit = at.symbol(it.digit), cell = at.name(it.cell));
            at.seen_from(placed, it.cell, single.cell)
        };
        let seen = (!self.seen.is_empty())
            .then(|| say!(at, "naked_sees", seen = at.all_of(self.seen.iter().map(placed))));
        let removed = (!self.removed.is_empty()).then(|| match self.removed.single() {
            Some(digit) => say!(at, "naked_removed_one", digit = at.symbol(digit)),
            None => say!(at, "naked_removed", digits = at.digits_and(self.removed)),
        });
        let causes = at.clauses([caged, seen, removed].into_iter().flatten());
        say!(
            at,
            "naked_single",
            cell = at.name(single.cell),
            digit = at.symbol(single.digit),
            causes
        )
    }
}
