//! Aligned pair and triple exclusion.
//!
//! List the ways to fill two or three cells. Strike out those that repeat a digit between peers,
//! and those that leave no digit for a *witness*: a cell that sees them all. A candidate that is in
//! none of the remaining ways is false. The scale asks for at least two witnesses.

use gridsmith_board::{Cell, Digit, DigitSet};

use super::{Candidates, Cells, DIGITS, Position, Step};
use crate::Candidate;

/// Ties go to the pair whose later cell comes first.
pub(super) fn pair(at: &Position) -> Option<Step> {
    let bivalue = at.bivalue();
    let mut best = None;
    for (digit, cell) in cornered(at, bivalue) {
        // The target sees, for each other digit of the cell, a witness with just those two.
        let near = bivalue & at.peers(cell) & at.places(digit);
        let seeing = |other| at.seeing_any(near & at.places(other));
        let others = at.digits()[cell].without(digit).iter();
        let targets = others.fold(at.wrong()[digit], |targets, other| targets & seeing(other));
        for target in targets.iter().filter(|&target| target != cell) {
            let witnesses = bivalue & at.peers(cell) & at.peers(target);
            let order = (cell.max(target), cell.min(target));
            if witnesses.has_several()
                && best.is_none_or(|(least, _)| order < least)
                && let Some(step) = Step::removing(62, excluded(at, [cell, target], witnesses), at)
            {
                best = Some((order, step));
            }
        }
    }
    best.map(|(_, step)| step)
}

/// A pair removes a digit from one cell only if each other digit of its second cell makes up a
/// bivalue peer with that digit. These are the few digits and second cells for which that holds.
fn cornered(at: &Position, bivalue: Cells) -> impl Iterator<Item = (Digit, Cell)> {
    let mut seeing_pair = [Candidates::EMPTY; 9];
    for witness in bivalue.iter() {
        let one = at.answer(witness);
        if let Some(other) = at.digits()[witness].without(one).first() {
            seeing_pair[one.index()][other] |= at.peers(witness);
            seeing_pair[other.index()][one] |= at.peers(witness);
        }
    }
    let (candidates, open) = (at.candidates(), at.open());
    Digit::up_to(9).flat_map(move |digit| {
        let mut free = candidates - seeing_pair[digit.index()];
        free[digit] = Cells::EMPTY;
        (open - free.cells()).iter().map(move |cell| (digit, cell))
    })
}

pub(super) fn triple(at: &Position) -> Option<Step> {
    let (small, digits) = (at.bivalue() | at.trivalue(), at.digits());
    // By the digit that a target takes: the ways that use another of a cell's digits, and the ways
    // that leave the cell some digit.
    let (mut using, mut sparing) = ([[0; 9]; 81], [[0; 9]; 81]);
    for cell in at.open().iter() {
        for digit in Digit::up_to(9) {
            let rest = digits[cell].without(digit);
            using[cell.index()][digit.index()] =
                using_any(rest) & !using_any(DigitSet::only(digit));
            sparing[cell.index()][digit.index()] = !using_all(rest);
        }
    }
    let mut best = None;
    for (two, witnesses) in witnessed_pairs(at, small) {
        // The most that these two could remove: from a cell that saw them and all their witnesses.
        let mut ways = [allowed(at, two) & !using_any(DIGITS - digits[two[0]] - digits[two[1]]); 9];
        let mut keep = |kept: &[Fillings; 9]| ways.iter_mut().zip(kept).for_each(|(w, k)| *w &= k);
        two.iter().for_each(|cell| keep(&using[cell.index()]));
        witnesses.iter().for_each(|cell| keep(&sparing[cell.index()]));
        for digit in Digit::up_to(9).filter(|digit| ways[digit.index()] == 0) {
            for target in (at.wrong()[digit] - Cells::from_iter(two)).iter() {
                let (cells, witnesses) = ([two[0], two[1], target], witnesses & at.peers(target));
                if witnesses.has_several()
                    && is_barred(at, Candidate { cell: target, digit }, two, witnesses)
                    && let Some(order) = order_of(at, cells, small)
                    && best.is_none_or(|(least, _)| order < least)
                    && let Some(step) = Step::removing(75, excluded(at, cells, witnesses), at)
                {
                    best = Some((order, step));
                }
            }
        }
    }
    best.map(|(_, step)| step)
}

/// Each two empty cells that see at least two of the same small cells, and those cells.
fn witnessed_pairs(at: &Position, small: Cells) -> impl Iterator<Item = ([Cell; 2], Cells)> {
    let mut later = at.open();
    at.open().iter().flat_map(move |one| {
        later.remove(one);
        let near = small & at.peers(one);
        let others = (later & seeing_several(at, near)).iter();
        others.map(move |other| ([one, other], near & at.peers(other)))
    })
}

fn seeing_several(at: &Position, cells: Cells) -> Cells {
    let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
    for cell in cells.iter() {
        twice |= once & at.peers(cell);
        once |= at.peers(cell);
    }
    twice
}

/// The scale takes a pair and adds a small cell that sees one of them. Ties go by the pair.
fn order_of(at: &Position, [a, b, c]: [Cell; 3], small: Cells) -> Option<[Cell; 3]> {
    let splits = [[a, b, c], [a, c, b], [b, c, a]].into_iter();
    splits
        .filter(|&[one, other, added]| (small & (at.peers(one) | at.peers(other))).contains(added))
        .map(|[one, other, added]| [one.max(other), one.min(other), added])
        .min()
}

/// The candidates of these cells that are in no way of filling them.
fn excluded<const N: usize>(at: &Position, cells: [Cell; N], witnesses: Cells) -> Candidates {
    let mut removed = Candidates::EMPTY;
    for (first, cell) in cells.into_iter().enumerate() {
        let others = [1, N - 1].map(|offset| cells[(first + offset) % N]);
        let candidates = at.digits()[cell].iter().map(|digit| Candidate { cell, digit });
        candidates
            .filter(|&it| is_barred(at, it, others, witnesses))
            .for_each(|it| removed.insert(it));
    }
    removed
}

/// Whether the candidate leaves no way to fill two other cells, which may be one and the same.
#[inline]
fn is_barred(at: &Position, target: Candidate, others: [Cell; 2], witnesses: Cells) -> bool {
    let left = |cell: Cell| match at.peers(target.cell).contains(cell) {
        true => at.digits()[cell].without(target.digit),
        false => at.digits()[cell],
    };
    let [first, second] = others.map(left);
    let ways = using_any(first) & using_any(second) & !using_any(DIGITS - first - second);
    witnesses.iter().fold(ways & allowed(at, others), |ways, cell| ways & !using_all(left(cell)))
        == 0
}

/// The ways that the rules leave to two cells: one cell has one digit, and peers differ.
#[inline]
fn allowed(at: &Position, [one, other]: [Cell; 2]) -> Fillings {
    match (one == other, at.peers(one).contains(other)) {
        (true, _) => DOUBLES,
        (_, true) => !DOUBLES,
        _ => Fillings::MAX,
    }
}

/// A bit for each of the 45 ways to fill two cells, without regard to which takes which digit.
type Fillings = u64;

/// The ways that use one digit twice.
const DOUBLES: Fillings = 0x1ff;

/// The ways that use any of these digits.
#[inline]
fn using_any(digits: DigitSet) -> Fillings {
    static TABLE: [Fillings; 512] = ways_using(false);
    TABLE[usize::from(digits.bits()) % 512]
}

/// The ways that use all of these digits, and so would leave nothing to a witness that has just
/// them.
#[inline]
fn using_all(digits: DigitSet) -> Fillings {
    static TABLE: [Fillings; 512] = ways_using(true);
    TABLE[usize::from(digits.bits()) % 512]
}

const fn ways_using(all: bool) -> [Fillings; 512] {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 45 {
        // Way `9 * gap + digit` pairs a digit with the one `gap` after it, counting round.
        let (set, way) = (entry / 45, entry % 45);
        let used = 1 << (way % 9) | 1 << ((way + way / 9) % 9);
        if (all && set & !used == 0) || (!all && set & used != 0) {
            table[set] |= 1 << way;
        }
        entry += 1;
    }
    table
}
