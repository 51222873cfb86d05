//! Totals that follow from the cages, because every house has the same total: 45 with nine digits.

use gridsmith_board::Cell;

use super::geometry::{Cells, Geometry};
use super::sums::{MOST_REPEATING, Sum, SumKind};

/// The innies and outies of each area, the smallest first.
pub(super) fn innies_and_outies(geometry: &Geometry, cages: &[Sum]) -> Vec<Sum> {
    let summed = |cage: &Sum| match cage.kind {
        SumKind::Distinct(total) => Some((cage.cells().iter().copied().collect(), total?.into())),
        SumKind::Repeating(_) => None,
    };
    let cages: Vec<(Cells, i32)> = cages.iter().filter_map(summed).collect();
    let mut found = Vec::new();
    for &area in geometry.areas() {
        let whole = (area.len() * (geometry.variant.size() + 1) / 2) as i32;
        let (mut innies, mut inside) = (area, 0);
        let (mut touched, mut touching) = (Cells::EMPTY, 0);
        for &(cells, total) in cages.iter().filter(|(cells, _)| !(*cells & area).is_empty()) {
            touched |= cells;
            touching += total;
            if (cells - area).is_empty() {
                innies -= cells;
                inside += total;
            }
        }
        if innies != area {
            found.push((innies, whole - inside));
        }
        if (area - touched).is_empty() {
            found.push((touched - area, touching - whole));
        }
    }
    found.retain(|(cells, _)| cells.len() <= 9);
    found.sort_unstable_by_key(|&(cells, total)| (cells.len(), cells, total));
    found.dedup();
    found.into_iter().filter_map(|(cells, total)| sum_of(geometry, cells, total)).collect()
}

fn sum_of(geometry: &Geometry, cells: Cells, total: i32) -> Option<Sum> {
    let size = cells.len();
    let distinct =
        cells.iter().all(|cell| cells - geometry.peers[cell.index()] == Cells::only(cell));
    let (least, most) =
        if distinct { (size * (size + 1) / 2, size * (19 - size) / 2) } else { (size, 9 * size) };
    if !(least as i32..=most as i32).contains(&total) {
        // The cages contradict the rule, so add a total that no cell can make.
        return Some(Sum::new([Cell::new(0)], SumKind::Repeating(0)));
    }
    let total = total as u8;
    let kind = if distinct { SumKind::Distinct(Some(total)) } else { SumKind::Repeating(total) };
    (size > 0 && (distinct || size <= MOST_REPEATING)).then(|| Sum::new(cells.iter(), kind))
}
