//! One pass of naked and hidden singles over 32 boards at once.
//!
//! Closures that touch vectors are avoided here: they would be compiled without the back end's CPU
//! features.

use super::simd::Vector;

pub const LANES: usize = 32;

/// The cells of the largest board, so that a byte names a cell and needs no bounds check.
pub const MOST_CELLS: usize = 256;

/// One value for each lane: a row of the diagram at [`Block`], and not a row of a board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u16; LANES]);

/// Thirty-two boards, one in each column. Bit 0 of a mask is the digit 1.
///
/// ```text
///            lane 0     lane 1         lane 31
/// cell 0   [ 000000100, 110010011, ... 000100000 ]   one vector of candidate masks
/// cell 1   [ 011000001, 000001000, ... 101000010 ]
///   ...
/// cell 80  [ 100000000, 010010010, ... 000000001 ]
/// ```
pub struct Block {
    pub cells: [CellRows; MOST_CELLS],
    /// All ones in each lane whose premises were loosened, and zero in the others. Singles only
    /// remove candidates, so such a lane must get every digit back, which the next sweep does by
    /// ORing this into each cell.
    pub restart: Row,
    /// For each cell of a jigsaw, a bit for the region that it is in. Empty if there are boxes.
    pub regions: Vec<Row>,
    pub side: usize,
    /// The mask of each digit, and at 0 that of a blank, which has every candidate.
    pub masks: [u16; 32],
    /// Each lane's [`Total`] after the last sweep.
    totals: [Row; 2],
    /// The cells of the houses beyond rows, columns and boxes, one house after another.
    extra_houses: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct CellRows {
    /// What is taken for granted: a given, or a guess in force.
    pub premises: Row,
    /// What singles have made of the premises so far.
    pub candidates: Row,
}

/// Where the lanes stand after a sweep, one bit each. A lane has failed if it contradicts itself,
/// and has stalled if it is unsolved and singles change nothing more. A lane in none of these is
/// still moving.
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

/// The digits of one house: those that have a place, those that have several, and those that are
/// some cell's only candidate.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
    settled: V,
}

/// The sum of a lane's masks. They only shrink, so an equal sum means that nothing changed.
struct Total<V> {
    wrapped: V,
    /// With more than nine digits the sum overflows, so the high bytes are added up as well.
    high_bytes: V,
    /// The least mask, which is zero if some cell has no candidate left.
    least: V,
}

impl Block {
    pub fn new(side: usize, is_jigsaw: bool, extra_houses: Vec<u8>) -> Self {
        let mask =
            |digit: usize| if digit == 0 { all_digits(side) } else { 1 << ((digit - 1) % 16) };
        let (open, zero) = (Row([mask(0); LANES]), Row([0; LANES]));
        Self {
            cells: [CellRows { premises: open, candidates: open }; MOST_CELLS],
            restart: open,
            regions: vec![zero; if is_jigsaw { side * side } else { 0 }],
            side,
            masks: std::array::from_fn(mask),
            totals: [zero; 2],
            extra_houses,
        }
    }

    /// The board has `N` digits, and its boxes have `BOX_ROWS` rows.
    #[inline(always)]
    pub fn sweep<V: Vector, const N: usize, const BOX_ROWS: usize>(
        &mut self,
        cpu: V::Cpu,
    ) -> Progress {
        let mut progress = Progress::default();
        for part in 0..LANES / V::WIDTH {
            let Progress { failed, solved, stalled } = self.sweep_part::<V, N, BOX_ROWS>(cpu, part);
            progress.failed |= failed << (part * V::WIDTH);
            progress.solved |= solved << (part * V::WIDTH);
            progress.stalled |= stalled << (part * V::WIDTH);
        }
        progress
    }

    /// Sweeps the `part`th run of lanes. A vector may be narrower than the block, which then takes
    /// several parts.
    #[inline(always)]
    fn sweep_part<V: Vector, const N: usize, const BOX_ROWS: usize>(
        &mut self,
        cpu: V::Cpu,
        part: usize,
    ) -> Progress {
        let (zero, any) = (V::splat(cpu, 0), V::splat(cpu, all_digits(N)));
        let mut findings = Findings { placeable: any, contested: zero };
        let restart = V::load(cpu, &self.restart, part);
        zero.store(&mut self.restart, part);

        // The rows come first, so they take in the premises. A lane that restarts gets every digit
        // back before that.
        for row in 0..N {
            let cells = rectangle::<N>(row * N, N);
            let mut masks = self.load::<V, N>(cpu, part, cells);
            for at in 0..N {
                let premises = V::load(cpu, &self.cells[cells[at]].premises, part);
                masks[at] = (masks[at] | restart) & premises;
            }
            self.store(part, cells, findings.apply_singles(cpu, masks));
        }
        for column in 0..N {
            let cells = rectangle::<N>(column, 1);
            self.store(part, cells, findings.apply_singles(cpu, self.load(cpu, part, cells)));
        }
        for house in 0..self.extra_houses.len() / N {
            let cells = self.extra_houses.as_chunks::<N>().0[house].map(usize::from);
            self.store(part, cells, findings.apply_singles(cpu, self.load(cpu, part, cells)));
        }
        // The boxes come last, so they add up the total.
        let mut total = Total { wrapped: zero, high_bytes: zero, least: any };
        if N <= 9 && !self.regions.is_empty() {
            self.sweep_regions::<V, N>(cpu, part, &mut findings, &mut total);
        } else {
            for number in 0..N {
                let corner = number / BOX_ROWS * BOX_ROWS * N + number % BOX_ROWS * (N / BOX_ROWS);
                let cells = rectangle::<N>(corner, N / BOX_ROWS);
                let masks = findings.apply_singles(cpu, self.load(cpu, part, cells));
                for mask in masks {
                    total.add::<N>(mask);
                }
                self.store(part, cells, masks);
            }
        }

        let previous = [V::load(cpu, &self.totals[0], part), V::load(cpu, &self.totals[1], part)];
        total.wrapped.store(&mut self.totals[0], part);
        total.high_bytes.store(&mut self.totals[1], part);
        let all_lanes = zero.equal_lanes(zero);
        let still = total.equal_lanes::<N>(previous) & restart.equal_lanes(zero);
        // A lane has failed if a cell has no digit, a house has no place for one, or it has stopped
        // changing with a digit settled twice in a house.
        let failed = total.least.equal_lanes(zero)
            | (all_lanes & !findings.placeable.equal_lanes(any))
            | (still & !findings.contested.equal_lanes(zero));
        // In a lane that has not failed, every digit has a place in each row. So the total is this
        // low only if each has just one, and then every cell is settled.
        let (rows, digits) = (N as u16, all_digits(N));
        let lowest =
            [V::splat(cpu, rows.wrapping_mul(digits)), V::splat(cpu, rows * (digits >> 8))];
        let complete = total.equal_lanes::<N>(lowest);
        Progress {
            failed,
            solved: still & !failed & complete,
            stalled: still & !failed & !complete,
        }
    }

    /// Each lane has its own regions, so every cell is offered to every region, and counts only in
    /// the lanes where it belongs there.
    #[inline(always)]
    fn sweep_regions<V: Vector, const N: usize>(
        &mut self,
        cpu: V::Cpu,
        part: usize,
        findings: &mut Findings<V>,
        total: &mut Total<V>,
    ) {
        let zero = V::splat(cpu, 0);
        let mut tallies = [Tally::new(zero); N];
        for (cell, region) in self.cells.iter().zip(&self.regions) {
            let (mask, region) = (V::load(cpu, &cell.candidates, part), V::load(cpu, region, part));
            let single = single(cpu, mask);
            for (number, tally) in tallies.iter_mut().enumerate() {
                let inside = (region & V::splat(cpu, !(1 << number))).where_zero(mask);
                tally.add(inside, inside & single);
            }
        }
        for tally in tallies {
            findings.note(tally);
        }
        for (cell, region) in self.cells.iter_mut().zip(&self.regions) {
            let (mask, region) = (V::load(cpu, &cell.candidates, part), V::load(cpu, region, part));
            let mut own = Tally::new(zero);
            for (number, tally) in tallies.iter().enumerate() {
                let elsewhere = region & V::splat(cpu, !(1 << number));
                own.twice = own.twice | elsewhere.where_zero(tally.twice);
                own.settled = own.settled | elsewhere.where_zero(tally.settled);
            }
            let mask = own.narrow(mask, single(cpu, mask));
            total.add::<N>(mask);
            mask.store(&mut cell.candidates, part);
        }
    }

    #[inline(always)]
    fn load<V: Vector, const N: usize>(
        &self,
        cpu: V::Cpu,
        part: usize,
        cells: [usize; N],
    ) -> [V; N] {
        let mut masks = [V::splat(cpu, 0); N];
        for at in 0..N {
            masks[at] = V::load(cpu, &self.cells[cells[at]].candidates, part);
        }
        masks
    }

    #[inline(always)]
    fn store<V: Vector, const N: usize>(&mut self, part: usize, cells: [usize; N], masks: [V; N]) {
        for at in 0..N {
            masks[at].store(&mut self.cells[cells[at]].candidates, part);
        }
    }
}

const fn all_digits(count: usize) -> u16 {
    u16::MAX >> (16 - count)
}

/// The `N` cells of a rectangle of this width, on a board of `N` by `N`.
#[inline(always)]
fn rectangle<const N: usize>(corner: usize, width: usize) -> [usize; N] {
    let mut cells = [corner; N];
    for (at, cell) in cells.iter_mut().enumerate() {
        *cell += at / width * N + at % width;
    }
    cells
}

/// The mask where it has just one candidate, and zero elsewhere. Adding `u16::MAX` subtracts one,
/// and `mask & (mask - 1)` clears the lowest bit, which leaves zero if there was no other.
#[inline(always)]
fn single<V: Vector>(cpu: V::Cpu, mask: V) -> V {
    (mask & mask.wrapping_add(V::splat(cpu, u16::MAX))).where_zero(mask)
}

impl<V: Vector> Findings<V> {
    /// Narrows the cells of a house.
    #[inline(always)]
    fn apply_singles<const N: usize>(&mut self, cpu: V::Cpu, mut masks: [V; N]) -> [V; N] {
        let mut tally = Tally::new(V::splat(cpu, 0));
        let mut singles = masks;
        for at in 0..N {
            singles[at] = single(cpu, masks[at]);
        }
        if N % 2 == 1 {
            tally.add(masks[0], singles[0]);
        }
        for pair in 0..N / 2 {
            let at = N % 2 + 2 * pair;
            tally.add_two([masks[at], masks[at + 1]], [singles[at], singles[at + 1]]);
        }
        self.note(tally);
        for at in 0..N {
            masks[at] = tally.narrow(masks[at], singles[at]);
        }
        masks
    }

    #[inline(always)]
    fn note(&mut self, house: Tally<V>) {
        self.placeable = self.placeable & house.once;
        self.contested = self.contested | (house.settled & house.twice);
    }
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    fn new(zero: V) -> Self {
        Self { once: zero, twice: zero, settled: zero }
    }

    /// AVX-512 does any logic of three values in one step, so two cells cost little more than one.
    #[inline(always)]
    fn add_two(&mut self, masks: [V; 2], singles: [V; 2]) {
        self.settled = self.settled | singles[0] | singles[1];
        self.twice = self.twice | self.once.majority(masks[0], masks[1]);
        self.once = self.once | (masks[0] | masks[1]);
    }

    #[inline(always)]
    fn add(&mut self, mask: V, single: V) {
        self.settled = self.settled | single;
        self.twice = self.twice | (self.once & mask);
        self.once = self.once | mask;
    }

    /// Applies both kinds of single to one cell. If it has digits with no other place in the house,
    /// it keeps only those. Otherwise it loses the digits that are settled in the house. A settled
    /// cell would lose its own digit that way, so `single` puts it back.
    #[inline(always)]
    fn narrow(&self, mask: V, single: V) -> V {
        mask.within_or_else(self.twice.inverted(), self.settled.inverted()) | single
    }
}

impl<V: Vector> Total<V> {
    #[inline(always)]
    fn add<const N: usize>(&mut self, mask: V) {
        self.wrapped = self.wrapped.wrapping_add(mask);
        self.least = self.least.min(mask);
        if N > 9 {
            self.high_bytes = self.high_bytes.wrapping_add(mask.high_byte());
        }
    }

    #[inline(always)]
    fn equal_lanes<const N: usize>(&self, [wrapped, high_bytes]: [V; 2]) -> u32 {
        let high = if N > 9 { self.high_bytes.equal_lanes(high_bytes) } else { u32::MAX };
        self.wrapped.equal_lanes(wrapped) & high
    }
}
