//! End-to-end tests: the real binary, real files and a real bank.

#[path = "../support/mod.rs"]
pub mod support;

mod book;
mod daily;
mod grading;
mod inspect;
mod make;
mod released;
mod stock;
mod teaching;
mod variants;
