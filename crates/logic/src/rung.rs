//! The technique ladder.

use std::fmt;

macro_rules! rungs {
    ($($rung:ident $name:literal,)*) => {
        /// A step of the ladder, easiest first. Store its name: positions move when one is added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rung { $($rung,)* }

        impl Rung {
            pub const COUNT: usize = [$($name,)*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$rung,)*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$rung => $name,)* }
            }
        }
    };
}

rungs! {
    CageCombination "cage-combination",
    HiddenSingleBox "hidden-single-box",
    HiddenSingleLine "hidden-single-line",
    NakedSingle "naked-single",
    Pointing "pointing",
    Claiming "claiming",
    CageLocked "cage-locked",
    InnieOutie "innie-outie",
    NakedPair "naked-pair",
    HiddenPair "hidden-pair",
    NakedTriple "naked-triple",
    HiddenTriple "hidden-triple",
    XWing "x-wing",
    TurbotFish "turbot-fish",
    XyWing "xy-wing",
    XyzWing "xyz-wing",
    WWing "w-wing",
    Swordfish "swordfish",
    SimpleColoring "simple-coloring",
    NakedQuad "naked-quad",
    HiddenQuad "hidden-quad",
    Jellyfish "jellyfish",
    XChain "x-chain",
    XyChain "xy-chain",
    Aic "aic",
    ForcingChain "forcing-chain",
    ForcingNet "forcing-net",
    Backtracking "backtracking",
}

impl Rung {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.name() == name)
    }

    /// Whether only a killer can need it.
    pub const fn needs_cages(self) -> bool {
        matches!(self, Self::CageCombination | Self::CageLocked | Self::InnieOutie)
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
