//! The bank's API on real files, with made-up puzzles: it stores what it is given.

mod fixture;
mod ledger;
mod stock;
