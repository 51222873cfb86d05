//! The count of what each target has had, and the puzzles that wait to be stored.

use std::time::Duration;

use gridsmith_catalog::Entry;

use super::Settings;
use crate::{Amount, Ending, Rejection, Report, TargetReport};

pub struct Tally<'a> {
    pub settings: &'a Settings,
    pub report: Report,
    /// The first batch that has not been accepted.
    pub position: u64,
    pending: Vec<Entry>,
    /// For each pending entry, the targets that ask for minimal puzzles and that it was made for.
    pending_minimal_for: Vec<Vec<usize>>,
    /// Each target's shortfall and additions, counting only what is stored.
    stored: Vec<(u64, u64)>,
}

impl<'a> Tally<'a> {
    pub fn new(settings: &'a Settings, shortfalls: &[u64], position: u64) -> Self {
        let targets =
            settings.targets.iter().zip(shortfalls).map(|(target, &short)| TargetReport {
                label: target.to_string(),
                keys: target.given_keys(),
                wanted: short,
                short,
                ..TargetReport::default()
            });
        let report = Report {
            seed: settings.seed,
            threads: settings.usable_threads(),
            ending: Ending::Running,
            added: 0,
            elapsed: Duration::ZERO,
            targets: targets.collect(),
            stage_times: Default::default(),
        };
        let stored = shortfalls.iter().map(|&short| (short, 0)).collect();
        let (pending, pending_minimal_for) = (Vec::new(), Vec::new());
        Self { settings, report, position, pending, pending_minimal_for, stored }
    }

    pub fn has_nothing_to_do(&self) -> bool {
        !self.report.targets.iter().any(TargetReport::is_open)
    }

    pub fn pending(&self) -> &[Entry] {
        &self.pending
    }

    /// Whether the target is short, and the entry is of the kind that is made for it.
    pub(super) fn lacks(&self, target: usize, entry: &Entry) -> bool {
        self.report.targets[target].short > 0
            && self.settings.targets[target].accepts(entry, &self.settings.levels)
    }

    /// Keeps the entry if a target is short of it. It is credited to every `stock` that it counts
    /// for, as the bank would count it, and to the first `per_run` that lacks it.
    ///
    /// Nothing in an entry says whether it is minimal. So a target that asks for that is credited
    /// only if it is among those that the entry was `made_for`.
    pub(super) fn offer(&mut self, entry: Entry, made_for: &[usize]) {
        let (mut is_kept, mut is_credited_per_run) = (false, false);
        for (index, target) in self.settings.targets.iter().enumerate() {
            let is_short = self.report.targets[index].short > 0;
            if !is_short || target.recipe.minimal && !made_for.contains(&index) {
                continue;
            }
            let is_credited = match target.amount {
                Amount::Stock(_) => target.counts(&entry, &self.settings.levels),
                Amount::PerRun(_) => !is_credited_per_run && self.lacks(index, &entry),
            };
            if is_credited {
                self.report.targets[index].short -= 1;
                self.report.targets[index].added += 1;
                is_kept = true;
                is_credited_per_run |= matches!(target.amount, Amount::PerRun(_));
            }
        }
        if is_kept {
            self.report.added += 1;
            self.pending.push(entry);
            let is_minimal = |&target: &usize| self.settings.targets[target].recipe.minimal;
            self.pending_minimal_for.push(made_for.iter().copied().filter(is_minimal).collect());
        }
    }

    pub fn reject(&mut self, target: usize, why: Rejection) {
        self.report.targets[target].rejected[why as usize] += 1;
    }

    /// Offers the pending entries again after another process has changed the bank. Shortfalls
    /// only shrink, so that a run ends even while puzzles are being published.
    pub fn reconcile(&mut self, shortfalls: &[u64], is_known: &[bool]) {
        let fresh = self.stored.iter().zip(shortfalls);
        for (target, (&(short, added), &fresh)) in self.report.targets.iter_mut().zip(fresh) {
            (target.short, target.added) = (short.min(fresh), added);
        }
        let pending = std::mem::take(&mut self.pending);
        self.report.added -= pending.len() as u64;
        let made_for = std::mem::take(&mut self.pending_minimal_for);
        for ((entry, made_for), &is_known) in pending.into_iter().zip(made_for).zip(is_known) {
            if !is_known {
                self.offer(entry, &made_for);
            }
        }
        if self.report.ending == Ending::Finished && !self.has_nothing_to_do() {
            self.report.ending = Ending::Running;
        }
    }

    pub fn mark_stored(&mut self) {
        self.pending.clear();
        self.pending_minimal_for.clear();
        self.stored = self.report.targets.iter().map(|t| (t.short, t.added)).collect();
    }
}
