//! Publications, and which puzzle stands where in each.
//!
//! Stock gives a puzzle, and its solution, to one place only. History from elsewhere may give it a
//! second, and then whichever readers have not yet seen gives way: see `give_way`.

mod allocate;
mod batch;
mod book;
mod calendar;
mod correct;
mod few_grids;
mod give_way;
mod given_up;
mod history;
mod lessons;
mod merge;
mod off_profile;
mod offer;
mod placement;
mod placing;
mod publication;
mod release;
mod retire;
mod schedule;
mod solutions;
mod take;

pub use self::book::{BookChanges, BookRequest};
pub use self::calendar::{Calendar, Gap};
pub use self::correct::PlaceName;
pub use self::few_grids::has_few_grids;
pub use self::give_way::{Cause, Replacement};
pub use self::history::{Catalogued, ServedPuzzle};
pub use self::merge::{MergedPublication, Repeat};
pub use self::off_profile::OffProfile;
pub use self::placement::{Place, Placement, Places};
pub use self::publication::{Kind, Publication};
pub use self::retire::{PuzzleHistory, Retired, Retirement};
pub use self::schedule::{FORECAST_DAYS, Scheduled};
pub use self::take::{Part, Shortfall};
