//! A row for each technique: the rungs of the ladder, easiest first, and then those that are only
//! taught. [`Row`] says what the columns mean.
//!
//! The costs of singles are fitted to players' times by `scripts/fit_effort.py`. Those times put a
//! typical removal at about 75 seconds, and the other costs rise from there with the number of
//! cells that have to be held in mind.

use crate::Tier;
use crate::row::{Applies, Cost, Row, no_removals};
use crate::techniques::{
    als, chains, coloring, empty_rectangle, finned, fish, killer, locked, marks, net, remote_pair,
    subsets, turbot, uniqueness, w_wing, wings,
};

/// Makes the enums and the arrays of rows from one list, so that they cannot disagree. Only a rung
/// has a tier and a cost, since only rungs affect a grade.
macro_rules! techniques {
    (
        rungs {$(
            $rung:ident {
                name: $name:expr,
                other_names: $other_names:expr,
                tier: $tier:expr,
                cost: $cost:expr,
                $($columns:tt)*
            }
        )*}
        further {$($further:ident { $($further_columns:tt)* })*}
    ) => {
        /// A step of the ladder, easiest first. Store its name: positions move when one is added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rung { $($rung,)* }

        /// Whatever can be explained or taught: the rungs in their order, and then the rest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($rung,)* $($further,)* }

        impl Rung {
            pub const COUNT: usize = [$(Self::$rung,)*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$rung,)*];
            pub(crate) const TIERS: [Tier; Self::COUNT] = [$($tier,)*];
            pub(crate) const COSTS: [Cost; Self::COUNT] = [$($cost,)*];
        }

        impl Technique {
            pub const COUNT: usize = Rung::COUNT + [$(Self::$further,)*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$rung,)* $(Self::$further,)*];
        }

        impl<const W: usize, const D: usize> Row<W, D> {
            pub(crate) const ALL: [Self; Technique::COUNT] = [
                $(
                    Self {
                        name: $name,
                        other_names: $other_names,
                        rung: Some(Rung::$rung),
                        $($columns)*
                    }
                    .for_this_size(),
                )*
                $(Self { $($further_columns)* }.for_this_size(),)*
            ];
        }
    };
}

techniques! {
  rungs {
    CageCombination {
        name: "cage-combination",
        other_names: &["killer combination"],
        tier: Tier::Singles,
        cost: Cost::PerCell(3),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::combination::find(at, changed.cells, sink),
    }
    Mark {
        name: "mark",
        other_names: &[],
        tier: Tier::Singles,
        cost: Cost::PerCell(3),
        applies: Applies::WithMarks,
        finder: |at, changed, sink| marks::reading::find(at, changed.cells, sink),
    }
    HiddenSingleBox {
        name: "hidden-single-box",
        other_names: &["cross-hatching"],
        tier: Tier::Singles,
        cost: Cost::Single { search: 0 },
        applies: Applies::Always,
        finder: no_removals,
    }
    HiddenSingleLine {
        name: "hidden-single-line",
        other_names: &["hidden single", "unique candidate"],
        tier: Tier::Singles,
        cost: Cost::Single { search: 87 },
        applies: Applies::Always,
        finder: no_removals,
    }
    NakedSingle {
        name: "naked-single",
        other_names: &["sole candidate", "obvious single"],
        tier: Tier::Singles,
        cost: Cost::Single { search: 636 },
        applies: Applies::Always,
        finder: no_removals,
    }
    Pointing {
        name: "pointing",
        other_names: &["pointing pair", "pointing triple", "locked candidates 1"],
        tier: Tier::Basics,
        cost: Cost::PerRound(70),
        applies: Applies::Always,
        finder: |at, changed, sink| locked::pointing(at, changed.digits, sink),
    }
    Claiming {
        name: "claiming",
        other_names: &["box-line reduction", "locked candidates", "locked candidates 2"],
        tier: Tier::Basics,
        cost: Cost::PerRound(70),
        applies: Applies::Always,
        finder: |at, changed, sink| locked::claiming(at, changed.digits, sink),
    }
    CageLocked {
        name: "cage-locked",
        other_names: &["cage-unit overlap"],
        tier: Tier::Basics,
        cost: Cost::PerRound(70),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::locked::find(at, changed.cells, sink),
    }
    MarkLocked {
        name: "mark-locked",
        other_names: &[],
        tier: Tier::Basics,
        cost: Cost::PerRound(70),
        applies: Applies::WithLinesOrSums,
        finder: |at, changed, sink| marks::locked::find(at, changed.cells, sink),
    }
    InnieOutie {
        name: "innie-outie",
        other_names: &["rule of 45", "45 rule", "innies and outies"],
        tier: Tier::Basics,
        cost: Cost::PerRound(90),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::innie_outie::small(at, changed.cells, sink),
    }
    CommonPeer {
        name: "common-peer",
        other_names: &["common peer elimination"],
        tier: Tier::Basics,
        cost: Cost::PerRound(70),
        applies: Applies::WithFurtherPeers,
        finder: |at, changed, sink| killer::common_peer::find(at, changed.digits, sink),
    }
    NakedPair {
        name: "naked-pair",
        other_names: &["obvious pair"],
        tier: Tier::Basics,
        cost: Cost::PerRound(90),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::naked(at, 2, sink),
    }
    HiddenPair {
        name: "hidden-pair",
        other_names: &[],
        tier: Tier::Basics,
        cost: Cost::PerRound(90),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::hidden(at, 2, sink),
    }
    CageConflict {
        name: "cage-conflict",
        other_names: &["conflicting combinations", "killer pair"],
        tier: Tier::Basics,
        cost: Cost::PerRound(120),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::conflict::find(at, changed.cells, sink),
    }
    MarkConflict {
        name: "mark-conflict",
        other_names: &[],
        tier: Tier::Basics,
        cost: Cost::PerRound(120),
        applies: Applies::WithWideMarks,
        finder: |at, _, sink| marks::conflict::find(at, sink),
    }
    NakedTriple {
        name: "naked-triple",
        other_names: &["naked triplet", "obvious triple"],
        tier: Tier::Basics,
        cost: Cost::PerRound(120),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::naked(at, 3, sink),
    }
    HiddenTriple {
        name: "hidden-triple",
        other_names: &["hidden triplet"],
        tier: Tier::Basics,
        cost: Cost::PerRound(120),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::hidden(at, 3, sink),
    }
    SplitCage {
        name: "split-cage",
        other_names: &["cage splitting", "hidden cage"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(180),
        applies: Applies::WithCages,
        finder: |at, _, sink| killer::split::find(at, sink),
    }
    MarkSum {
        name: "mark-sum",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(180),
        applies: Applies::WithMarkSums,
        finder: |at, _, sink| marks::sum::find(at, sink),
    }
    InnieOutieLarge {
        name: "innie-outie-large",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(210),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::innie_outie::large(at, changed.cells, sink),
    }
    InnieOutieDifference {
        name: "innie-outie-difference",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(210),
        applies: Applies::WithCages,
        finder: |at, changed, sink| killer::innie_outie::difference(at, changed.cells, sink),
    }
    XWing {
        name: "x-wing",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(180),
        applies: Applies::Always,
        finder: |at, _, sink| fish::find(at, 2, sink),
    }
    TurbotFish {
        name: "turbot-fish",
        other_names: &["turbot"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(180),
        applies: Applies::Always,
        finder: |at, changed, sink| turbot::find(at, changed.digits, None, sink),
    }
    XyWing {
        name: "xy-wing",
        other_names: &["y-wing"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(180),
        applies: Applies::Always,
        finder: |at, _, sink| wings::xy(at, sink),
    }
    XyzWing {
        name: "xyz-wing",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(210),
        applies: Applies::Always,
        finder: |at, _, sink| wings::xyz(at, sink),
    }
    WWing {
        name: "w-wing",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(210),
        applies: Applies::Always,
        finder: |at, _, sink| w_wing::find(at, sink),
    }
    Swordfish {
        name: "swordfish",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(270),
        applies: Applies::Always,
        finder: |at, _, sink| fish::find(at, 3, sink),
    }
    SimpleColoring {
        name: "simple-coloring",
        other_names: &["coloring", "simple colors", "singles chain"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(270),
        applies: Applies::Always,
        finder: |at, changed, sink| coloring::find(at, changed.digits, sink),
    }
    NakedQuad {
        name: "naked-quad",
        other_names: &["naked quadruple"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(270),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::naked(at, 4, sink),
    }
    HiddenQuad {
        name: "hidden-quad",
        other_names: &["hidden quadruple"],
        tier: Tier::Patterns,
        cost: Cost::PerRound(270),
        applies: Applies::Always,
        finder: |at, _, sink| subsets::hidden(at, 4, sink),
    }
    Jellyfish {
        name: "jellyfish",
        other_names: &[],
        tier: Tier::Patterns,
        cost: Cost::PerRound(330),
        applies: Applies::Always,
        finder: |at, _, sink| fish::find(at, 4, sink),
    }
    XChain {
        name: "x-chain",
        other_names: &["x-cycle"],
        tier: Tier::Chains,
        cost: Cost::PerRound(420),
        applies: Applies::Always,
        finder: |at, _, sink| chains::x_chain(at, sink),
    }
    XyChain {
        name: "xy-chain",
        other_names: &[],
        tier: Tier::Chains,
        cost: Cost::PerRound(420),
        applies: Applies::Always,
        finder: |at, _, sink| chains::xy_chain(at, sink),
    }
    Aic {
        name: "aic",
        other_names: &["alternating inference chain", "nice loop"],
        tier: Tier::Chains,
        cost: Cost::PerRound(540),
        applies: Applies::Always,
        finder: |at, _, sink| chains::aic(at, sink),
    }
    SumChain {
        name: "sum-chain",
        other_names: &[],
        tier: Tier::Chains,
        cost: Cost::PerRound(540),
        applies: Applies::WithCages,
        finder: |at, _, sink| chains::sum_chain(at, sink),
    }
    ForcingChain {
        name: "forcing-chain",
        other_names: &[],
        tier: Tier::Forcing,
        cost: Cost::PerRound(780),
        applies: Applies::Always,
        finder: |at, _, sink| chains::forcing(at, sink),
    }
    ForcingNet {
        name: "forcing-net",
        other_names: &[],
        tier: Tier::Forcing,
        cost: Cost::PerRound(1_080),
        applies: Applies::Always,
        finder: |at, _, sink| net::find(at, sink),
    }
    Backtracking {
        name: "backtracking",
        other_names: &["trial and error", "guessing", "brute force"],
        tier: Tier::Backtracking,
        cost: Cost::Guess { round: 1_800, per_empty_cell: 100 },
        applies: Applies::Always,
        finder: no_removals,
    }
  }
  further {
    Skyscraper {
        name: "skyscraper",
        other_names: &[],
        rung: Some(Rung::TurbotFish),
        applies: Applies::Always,
        finder: |at, all, sink| turbot::find(at, all.digits, Some(Technique::Skyscraper), sink),
    }
    TwoStringKite {
        name: "two-string-kite",
        other_names: &["2-string kite", "kite"],
        rung: Some(Rung::TurbotFish),
        applies: Applies::Always,
        finder: |at, all, sink| turbot::find(at, all.digits, Some(Technique::TwoStringKite), sink),
    }
    EmptyRectangle {
        name: "empty-rectangle",
        other_names: &[],
        rung: None,
        applies: Applies::Always,
        finder: |at, _, sink| empty_rectangle::find(at, sink),
    }
    FinnedXWing {
        name: "finned-x-wing",
        other_names: &["sashimi x-wing"],
        rung: None,
        applies: Applies::Always,
        finder: |at, _, sink| finned::find(at, 2, sink),
    }
    FinnedSwordfish {
        name: "finned-swordfish",
        other_names: &["sashimi swordfish"],
        rung: None,
        applies: Applies::Always,
        finder: |at, _, sink| finned::find(at, 3, sink),
    }
    RemotePair {
        name: "remote-pair",
        other_names: &[],
        rung: Some(Rung::XyChain),
        applies: Applies::Always,
        finder: |at, _, sink| remote_pair::find(at, sink),
    }
    UniqueRectangle {
        name: "unique-rectangle",
        other_names: &["uniqueness test"],
        rung: None,
        applies: Applies::Classic,
        finder: |at, _, sink| uniqueness::rectangle::find(at, sink),
    }
    Bug {
        name: "bug",
        other_names: &["bug+1", "bivalue universal grave"],
        rung: None,
        applies: Applies::Classic,
        finder: |at, _, sink| uniqueness::grave::find(at, sink),
    }
    AlsXz {
        name: "als-xz",
        other_names: &["almost locked sets"],
        rung: None,
        applies: Applies::Always,
        finder: |at, _, sink| als::find(at, sink),
    }
  }
}
