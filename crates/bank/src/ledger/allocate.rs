//! Sharing stock between selectors that overlap.
//!
//! Each takes its oldest free puzzle. When it has none, another selector that holds one of its
//! puzzles and can take something else gives that one up. So "any level" never starves
//! "swordfish", and stock is short only if no way of sharing it would do.

use crate::store::Number;

pub(super) struct Allocation {
    groups: Vec<Group>,
    taken: Vec<bool>,
}

struct Group {
    /// In rising order. All before `next` are taken.
    candidates: Vec<Number>,
    next: usize,
    held: Vec<Number>,
}

impl Allocation {
    /// One group for each list of candidates.
    pub(super) fn new(candidates: Vec<Vec<Number>>) -> Self {
        let highest = candidates.iter().filter_map(|list| list.last()).max();
        let taken = vec![false; highest.map_or(0, |&number| number as usize + 1)];
        let group = |candidates| Group { candidates, next: 0, held: Vec::new() };
        Self { groups: candidates.into_iter().map(group).collect(), taken }
    }

    /// Gives the group one more puzzle, if that can be done.
    pub(super) fn grow(&mut self, group: usize) -> bool {
        self.take_free(group) || self.take_held(group, &mut vec![false; self.groups.len()])
    }

    /// What each group holds, oldest first.
    pub(super) fn finish(self) -> Vec<Vec<Number>> {
        let mut lists: Vec<_> = self.groups.into_iter().map(|group| group.held).collect();
        lists.iter_mut().for_each(|list| list.sort_unstable());
        lists
    }

    fn take_free(&mut self, group: usize) -> bool {
        let group = &mut self.groups[group];
        while let Some(&number) = group.candidates.get(group.next) {
            group.next += 1;
            if !std::mem::replace(&mut self.taken[number as usize], true) {
                group.held.push(number);
                return true;
            }
        }
        false
    }

    fn take_held(&mut self, group: usize, asked: &mut [bool]) -> bool {
        asked[group] = true;
        for other in 0..self.groups.len() {
            if asked[other] {
                continue;
            }
            let suits = |number| self.groups[group].candidates.binary_search(number).is_ok();
            if let Some(at) = self.groups[other].held.iter().rposition(suits)
                && (self.take_free(other) || self.take_held(other, asked))
            {
                let number = self.groups[other].held.swap_remove(at);
                self.groups[group].held.push(number);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_groups_makes_room_for_a_narrow_one() {
        let mut allocation = Allocation::new(vec![vec![1, 2], vec![2, 3], vec![1]]);
        assert_eq!([0, 1, 2, 0].map(|group| allocation.grow(group)), [true, true, true, false]);
        assert_eq!(allocation.finish(), [[2], [3], [1]]);
    }
}
