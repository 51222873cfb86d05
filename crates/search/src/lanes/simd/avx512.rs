//! Thirty-two lanes at a time, with AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use super::Vector;
use crate::lanes::sweep::{Block, Progress, Row};

/// Proof that the CPU has AVX-512 F and BW.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(());

impl Cpu {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        found.then_some(Self(()))
    }

    pub fn sweep<const N: usize, const BOX_ROWS: usize>(self, block: &mut Block) -> Progress {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn compiled<const N: usize, const BOX_ROWS: usize>(
            cpu: Cpu,
            block: &mut Block,
        ) -> Progress {
            block.sweep::<Zmm, N, BOX_ROWS>(cpu)
        }
        // SAFETY: `self` exists, so `detect` found the features.
        unsafe { compiled::<N, BOX_ROWS>(self, block) }
    }
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

/// Runs intrinsics that touch no memory.
macro_rules! registers {
    ($intrinsics:expr) => {
        // SAFETY: every `Zmm` descends from a `Cpu`, which proves the features.
        unsafe { $intrinsics }
    };
}

impl Vector for Zmm {
    const WIDTH: usize = 32;
    type Cpu = Cpu;

    #[inline(always)]
    fn splat(_: Cpu, value: u16) -> Self {
        Self(registers!(_mm512_set1_epi16(value.cast_signed())))
    }

    #[inline(always)]
    fn load(_: Cpu, row: &Row, part: usize) -> Self {
        let lanes = &row.0[part * Self::WIDTH..][..Self::WIDTH];
        // SAFETY: the `Cpu` proves the features, and the slice is 64 bytes long.
        Self(unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, row: &mut Row, part: usize) {
        let lanes = &mut row.0[part * Self::WIDTH..][..Self::WIDTH];
        // SAFETY: `self` proves the features, and the slice is 64 bytes long.
        unsafe { _mm512_storeu_si512(lanes.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(registers!(_mm512_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(registers!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn high_byte(self) -> Self {
        Self(registers!(_mm512_srli_epi16::<8>(self.0)))
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        // The constant is the truth table of a function of three bits, here one that is true when
        // all are zero. The compiler would redo a plain `not` at each use.
        Self(registers!(_mm512_ternarylogic_epi32::<0b0000_0001>(self.0, self.0, self.0)))
    }

    #[inline(always)]
    fn majority(self, second: Self, third: Self) -> Self {
        // This truth table is set for the inputs 011, 101, 110 and 111.
        Self(registers!(_mm512_ternarylogic_epi32::<0b1110_1000>(self.0, second.0, third.0)))
    }

    #[inline(always)]
    fn where_zero(self, then: Self) -> Self {
        Self(registers!(_mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(self.0, self.0), then.0)))
    }

    #[inline(always)]
    fn within_or_else(self, first: Self, second: Self) -> Self {
        let is_outside = registers!(_mm512_testn_epi16_mask(self.0, first.0));
        self & Self(registers!(_mm512_mask_mov_epi16(first.0, is_outside, second.0)))
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        registers!(_mm512_cmpeq_epi16_mask(self.0, other.0))
    }
}

impl BitAnd for Zmm {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(registers!(_mm512_and_si512(self.0, other.0)))
    }
}

impl BitOr for Zmm {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(registers!(_mm512_or_si512(self.0, other.0)))
    }
}
