//! The stretches of the ladder that other code asks about.

use crate::Rung;

/// A run of rungs, easiest first. Code that asks for a tier stays right when a rung is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// Singles, and reading a cage's combinations or a mark.
    Singles,
    /// Locked candidates, pairs and triples, and the first uses of the rule of 45.
    Basics,
    /// Fish, wings, coloring and quads, and the harder uses of the rule of 45.
    Patterns,
    /// Chains that do not branch.
    Chains,
    /// Forcing chains and nets.
    Forcing,
    /// No technique finishes the puzzle.
    Backtracking,
}

impl Tier {
    /// Its rungs, easiest first.
    pub fn rungs(self) -> impl DoubleEndedIterator<Item = Rung> {
        Rung::ALL.into_iter().filter(move |rung| rung.tier() == self)
    }

    pub const fn easiest(self) -> Rung {
        let mut at = 0;
        while Rung::ALL[at].tier() as u8 != self as u8 {
            at += 1;
        }
        Rung::ALL[at]
    }

    pub const fn hardest(self) -> Rung {
        let mut at = Rung::COUNT - 1;
        while Rung::ALL[at].tier() as u8 != self as u8 {
            at -= 1;
        }
        Rung::ALL[at]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiers_are_unbroken_runs_that_end_where_the_levels_do() {
        assert!(Rung::ALL.is_sorted_by_key(|rung| rung.tier()));
        for (tier, easiest, hardest) in [
            (Tier::Singles, "cage-combination", "naked-single"),
            (Tier::Basics, "pointing", "hidden-triple"),
            (Tier::Patterns, "split-cage", "jellyfish"),
            (Tier::Chains, "x-chain", "sum-chain"),
            (Tier::Forcing, "forcing-chain", "forcing-net"),
            (Tier::Backtracking, "backtracking", "backtracking"),
        ] {
            assert_eq!([tier.easiest().name(), tier.hardest().name()], [easiest, hardest]);
            assert_eq!(tier.rungs().next_back(), Some(tier.hardest()));
        }
    }
}
