//! The SQLite bank, its stock and its publication ledger.
//!
//! A [`Bank`] reads. A [`Transaction`] reads too, and is the only way to write: nothing it does
//! counts until [`Transaction::commit`], and dropping it undoes everything.
//!
//! Internal to gridsmith: this API may change in any release.

mod bank;
mod error;
mod ledger;
mod open;
mod runs;
mod schema;
mod stock;
mod store;
mod transaction;

pub use bank::Bank;
pub use error::{BankError, Result};
pub use ledger::{
    Gap, Kind, Order, Part, Placement, Publication, Request, Schedule, Scheduled, Shortfall, Slot,
    Weekdays,
};
pub use open::is_database;
pub use runs::{Run, Stream};
pub use stock::Scope;
pub use transaction::Transaction;
