//! A selector as a test of summaries.

use std::ops::RangeInclusive;

use gridsmith_board::Symmetry;
use gridsmith_catalog::{Levels, Selector};

use super::Summary;
use super::summary::{MOST_POSITIONS, pattern_hash};
use crate::schema::{Codes, VariantCode};

/// Exact for every key but `pattern` and `teaches`, where it can let a wrong puzzle through.
pub(crate) struct Predicate {
    variant: Option<VariantCode>,
    refused_flags: u8,
    symmetries: u16,
    /// The least and most effort for each rung's code. Both decide a puzzle's level.
    efforts: [(u32, u32); 256],
    clues: RangeInclusive<usize>,
    se: RangeInclusive<u8>,
    pattern: Option<u16>,
}

impl Predicate {
    pub(crate) fn new(selector: &Selector, levels: &Levels, codes: &Codes) -> Self {
        let wanted = selector.symmetry.unwrap_or(Symmetry::None);
        let symmetries = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.includes(wanted));
        let efforts = |code| {
            let efforts = selector.efforts(codes.rungs.value(code as u8)?, levels)?;
            Some((Summary::MOST_EFFORT.min(*efforts.start()), *efforts.end()))
        };
        let clues = selector.clues.clone().unwrap_or(0..=usize::MAX);
        // Format 1 may hold full grids, which it has no way to mark as retired.
        let most_clues = selector.variant.layout().cells().len() - 1;
        Self {
            variant: codes.variants.find(selector.variant),
            refused_flags: if selector.balanced { Summary::UNBALANCED } else { 0 },
            symmetries: symmetries.map(|symmetry| 1 << symmetry as u8).sum(),
            efforts: std::array::from_fn(|code| efforts(code).unwrap_or((1, 0))),
            clues: *clues.start()..=most_clues.min(*clues.end()),
            se: selector.se.as_ref().map_or(0..=u8::MAX, |se| *se.start().max(&1)..=*se.end()),
            pattern: selector.pattern.as_ref().map(|pattern| {
                let mut givens = [false; MOST_POSITIONS];
                pattern.cells().for_each(|cell| givens[cell.index()] = true);
                pattern_hash(givens.into_iter())
            }),
        }
    }

    /// Tests every key without a branch, since none of them is predictable.
    #[inline]
    pub(crate) fn passes(&self, summary: Summary) -> bool {
        fn within<T: PartialOrd>(range: &RangeInclusive<T>, value: T) -> bool {
            (*range.start() <= value) & (value <= *range.end())
        }
        let (least, most) = self.efforts[usize::from(summary.rung_code())];
        (Some(summary.variant_code()) == self.variant)
            & !summary.has(self.refused_flags)
            & (self.symmetries >> summary.symmetry_code() & 1 != 0)
            & within(&(least..=most), summary.effort())
            & within(&self.clues, summary.clues())
            & within(&self.se, summary.se_tenths())
            & self.pattern.is_none_or(|pattern| pattern == summary.pattern_hash())
    }
}
