//! The rating on the Sudoku Explainer 1.2.1 scale.

mod rating;

pub use rating::SeRating;
