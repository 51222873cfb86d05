//! Graded puzzles, levels, their profiles and selection.
//!
//! Internal to gridsmith: this API may change in any release.

mod balance;
mod entry;
mod levels;
mod pattern;
mod profiles;
mod saved;
mod schedule;
mod selector;

pub use balance::is_balanced;
pub use entry::Entry;
pub use gridsmith_logic::{PracticeFields, Technique};
pub use levels::{EXTREME, Level, LevelTable, Levels, LevelsError, capitalised};
pub use pattern::{Pattern, PatternError};
pub use profiles::{Profile, profile, usual_level};
pub use schedule::{Schedule, Slot, Weekdays};
pub use selector::Selector;
