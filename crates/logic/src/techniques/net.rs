//! Forcing nets: assuming a candidate leads to a contradiction by singles, marks and a killer's
//! sums alone.
//!
//! Each move of a trial is forced by the assumption and the moves before it. So if the trial leaves
//! a cell with no digit, a house with no place for one, or a mark or sum that cannot be met, no
//! solution has the assumed candidate. A true candidate can never fail like that, so only wrong ones are
//! tried.

use gridsmith_board::{Cell, CellSet, Digit, DigitSet};

use super::killer::Sum;
use crate::candidates::CandidateSet;
use crate::geometry::PerCell;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::Options;
use crate::words::say;
use crate::{Candidate, Link};

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let sums =
        if const { Position::<W, D>::MAY_HAVE_CAGES_OR_MARKS } { Sum::all(at) } else { Vec::new() };
    let (mut harmless, mut refuted) = (CandidateSet::<W, D>::EMPTY, CandidateSet::EMPTY);
    for target in at.wrong().iter() {
        if harmless.contains(target) {
            continue;
        }
        let mut trial = Trial::new(at, &sums, None);
        if trial.run(target, &refuted).is_err() {
            refuted.insert(target);
            sink.report(&CandidateSet::only(target), &|| prove(at, &sums, target));
        } else {
            // A digit that this trial placed leads to no more than the trial did, so it would not
            // fail either.
            harmless |= trial.placed();
        }
    }
}

/// Something that the board must have.
#[derive(Clone, Copy)]
enum Need {
    /// A digit in the cell.
    Cell(Cell),
    /// The digit in the house.
    House(usize, Digit),
    /// A way to make the sum with this index.
    Sum(usize),
    /// A way to fill the clue with this index.
    Clue(usize),
}

/// Why a trial fails.
enum Failure {
    Unmet(Need),
    /// It placed a digit whose own trial failed, so it would come to the same dead end.
    Refuted,
}

impl From<Need> for Failure {
    fn from(need: Need) -> Self {
        Self::Unmet(need)
    }
}

/// The assumption, or what a need then forced.
struct Move<const W: usize, const D: usize> {
    need: Option<Need>,
    placed: Option<Candidate>,
    removed: CandidateSet<W, D>,
}

/// Moves played out from an assumption, on a copy of the candidates.
struct Trial<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    sums: &'a [Sum<W>],
    /// A cell that has been filled keeps its digit here.
    standing: CandidateSet<W, D>,
    open: CellSet<W>,
    /// Kept only for a proof.
    moves: Option<Vec<Move<W, D>>>,
}

impl<'a, const W: usize, const D: usize> Trial<'a, W, D> {
    fn new(at: &'a Position<'a, W, D>, sums: &'a [Sum<W>], moves: Option<Vec<Move<W, D>>>) -> Self {
        Self { at, sums, standing: at.candidates(), open: at.open(), moves }
    }

    fn run(&mut self, assumption: Candidate, refuted: &CandidateSet<W, D>) -> Result<(), Failure> {
        // Where a digit's places are as they were last seen, its houses have nothing new.
        let (mut seen, mut summed) = (self.standing, self.standing);
        let mut read = self.standing;
        let mut is_stale = vec![false; self.sums.len()];
        self.place(assumption, None);
        loop {
            let before = self.open;
            self.naked_singles()?;
            self.hidden_singles(&mut seen)?;
            if self.open != before {
                if !(self.placed() & *refuted).is_empty() {
                    return Err(Failure::Refuted);
                }
            } else if !self.narrow_clues(&mut read)? {
                let changed = (summed - self.standing).cells();
                summed = self.standing;
                if !self.narrow_a_sum(changed, &mut is_stale)? {
                    return Ok(());
                }
            }
        }
    }

    /// The digits that it has placed.
    #[inline]
    fn placed(&self) -> CandidateSet<W, D> {
        self.standing & CandidateSet([self.at.open() - self.open; D])
    }

    #[inline]
    fn remove(&mut self, gone: CandidateSet<W, D>, need: Option<Need>, placed: Option<Candidate>) {
        if let Some(moves) = &mut self.moves {
            moves.push(Move { need, placed, removed: gone & self.standing });
        }
        self.standing -= gone;
    }

    fn place(&mut self, candidate: Candidate, need: Option<Need>) {
        self.remove(self.at.excluded_by(candidate), need, Some(candidate));
        self.open.remove(candidate.cell);
    }

    fn naked_singles(&mut self) -> Result<(), Need> {
        let [some, several] = self.standing.more_than();
        if let Some(cell) = (self.open - some).first() {
            return Err(Need::Cell(cell));
        }
        for cell in (self.open - several).iter() {
            let digit = self.standing.digits_at(cell).first().ok_or(Need::Cell(cell))?;
            self.place(Candidate { cell, digit }, Some(Need::Cell(cell)));
        }
        Ok(())
    }

    fn hidden_singles(&mut self, seen: &mut CandidateSet<W, D>) -> Result<(), Need> {
        for digit in Digit::up_to(D) {
            let lost = seen[digit] - self.standing[digit];
            seen[digit] = self.standing[digit];
            for unit in lost.iter().flat_map(|cell| &self.at.geometry.houses_of(cell).all) {
                let places = self.standing[digit] & unit.cells;
                if !places.has_several() {
                    let need = Need::House(unit.house, digit);
                    let cell = places.first().ok_or(need)?;
                    if self.open.contains(cell) {
                        self.place(Candidate { cell, digit }, Some(need));
                    }
                }
            }
        }
        Ok(())
    }

    /// Says whether any clue removes something. Each has read the candidates as they were.
    #[inline]
    fn narrow_clues(&mut self, read: &mut CandidateSet<W, D>) -> Result<bool, Need> {
        if self.at.clues().is_empty() {
            return Ok(false);
        }
        let changed = (std::mem::replace(read, self.standing) - self.standing).cells();
        let mut board = self.board();
        for (index, clue) in self.at.clues().iter().enumerate() {
            if (clue.cells & changed).is_empty() {
                continue;
            }
            let narrowed = clue.narrow(&mut board);
            if let Some(first) = narrowed.first() {
                if board[first].is_empty() {
                    return Err(Need::Clue(index));
                }
                let gone = CandidateSet::off_board(&board, narrowed);
                self.remove(gone, Some(Need::Clue(index)), None);
            }
        }
        Ok(self.standing != *read)
    }

    /// Each cell's digits, those that were placed before the trial included.
    fn board(&self) -> PerCell<DigitSet, W> {
        let placed = CandidateSet(std::array::from_fn(|at| self.at.placed(Digit::from_index(at))));
        (self.standing | placed).by_cell()
    }

    /// Says whether any sum removes something. Only the first does, as the earlier are the cheaper.
    fn narrow_a_sum(&mut self, changed: CellSet<W>, is_stale: &mut [bool]) -> Result<bool, Need> {
        for (sum, is_stale) in self.sums.iter().zip(&mut *is_stale) {
            *is_stale |= !(sum.cells & changed).is_empty();
        }
        for (index, sum) in self.sums.iter().enumerate() {
            if std::mem::take(&mut is_stale[index]) {
                let gone = sum.unsupported(self.at, &self.standing);
                if gone.is_empty() {
                    continue;
                }
                if ((self.standing - gone).cells() & sum.cells).is_empty() {
                    return Err(Need::Sum(index));
                }
                self.remove(gone, Some(Need::Sum(index)), None);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The candidates lost so far that a need depends on. Of a sum or a clue, only the `wanted`
    /// removals are asked, if they are given, and otherwise that it cannot be made.
    fn premises(
        &self,
        need: Need,
        wanted: Option<CandidateSet<W, D>>,
        proof: &mut Proof<W, D>,
    ) -> CandidateSet<W, D> {
        let (at, start) = (self.at, self.at.candidates());
        let read = match need {
            Need::Cell(cell) => {
                proof.as_pencilled(at, [cell]);
                CandidateSet([CellSet::only(cell); D])
            }
            Need::House(house, digit) => {
                proof.as_placed(at, house, digit);
                CandidateSet::of_digit(digit, at.geometry.houses[house])
            }
            Need::Sum(index) => {
                let sum = &self.sums[index];
                let wanted = wanted.unwrap_or(CandidateSet([sum.cells; D]));
                let holds = |wider: &Options| {
                    (wanted - sum.supported(wider).complement(sum.cells)).is_empty()
                };
                let needed = sum.options(&self.standing).widened(&sum.options(&start), holds);
                let widest = sum.cells.iter().map(|cell| at.first_candidates(cell)).collect();
                proof.needs_gone |= needed.widened(&widest, holds).complement(sum.cells) - start;
                needed.complement(sum.cells)
            }
            Need::Clue(index) => {
                let clue = &at.clues()[index];
                let wanted = wanted.unwrap_or(CandidateSet([clue.cells; D]));
                let holds =
                    |wider: &Options| (wanted - clue.others(&clue.supported(wider))).is_empty();
                let board = self.board();
                let options = clue.options(|cell| board[cell]);
                let needed = options.widened(&at.options_of(clue), holds);
                let widest = needed.widened(&at.first_options_of(clue), holds);
                proof.needs_gone |= clue.others(&widest) - start;
                clue.others(&needed)
            }
        };
        (read & start) - self.standing
    }
}

/// Plays the trial again and takes it back, telling only the moves that the contradiction needs.
fn prove<const W: usize, const D: usize>(
    at: &Position<W, D>,
    sums: &[Sum<W>],
    target: Candidate,
) -> Proof<W, D> {
    let mut trial = Trial::new(at, sums, Some(Vec::new()));
    let Err(Failure::Unmet(dead_end)) = trial.run(target, &CandidateSet::EMPTY) else {
        unreachable!("the trial failed before, and has no other to rely on");
    };
    let mut proof = Proof::default();
    let mut wanted = trial.premises(dead_end, None, &mut proof);
    let mut clauses = vec![match dead_end {
        Need::Cell(cell) => say!(at, "net_empty_cell", cell = at.name(cell)),
        Need::House(house, digit) => {
            say!(at, "net_no_place", house = at.house_name(house), digit = at.symbol(digit))
        }
        Need::Sum(index) => say!(at, "net_broken_sum", sum = sums[index].cite(at, &mut proof)),
        Need::Clue(index) => {
            say!(at, "mark_broken", mark = at.clues()[index].cite_in_passing(at, &mut proof))
        }
    }];
    for Move { need, placed, removed } in trial.moves.take().into_iter().flatten().rev() {
        trial.standing |= removed;
        let used = removed & wanted;
        if let Some(from) = placed {
            proof.links.extend(used.iter().map(|to| Link { from, to, strong: false }));
        }
        // The assumption is told separately, and a move that nothing later used is not told at all.
        let Some(need) = need else { continue };
        if used.is_empty() {
            continue;
        }
        wanted |= trial.premises(need, Some(used), &mut proof);
        let fact = placed.map(|placed| at.is(placed)).unwrap_or_default();
        clauses.push(match need {
            Need::Cell(_) => say!(at, "net_last_candidate", fact),
            Need::House(house, _) => {
                say!(at, "net_last_place", fact, house = at.house_name(house))
            }
            Need::Clue(index) => {
                let sum = at.clues()[index].cite_in_passing(at, &mut proof);
                say!(at, "net_sum_takes", sum, removals = at.removals(&used))
            }
            Need::Sum(index) => {
                say!(
                    at,
                    "net_sum_takes",
                    sum = sums[index].cite(at, &mut proof),
                    removals = at.removals(&used)
                )
            }
        });
    }
    let steps = clauses.into_iter().rev().reduce(|first, last| say!(at, "then", first, last));
    proof.links.reverse();
    proof.pattern.insert(target);
    proof.reason = say!(at, "net", fact = at.is(target), steps = steps.unwrap_or_default());
    Proof { rules_out: CandidateSet::only(target), ..proof }
}
