//! Ctrl-C and SIGTERM as a flag that long commands watch.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// How long a command has to wind up before it is helped out of whatever it is waiting for.
const GRACE: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_millis(50);

/// While it lives, a signal raises its flag. A second does no more, because wrappers such as
/// `timeout` deliver one signal twice. Once it is dropped, signals end the process again.
pub struct Stop {
    raised: Arc<AtomicBool>,
    dropped: Arc<AtomicBool>,
}

impl Stop {
    /// For a command that may be waiting for a bank's lock.
    pub fn on_signals() -> Result<Self> {
        Self::with_deadline(gridsmith_bank::stop_waiting)
    }

    /// Calls `overdue` on another thread if the command outlasts a signal by too long.
    pub fn with_deadline(overdue: fn()) -> Result<Self> {
        let stop = Self { raised: Arc::default(), dropped: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, Arc::clone(&stop.dropped))
                .and_then(|_| flag::register(signal, Arc::clone(&stop.raised)))
                .context("cannot handle signals")?;
        }
        let (raised, dropped) = (Arc::clone(&stop.raised), Arc::clone(&stop.dropped));
        let watch = move || {
            while !raised.load(Relaxed) && !dropped.load(Relaxed) {
                thread::sleep(POLL);
            }
            thread::sleep(GRACE);
            if !dropped.load(Relaxed) {
                overdue();
            }
        };
        thread::Builder::new().spawn(watch).context("cannot start a thread")?;
        Ok(stop)
    }

    pub fn is_raised(&self) -> bool {
        self.raised.load(Relaxed)
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.raised
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        // After a signal, its twin must not cut the closing report short.
        self.dropped.store(!self.is_raised(), Relaxed);
    }
}
