//! One pass of naked and hidden singles over 32 boards at once.

use super::simd::Vector;

pub const LANES: usize = 32;

/// The candidate mask of a cell about which nothing is known. Bit 0 is the digit 1.
pub const ANY: u16 = 0x1ff;

/// One value for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u16; LANES]);

/// Thirty-two boards, one in each column:
///
/// ```text
///            lane 0     lane 1         lane 31
/// cell 0   [ 000000100, 110010011, ... 000100000 ]   one vector of candidate masks
/// cell 1   [ 011000001, 000001000, ... 101000010 ]
///   ...
/// cell 80  [ 100000000, 010010010, ... 000000001 ]
/// ```
pub struct Block {
    /// What is taken for granted: the givens and the guesses in force.
    pub premises: [Row; 81],
    /// What singles have made of the premises so far.
    pub candidates: [Row; 81],
    /// [`ANY`] in each lane whose premises were loosened, so that it must start afresh.
    pub restart: Row,
    /// The sum of each lane's masks after the last sweep. Masks only shrink, so an equal sum
    /// means that nothing changed.
    totals: Row,
    extra_houses: &'static [[u8; 9]],
}

/// Where the lanes stand after a sweep, one bit each. A lane in none of these is still moving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub failed: u32,
    pub solved: u32,
    pub stalled: u32,
}

/// What a sweep learns about each lane on its way through the houses.
struct Findings<V> {
    /// The digits that have a place in every house.
    placeable: V,
    /// Digits settled in a cell yet present elsewhere in its house: a clash, if they stay so.
    contested: V,
}

impl Block {
    pub fn new(extra_houses: &'static [[u8; 9]]) -> Self {
        let open = Row([ANY; LANES]);
        let (premises, candidates) = ([open; 81], [open; 81]);
        Self { premises, candidates, restart: open, totals: open, extra_houses }
    }

    #[inline(always)]
    pub fn sweep<V: Vector>(&mut self, cpu: V::Cpu) -> Progress {
        let mut progress = Progress::default();
        for part in 0..LANES / V::WIDTH {
            let Progress { failed, solved, stalled } = self.sweep_part::<V>(cpu, part);
            progress.failed |= failed << (part * V::WIDTH);
            progress.solved |= solved << (part * V::WIDTH);
            progress.stalled |= stalled << (part * V::WIDTH);
        }
        progress
    }

    #[inline(always)]
    fn sweep_part<V: Vector>(&mut self, cpu: V::Cpu, part: usize) -> Progress {
        let (zero, any) = (V::splat(cpu, 0), V::splat(cpu, ANY));
        let mut findings = Findings { placeable: any, contested: zero };
        let restart = V::load(cpu, &self.restart, part);
        zero.store(&mut self.restart, part);

        for row in 0..9 {
            let cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|column| row * 9 + column);
            let mut masks = self.load::<V>(cpu, part, cells);
            for at in 0..9 {
                masks[at] = (masks[at] | restart) & V::load(cpu, &self.premises[cells[at]], part);
            }
            self.store(part, cells, findings.apply_singles(cpu, masks));
        }
        for column in 0..9 {
            let cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|row| row * 9 + column);
            self.store(part, cells, findings.apply_singles(cpu, self.load(cpu, part, cells)));
        }
        for house in self.extra_houses {
            let cells = house.map(usize::from);
            self.store(part, cells, findings.apply_singles(cpu, self.load(cpu, part, cells)));
        }
        let (mut total, mut least) = (zero, any);
        for number in 0..9 {
            let corner = number / 3 * 27 + number % 3 * 3;
            let cells = [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|offset| corner + offset);
            let masks = findings.apply_singles(cpu, self.load(cpu, part, cells));
            for mask in masks {
                total = total.wrapping_add(mask);
                least = least.min(mask);
            }
            self.store(part, cells, masks);
        }

        let previous = V::load(cpu, &self.totals, part);
        total.store(&mut self.totals, part);
        let all_lanes = zero.equal_lanes(zero);
        let still = total.equal_lanes(previous) & restart.equal_lanes(zero);
        let failed = least.equal_lanes(zero)
            | (all_lanes & !findings.placeable.equal_lanes(any))
            | (still & !findings.contested.equal_lanes(zero));
        // Each box holds every digit, so the total is this low only if it holds each just once.
        let complete = total.equal_lanes(V::splat(cpu, 9 * ANY));
        Progress {
            failed,
            solved: still & !failed & complete,
            stalled: still & !failed & !complete,
        }
    }

    #[inline(always)]
    fn load<V: Vector>(&self, cpu: V::Cpu, part: usize, cells: [usize; 9]) -> [V; 9] {
        let mut masks = [V::splat(cpu, 0); 9];
        for at in 0..9 {
            masks[at] = V::load(cpu, &self.candidates[cells[at]], part);
        }
        masks
    }

    #[inline(always)]
    fn store<V: Vector>(&mut self, part: usize, cells: [usize; 9], masks: [V; 9]) {
        for at in 0..9 {
            masks[at].store(&mut self.candidates[cells[at]], part);
        }
    }
}

impl<V: Vector> Findings<V> {
    /// Narrows the nine cells of a house. Closures are avoided here: they would be compiled
    /// without the back end's CPU features.
    #[inline(always)]
    fn apply_singles(&mut self, cpu: V::Cpu, mut masks: [V; 9]) -> [V; 9] {
        let (zero, minus_one) = (V::splat(cpu, 0), V::splat(cpu, u16::MAX));
        let (mut once, mut twice, mut settled) = (zero, zero, zero);
        let mut singles = masks;
        for at in 0..9 {
            let mask = masks[at];
            singles[at] = (mask & mask.wrapping_add(minus_one)).where_zero(mask);
            settled = settled | singles[at];
            twice = twice | (once & mask);
            once = once | mask;
        }
        self.placeable = self.placeable & once;
        self.contested = self.contested | (settled & twice);
        for at in 0..9 {
            let forced = masks[at].without(twice) | singles[at];
            masks[at] = forced.or_if_zero(masks[at].without(settled));
        }
        masks
    }
}
