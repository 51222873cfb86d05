//! Ctrl-C and SIGTERM as a flag that long commands watch.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// From now on a signal raises the flag. A second does no more, because wrappers such as
    /// `timeout` deliver one signal twice.
    pub fn on_signals() -> Result<Self> {
        let raised = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, Arc::clone(&raised)).context("cannot handle signals")?;
        }
        Ok(Self(raised))
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.0
    }
}
