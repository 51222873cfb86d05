//! Publications, and which puzzle stands where in each.

mod adopt;
mod allocate;
mod merge;
mod placement;
mod publication;
mod release;
mod saved;
mod schedule;
mod take;

pub use self::adopt::Catalogued;
pub use self::merge::{MergedPublication, Repeat};
pub use self::placement::Placement;
pub use self::publication::{Kind, Publication};
pub use self::schedule::{FORECAST_DAYS, Gap, Schedule, Scheduled, Slot, Weekdays};
pub use self::take::{Order, Part, Request, Shortfall};
