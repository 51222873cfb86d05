//! grade and explain.
