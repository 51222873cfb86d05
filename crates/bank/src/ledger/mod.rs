//! Publications, and which puzzle stands where in each.

mod allocate;
mod placement;
mod publication;
mod release;
mod saved;
mod schedule;
mod take;

pub use self::placement::Placement;
pub use self::publication::{Kind, Publication};
pub use self::schedule::{Gap, Schedule, Scheduled, Slot, Weekdays};
pub use self::take::{Order, Part, Request, Shortfall};
