//! Puzzle books and their covers.
//!
//! Internal to gridsmith: this API may change in any release.
