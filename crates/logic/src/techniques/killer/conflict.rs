//! Cages that restrict each other's combinations.
//!
//! A cage's *rival* is another cage, or one cell, whose empty cells all see all of its own, as
//! they do within one house. The two can share no digit. So a combination is out if it would leave
//! a rival none, and a digit that the two use between them, however they are filled, leaves every
//! cell that sees all its places in both (a killer pair).

use gridsmith_board::{Cell, CellSet, DigitSet};
use tinyvec::ArrayVec;

use super::combination::lay_out;
use super::group::Group;
use super::{keep_only, with_their_cages};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::supported;
use crate::techniques::rule_out;
use crate::words::say;

/// No sum has more than twelve combinations.
type Sets = ArrayVec<[DigitSet; 12]>;

/// A group or a cell, and the sets of digits that it could take.
#[derive(Clone, Copy)]
struct Rival<'a, const W: usize> {
    group: Option<&'a Group<W>>,
    cells: CellSet<W>,
    sets: Sets,
}

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    among(at, Group::cages(at, |_| true).collect(), with_their_cages(at, changed), sink);
}

/// Looks at each group that has a `changed` cell, or a rival with one.
pub(super) fn among<const W: usize, const D: usize>(
    at: &Position<W, D>,
    mut groups: Vec<Group<W>>,
    changed: CellSet<W>,
    sink: &mut dyn Sink<W, D>,
) {
    groups.retain(|group| group.has_sum());
    let all = groups.iter().map(|group| Rival {
        group: Some(group),
        cells: group.open,
        sets: group.sets().collect(),
    });
    let (all, mut rivals) = (Vec::from_iter(all), Vec::with_capacity(16));
    for (group, own) in groups.iter().zip(&all) {
        let seen = at.seeing_all(group.open) & at.open();
        if ((seen | group.open) & changed).is_empty() {
            continue;
        }
        // A cell with two digits more than the cage has cells always has a choice left.
        let is_tight = |&cell: &Cell| at.digits()[cell].len() < group.options.count + 2;
        let alone = |cell: Cell| {
            let sets = at.digits()[cell].iter().map(DigitSet::only).collect();
            Rival { group: None, cells: CellSet::only(cell), sets }
        };
        rivals.clear();
        rivals.extend(seen.iter().filter(is_tight).map(alone));
        rivals.extend(all.iter().filter(|other| (other.cells - seen).is_empty()));
        drop_blocked(at, group, &own.sets, &rivals, sink);
        rivals.iter().for_each(|rival| lock_between(at, [own, rival], sink));
    }
}

fn drop_blocked<const W: usize, const D: usize>(
    at: &Position<W, D>,
    group: &Group<W>,
    sets: &[DigitSet],
    rivals: &[Rival<W>],
    sink: &mut dyn Sink<W, D>,
) {
    let blocker =
        |set: DigitSet| rivals.iter().position(|rival| rival.beside(set).next().is_none());
    let left: Sets = sets.iter().copied().filter(|&set| blocker(set).is_none()).collect();
    if left.len() == sets.len() {
        return;
    }
    let prove = || {
        let mut proof = group.prove(at, DigitSet::EMPTY);
        for (number, rival) in rivals.iter().enumerate() {
            let blocked = Vec::from_iter(sets.iter().filter(|&&set| blocker(set) == Some(number)));
            if !blocked.is_empty() {
                rival.introduce(at, &mut proof);
                let sets = at.one_of(blocked.into_iter().map(|&set| at.added(set)));
                proof.add(&say!(at, "conflict", sets));
            }
        }
        proof
    };
    keep_only(at, sink, (group.open, &supported(&group.options, left.into_iter())), || {
        let mut proof = prove();
        lay_out(at, group, &left, &mut proof);
        proof
    });
    for digit in left.iter().fold(at.geometry.digits, |all, &set| all & set).iter() {
        let places = at.places(digit) & group.open;
        rule_out(at, sink, (digit, at.seeing_all(places) - group.open), || {
            let mut proof = prove();
            proof.add(&say!(at, "cage_has", digit = at.symbol(digit), places = at.either(places)));
            group.as_placed(at, digit, &mut proof);
            proof
        });
    }
}

fn lock_between<const W: usize, const D: usize>(
    at: &Position<W, D>,
    [own, rival]: [&Rival<W>; 2],
    sink: &mut dyn Sink<W, D>,
) {
    let together = own.sets.iter().flat_map(|&set| rival.beside(set).map(move |other| set | other));
    let cells = own.cells | rival.cells;
    for digit in together.fold(at.geometry.digits, |all, set| all & set).iter() {
        let places = at.places(digit) & cells;
        rule_out(at, sink, (digit, at.seeing_all(places) - cells), || {
            let mut proof = Proof::default();
            own.introduce(at, &mut proof);
            rival.introduce(at, &mut proof);
            proof.add(&say!(
                at,
                "conflict_shares",
                digit = at.symbol(digit),
                places = at.either(places)
            ));
            proof.pattern[digit] |= places;
            proof.needs_gone[digit] |= cells - places;
            proof
        });
    }
}

impl<const W: usize> Rival<'_, W> {
    /// Its sets that have none of these digits.
    #[inline]
    fn beside(&self, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
        self.sets.iter().copied().filter(move |&set| (set & digits).is_empty())
    }

    /// Adds what it can be to a proof.
    fn introduce<const D: usize>(&self, at: &Position<W, D>, proof: &mut Proof<W, D>) {
        if let Some(group) = self.group {
            proof.append(group.prove(at, DigitSet::EMPTY));
        } else {
            let digits = at.one_of(self.sets.into_iter().map(|set| at.added(set)));
            let mut own = Proof::new(say!(at, "cell_options", cell = at.names(self.cells), digits));
            own.as_pencilled(at, self.cells.iter());
            proof.append(own);
        }
    }
}
