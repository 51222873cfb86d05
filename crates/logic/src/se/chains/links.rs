//! A position's candidates and strong links, sorted by what its solution says of them.
//!
//! Every group has exactly one true node, its home. So a wrong candidate has at most four true
//! rivals: the home of each of its four groups. And a group is a strong link just when it has only
//! one wrong candidate, so every strong link joins a home to a wrong candidate.

use gridsmith_board::Digit;

use super::graph::{GROUPS, groups_of};
use crate::Candidate;
use crate::se::Position;

/// A bit for the true node of each empty cell. A puzzle with one solution has at least 17 clues,
/// and so at most 64 empty cells.
pub(super) type Homes = u64;
pub(super) const MOST_HOMES: usize = Homes::BITS as usize;

/// A candidate that is not in the solution.
#[derive(Clone, Copy)]
pub(super) struct Wrong {
    pub candidate: Candidate,
    pub groups: [u16; 4],
    /// The true node of each of those groups.
    pub homes: [u8; 4],
}

pub(super) struct Links {
    /// The true nodes, in the order of their bits.
    pub homes: Vec<Candidate>,
    pub wrong: Vec<Wrong>,
    /// For each strong link: its wrong end, as an index into `wrong`, and which of that one's four
    /// groups it is.
    pub strong: Vec<(u16, u8)>,
}

impl Links {
    /// Nothing for a board that is too empty to have one solution.
    pub fn of(at: &Position) -> Option<Self> {
        let mut homes = Vec::with_capacity(MOST_HOMES);
        let mut home_of = [0; GROUPS];
        for cell in at.open().iter() {
            let digit = at.answer(cell);
            for group in groups_of(cell, digit) {
                home_of[usize::from(group)] = homes.len() as u8;
            }
            homes.push(Candidate { cell, digit });
        }
        if homes.len() > MOST_HOMES {
            return None;
        }
        let (mut wrong, mut counts) = (Vec::with_capacity(192), [0u8; GROUPS]);
        for digit in Digit::up_to(9) {
            for cell in at.wrong()[digit].iter() {
                let groups = groups_of(cell, digit);
                groups.iter().for_each(|&group| counts[usize::from(group)] += 1);
                let homes = groups.map(|group| home_of[usize::from(group)]);
                wrong.push(Wrong { candidate: Candidate { cell, digit }, groups, homes });
            }
        }
        let (mut strong, mut count) = (vec![(0, 0); 4 * MOST_HOMES + 1], 0);
        for (number, node) in (0..).zip(&wrong) {
            for (way, group) in (0..).zip(node.groups) {
                // Writing every group and keeping some is faster than a branch.
                strong[count] = (number, way);
                count += usize::from(counts[usize::from(group)] == 1);
            }
        }
        strong.truncate(count);
        Some(Self { homes, wrong, strong })
    }
}
