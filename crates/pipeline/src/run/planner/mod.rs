//! Which target each batch is made for, and how.

use super::batch::{Plan, Ticket};
use super::stages::{BATCH_WORK, Stages};
use crate::TargetReport;
use crate::methods::is_plain;

/// Plain removal is unbiased, so it is tried first, and kept unless it proves too dear.
struct Tolerance {
    /// The work that it gets before it is judged, and the most that a puzzle may cost.
    trial: u64,
    dearest_puzzle: u64,
}

const USUAL: Tolerance = Tolerance { trial: 8 * BATCH_WORK, dearest_puzzle: 2_000 };

/// The search for an extreme puzzle is a long climb, so plain removal is the cheaper for longer.
const EXTREME: Tolerance = Tolerance { trial: 64 * BATCH_WORK, dearest_puzzle: 25_000 };

/// A guess at the cost of a directed batch, for sharing out the effort.
const DIRECTED_WORK: u64 = 32 * BATCH_WORK;

/// Directed search is judged once it has had this many times the work of plain removal.
const DIRECTED_TRIAL: u64 = 4;

pub(super) struct Planner<'a> {
    stages: &'a Stages<'a>,
    /// One for each target.
    histories: Vec<History>,
    /// The number of the next batch.
    next: u64,
}

/// What has been spent on one target, and what came of it.
#[derive(Clone, Default)]
struct History {
    /// The work and the batches planned for it so far, finished or not.
    planned: u64,
    batches: u64,
    plain: Yield,
    directed: Yield,
    work_since_progress: u64,
    /// The batches that serve it, its own or another's: those planned so far, and those finished.
    offered: u64,
    landed: u64,
}

/// The finished work of one method, and the puzzles that it gave.
#[derive(Clone, Copy, Default)]
struct Yield {
    work: u64,
    puzzles: u64,
}

impl Yield {
    /// Whether it gave more puzzles for its work. Multiplying across spares a division by zero.
    fn beats(self, other: Self) -> bool {
        u128::from(self.puzzles) * u128::from(other.work)
            > u128::from(other.puzzles) * u128::from(self.work)
    }
}

impl History {
    /// Whether the batches in flight will probably meet it, at the rate of those that have landed.
    fn is_provided_for(&self, report: &TargetReport) -> bool {
        let in_flight = self.offered - self.landed;
        report.added.saturating_mul(in_flight) > report.short.saturating_mul(self.landed)
    }

    fn should_direct(&self, tolerance: &Tolerance) -> bool {
        let Self { plain, directed, .. } = *self;
        let is_plain_too_dear =
            plain.work >= tolerance.trial && plain.work > plain.puzzles * tolerance.dearest_puzzle;
        let is_directed_on_trial = directed.work <= DIRECTED_TRIAL * plain.work;
        is_plain_too_dear && (is_directed_on_trial || directed.beats(plain))
    }
}

impl<'a> Planner<'a> {
    pub fn new(stages: &'a Stages<'a>, first: u64) -> Self {
        Self { stages, histories: vec![History::default(); stages.methods.len()], next: first }
    }

    /// The next batch, unless its number would reach `end` or no target is open. It goes to the
    /// open target that has had the least work, so none is starved.
    pub fn plan_before(&mut self, end: u64, targets: &[TargetReport]) -> Option<Plan> {
        if self.next >= end {
            return None;
        }
        let needy = self.needy(targets);
        let target = *needy.iter().min_by_key(|&&target| self.histories[target].planned)?;
        let is_directed = self.is_directed(target);
        let mut serves = vec![target];
        if !is_directed {
            serves.extend(needy.into_iter().filter(|&other| self.can_share(target, other)));
        }
        serves.iter().for_each(|&served| self.histories[served].offered += 1);
        let slowness = self.stages.methods[target].slowness();
        let history = &mut self.histories[target];
        let (number, nth, wanted) = (self.next, history.batches, targets[target].short);
        history.planned += if is_directed { DIRECTED_WORK } else { BATCH_WORK * slowness };
        history.batches += 1;
        self.next += 1;
        Some(Plan { number, nth, serves, is_directed, wanted })
    }

    /// The open targets. While there are others, those that are provided for are left out, since
    /// what more was graded for them would be thrown away.
    fn needy(&self, targets: &[TargetReport]) -> Vec<usize> {
        let open = (0..targets.len()).filter(|&target| targets[target].is_open());
        let (provided_for, needy): (Vec<usize>, Vec<usize>) =
            open.partition(|&target| self.histories[target].is_provided_for(&targets[target]));
        if needy.is_empty() { provided_for } else { needy }
    }

    /// Notes that a batch is no longer in flight.
    pub fn land(&mut self, plan: &Plan) {
        plan.serves.iter().for_each(|&served| self.histories[served].landed += 1);
    }

    fn is_directed(&self, target: usize) -> bool {
        if self.stages.methods[target].lanes().is_none() {
            return false;
        }
        let (history, target) = (&self.histories[target], &self.stages.settings.targets[target]);
        if !target.is_beyond_techniques() {
            return history.should_direct(&USUAL);
        }
        // There, plain removal meets one in millions of attempts, so it gets no trial.
        is_plain(target.recipe.variant) || history.should_direct(&EXTREME)
    }

    /// Whether `other` is offered the attempts that are made for `target`.
    fn can_share(&self, target: usize, other: usize) -> bool {
        // A target with an `se` range shares nothing: whether a puzzle made for another has been
        // rated by the time the writer sees it depends on timing.
        let is_rated = |target: usize| self.stages.settings.targets[target].recipe.se.is_some();
        if other == target || is_rated(target) || is_rated(other) {
            return false;
        }
        match (self.stages.methods[target].lanes(), self.stages.methods[other].lanes()) {
            (Some(ours), Some(theirs)) => ours.can_serve(theirs),
            _ => false,
        }
    }

    /// Learns what a batch gave its own target. True if that has gone too long with nothing.
    pub fn learn(&mut self, ticket: &Ticket, puzzles: u64) -> bool {
        let history = &mut self.histories[ticket.plan.target()];
        let of_method =
            if ticket.plan.is_directed { &mut history.directed } else { &mut history.plain };
        of_method.work += ticket.work;
        of_method.puzzles += puzzles;
        history.work_since_progress =
            if puzzles > 0 { 0 } else { history.work_since_progress + ticket.work };
        history.work_since_progress >= self.stages.settings.give_up_after
    }
}

#[cfg(test)]
mod tests;
