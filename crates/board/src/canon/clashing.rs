//! The min-lex form of a classic board that repeats a digit in a line.
//!
//! No puzzle does, so this is plain rather than fast: every column order is tried, with a search
//! over the rows that stops as soon as it falls behind the best.

use std::collections::HashSet;

use super::group::line_orders;
use super::labels::Labels;

type Rows = [[u8; 9]; 9];

pub(super) fn least(values: &[u8; 81]) -> [u8; 81] {
    let mut best = [[u8::MAX; 9]; 9];
    // Boards with many equal lines are the slow ones, and give the same rows again and again.
    let mut tried = HashSet::new();
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for columns in line_orders() {
            let value = |row: usize, column: u8| row * row_step + usize::from(column) * column_step;
            let rows: Rows = std::array::from_fn(|row| columns.map(|c| values[value(row, c)]));
            if tried.insert(rows) {
                descend(&rows, 0, 0, Labels::NONE, &mut best);
            }
        }
    }
    std::array::from_fn(|at| best[at / 9][at % 9])
}

/// Tries each row that may follow those in `read`, the last of which is in `band`.
fn descend(rows: &Rows, read: u16, band: usize, labels: Labels, best: &mut Rows) {
    let depth = read.count_ones() as usize;
    let unread = |row: &usize| read >> row & 1 == 0;
    let choices = if depth.is_multiple_of(3) { 0..9 } else { band * 3..band * 3 + 3 };
    for row in choices.filter(unread) {
        if (row / 3 * 3..row).filter(unread).any(|twin| rows[twin] == rows[row]) {
            continue;
        }
        let mut labels = labels;
        let spelling = rows[row].map(|value| labels.meet(value));
        if spelling < best[depth] {
            best[depth] = spelling;
            best[depth + 1..].fill([u8::MAX; 9]);
        }
        if spelling == best[depth] {
            descend(rows, read | 1 << row, row / 3, labels, best);
        }
    }
}
