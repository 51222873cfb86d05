//! The bivalue universal grave (BUG), types 1 to 4. [`crate::techniques::uniqueness::grave`] argues
//! why one of its extra candidates is true.

use super::{Candidates, Cells, DIGITS, Position, Step};
use crate::techniques::uniqueness::extras::{naked_subsets, shared_houses, sole_extra};
use crate::techniques::uniqueness::grave::extras_of_grave;

pub(super) fn find(at: &Position) -> Option<Step> {
    // The cells with room for extra candidates. Every type needs a cell that sees them all.
    let roomy = at.open() - at.bivalue();
    if at.seeing_all(roomy).is_empty() {
        return None;
    }
    let extras = extras_of_grave(at, roomy)?;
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
        let subsets =
            shared_houses(at, cells).flat_map(|it| naked_subsets(at, it.cells, cells, digits));
        let steps =
            subsets.filter_map(|it| Step::removing(56 + it.digits.len() as u8, it.rules_out, at));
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
