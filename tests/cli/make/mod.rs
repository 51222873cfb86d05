//! init, fill, generate and bench.
