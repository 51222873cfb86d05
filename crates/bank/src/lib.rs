//! The SQLite bank, its stock and its publication ledger.
//!
//! A [`Bank`] reads. A [`Transaction`] reads too, and is the only way to write: nothing it does
//! counts until [`Transaction::commit`], and dropping it undoes everything.
//!
//! Internal to gridsmith: this API may change in any release.

mod audit;
mod backup;
mod bank;
mod error;
mod files;
mod idle;
mod index;
mod ledger;
mod levels;
mod lock;
mod merge;
mod migrate;
mod open;
mod repair;
mod restore;
mod runs;
mod schema;
mod stock;
mod store;
mod transaction;
mod upkeep;

pub use audit::{Audited, Fault};
pub use bank::Bank;
pub use error::{BankError, Result};
pub use files::{is_database, is_snapshot};
pub use idle::IdleBank;
pub use ledger::{
    BookChanges, BookRequest, Calendar, Catalogued, Cause, FORECAST_DAYS, Gap, Kind,
    MergedPublication, OffProfile, Part, Place, PlaceName, Placement, Places, Publication,
    PuzzleHistory, Repeat, Replacement, Retired, Retirement, Scheduled, ServedPuzzle, Shortfall,
    has_few_grids,
};
pub use lock::Cancel;
pub use merge::Merged;
pub use open::Access;
pub use runs::{Run, Stream};
pub use stock::{Census, Count, Listing, Scope, Sort, Taking};
pub use store::{Extra, Stale, Stored};
pub use transaction::Transaction;
pub use upkeep::Upkeep;
