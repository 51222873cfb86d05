//! A casual player's solving time, estimated from the rounds.

use crate::Rung;
use crate::ladder::Round;

#[derive(Default)]
pub(crate) struct Effort(u32);

impl Effort {
    #[inline]
    pub fn add(&mut self, round: Round) {
        let search = if round.rung > Rung::NakedSingle { 10 * round.rung as u32 } else { 8 };
        self.0 += search + 3 * round.width as u32;
    }

    pub fn seconds(&self) -> u32 {
        self.0
    }
}
