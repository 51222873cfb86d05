//! Every way to make a short sum, for the forcing nets, which ask about each sum thousands of times.

use gridsmith_board::CellSet;

use super::addition::Addition;
use crate::Candidate;
use crate::candidates::CandidateSet;
use crate::position::Position;

/// A bit for each candidate and each way, set where the way uses the candidate.
pub(crate) struct WayTable {
    candidates: Vec<Candidate>,
    /// Blocks of 64 ways, with a word for each candidate. The ways are dealt out to the blocks in
    /// turn, so that the first block alone supports most candidates.
    blocks: Vec<u64>,
}

impl WayTable {
    pub(super) fn new<const W: usize, const D: usize>(
        at: &Position<W, D>,
        cells: CellSet<W>,
        addition: &Addition,
    ) -> Self {
        let options = at.options(cells);
        let ways = addition.ways(&options);
        let (mut candidates, mut word_of) = (Vec::new(), vec![[0; D]; options.count]);
        for (place, cell) in cells.iter().enumerate() {
            for digit in options.digits[place].iter() {
                word_of[place][digit.index()] = candidates.len();
                candidates.push(Candidate { cell, digit });
            }
        }
        let block_count = ways.len().div_ceil(64);
        let mut blocks = vec![0; candidates.len() * block_count];
        for (bit, deal) in ways.chunks(block_count).enumerate() {
            for (block, way) in blocks.chunks_exact_mut(candidates.len()).zip(deal) {
                for (words, digit) in word_of.iter().zip(way) {
                    block[words[digit.index()]] |= 1 << bit;
                }
            }
        }
        Self { candidates, blocks }
    }

    /// The standing candidates that are in no way made of standing ones.
    #[inline]
    pub(crate) fn unsupported<const W: usize, const D: usize>(
        &self,
        standing: &CandidateSet<W, D>,
    ) -> CandidateSet<W, D> {
        // A bit for each candidate, of which five cells have at most 45.
        let is_standing = |bits: u64, &it: &Candidate| bits << 1 | u64::from(standing.contains(it));
        let mut in_doubt = self.candidates.iter().rfold(0, is_standing);
        let gone = !in_doubt & ((1 << self.candidates.len()) - 1);
        for block in self.blocks.chunks_exact(self.candidates.len()) {
            let lost_ways = ones(gone).fold(0, |ways, at| ways | block[at]);
            for at in ones(in_doubt) {
                in_doubt ^= u64::from(block[at] & !lost_ways != 0) << at;
            }
            if in_doubt == 0 {
                break;
            }
        }
        let mut unsupported = CandidateSet::EMPTY;
        ones(in_doubt).for_each(|at| unsupported.insert(self.candidates[at]));
        unsupported
    }
}

/// The positions of the bits that are set.
#[inline]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
