//! The vector back ends, and the choice between them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::ops::{BitAnd, BitOr};
use std::sync::OnceLock;

use super::sweep::{Block, Progress, Row};

/// `WIDTH` lanes of 16 bits. Making a value takes a `Cpu`, a token that exists only once the
/// instruction set has been detected. So whoever holds a value may safely use those instructions.
pub(super) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    const WIDTH: usize;
    type Cpu: Copy;

    fn splat(cpu: Self::Cpu, value: u16) -> Self;
    /// Reads the `part`th run of `WIDTH` lanes.
    fn load(cpu: Self::Cpu, row: &Row, part: usize) -> Self;
    fn store(self, row: &mut Row, part: usize);
    fn wrapping_add(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn high_byte(self) -> Self;
    fn inverted(self) -> Self;
    /// In each lane, `then` if `self` is zero there, else zero.
    fn where_zero(self, then: Self) -> Self;
    /// One bit for each lane, set where the two are equal.
    fn equal_lanes(self, other: Self) -> u32;

    /// The bits that at least two of the three have.
    #[inline(always)]
    fn majority(self, second: Self, third: Self) -> Self {
        (self & (second | third)) | (second & third)
    }

    /// In each lane, the bits of `self` that `first` has, or failing any, those that `second` has.
    #[inline(always)]
    fn within_or_else(self, first: Self, second: Self) -> Self {
        (self & first) | (self & first).where_zero(self & second)
    }
}

pub(super) type Sweep = fn(Simd, &mut Block) -> Progress;

/// An instruction set that this CPU has. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(BackEnd);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BackEnd {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Cpu),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Cpu),
    Portable,
}

/// `GRIDSMITH_SIMD` names something that cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{VARIABLE} is {asked:?}, but this machine offers {offered}")]
pub struct SimdError {
    asked: String,
    offered: String,
}

const VARIABLE: &str = "GRIDSMITH_SIMD";

impl Simd {
    /// Every instruction set that works here, fastest first.
    pub fn available() -> Vec<Self> {
        let back_ends = [
            #[cfg(target_arch = "x86_64")]
            avx512::Cpu::detect().map(BackEnd::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Cpu::detect().map(BackEnd::Avx2),
            Some(BackEnd::Portable),
        ];
        back_ends.into_iter().flatten().map(Self).collect()
    }

    /// The one that `GRIDSMITH_SIMD` names, else the fastest.
    pub fn from_environment() -> Result<Self, SimdError> {
        let available = Self::available();
        let Some(asked) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
            return Ok(available[0]);
        };
        let named = available.iter().find(|simd| asked.eq_ignore_ascii_case(simd.name()));
        named.copied().ok_or_else(|| SimdError {
            asked: asked.to_string_lossy().into_owned(),
            offered: available.iter().map(|simd| simd.name()).collect::<Vec<_>>().join(", "),
        })
    }

    /// The one in use. A setting that cannot be used is ignored here; commands report it first.
    pub fn current() -> Self {
        static CURRENT: OnceLock<Simd> = OnceLock::new();
        *CURRENT.get_or_init(|| Self::from_environment().unwrap_or_else(|_| Self::available()[0]))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(_) => "avx2",
            BackEnd::Portable => "portable",
        }
    }

    /// The sweep that is compiled for boxes of this many rows and columns.
    pub(super) fn sweep_for(box_rows: u8, box_columns: u8) -> Option<Sweep> {
        Some(match (box_rows, box_columns) {
            (2, 2) => Self::sweep::<4, 2>,
            (2, 3) => Self::sweep::<6, 2>,
            (2, 4) => Self::sweep::<8, 2>,
            (3, 3) => Self::sweep::<9, 3>,
            (3, 4) => Self::sweep::<12, 3>,
            (4, 4) => Self::sweep::<16, 4>,
            _ => return None,
        })
    }

    fn sweep<const N: usize, const BOX_ROWS: usize>(self, block: &mut Block) -> Progress {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(cpu) => cpu.sweep::<N, BOX_ROWS>(block),
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(cpu) => cpu.sweep::<N, BOX_ROWS>(block),
            BackEnd::Portable => portable::sweep::<N, BOX_ROWS>(block),
        }
    }
}
