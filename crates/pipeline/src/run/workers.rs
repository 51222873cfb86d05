//! The channels between the stages, and the workers that serve them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use cpu_time::ThreadTime;
use crossbeam_channel::{Receiver, Sender, bounded};
use gridsmith_catalog::Entry;
use gridsmith_search::Solved;

use super::batch::{Batch, Plan, Ticket};
use super::stages::Stages;
use super::{RunError, WINDOW};
use crate::Stage;
use crate::appraise::Graded;
use crate::methods::Made;

/// Has room for every batch in flight, so a send never blocks.
struct Channel<T> {
    sender: Sender<T>,
    receiver: Receiver<T>,
}

impl<T> Channel<T> {
    fn new() -> Self {
        let (sender, receiver) = bounded(WINDOW);
        Self { sender, receiver }
    }

    fn send(&self, value: T) {
        // The receiver lives as long as the sender, so this cannot fail.
        let _ = self.sender.send(value);
    }
}

pub(super) struct Workers<'a> {
    stages: &'a Stages<'a>,
    plans: Receiver<Plan>,
    built: Channel<Batch<Solved>>,
    thinned: Channel<Batch<Made>>,
    graded: Channel<Batch<Graded>>,
    named: Channel<Batch<Entry>>,
    finished: Channel<Result<Batch<Entry>, RunError>>,
}

impl<'a> Workers<'a> {
    /// Dropping the sender dismisses the workers.
    pub fn new(stages: &'a Stages<'a>) -> (Self, Sender<Plan>) {
        let Channel { sender, receiver: plans } = Channel::new();
        let (built, thinned, graded) = (Channel::new(), Channel::new(), Channel::new());
        let (named, finished) = (Channel::new(), Channel::new());
        (Self { stages, plans, built, thinned, graded, named, finished }, sender)
    }

    pub fn work_until_closed(&self) {
        // Whoever fills a channel goes on to drain it, so waiting for plans alone misses nothing.
        for plan in &self.plans {
            self.start(plan);
            while self.advance_one() {}
        }
    }

    /// Does one stage of one batch. False if there was nothing to do.
    pub fn work_once(&self) -> bool {
        if self.advance_one() {
            return true;
        }
        let Ok(plan) = self.plans.try_recv() else { return false };
        self.start(plan);
        true
    }

    /// A batch that has been through every stage, if one arrives in time.
    pub fn finished(&self, patience: Duration) -> Option<Result<Batch<Entry>, RunError>> {
        let receiver = &self.finished.receiver;
        if patience.is_zero() {
            receiver.try_recv().ok()
        } else {
            receiver.recv_timeout(patience).ok()
        }
    }

    fn start(&self, plan: Plan) {
        let batch = Batch { ticket: self.stages.ticket(plan), items: Vec::<()>::new() };
        let build = |stages: &Stages, ticket: &mut Ticket, _| stages.build(ticket);
        self.apply(Stage::Build, build, batch, |batch| self.built.send(batch));
    }

    /// Takes from the furthest-downstream channel that has work.
    fn advance_one(&self) -> bool {
        if let Ok(batch) = self.named.receiver.try_recv() {
            self.apply(Stage::Rate, Stages::rate, batch, |batch| self.finished.send(Ok(batch)));
        } else if let Ok(batch) = self.graded.receiver.try_recv() {
            let stage = Stages::canonicalise;
            self.apply(Stage::Canonicalise, stage, batch, |batch| self.named.send(batch));
        } else if let Ok(batch) = self.thinned.receiver.try_recv() {
            self.apply(Stage::Grade, Stages::grade, batch, |batch| self.graded.send(batch));
        } else if let Ok(batch) = self.built.receiver.try_recv() {
            self.apply(Stage::Remove, Stages::remove, batch, |batch| self.thinned.send(batch));
        } else {
            return false;
        }
        true
    }

    fn apply<T, U>(
        &self,
        stage: Stage,
        work: impl FnOnce(&Stages<'a>, &mut Ticket, Vec<T>) -> Vec<U>,
        Batch { mut ticket, items }: Batch<T>,
        pass_on: impl FnOnce(Batch<U>),
    ) {
        let started = ThreadTime::now();
        let result = catching_panics(stage, || match self.stages.cuts_short(&mut ticket) {
            true => Vec::new(),
            false => work(self.stages, &mut ticket, items),
        });
        ticket.stage_times[stage as usize] += started.elapsed();
        match result {
            Ok(items) => pass_on(Batch { ticket, items }),
            Err(error) => self.finished.send(Err(error)),
        }
    }
}

/// Turns a panic into an error, so that the run ends instead of waiting for a lost batch.
pub(super) fn catching_panics<T>(stage: Stage, work: impl FnOnce() -> T) -> Result<T, RunError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = match payload.downcast_ref::<&str>() {
            Some(&text) => text.to_owned(),
            None => payload.downcast_ref::<String>().cloned().unwrap_or_default(),
        };
        RunError::Panic { stage: stage.name(), message }
    })
}
