//! Waiting for another writer.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A large merge or book holds the lock throughout.
pub(crate) const LOCK_WAIT: Duration = Duration::from_secs(120);
const RETRY: Duration = Duration::from_millis(5);

/// It is global because SQLite's busy handler can carry no state.
static IS_IMPATIENT: AtomicBool = AtomicBool::new(false);

/// Makes every wait for a lock in this process fail from now on, so that it can stop.
pub fn stop_waiting() {
    IS_IMPATIENT.store(true, Relaxed);
}

/// SQLite's busy handler: whether to try for the lock again.
pub(crate) fn wait(tries: i32) -> bool {
    let is_patient = !IS_IMPATIENT.load(Relaxed) && RETRY * tries.unsigned_abs() < LOCK_WAIT;
    if is_patient {
        std::thread::sleep(RETRY);
    }
    is_patient
}
