//! The readers and writers, on files as people have them.

mod beside;
mod damage;
mod fuzz;
mod limits;
mod marks;
mod recognition;
mod round_trip;
mod samples;
mod variants;
mod workbooks;
