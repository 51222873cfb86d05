//! Canvases as files, with one module for each format.

mod pdf;
mod png;
mod svg;

pub use self::png::{Raster, png};
pub use pdf::{Bookmark, PdfInfo, pdf};
pub use svg::{outlined_svg, svg};

#[derive(Debug, thiserror::Error)]
#[error("cannot draw the {format}: {reason}")]
pub struct WriteError {
    format: &'static str,
    reason: String,
}

/// To a hundredth of a point, which no printer can show and which keeps files small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
