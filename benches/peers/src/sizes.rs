//! Other sizes and jigsaws, against Debian's `sgt-solo`.

use anyhow::Result;

use crate::runner::Runner;
use crate::to_order::{Row, against_solo};

/// Minimal, as Solo's are. Singles finish nearly every such 6x6, as they do its `2x3db`.
const ROWS: [Row; 5] = [
    ("--variant 6x6 --clues minimal", 30_000, "2x3db", 1_000),
    ("--variant 16x16 --level easy --clues minimal", 500, "4x4db", 60),
    ("--variant 16x16 --level medium --clues minimal", 200, "4x4di", 15),
    ("--variant jigsaw --level easy --clues minimal", 300, "9jdb", 80),
    ("--variant jigsaw --level medium --clues minimal", 300, "9jdi", 60),
];

pub fn measure(runner: &Runner) -> Result<()> {
    against_solo(runner, &ROWS)
}
