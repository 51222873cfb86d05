//! Checks of finished PDFs with qpdf and Poppler's tools.
//!
//! Run with `cargo test --test pdf`.

mod examples;
mod options;
mod poppler;
#[path = "../support/mod.rs"]
pub mod support;
