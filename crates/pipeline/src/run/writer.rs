//! The one thread that accepts batches in order, stores their puzzles and plans what comes next.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use crossbeam_channel::Sender;
use gridsmith_board::Canonical;
use gridsmith_catalog::Entry;
use gridsmith_logic::Tier;

use super::batch::{Batch, Plan};
use super::planner::Planner;
use super::stages::Stages;
use super::workers::{Workers, catching_panics};
use super::{Destination, Event, Tally, WINDOW};
use crate::{Ending, Rejection, Report, Stage};

/// How long the writer sleeps at most, when it has nothing to write and nothing to help with.
const IDLE: Duration = Duration::from_millis(50);

pub(super) struct Writer<'a, D> {
    stages: &'a Stages<'a>,
    destination: D,
    plans: Sender<Plan>,
    observer: &'a mut dyn FnMut(Event, &Report),
    planner: Planner<'a>,
    tally: Tally<'a>,
    /// Finished batches that wait for an earlier one.
    early: BTreeMap<u64, Batch<Entry>>,
    saved: Instant,
    /// Where singles leave the puzzles that `repeats_a_position` has passed.
    positions: HashSet<Canonical>,
}

impl<'a, D: Destination> Writer<'a, D> {
    pub fn new(
        stages: &'a Stages<'a>,
        mut destination: D,
        plans: Sender<Plan>,
        observer: &'a mut dyn FnMut(Event, &Report),
    ) -> Result<Self, D::Error> {
        let tally = destination.open(stages.settings)?;
        let planner = Planner::new(stages, tally.position);
        let (early, saved, positions) = (BTreeMap::new(), Instant::now(), HashSet::new());
        Ok(Self { stages, destination, plans, observer, planner, tally, early, saved, positions })
    }

    pub fn has_nothing_to_do(&self) -> bool {
        self.tally.has_nothing_to_do()
    }

    /// Whatever ends the run, what was accepted before it is stored.
    pub fn run(mut self, workers: &Workers) -> Result<Report, D::Error> {
        // The last save can reopen a target, if an overlapping run stored the same puzzles.
        while self.tally.report.ending == Ending::Running {
            // A failure of the writer or its destination returns at once, since a save could not
            // be trusted. A stage's failure is kept until what came before it has been saved.
            let ending = catching_panics(Stage::Write, || self.accept_batches(workers))??;
            self.tally.report.ending = *ending.as_ref().unwrap_or(&Ending::Interrupted);
            self.release_workers();
            self.save()?;
            ending?;
        }
        Ok(self.tally.report.clone())
    }

    /// The outer error is the destination's, and the inner one a stage's.
    fn accept_batches(
        &mut self,
        workers: &Workers,
    ) -> Result<Result<Ending, super::RunError>, D::Error> {
        self.publish_progress();
        let mut patience = Duration::ZERO;
        loop {
            self.fill_window();
            // Only the first look may wait, and only if the last turn found nothing to do.
            while let Some(finished) = workers.finished(std::mem::take(&mut patience)) {
                match finished {
                    Ok(batch) => self.early.insert(batch.ticket.plan.number, batch),
                    Err(error) => return Ok(Err(error)),
                };
            }
            while let Some(batch) = self.next_in_order() {
                self.accept(batch)?;
                self.publish_progress();
                self.fill_window();
                if self.is_due() {
                    break;
                }
            }
            if self.has_nothing_to_do() {
                return Ok(Ok(Ending::Finished));
            }
            if let Some(ending) = self.stages.halt() {
                return Ok(Ok(ending));
            }
            if self.is_due() {
                self.save()?;
                self.publish_progress();
            } else if !workers.work_once() {
                patience = IDLE;
            }
        }
    }

    fn is_due(&self) -> bool {
        self.destination.is_due(&self.tally, self.saved.elapsed())
    }

    fn fill_window(&mut self) {
        let end = self.tally.position + WINDOW as u64;
        while let Some(plan) = self.planner.plan_before(end, &self.tally.report.targets) {
            self.send(plan);
        }
    }

    fn send(&self, plan: Plan) {
        // The workers outlive the writer, and the channel has room for the whole window.
        let _ = self.plans.send(plan);
    }

    /// A batch that was cut short but is needed goes round again, unless the run halts first.
    /// So a halt only ever ends the sequence.
    fn next_in_order(&mut self) -> Option<Batch<Entry>> {
        if self.has_nothing_to_do() {
            return None;
        }
        let batch = self.early.remove(&self.tally.position)?;
        if batch.ticket.is_cut_short
            && self.tally.report.targets[batch.ticket.plan.target()].is_open()
        {
            self.send(batch.ticket.plan);
            return None;
        }
        Some(batch)
    }

    fn accept(&mut self, Batch { mut ticket, items }: Batch<Entry>) -> Result<(), D::Error> {
        let started = ThreadTime::now();
        self.tally.position += 1;
        self.planner.land(&ticket.plan);
        let target = ticket.plan.target();
        // Whether or not its work was skipped, a batch for a closed target counts for nothing.
        if self.tally.report.targets[target].is_open() {
            let added_before = self.tally.report.targets[target].added;
            self.take_entries(&ticket.plan, items)?;
            let row = &mut self.tally.report.targets[target];
            row.attempts += ticket.attempts;
            row.directed |= ticket.plan.is_directed;
            row.rejected.iter_mut().zip(ticket.rejected).for_each(|(all, more)| *all += more);
            let batches = self.stages.methods[target].batch_count();
            row.ran_out = row.short > 0 && batches.is_some_and(|all| ticket.plan.nth + 1 >= all);
            row.gave_up = self.planner.learn(&ticket, row.added - added_before) || row.ran_out;
        }
        ticket.stage_times[Stage::Write as usize] = started.elapsed();
        let times = self.tally.report.stage_times.iter_mut();
        times.zip(ticket.stage_times).for_each(|(all, more)| *all += more);
        Ok(())
    }

    fn take_entries(&mut self, plan: &Plan, entries: Vec<Entry>) -> Result<(), D::Error> {
        let is_known = self.destination.known(&entries)?;
        for (mut entry, is_known) in entries.into_iter().zip(is_known) {
            if !plan.serves.iter().any(|&target| self.tally.lacks(target, &entry)) {
                self.tally.reject(plan.target(), Rejection::Surplus);
            } else if is_known
                || self.repeats_a_position(plan, &entry)
                || !self.destination.is_first_sight(&entry)
            {
                self.tally.reject(plan.target(), Rejection::Duplicate);
            } else {
                self.stages.rate_if_asked(&mut entry);
                self.tally.offer(entry, &plan.serves);
            }
        }
        Ok(())
    }

    /// Whether singles lead to the same position as in an earlier puzzle, in any disguise. Only the
    /// results of one search share a grid, unless the board is so small that grids recur by chance.
    fn repeats_a_position(&mut self, plan: &Plan, entry: &Entry) -> bool {
        let Some(lanes) = self.stages.methods[plan.target()].lanes() else { return false };
        let can_repeat = match entry.puzzle.variant().size() {
            ..=6 => entry.grade.hardest.tier() > Tier::Singles,
            7.. => plan.is_directed,
        };
        if !can_repeat {
            return false;
        }
        let position = lanes.kernel.after_singles([&entry.puzzle]).remove(0);
        let is_new = self.positions.insert(Canonical::of(&entry.puzzle.with_givens(position)));
        !is_new
    }

    fn publish_progress(&mut self) {
        let report = &mut self.tally.report;
        report.elapsed = self.stages.started.elapsed();
        for (index, target) in report.targets.iter_mut().enumerate() {
            if self.stages.is_open(index) || target.is_open() {
                target.elapsed = report.elapsed;
            }
            self.stages.set_open(index, if target.is_open() { target.short } else { 0 });
        }
        (self.observer)(Event::Advanced, report);
    }

    fn save(&mut self) -> Result<(), D::Error> {
        let started = ThreadTime::now();
        self.tally.report.elapsed = self.stages.started.elapsed();
        self.destination.save(&mut self.tally)?;
        self.tally.mark_stored();
        self.saved = Instant::now();
        self.tally.report.stage_times[Stage::Write as usize] += started.elapsed();
        self.tally.report.elapsed = self.stages.started.elapsed();
        (self.observer)(Event::Saved, &self.tally.report);
        Ok(())
    }
}

impl<D> Writer<'_, D> {
    /// With no target open, workers skip what they hold.
    fn release_workers(&self) {
        (0..self.stages.methods.len()).for_each(|target| self.stages.set_open(target, 0));
    }
}

impl<D> Drop for Writer<'_, D> {
    fn drop(&mut self) {
        self.release_workers();
    }
}
