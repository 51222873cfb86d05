//! A killer's table: every way to make each sum with so many different digits.

use std::collections::BTreeMap;

use gridsmith_board::cage_combinations;
use gridsmith_draw::{Align, Canvas, Point};

use crate::layout::{Flow, Frame, Stack};

/// For each sum, its combinations as rising digits.
fn ways(size: usize, cells: usize) -> BTreeMap<usize, Vec<String>> {
    let mut ways = BTreeMap::<_, Vec<String>>::new();
    for set in cage_combinations(cells, None) {
        if set.iter().all(|digit| digit.index() < size) {
            let digits = set.iter().map(|digit| digit.to_string()).collect();
            ways.entry(usize::from(set.sum())).or_default().push(digits);
        }
    }
    ways
}

/// The table for cages of so many cells, on a grid with `size` digits, in columns.
pub fn add_table(flow: &mut Flow, frame: &Frame, size: usize, cells: usize) {
    let types = frame.types;
    let (plain, bold) = (types.label(), types.bold(types.small).aligned(Align::Right));
    let (ways, indent) = (ways(size, cells), 2.0 * plain.size);
    let longest = ways.values().map(|list| plain.width(&list.join(" "))).fold(0.0, f32::max);
    let wanted = indent + longest.min(15.0 * plain.size) + 1.2 * plain.size;
    let columns = ((frame.width() / wanted) as usize).max(1);
    let pitch = frame.width() / columns as f32;
    let entry = |(sum, list): (&usize, &Vec<String>)| {
        let (mut total, mut digits) =
            (Stack::new(1.4 * plain.size), Stack::new(pitch - indent - plain.size));
        total.line(&sum.to_string(), bold);
        digits.paragraph(&list.join(" "), plain);
        let mut entry = Canvas::new(pitch, digits.height());
        entry.place(total.0, Point::default());
        entry.place(digits.0, Point::new(indent, 0.0));
        entry
    };
    let entries: Vec<Canvas> = ways.iter().map(entry).collect();
    // A block is never split, so a long table becomes several, each read column by column.
    let total: f32 = entries.iter().map(|entry| entry.height).sum();
    let blocks = (total / (0.45 * frame.height() * columns as f32)).ceil();
    let depth = total / (blocks * columns as f32);
    let mut stacks = Vec::from_iter((0..blocks as usize * columns).map(|_| Stack::new(pitch)));
    let mut before = 0.0;
    for entry in entries {
        let at = ((before + entry.height / 2.0) / depth) as usize;
        before += entry.height;
        stacks[at].add(entry, Align::Left);
    }
    for block in stacks.chunks(columns) {
        let mut canvas = Canvas::new(frame.width(), 0.0);
        for (at, stack) in block.iter().enumerate() {
            canvas.height = canvas.height.max(stack.height());
            canvas.place(stack.0.clone(), Point::new(at as f32 * pitch, 0.0));
        }
        flow.figure(canvas);
        flow.space(if columns > 1 { 0.8 } else { 0.0 });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_combination_is_listed_under_its_sum() {
        assert_eq!(ways(9, 2)[&10], ["19", "28", "37", "46"]);
        assert_eq!(ways(9, 3)[&23], ["689"]);
        assert_eq!(ways(6, 2)[&10], ["46"]);
        assert_eq!(ways(9, 4).values().map(Vec::len).sum::<usize>(), 126);
    }
}
