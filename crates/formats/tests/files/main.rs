//! The readers and writers, on files as people have them.

mod damage;
mod fuzz;
mod limits;
mod recognition;
mod round_trip;
mod samples;
mod variants;
