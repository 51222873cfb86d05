//! The operations on a bank, each whole: a front end only gathers arguments and shows results.
//!
//! Internal to gridsmith: this API may change in any release.
//!
//! Each takes a [`Job`], through which its caller follows and cancels it, and returns a report.
//! None prints. Books, batches and days all reach readers through `publish`.
//!
//! The words used throughout:
//!
//! | word | meaning |
//! |---|---|
//! | bank | the SQLite file that holds the puzzles |
//! | stock | its puzzles that are still free to be published |
//! | publication | a book, a batch, a schedule, or a back catalogue published elsewhere |
//! | place | one position in a publication, which holds a puzzle |
//! | ledger | the bank's record of which puzzle has which place |
//! | released | known to have reached readers |
//! | retired | taken out of use |
//! | twin | a puzzle with the same solution as another, and so set aside from stock |
//! | snapshot | a copy of a bank that no writer has opened |
//! | prove | to solve a puzzle again, and check that it has just the stored solution |

// Some of the crate's own helpers serve only the modules that render.
#![cfg_attr(not(feature = "render"), allow(dead_code))]

pub mod backup;
pub mod batch;
#[cfg(feature = "render")]
pub mod book;
mod draft;
#[cfg(feature = "render")]
pub mod export;
pub mod fill;
pub mod import;
pub mod init;
mod job;
pub mod ledger;
pub mod merge;
pub mod output;
mod profiles;
mod project;
mod publish;
pub mod regrade;
mod restock;
#[cfg(feature = "render")]
pub mod site;
pub mod stats;
mod today;
pub mod upkeep;
pub mod verify;
mod words;

pub use draft::abandon_drafts;
pub use job::{Event, Job};
pub use project::{DEFAULT_CONFIG, Project};
pub use publish::shortfalls;
pub use words::counted;
