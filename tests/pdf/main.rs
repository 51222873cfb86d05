//! Checks of finished PDFs with qpdf and Poppler's tools.
//!
//! Run with `cargo test --release --test pdf`.

mod examples;
mod options;
mod poppler;
#[path = "../support/mod.rs"]
pub mod support;
