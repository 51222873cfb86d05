//! Saying when an order had to take stock that does not fit its profile.

use std::fmt;

use gridsmith_catalog::Selector;

use crate::store::Number;
use crate::{Bank, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OffProfile {
    pub profile: Selector,
    /// Of the puzzles just taken, how many do not fit it.
    pub count: usize,
    pub taken: usize,
}

impl fmt::Display for OffProfile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { profile, count, taken } = self;
        write!(
            f,
            "stock had too few that fit the profile ({profile}), so {count} of {taken} do not"
        )
    }
}

impl Bank {
    pub(super) fn off_profile(
        &self,
        order: &Selector,
        taken: &[Number],
    ) -> Result<Option<OffProfile>> {
        let Some(profile) = self.profile_of(order)? else { return Ok(None) };
        let (levels, mut count) = (self.levels()?, 0);
        for &number in taken {
            count += usize::from(!profile.matches(&self.stored(number)?.entry, &levels));
        }
        Ok((count > 0).then_some(OffProfile { profile, count, taken: taken.len() }))
    }
}
