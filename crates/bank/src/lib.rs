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
mod ledger;
mod lock;
mod merge;
mod open;
mod runs;
mod schema;
mod stock;
mod store;
mod transaction;

pub use audit::{Audited, Fault};
pub use bank::Bank;
pub use error::{BankError, Result};
pub use files::is_database;
pub use ledger::{
    Catalogued, FORECAST_DAYS, Gap, Kind, MergedPublication, Order, Part, Placement, Publication,
    Repeat, Request, Schedule, Scheduled, Shortfall, Slot, Weekdays,
};
pub use lock::stop_waiting;
pub use merge::Merged;
pub use runs::{Run, Stream};
pub use stock::{Census, Count, Scope};
pub use store::{Stale, Stored};
pub use transaction::Transaction;
