//! Singles: a digit with one place in a house, or a cell with one digit.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use crate::geometry::{Around, Unit};
use crate::position::Position;
use crate::proof::Proof;
use crate::words::all_of;
use crate::{Candidate, Rung};

pub(crate) const RUNGS: [Rung; 3] =
    [Rung::HiddenSingleBox, Rung::HiddenSingleLine, Rung::NakedSingle];

/// The cells that one of [`RUNGS`] fills.
#[inline]
pub(crate) fn find<const W: usize>(rung: Rung, position: &Position<W>) -> CellSet<W> {
    if rung == Rung::NakedSingle {
        return position.open() - position.wrong().cells();
    }
    let mut found = CellSet::EMPTY;
    for cell in position.open().iter() {
        let rivals = position.wrong()[position.answer(cell)];
        let units = houses(rung, position.geometry.around(cell)).iter();
        let alone = units.fold(false, |alone, unit| alone | (rivals & unit.cells).is_empty());
        found |= CellSet::only(cell).when(alone);
    }
    found
}

#[inline]
fn houses<const W: usize>(rung: Rung, around: &Around<W>) -> &[Unit<W>] {
    if rung == Rung::HiddenSingleBox { &around.boxes } else { &around.lines }
}

/// Every argument by which the rung fills a cell.
pub(crate) fn proofs<const W: usize>(rung: Rung, position: &Position<W>) -> Vec<Proof<W>> {
    let mut proofs = Vec::new();
    for cell in find(rung, position).iter() {
        let single = Candidate { cell, digit: position.answer(cell) };
        if rung == Rung::NakedSingle {
            proofs.push(prove_naked(position, single));
            continue;
        }
        for unit in houses(rung, position.geometry.around(cell)) {
            if position.places(single.digit) & unit.cells == CellSet::only(cell) {
                proofs.push(prove_hidden(position, single, unit));
            }
        }
    }
    proofs
}

fn prove_hidden<const W: usize>(at: &Position<W>, single: Candidate, unit: &Unit<W>) -> Proof<W> {
    let Candidate { cell, digit } = single;
    let (name, house) = (at.name(cell), at.house_name(unit.house));
    let others = (unit.cells & at.open()) - CellSet::only(cell);
    let blockers = fewest_blockers(at, digit, others);
    let removed = others - at.seeing_any(blockers);
    let mut causes = Vec::new();
    for blocker in blockers.iter() {
        let blocked = at.names(others & at.peers(blocker));
        causes.push(format!("the {digit} in {} rules out {blocked}", at.name(blocker)));
    }
    if !removed.is_empty() {
        causes.push(format!("it was removed from {}", at.names(removed)));
    }
    let mut proof = Proof::new(if others.is_empty() {
        format!("{name} is the last empty cell of {house}, which lacks only {digit}.")
    } else {
        format!("In {house}, {digit} fits only in {name}: {}.", causes.join("; "))
    });
    proof.only_places(at, unit.house, digit, CellSet::only(cell));
    Proof { place: Some(single), cells: blockers, ..proof }
}

/// A few placed copies of the digit that between them see all they can of these cells.
fn fewest_blockers<const W: usize>(
    at: &Position<W>,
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

fn prove_naked<const W: usize>(at: &Position<W>, single: Candidate) -> Proof<W> {
    let Candidate { cell, digit } = single;
    let (mut blockers, mut seen, mut removed) = (CellSet::EMPTY, Vec::new(), Vec::new());
    for other in (!DigitSet::only(digit)).iter() {
        if let Some(blocker) = (at.placed(other) & at.peers(cell)).first() {
            blockers.insert(blocker);
            seen.push(format!("{other} in {}", at.name(blocker)));
        } else {
            removed.push(other);
        }
    }
    let mut causes = Vec::new();
    if !seen.is_empty() {
        causes.push(format!("it sees {}", all_of(seen)));
    }
    if !removed.is_empty() {
        let verb = if removed.len() == 1 { "was" } else { "were" };
        causes.push(format!("{} {verb} removed", all_of(removed)));
    }
    let reason = format!("{} can only be {digit}: {}.", at.name(cell), causes.join("; "));
    let mut proof = Proof::new(reason);
    proof.only_digits(cell, DigitSet::only(digit));
    Proof { place: Some(single), cells: blockers, ..proof }
}
