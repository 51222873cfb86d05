//! What is made for each built-in level of each variant.
//!
//! A band is placed where puzzles of its rungs are common, and ends where the next begins. No
//! level's median time is more than about three times that of the one before.

use std::ops::RangeInclusive;

use gridsmith_board::{PerVariant, Variant};
use gridsmith_logic::Rung;

use crate::Levels;

/// The end of a band that has none.
pub(super) const OPEN: u32 = u32::MAX;

/// The most that any profile needs. To a person, a forcing net is trial and error.
const HARDEST_RUNG: Rung = Rung::ForcingChain;

/// One level's band of effort, in seconds, and its range of clues.
type Row = (RangeInclusive<u32>, RangeInclusive<usize>);

/// The clues of a killer, which has only its cages.
const NONE: RangeInclusive<usize> = 0..=0;

/// The variants that share some rows, and those rows in the order of the levels, easiest first.
#[rustfmt::skip]
const FAMILIES: &[(&[&str], &[Row])] = &[
    (&["classic"],
        &[(180..=299, 36..=45), (300..=849, 27..=35), (850..=1699, 22..=26), (1700..=OPEN, 22..=26)]),
    (&["diagonal", "jigsaw"],
        &[(180..=299, 30..=38), (300..=949, 24..=34), (950..=2399, 20..=25), (2400..=OPEN, 20..=25)]),
    (&["hyper"],
        &[(180..=299, 30..=38), (300..=849, 22..=26), (850..=1999, 20..=25), (2000..=OPEN, 20..=25)]),
    (&["diagonal+hyper"],
        &[(180..=299, 30..=38), (300..=899, 22..=26), (900..=2299, 16..=22), (2300..=OPEN, 16..=22)]),
    (&["diagonal+jigsaw"],
        &[(180..=299, 30..=38), (300..=949, 24..=32), (950..=2699, 16..=22), (2700..=OPEN, 16..=22)]),
    (&["killer", "diagonal+killer", "jigsaw+killer"],
        &[(1050..=1749, NONE), (1750..=2449, NONE), (2450..=4799, NONE), (4800..=OPEN, NONE)]),
    (&["hyper+killer", "diagonal+hyper+killer", "diagonal+jigsaw+killer"],
        &[(950..=1549, NONE), (1550..=2499, NONE), (2500..=4499, NONE), (4500..=OPEN, NONE)]),
    (&["samurai"],
        &[(1000..=1499, 140..=165), (1500..=3999, 120..=150), (4000..=9999, 102..=135), (10000..=OPEN, 96..=125)]),
    (&["4x4"],
        &[(10..=19, 8..=10), (20..=23, 6..=7), (24..=OPEN, 4..=5)]),
    (&["6x6"],
        &[(50..=70, 16..=20), (71..=90, 10..=14), (91..=199, 8..=12), (200..=499, 8..=12)]),
    (&["6x6+diagonal"],
        &[(50..=70, 16..=20), (71..=90, 10..=14), (105..=249, 6..=10), (250..=799, 6..=14)]),
    (&["6x6+jigsaw"],
        &[(50..=70, 16..=20), (71..=90, 10..=14), (115..=249, 6..=10), (250..=699, 6..=10)]),
    (&["6x6+killer"],
        &[(210..=329, NONE), (330..=599, NONE), (600..=1399, NONE), (1400..=OPEN, NONE)]),
    (&["8x8"],
        &[(140..=239, 24..=30), (240..=549, 20..=26), (550..=1049, 18..=24), (1050..=OPEN, 18..=24)]),
    (&["8x8+diagonal", "8x8+jigsaw"],
        &[(140..=239, 24..=30), (240..=599, 18..=26), (600..=1599, 14..=24), (1600..=4499, 14..=22)]),
    (&["8x8+killer"],
        &[(650..=1149, NONE), (1150..=1999, NONE), (2000..=3399, NONE), (3400..=OPEN, NONE)]),
    (&["12x12"],
        &[(450..=749, 63..=73), (750..=1599, 56..=72), (1600..=2999, 48..=68), (3000..=OPEN, 46..=66)]),
    (&["12x12+diagonal"],
        &[(450..=749, 63..=73), (750..=1799, 50..=66), (1800..=3999, 44..=60), (4000..=OPEN, 44..=58)]),
    (&["16x16"],
        &[(1100..=1899, 113..=131), (1900..=3699, 112..=130), (3700..=6299, 102..=128), (6300..=OPEN, 100..=126)]),
    (&["16x16+diagonal"],
        &[(1100..=1899, 113..=131), (1900..=4299, 104..=124), (4300..=7499, 94..=118), (7500..=OPEN, 94..=116)]),
    (&["anti-king"],
        &[(280..=499, 25..=30), (500..=1399, 0..=28), (1400..=2799, 0..=26), (2800..=OPEN, 0..=26)]),
    (&["anti-knight"],
        &[(350..=649, 20..=25), (650..=1799, 0..=24), (1800..=3299, 0..=22), (3300..=OPEN, 0..=22)]),
    (&["non-consecutive"],
        &[(400..=899, 16..=22), (900..=1899, 0..=18), (1900..=3499, 0..=18), (3500..=OPEN, 0..=18)]),
    (&["consecutive", "kropki", "xv"],
        &[(450..=949, 6..=16), (950..=1999, 0..=12), (2000..=3499, 0..=18), (3500..=OPEN, 0..=12)]),
    (&["odd-even"],
        &[(400..=1099, 20..=26), (1100..=1999, 0..=22), (2000..=3299, 0..=22), (3300..=OPEN, 0..=22)]),
    (&["sandwich"],
        &[(350..=749, 12..=20), (750..=1449, 0..=18), (1450..=2999, 0..=18), (3000..=OPEN, 0..=18)]),
    (&[ANY_OTHER_RULE],
        &[(400..=1199, 17..=22), (1200..=2199, 0..=20), (2200..=3799, 0..=20), (3800..=OPEN, 0..=18)]),
    (&[ANY_OTHER_MIX],
        &[(400..=1199, 0..=24), (1200..=2199, 0..=22), (2200..=3799, 0..=22), (3800..=OPEN, 0..=20)]),
    (&["6x6+anti-king", "6x6+anti-knight"],
        &[(60..=139, 8..=14), (140..=349, 0..=12), (350..=699, 0..=12), (700..=OPEN, 0..=12)]),
    (&[ANY_OTHER_6X6],
        &[(90..=249, 0..=12), (250..=499, 0..=10), (500..=999, 0..=10), (1000..=OPEN, 0..=10)]),
];

/// The families of the variants with modern rules that no row names. Their maker tries a puzzle's
/// time as it goes, so one band suits many rules, and a range of clues from 0 only sets a limit.
const ANY_OTHER_RULE: &str = "any other one rule";
const ANY_OTHER_MIX: &str = "any other mix";
const ANY_OTHER_6X6: &str = "any other 6x6";

/// With fewer givens than this, a puzzle with modern rules is seldom balanced, and need not be.
const FEWEST_BALANCED: usize = 20;

/// The variants and levels that have givens, but too few balanced puzzles: about 140 of 950.
const NOT_BALANCED: &[(&str, &str)] = &[("6x6+diagonal", "expert")];

/// What is made for one built-in level of one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub level: String,
    /// The rungs that may be its hardest.
    pub rungs: RangeInclusive<Rung>,
    /// In seconds.
    pub effort: RangeInclusive<u32>,
    pub clues: RangeInclusive<usize>,
    pub balanced: bool,
}

impl Profile {
    /// Those of a variant's built-in levels, easiest first.
    pub fn all_of(variant: Variant) -> &'static [Self] {
        static PROFILES: PerVariant<Vec<Profile>> = PerVariant::new();
        PROFILES.get(variant, || Self::read_table(variant)).as_slice()
    }

    /// The name by which the table knows a variant.
    pub fn family(variant: Variant) -> &'static str {
        let name = variant.name();
        if !variant.is_modern() || FAMILIES.iter().any(|(names, _)| names.contains(&name)) {
            name
        } else if variant.size() == 6 {
            ANY_OTHER_6X6
        } else if variant.rules().count() == 1 {
            ANY_OTHER_RULE
        } else {
            ANY_OTHER_MIX
        }
    }

    fn read_table(variant: Variant) -> Vec<Self> {
        let family = Self::family(variant);
        let Some((_, rows)) = FAMILIES.iter().find(|(names, _)| names.contains(&family)) else {
            return Vec::new();
        };
        let fewest_balanced = if variant.is_modern() { FEWEST_BALANCED } else { 1 };
        let built_in = Levels::default();
        let table = built_in.table(variant);
        let profile = |(level, (effort, clues)): (&str, &Row)| {
            let rungs = table.rungs(level).expect("every built-in level has a rung");
            Self {
                level: level.to_owned(),
                rungs: *rungs.start()..=HARDEST_RUNG.min(*rungs.end()),
                effort: effort.clone(),
                clues: clues.clone(),
                balanced: *clues.start() >= fewest_balanced
                    && !NOT_BALANCED.contains(&(variant.name(), level)),
            }
        };
        table.names().zip(*rows).map(profile).collect()
    }
}
