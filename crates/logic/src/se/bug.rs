//! The bivalue universal grave (BUG).
//!
//! If every empty cell had two candidates, and every candidate two places in each house, any
//! solution would have a twin made of the other candidates. So where a few extra candidates are
//! all that stands in the way, one of them is true.

use gridsmith_board::Digit;

use super::extras::{naked_subsets, shared_houses, sole_extra};
use super::{Candidates, Cells, DIGITS, Position, Step};

pub(super) fn find(at: &Position) -> Option<Step> {
    // The cells with room for extra candidates. Every type needs a cell that sees them all.
    let roomy = at.open() - at.bivalue();
    if at.seeing_all(roomy).is_empty() {
        return None;
    }
    let extras = extra_candidates(at, roomy)?;
    if !leaves_grave(at, extras) {
        return None;
    }
    let grave = Grave { roomy, extras };
    if !roomy.has_several() {
        // Type 1: the only cell with extras must take one of them.
        return Step::removing(56, grave.ordinary(), at);
    }
    [Grave::type_2, Grave::type_4, Grave::type_3].into_iter().find_map(|find| find(&grave, at))
}

struct Grave {
    roomy: Cells,
    extras: Candidates,
}

impl Grave {
    /// Every digit of the roomy cells but their extras.
    fn ordinary(&self) -> Candidates {
        Candidates::of_digits(DIGITS, self.roomy) - self.extras
    }

    /// The extras are all one digit, so it leaves every cell that sees them all.
    fn type_2(&self, at: &Position) -> Option<Step> {
        let digits = self.extras.digits();
        if digits.len() != 1 {
            return None;
        }
        Step::removing(57, sole_extra(at, self.roomy, digits), at)
    }

    /// The roomy cells share a house, where their extras join a naked subset. The smallest is
    /// taken.
    fn type_3(&self, at: &Position) -> Option<Step> {
        let (cells, digits) = (self.roomy, self.extras.digits());
        let subsets = shared_houses(at, cells).flat_map(|it| naked_subsets(at, it, cells, digits));
        let steps = subsets.filter_map(|(size, gone)| Step::removing(56 + size as u8, gone, at));
        steps.min_by_key(|step| step.tenths)
    }

    /// Two cells of a house that share an ordinary digit are its only places there. One takes it
    /// and the other takes an extra, so neither takes its other ordinary digit.
    fn type_4(&self, at: &Position) -> Option<Step> {
        if self.roomy.len() != 2 || shared_houses(at, self.roomy).next().is_none() {
            return None;
        }
        let ordinary_digits = DIGITS - self.extras.digits();
        let shared = self.roomy.iter().fold(ordinary_digits, |all, cell| all & at.digits()[cell]);
        if shared.len() != 1 {
            return None;
        }
        Step::removing(57, self.ordinary() - Candidates::of_digits(shared, self.roomy), at)
    }
}

/// Where a digit has too many places in a house, the excess must be in cells with room for it.
fn extra_candidates(at: &Position, roomy: Cells) -> Option<Candidates> {
    let (mut certain, mut possible) = (Candidates::EMPTY, Candidates::EMPTY);
    for digit in Digit::up_to(9) {
        for &house in &at.geometry.houses {
            let places = at.places(digit) & house;
            if places.len() > 2 {
                let suspects = places & roomy;
                if suspects.is_empty() {
                    return None;
                }
                certain[digit] |= suspects.when(!suspects.has_several());
                possible[digit] |= suspects;
            }
        }
    }
    Some(if possible.digits().single().is_some() { possible } else { certain })
}

/// Whether without the extras every cell has two candidates, and every digit two places or none.
fn leaves_grave(at: &Position, extras: Candidates) -> bool {
    let rest = at.candidates() - extras;
    let [_, two, three] = rest.more_than();
    let paired = |places: &Cells| {
        at.geometry.houses.iter().all(|&house| matches!((house & *places).len(), 0 | 2))
    };
    two - three == at.open() && rest.0.iter().all(paired)
}
