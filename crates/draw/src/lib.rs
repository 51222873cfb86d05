//! One drawing model for PDF, SVG and PNG, and a painter of boards.
//!
//! A [`Canvas`] is a list of shapes, measured in points from its top-left corner. A [`Board`]
//! paints itself on one, and the writers turn canvases into files.
//!
//! Internal to gridsmith: this API may change in any release.

mod board;
mod breaking;
mod canvas;
mod colour;
mod font;
mod geometry;
mod glyphs;
mod image;
mod inks;
mod length;
pub mod outline;
mod picture;
pub mod stand_in;
mod text;
mod write;

pub use board::{Board, BoardStyle, MarkBrush, Palette};
pub use breaking::break_lines;
pub use canvas::{Canvas, Link, Pen, Shape};
pub use colour::Colour;
pub use font::{FaceChoice, Font, FontError, Typeface, Unprintable};
pub use geometry::{Path, Point, Rect};
pub use image::{Image, ImageError, Placed};
pub use inks::Inks;
pub use length::{Length, LengthError};
pub use picture::{Picture, thumbnail};
pub use text::{Align, Direction, Text, TextStyle};
pub use write::{Bookmark, PdfInfo, Raster, WriteError, pdf, png};
