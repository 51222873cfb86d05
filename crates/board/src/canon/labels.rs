//! Renaming digits in the order in which they are first met, which is the least renaming.

/// The new name of each digit met so far. A blank keeps the name 0.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    /// Sixteen long, so that a masked index needs no bounds check.
    names: [u8; 16],
    given: u8,
}

impl Labels {
    /// Stands for the name of a digit not yet met, and sorts after every real name.
    pub const UNMET: u8 = 10;

    pub const NONE: Self = {
        let mut names = [Self::UNMET; 16];
        names[0] = 0;
        Self { names, given: 0 }
    };

    #[inline]
    pub fn peek(&self, value: u8) -> u8 {
        self.names[usize::from(value & 15)]
    }

    /// The value's name, which is the next free one if it has none yet.
    #[inline]
    pub fn meet(&mut self, value: u8) -> u8 {
        let name = &mut self.names[usize::from(value & 15)];
        // No name given so far exceeds the count, so `min` picks without a branch.
        let unmet = *name == Self::UNMET;
        *name = (*name).min(self.given + 1);
        self.given += u8::from(unmet);
        *name
    }
}
