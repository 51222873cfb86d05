//! Cages that restrict each other's combinations.
//!
//! A cage's *rival* is another cage, or one cell, whose empty cells all see all of its own, as
//! they do within one house. The two can share no digit. So a combination is out if it would leave
//! a rival none, and a digit that the two use between them, however they are filled, leaves every
//! cell that sees all its places in both (a killer pair).

use gridsmith_board::{Cell, CellSet, DigitSet};
use tinyvec::ArrayVec;
use wide::u16x16;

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

/// A lane for each set. A spare lane has every digit, so that it goes with no other set.
#[inline]
fn side_by_side(sets: &[DigitSet]) -> u16x16 {
    let mut lanes = [u16::MAX; 16];
    lanes.iter_mut().zip(sets).for_each(|(lane, set)| *lane = set.bits());
    u16x16::from_array(lanes)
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
        let lanes = side_by_side(&own.sets);
        for rival in &rivals {
            if !((own.cells | rival.cells) & changed).is_empty() {
                lock_between(at, [own, rival], lanes, sink);
            }
        }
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
    let own = side_by_side(sets);
    let is_left = rivals.iter().fold(!u16x16::ZERO, |all, rival| all & rival.has_room_beside(own));
    let is_left = is_left.to_array();
    if !is_left[..sets.len()].contains(&0) {
        return;
    }
    let left: Sets = (0..sets.len()).filter(|&at| is_left[at] != 0).map(|at| sets[at]).collect();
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
    lanes: u16x16,
    sink: &mut dyn Sink<W, D>,
) {
    let always_used = rival.always_used_with(lanes) & at.geometry.digits;
    let cells = own.cells | rival.cells;
    for digit in always_used.iter() {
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

    /// All ones for each of these sets that leaves it one of its own.
    #[inline]
    fn has_room_beside(&self, sets: u16x16) -> u16x16 {
        let is_apart = |own: &DigitSet| (sets & u16x16::splat(own.bits())).simd_eq(u16x16::ZERO);
        self.sets.iter().fold(u16x16::ZERO, |any, own| any | is_apart(own))
    }

    /// The digits that it and a group with these sets use between them, however they are filled.
    #[inline]
    fn always_used_with(&self, sets: u16x16) -> DigitSet {
        let mut unused = u16x16::ZERO;
        for own in self.sets.iter().map(|own| u16x16::splat(own.bits())) {
            unused |= !(sets | own) & (sets & own).simd_eq(u16x16::ZERO);
        }
        let unused = unused.to_array().into_iter().fold(0, |all, lane| all | lane);
        DigitSet::from_bits(DigitSet::up_to(9).bits() & !unused)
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
