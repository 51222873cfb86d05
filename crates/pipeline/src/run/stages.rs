//! The stages. Each is a pure function of its batch, unless the batch is no longer wanted.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use gridsmith_board::Variant;
use gridsmith_catalog::{Entry, Levels, Selector};
use gridsmith_logic::{Rung, rate_se};
use gridsmith_search::{Solved, stream};
use rand::Rng;

use super::Settings;
use super::batch::{Plan, Ticket};
use super::judge::{Judgement, Taker, judge, positions_after_singles};
use crate::appraise::Graded;
use crate::directed::{self, RATING_WORK};
use crate::methods::{Lanes, Made, Method, method_for};
use crate::{Ending, Rejection, Target};

/// The cost of a batch of plain attempts, before [`Method::slowness`].
pub(super) const BATCH_WORK: u64 = 1024;

/// What every thread of a run shares.
pub(super) struct Stages<'a> {
    pub settings: &'a Settings,
    pub methods: Vec<Box<dyn Method>>,
    pub started: Instant,
    shard: u32,
    /// A digest of what each target asks for.
    digests: Vec<u64>,
    stop: &'a AtomicBool,
    /// What each target still lacks, as the writer last saw it. Workers use it only to skip work,
    /// so a stale value never changes the output.
    open: Vec<AtomicU64>,
}

impl<'a> Stages<'a> {
    pub fn new(settings: &'a Settings, shard: u32, stop: &'a AtomicBool) -> Self {
        let method = |target| method_for(target, &mut stream(&[settings.seed, shard.into()]));
        let methods = settings.targets.iter().map(method).collect();
        let open = settings.targets.iter().map(|_| AtomicU64::new(0)).collect();
        let digests =
            settings.targets.iter().map(|it| digest(&it.recipe, &settings.levels)).collect();
        Self { settings, methods, started: Instant::now(), shard, digests, stop, open }
    }

    pub fn set_open(&self, target: usize, short: u64) {
        self.open[target].store(short, Relaxed);
    }

    pub fn is_open(&self, target: usize) -> bool {
        self.open[target].load(Relaxed) > 0
    }

    /// Why the run must stop now, if it must.
    pub fn halt(&self) -> Option<Ending> {
        if self.stop.load(Relaxed) {
            Some(Ending::Interrupted)
        } else if self.settings.time_limit.is_some_and(|limit| self.started.elapsed() >= limit) {
            Some(Ending::TimeLimit)
        } else {
            None
        }
    }

    fn is_wanted(&self, plan: &Plan) -> bool {
        self.is_open(plan.target()) && self.halt().is_none()
    }

    /// Whether the rest of this batch's work should be skipped, which the ticket then records.
    pub fn cuts_short(&self, ticket: &mut Ticket) -> bool {
        ticket.is_cut_short |= !self.is_wanted(&ticket.plan);
        ticket.is_cut_short
    }

    pub fn ticket(&self, plan: Plan) -> Ticket {
        // Everything that shapes a batch's puzzles also picks its grids. Otherwise two orders with
        // one seed would thin the same grids, and give puzzles that are a few clues apart.
        let digest = self.digests[plan.target()];
        let search = if plan.is_directed { plan.wanted } else { 0 };
        let random = stream(&[self.settings.seed, self.shard.into(), digest, search, plan.number]);
        Ticket::new(plan, random)
    }

    fn served(&self, plan: &Plan) -> Vec<&Target> {
        plan.serves.iter().map(|&target| &self.settings.targets[target]).collect()
    }

    pub fn build(&self, ticket: &mut Ticket) -> Vec<Solved> {
        let method = &self.methods[ticket.plan.target()];
        let grids = method.build(ticket.plan.nth, &mut ticket.random);
        (ticket.attempts, ticket.work) = (grids.len() as u64, BATCH_WORK * method.slowness());
        grids
    }

    pub fn remove(&self, ticket: &mut Ticket, grids: Vec<Solved>) -> Vec<Made> {
        let Ticket { plan, random, .. } = ticket;
        let (target, method) =
            (&self.settings.targets[plan.target()], &self.methods[plan.target()]);
        let (made, why_not) = match method.lanes() {
            Some(lanes) if plan.is_directed => {
                let is_wanted = || self.is_wanted(plan);
                let found = directed::search(target, lanes, grids, plan.wanted, random, &is_wanted);
                ticket.is_cut_short = !is_wanted();
                ticket.attempts = found.examined;
                ticket.work += found.work;
                (found.puzzles, Rejection::Searched)
            }
            Some(_) => {
                let most_clues = self.most_clues(plan);
                let mut made = method.remove(grids, random);
                made.retain(|(puzzle, _)| puzzle.clues() <= most_clues);
                (made, Rejection::Clues)
            }
            None => (method.remove(grids, random), Rejection::Searched),
        };
        ticket.reject(why_not, ticket.attempts as usize - made.len());
        made
    }

    /// The most that any of the batch's targets allows.
    fn most_clues(&self, plan: &Plan) -> usize {
        let lanes = plan.serves.iter().filter_map(|&target| self.methods[target].lanes());
        lanes.map(Lanes::most_clues).max().unwrap_or(usize::MAX)
    }

    pub fn grade(&self, ticket: &mut Ticket, made: Vec<Made>) -> Vec<Graded> {
        let served = ticket.plan.serves.iter().map(|&target| Taker {
            target: &self.settings.targets[target],
            lanes: self.methods[target].lanes(),
        });
        let served: Vec<Taker> = served.collect();
        let mut positions = positions_after_singles(&served, &made).into_iter();
        let mut graded = Vec::with_capacity(made.len());
        for made in made {
            let Judgement { verdict, was_rated } =
                judge(&served, made, positions.next(), &mut ticket.random);
            match verdict {
                Ok(puzzle) => graded.push(puzzle),
                Err(why) => ticket.reject(why, 1),
            }
            if was_rated {
                ticket.work += RATING_WORK;
                if self.cuts_short(ticket) {
                    break;
                }
            }
        }
        graded
    }

    pub fn canonicalise(&self, ticket: &mut Ticket, graded: Vec<Graded>) -> Vec<Entry> {
        let mut entries = Vec::with_capacity(graded.len());
        for puzzle in graded {
            // A nearly full board takes a thousand times the usual.
            if self.cuts_short(ticket) {
                break;
            }
            entries.push(puzzle.into_entry());
        }
        entries
    }

    /// Rates the entries that look likely to be kept. The writer rates any other that it keeps.
    pub fn rate(&self, ticket: &mut Ticket, mut entries: Vec<Entry>) -> Vec<Entry> {
        if !self.settings.rate_se {
            return entries;
        }
        let open = ticket.plan.serves.iter().map(|&target| self.open[target].load(Relaxed));
        let mut room: Vec<_> = self.served(&ticket.plan).into_iter().zip(open).collect();
        for entry in &mut entries {
            let mut takers = room.iter_mut().filter(|(_, room)| *room > 0);
            if let Some((_, room)) = takers.find(|(t, _)| t.accepts(entry, &self.settings.levels)) {
                *room -= 1;
                self.rate_if_asked(entry);
            }
            if self.cuts_short(ticket) {
                break;
            }
        }
        entries
    }

    pub fn rate_if_asked(&self, entry: &mut Entry) {
        if self.settings.rate_se && entry.se.is_none() {
            entry.se = rate_se(&entry.puzzle, &entry.solution);
        }
    }
}

/// A hash of all that a target asks for. It is taken of text, so that it is the same on every processor.
fn digest(selector: &Selector, levels: &Levels) -> u64 {
    let pattern = selector.pattern.as_ref().map(ToString::to_string).unwrap_or_default();
    // The rungs for marks count only where they apply, so that one more leaves other seeds alone.
    let counts =
        |rung: &Rung| rung.applies_to(Variant::KILLER) || rung.applies_to(selector.variant);
    let grade = |rung: Rung| Some((rung.name(), selector.efforts(rung, levels)?));
    let grades = Vec::from_iter(Rung::ALL.into_iter().filter(counts).map(grade));
    let text = format!("{selector} {pattern} {grades:?}");
    stream(&text.bytes().map(u64::from).collect::<Vec<_>>()).next_u64()
}
