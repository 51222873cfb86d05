//! Aligned pair and triple exclusion.
//!
//! List the ways to fill two or three cells. Strike out those that repeat a digit between peers,
//! and those that leave no digit for a *witness*: a cell that sees them all. A candidate that is in
//! none of the remaining ways is false. The scale asks for at least two witnesses.

use gridsmith_board::{Cell, Digit, DigitSet};

use super::{Candidates, Cells, Position, Step};

/// The step of the pair whose later cell comes first.
pub(super) fn pair(at: &Position) -> Option<Step> {
    let bivalue = at.bivalue();
    let mut steps = Vec::new();
    for (digit, cell) in cornered(at) {
        for target in at.wrong()[digit].iter().filter(|&target| target != cell) {
            let witnesses = bivalue & at.peers(cell) & at.peers(target);
            if witnesses.has_several() {
                let step = Step::removing(62, excluded(at, &[cell, target], witnesses), at);
                steps.extend(step.map(|step| (cell.max(target), cell.min(target), step)));
            }
        }
    }
    steps.into_iter().min_by_key(|&(later, earlier, _)| (later, earlier)).map(|(.., step)| step)
}

/// A pair removes a digit from one cell only if each other digit of its second cell makes up a
/// bivalue peer with that digit. These are the few digits and second cells for which that holds.
fn cornered(at: &Position) -> impl Iterator<Item = (Digit, Cell)> {
    let mut seeing_pair = [Candidates::EMPTY; 9];
    for witness in at.bivalue().iter() {
        let one = at.answer(witness);
        if let Some(other) = at.digits()[witness].without(one).first() {
            seeing_pair[one.index()][other] |= at.peers(witness);
            seeing_pair[other.index()][one] |= at.peers(witness);
        }
    }
    let (candidates, open) = (at.candidates(), at.open());
    Digit::all().flat_map(move |digit| {
        let mut free = candidates - seeing_pair[digit.index()];
        free[digit] = Cells::EMPTY;
        (open - free.cells()).iter().map(move |cell| (digit, cell))
    })
}

/// The third cell must be one that could be a witness for one of the first two.
pub(super) fn triple(at: &Position) -> Option<Step> {
    let small = at.bivalue() | at.trivalue();
    for second in at.open().iter() {
        for first in at.open().iter().take_while(|&first| first < second) {
            let witnesses = small & at.peers(first) & at.peers(second);
            if !witnesses.has_several() {
                continue;
            }
            let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
            for witness in witnesses.iter() {
                twice |= once & at.peers(witness);
                once |= at.peers(witness);
            }
            let near = (at.peers(first) | at.peers(second)) - Cells::from_iter([first, second]);
            for third in (small & near & twice).iter() {
                let removed = excluded(at, &[first, second, third], witnesses & at.peers(third));
                if let Some(step) = Step::removing(75, removed, at) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// The candidates of these cells that are in no way of filling them.
fn excluded(at: &Position, cells: &[Cell], witnesses: Cells) -> Candidates {
    let mut removed = Candidates::EMPTY;
    for (index, &cell) in cells.iter().enumerate() {
        for digit in at.digits()[cell].without(at.answer(cell)).iter() {
            let mut options = [DigitSet::EMPTY; 3];
            cells.iter().zip(&mut options).for_each(|(&c, digits)| *digits = at.digits()[c]);
            options[index] = DigitSet::only(digit);
            if !can_fill(at, cells, options, DigitSet::EMPTY, witnesses) {
                removed[digit].insert(cell);
            }
        }
    }
    removed
}

fn can_fill(
    at: &Position,
    cells: &[Cell],
    options: [DigitSet; 3],
    used: DigitSet,
    witnesses: Cells,
) -> bool {
    let Some((&last, rest)) = cells.split_last() else {
        return witnesses.iter().all(|witness| !(at.digits()[witness] - used).is_empty());
    };
    options[rest.len()].iter().any(|digit| {
        let mut options = options;
        for (digits, &cell) in options.iter_mut().zip(rest) {
            if at.peers(last).contains(cell) {
                digits.remove(digit);
            }
        }
        can_fill(at, rest, options, used | DigitSet::only(digit), witnesses)
    })
}
