//! The ladder and the explanations, against reference grades and a plain solver.

mod explanations;
mod further;
mod grades;
mod marked;
mod marks;
mod plain;
mod samples;

pub(crate) use samples::graded;
