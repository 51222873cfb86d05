//! How a caller follows an operation, and stops it.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use gridsmith_bank::{Access, Bank, BankError, Cancel};
use gridsmith_formats::Item;
use gridsmith_pipeline::{Report, Settings};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::import::{Fate, ImportReport};

/// Something that has just happened.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    FillStarted(&'a Settings),
    Filling(gridsmith_pipeline::Event, &'a Report),
    FillEnded(&'a Settings, &'a Report),
    /// All that the report counts is stored.
    Imported(&'a ImportReport),
    /// An input's line that holds no puzzle or a wrong answer key, and why.
    Rejected(usize, &'a str),
    /// What became of an item of the input. Each is told of once, in order.
    Settled(&'a Item, Fate<'a>),
    /// A back catalogue's line, and the other publications that have its puzzle.
    AlsoPublished(usize, &'a [String]),
    /// So many new grades are stored.
    Regraded(u64),
    /// So many puzzles have been proved or merged.
    Examined(u64),
}

pub struct Job<'a> {
    /// Setting this flag asks the operation to stop. `fill` and `regrade` then keep what they have
    /// done and report it. Other operations undo their open transaction and fail with
    /// [`BankError::Cancelled`].
    pub cancel: Cancel,
    pub threads: NonZeroUsize,
    pub observer: Box<dyn FnMut(Event) + 'a>,
}

/// Every core, and nobody watching.
impl Default for Job<'_> {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { cancel: Cancel::default(), threads, observer: Box::new(|_| {}) }
    }
}

impl Job<'_> {
    /// More threads than this are a slip of the finger.
    pub const MOST_THREADS: u16 = 1024;

    pub(crate) fn open(&self, bank: &Path, access: Access) -> Result<Bank, BankError> {
        Bank::open(bank, access, &self.cancel)
    }

    pub(crate) fn report(&mut self, event: Event) {
        (self.observer)(event);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }

    pub(crate) fn check_cancelled(&self) -> Result<(), BankError> {
        if self.is_cancelled() { Err(BankError::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn thread_pool(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new()
            .num_threads(self.threads.get().min(Self::MOST_THREADS.into()))
            .build()?)
    }
}
