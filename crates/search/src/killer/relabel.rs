//! Renames a grid's digits so that many neighbours make a sum with few combinations.

use gridsmith_board::Grid;

/// What a pair of neighbouring digits is worth: most for 3, 4, 16 and 17, which have one
/// combination each, and something for 5, 6, 14 and 15, which have two.
fn worth(one: usize, other: usize) -> i32 {
    match one + other {
        3 | 4 | 16 | 17 => 3,
        5 | 6 | 14 | 15 => 1,
        _ => 0,
    }
}

/// The same grid under the names that one round of exchanges finds best.
pub(super) fn sharpen(grid: &Grid) -> Grid {
    let values = grid.values();
    let mut touching = [[0; 10]; 10];
    let across = (0..81).filter(|at| at % 9 < 8).map(|at| (at, at + 1));
    for (one, other) in across.chain((0..72).map(|at| (at, at + 9))) {
        let (one, other) = (usize::from(values[one]), usize::from(values[other]));
        touching[one][other] += 1;
        touching[other][one] += 1;
    }
    let mut names: [usize; 10] = std::array::from_fn(|digit| digit);
    for (one, other) in (1..=9).flat_map(|one| (1..one).map(move |other| (one, other))) {
        let gain = (1..=9).filter(|&third| third != one && third != other).map(|third| {
            let shift = worth(names[other], names[third]) - worth(names[one], names[third]);
            shift * (touching[one][third] - touching[other][third])
        });
        if gain.sum::<i32>() > 0 {
            names.swap(one, other);
        }
    }
    Grid::from_array(std::array::from_fn(|at| names[usize::from(values[at])] as u8))
}
