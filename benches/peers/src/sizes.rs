//! Other sizes and jigsaws, against Debian's `sgt-solo`.

use anyhow::Result;

use crate::runner::Runner;
use crate::to_order::{Row, against_solo};

/// Singles finish nearly every minimal 6x6, as they do Solo's `2x3db`.
const ROWS: [Row; 5] = [
    ("--variant 6x6", 30_000, "2x3db", 1_000),
    ("--variant 16x16 --level easy", 500, "4x4db", 60),
    ("--variant 16x16 --level medium", 200, "4x4di", 15),
    ("--variant jigsaw --level easy", 40, "9jdb", 80),
    ("--variant jigsaw --level medium", 300, "9jdi", 60),
];

pub fn measure(runner: &Runner) -> Result<()> {
    against_solo(runner, &ROWS)
}
