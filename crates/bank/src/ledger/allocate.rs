//! Sharing stock between selectors that overlap.
//!
//! Each takes its first free candidate. When it has none, another selector that holds one of its
//! candidates and can take something else gives that one up. So "any level" never starves
//! "swordfish", and stock is short only if no way of sharing it would do.

use std::collections::{HashMap, HashSet};

use crate::store::Number;

/// A puzzle that a selector could take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub number: Number,
    /// Of the candidates with one key, only one is taken. Puzzles with one solution share a key.
    pub key: u64,
}

impl Candidate {
    /// One that keeps no other puzzle from being taken.
    pub(super) fn alone(number: Number) -> Self {
        Self { number, key: number as u64 }
    }
}

pub(super) struct Allocation {
    groups: Vec<Group>,
    taken: HashSet<u64>,
}

/// One selector's share. A rank is a place in its list of candidates.
struct Group {
    candidates: Vec<Candidate>,
    rank_of_key: HashMap<u64, usize>,
    /// The keys of all ranks before this one are taken.
    next_rank: usize,
    held_ranks: Vec<usize>,
}

impl Allocation {
    /// One group for each list of candidates, in which the best come first.
    pub(super) fn new(lists: Vec<Vec<Candidate>>) -> Self {
        let group = |candidates: Vec<Candidate>| Group {
            rank_of_key: candidates.iter().map(|candidate| candidate.key).zip(0..).collect(),
            candidates,
            next_rank: 0,
            held_ranks: Vec::new(),
        };
        Self { groups: lists.into_iter().map(group).collect(), taken: HashSet::new() }
    }

    /// Gives the group one more puzzle, if that can be done. Once it cannot, it never can.
    pub(super) fn grow(&mut self, group: usize) -> bool {
        self.take_free(group) || self.take_held(group, &mut vec![false; self.groups.len()])
    }

    /// What each group holds, best first.
    pub(super) fn holdings(&self) -> Vec<Vec<Number>> {
        let of_group = |group: &Group| {
            let mut ranks = group.held_ranks.clone();
            ranks.sort_unstable();
            ranks.into_iter().map(|rank| group.candidates[rank].number).collect()
        };
        self.groups.iter().map(of_group).collect()
    }

    fn take_free(&mut self, group: usize) -> bool {
        let group = &mut self.groups[group];
        while group.next_rank < group.candidates.len() {
            let rank = group.next_rank;
            group.next_rank += 1;
            if self.taken.insert(group.candidates[rank].key) {
                group.held_ranks.push(rank);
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
            let Some((at, rank)) = self.wanted_from(group, other) else { continue };
            if self.take_free(other) || self.take_held(other, asked) {
                self.groups[other].held_ranks.swap_remove(at);
                self.groups[group].held_ranks.push(rank);
                return true;
            }
        }
        false
    }

    /// The last of the other's holdings that the group could use: where it stands among those, and
    /// its rank in the group.
    fn wanted_from(&self, group: usize, other: usize) -> Option<(usize, usize)> {
        let (group, other) = (&self.groups[group], &self.groups[other]);
        for (at, &held) in other.held_ranks.iter().enumerate().rev() {
            if let Some(&rank) = group.rank_of_key.get(&other.candidates[held].key) {
                return Some((at, rank));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_of_groups_makes_room_for_a_narrow_one() {
        let list = |numbers: &[Number]| numbers.iter().copied().map(Candidate::alone).collect();
        let mut allocation = Allocation::new(vec![list(&[1, 2]), list(&[2, 3]), list(&[1])]);
        assert_eq!([0, 1, 2, 0].map(|group| allocation.grow(group)), [true, true, true, false]);
        assert_eq!(allocation.holdings(), [[2], [3], [1]]);
    }

    #[test]
    fn a_group_gives_up_a_solution_that_another_needs_for_a_puzzle_of_its_own() {
        let [easy, hard] = [1, 2].map(|number| Candidate { number, key: 99 });
        let mut allocation = Allocation::new(vec![vec![easy, Candidate::alone(3)], vec![hard]]);
        assert_eq!([0, 1, 0].map(|group| allocation.grow(group)), [true, true, false]);
        assert_eq!(allocation.holdings(), [[3], [2]]);
    }
}
