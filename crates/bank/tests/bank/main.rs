//! The bank's API on real files, with made-up puzzles: it stores what it is given.

mod audit;
mod book;
mod files;
mod fixture;
mod ledger;
mod merge;
mod replacing;
mod stock;
