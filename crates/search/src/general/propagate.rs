//! Applies a board's rules until none removes another candidate.

use gridsmith_board::{Cell, Cells, Constraint, DigitSet, Puzzle, Source, narrow_pair};

use super::SMALL;
use super::candidates::{Candidates, RuleSet, Tally, has_several};
use super::geometry::Geometry;
use super::locks::{Lock, Packed};
use super::marks::Marks;
use super::rule_of_45;
use super::sums::{Sum, SumKind};
use super::sweep::{SWEPT_HOUSES, differences, sweep_houses};

/// The number of the rule that cannot be met.
pub(super) struct Broken(pub(super) usize);

/// A sweep, and a wide constraint, take about as long as this many looks at one house.
const STEPS_OF_A_SWEEP: u64 = 6;
const STEPS_OF_A_WIDE_RULE: u64 = 12;

/// The rules are numbered: the houses, the links from each cell, the sums, and the wide rules.
pub(super) struct Constraints<'a, const N: usize> {
    pub(super) geometry: &'a Geometry,
    pub(super) marks: Marks,
    first_sum: usize,
    /// Marks make many small changes, each of which would make three houses due. So on their
    /// boards, if 9 by 9, the houses are taken all at once.
    sweeps: bool,
    sums: Vec<Sum>,
    /// For each position, the rules that read it.
    readers: [RuleSet; N],
    /// Whether locked candidates and the rule of 45 are in use.
    strong: bool,
    /// If so, those of each sum.
    locks: Vec<Vec<Lock>>,
    steps: std::cell::Cell<u64>,
}

impl<'a, const N: usize> Constraints<'a, N> {
    pub(super) fn new(geometry: &'a Geometry) -> Self {
        let mut readers = [RuleSet::default(); N];
        readers[..geometry.houses_of.len()].copy_from_slice(&geometry.houses_of);
        Self {
            geometry,
            marks: Marks::default(),
            first_sum: geometry.house_count,
            sweeps: geometry.variant.is_modern() && geometry.variant.size() == 9,
            sums: Vec::new(),
            readers,
            strong: false,
            locks: Vec::new(),
            steps: 0.into(),
        }
    }

    /// Goes back to the cheap rules, with everything that this puzzle asks beyond its houses.
    pub(super) fn set_puzzle(&mut self, puzzle: &Puzzle) {
        let mut cages = Vec::new();
        self.marks.reset(puzzle.marks().len());
        // Cages never overlap, which the rule of 45 relies on, so they are kept apart.
        puzzle.lower(|source, constraint| match (source, constraint) {
            (Source::Cage(_), Constraint::Sum { plus, total, .. }) => {
                cages.push(Sum::new(plus, SumKind::Distinct(Some(total))));
            }
            (Source::Cage(_), Constraint::Distinct(cells)) => {
                cages.push(Sum::new(cells, SumKind::Distinct(None)));
            }
            (source, constraint) => self.marks.add(source, constraint),
        });
        self.readers[..self.geometry.houses_of.len()].copy_from_slice(&self.geometry.houses_of);
        self.first_sum = self.geometry.house_count + self.marks.linked_cells().len();
        for (at, is_linked) in self.marks.linked_cells().enumerate() {
            if is_linked {
                self.readers[at].insert(self.geometry.house_count + at);
            }
        }
        for at in 0..self.marks.wide_count() {
            for cell in self.marks.cells_of_wide(at) {
                self.readers[cell.index()].insert(RuleSet::FIRST_WIDE + at % RuleSet::WIDE);
            }
        }
        self.sums.clear();
        self.set_cages(cages.into_iter());
    }

    /// Goes back to the cheap rules, with these cages, on a board that has no marks.
    pub(super) fn set_cages(&mut self, cages: impl Iterator<Item = Sum>) {
        if !self.sums.is_empty() {
            self.sums.clear();
            self.readers[..self.geometry.houses_of.len()].copy_from_slice(&self.geometry.houses_of);
        }
        self.strong = false;
        cages.for_each(|cage| self.add(cage));
    }

    pub(super) fn strengthen(&mut self) {
        if !std::mem::replace(&mut self.strong, true) && !self.sums.is_empty() {
            let room = RuleSet::FIRST_WIDE - self.len();
            let derived = rule_of_45::innies_and_outies(self.geometry, &self.sums);
            derived.into_iter().take(room).for_each(|sum| self.add(sum));
            let locks = |sum: &Sum| match sum.kind {
                SumKind::Distinct(_) => Lock::all(self.geometry, sum.cells()),
                SumKind::Repeating(_) => Vec::new(),
            };
            self.locks = self.sums.iter().map(locks).collect();
        }
    }

    fn add(&mut self, sum: Sum) {
        let number = self.len();
        sum.cells().iter().for_each(|cell| self.readers[cell.index()].insert(number));
        self.sums.push(sum);
    }

    fn len(&self) -> usize {
        self.first_sum + self.sums.len()
    }

    /// The work done so far. A step is one look at a house, a sum or a crossing of two houses,
    /// which takes about as long on any board.
    pub(super) fn steps(&self) -> u64 {
        self.steps.get()
    }

    pub(super) fn all(&self) -> RuleSet {
        RuleSet::first(self.len(), self.marks.wide_count())
    }

    pub(super) fn readers_of(&self, cell: Cell) -> RuleSet {
        self.readers[cell.index()]
    }

    pub(super) fn cells_of(&self, rule: usize) -> Cells {
        if rule < self.geometry.house_count {
            self.geometry.house(rule).into()
        } else if rule < self.first_sum {
            [Cell::new(rule - self.geometry.house_count)][..].into()
        } else if rule < RuleSet::FIRST_WIDE {
            self.sums[rule - self.first_sum].cells().into()
        } else {
            self.marks.cells_of_wide(rule - RuleSet::FIRST_WIDE).into()
        }
    }

    /// Applies the marks of one cell, which no later change can make due again.
    pub(super) fn restrict(&self, candidates: &mut Candidates<N>, due: &mut RuleSet) -> bool {
        let mut possible = true;
        for (cell, digits) in self.marks.allowed() {
            self.set(cell, candidates[cell] & digits, candidates, due);
            possible &= !candidates[cell].is_empty();
        }
        possible
    }

    /// Applies the rules that are `due`, and those that they disturb, until none is left.
    pub(super) fn propagate(
        &self,
        candidates: &mut Candidates<N>,
        mut due: RuleSet,
    ) -> Result<(), Broken> {
        loop {
            if self.sweeps {
                self.sweep(candidates, &mut due)?;
            }
            for word in 0..RuleSet::FIRST_WIDE / 64 {
                // Rules are taken in rising order. One that falls due behind this point waits for
                // the next pass.
                let mut ahead = if self.sweeps && word == 0 { !0 << SWEPT_HOUSES } else { !0 };
                while due.0[word] & ahead != 0 {
                    let bit = (due.0[word] & ahead).trailing_zeros() as usize;
                    ahead = u64::MAX << bit << 1;
                    due.0[word] &= !(1 << bit);
                    self.steps.update(|steps| steps + 1);
                    self.apply(word * 64 + bit, candidates, &mut due)?;
                }
            }
            if !due.has_any_narrow() {
                for first in due.take_wide() {
                    self.apply_wide(first, candidates, &mut due)?;
                }
            }
            if !due.has_any_narrow() && self.strong {
                self.lock_candidates(candidates, &mut due);
            }
            // Any change makes a house due, so no wide rule is left behind.
            if !due.has_any_narrow() {
                return Ok(());
            }
        }
    }

    /// Applies the rows, columns and boxes together, if any is due.
    #[inline(never)]
    fn sweep(&self, candidates: &mut Candidates<N>, due: &mut RuleSet) -> Result<(), Broken> {
        let swept = (1 << SWEPT_HOUSES) - 1;
        let Some(board) = candidates.0.first_chunk_mut::<SMALL>().filter(|_| due.0[0] & swept != 0)
        else {
            return Ok(());
        };
        let before = *board;
        self.steps.update(|steps| steps + STEPS_OF_A_SWEEP);
        if let Some(house) = sweep_houses(board) {
            return Err(Broken(house));
        }
        let mut now_due = *due;
        now_due.0[0] &= !swept;
        for cell in differences(&before, board).iter() {
            if board[cell.index()].is_empty() {
                return Err(Broken(cell.index() / 9));
            }
            now_due.add_if(true, self.readers[cell.index()]);
        }
        *due = now_due;
        Ok(())
    }

    /// Applies the wide constraints that share a number.
    #[inline(never)]
    fn apply_wide(
        &self,
        first: usize,
        candidates: &mut Candidates<N>,
        due: &mut RuleSet,
    ) -> Result<(), Broken> {
        for at in (first..self.marks.wide_count()).step_by(RuleSet::WIDE) {
            let Some((constraint, cells)) = self.marks.wide(at) else { continue };
            self.steps.update(|steps| steps + STEPS_OF_A_WIDE_RULE);
            let before = *candidates;
            constraint.narrow_at(cells, &mut candidates.0);
            for &cell in cells {
                if candidates[cell].is_empty() {
                    return Err(Broken(RuleSet::FIRST_WIDE + at));
                }
                due.add_if(candidates[cell] != before[cell], self.readers[cell.index()]);
            }
        }
        Ok(())
    }

    #[inline]
    fn apply_links(&self, cell: Cell, candidates: &mut Candidates<N>, due: &mut RuleSet) -> bool {
        let (own, mut possible) = (candidates[cell], true);
        for link in self.marks.links_from(cell) {
            let left = candidates[link.to] & link.partners_of(own);
            self.set(link.to, left, candidates, due);
            possible &= !left.is_empty();
        }
        possible
    }

    #[inline(always)]
    fn apply(
        &self,
        rule: usize,
        candidates: &mut Candidates<N>,
        due: &mut RuleSet,
    ) -> Result<(), Broken> {
        let possible = if rule >= self.first_sum {
            self.apply_sum(rule, candidates, due)
        } else if let Some(cell) = rule.checked_sub(self.geometry.house_count) {
            self.apply_links(Cell::new(cell), candidates, due)
        } else if let Ok(nine) = <&[Cell; 9]>::try_from(self.geometry.house(rule)) {
            // With a constant length, the loops unroll.
            self.apply_house(nine, candidates, due)
        } else {
            self.apply_house(self.geometry.house(rule), candidates, due)
        };
        if possible { Ok(()) } else { Err(Broken(rule)) }
    }

    /// Naked and hidden singles. Most visits find none, and leave after one look at each cell.
    #[inline(always)]
    fn apply_house(
        &self,
        house: &[Cell],
        candidates: &mut Candidates<N>,
        due: &mut RuleSet,
    ) -> bool {
        let (mut open, mut solved, mut solved_total) = (Tally::default(), DigitSet::EMPTY, 0);
        for &cell in house {
            let undecided =
                if has_several(candidates[cell]) { candidates[cell] } else { DigitSet::EMPTY };
            open.add(undecided);
            solved |= candidates[cell] - undecided;
            solved_total += u32::from((candidates[cell] - undecided).bits());
        }
        // A digit that is solved twice carries in the total.
        if open.once | solved != DigitSet::up_to(house.len())
            || solved_total != solved.bits().into()
        {
            return false;
        }
        let hidden = open.lone() - solved;
        if (open.once & solved | hidden).is_empty() {
            return true;
        }
        let mut possible = true;
        for &cell in house {
            let rest = if has_several(candidates[cell]) {
                candidates[cell] - solved
            } else {
                candidates[cell]
            };
            let forced = rest & hidden;
            self.set(cell, if forced.is_empty() { rest } else { forced }, candidates, due);
            possible &= !rest.is_empty() & !has_several(forced);
        }
        possible
    }

    #[inline]
    fn apply_sum(&self, rule: usize, candidates: &mut Candidates<N>, due: &mut RuleSet) -> bool {
        let sum = &self.sums[rule - self.first_sum];
        let cells = sum.cells();
        if let (&[one, other], SumKind::Distinct(Some(total))) = (cells, sum.kind) {
            let narrowed = narrow_pair(candidates[one], candidates[other], total);
            self.set(one, narrowed.0, candidates, due);
            self.set(other, narrowed.1, candidates, due);
            due.remove(rule);
            if self.strong && narrowed.0.len() == 2 && narrowed.0 == narrowed.1 {
                self.lock_in_cage(rule, &[narrowed.0; 2], narrowed.0, candidates, due);
            }
            return !narrowed.0.is_empty();
        }
        let mut narrowed = [DigitSet::EMPTY; 9];
        let narrowed = &mut narrowed[..cells.len()];
        narrowed.iter_mut().zip(cells).for_each(|(own, &cell)| *own = candidates[cell]);
        let needed = sum.narrow(narrowed);
        let mut possible = true;
        for (&cell, &own) in cells.iter().zip(&*narrowed) {
            self.set(cell, own, candidates, due);
            possible &= !own.is_empty();
        }
        if self.strong && possible {
            self.lock_in_cage(rule, narrowed, needed, candidates, due);
        }
        possible
    }

    /// The cage's cells have these candidates, and must hold the `needed` digits between them.
    #[inline]
    fn lock_in_cage(
        &self,
        rule: usize,
        cage: &[DigitSet],
        needed: DigitSet,
        candidates: &mut Candidates<N>,
        due: &mut RuleSet,
    ) {
        let unsolved = |open, &own: &DigitSet| if has_several(own) { open } else { open - own };
        let needed = cage.iter().fold(needed, unsolved);
        if needed.is_empty() {
            return;
        }
        let packed = Packed::of(cage.iter().map(|own| own.bits()));
        for lock in &self.locks[rule - self.first_sum] {
            let held =
                lock.outside.iter().fold(DigitSet::EMPTY, |all, &cell| all | candidates[cell]);
            let locked = (needed & held) - lock.unseen_digits(packed);
            if !locked.is_empty() {
                lock.outside
                    .iter()
                    .for_each(|&c| self.set(c, candidates[c] - locked, candidates, due));
            }
        }
    }

    /// A digit that one side of a crossing cannot hold leaves the other.
    fn lock_candidates(&self, candidates: &mut Candidates<N>, due: &mut RuleSet) {
        let crossings = self.geometry.crossings();
        self.steps.update(|steps| steps + crossings.len() as u64);
        for crossing in crossings {
            let held =
                |cells: &[Cell]| cells.iter().fold(DigitSet::EMPTY, |all, &c| all | candidates[c]);
            let (one, other) = (held(&crossing[0]), held(&crossing[1]));
            if one != other {
                for &cell in crossing.iter().flatten() {
                    self.set(cell, candidates[cell] & one & other, candidates, due);
                }
            }
        }
    }

    #[inline(always)]
    fn set(&self, cell: Cell, digits: DigitSet, candidates: &mut Candidates<N>, due: &mut RuleSet) {
        due.add_if(candidates[cell] != digits, self.readers[cell.index()]);
        candidates[cell] = digits;
    }
}
