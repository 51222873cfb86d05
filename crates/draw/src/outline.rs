//! Where a board's lines run, measured in cells. Print, pictures and the player all draw these.

use gridsmith_board::{Cell, Layout};

use crate::Point;

/// How far a cage's outline is from the edge of its cells.
pub const CAGE_INSET: f32 = 0.095;

/// A dash and a gap for an outline with this inset. A whole number of them fit a cell, and two
/// insets are one of each and a gap, so every side begins and ends with a dash.
pub fn dashes(inset: f32) -> [f32; 2] {
    let period = 1.0 / (0.7 / inset).round();
    [2.0 * (period - inset), 2.0 * inset - period]
}

/// One straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    pub from: Point,
    pub to: Point,
}

/// The lines along the edges of cells, each as long as it can be.
#[derive(Debug, Default)]
pub struct Borders {
    /// Between the cells of one box or region.
    pub thin: Vec<Side>,
    /// Between two boxes or regions, and around the board.
    pub thick: Vec<Side>,
}

impl Borders {
    pub fn of(layout: &Layout) -> Self {
        let (mut borders, side) = (Self::default(), layout.side());
        for (is_upright, line) in (0..=side).flat_map(|line| [(false, line), (true, line)]) {
            let place = |across, along| if is_upright { (along, across) } else { (across, along) };
            let box_at = |across: Option<usize>, along| {
                let (row, column) = place(across.filter(|&across| across < side)?, along);
                layout.box_of(layout.cell_at(row, column))
            };
            let is_thick = |along| {
                let (one, other) = (box_at(line.checked_sub(1), along), box_at(Some(line), along));
                one.or(other).map(|_| one != other)
            };
            let point = |(row, column)| Point::new(column as f32, row as f32);
            for run in Vec::from_iter(0..side).chunk_by(|&a, &b| is_thick(a) == is_thick(b)) {
                let [from, to] = [run[0], run[0] + run.len()].map(|at| point(place(line, at)));
                match is_thick(run[0]) {
                    Some(true) => borders.thick.push(Side { from, to }),
                    Some(false) => borders.thin.push(Side { from, to }),
                    None => {}
                }
            }
        }
        borders
    }
}

/// A column and a row, or a move between cells.
type Spot = (i32, i32);

/// The sides of a line that runs clockwise around some cells, this far inside their edge.
pub fn outline(cells: &[Cell], layout: &Layout, inset: f32) -> Vec<Side> {
    let spots: Vec<Spot> = (cells.iter())
        .map(|&cell| layout.position(cell))
        .map(|(row, column)| (column as i32, row as i32))
        .collect();
    let moved = |spot: Spot, by: Spot| (spot.0 + by.0, spot.1 + by.1);
    let point = |(x, y): Spot| Point::new(x as f32, y as f32);
    let mut sides = Vec::new();
    for out in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let (forward, back) = ((-out.1, out.0), (out.1, -out.0));
        let is_edge = |spot: Spot| spots.contains(&spot) && !spots.contains(&moved(spot, out));
        // A side stops short of the cell's edge at an outer corner, and passes it at an inner one.
        let end = |spot: Spot, along: Spot| {
            let reach = if spots.contains(&moved(spot, along)) { inset } else { -inset };
            let centre = point(spot) + Point::new(0.5, 0.5);
            centre + point(out) * (0.5 - inset) + point(along) * (0.5 + reach)
        };
        for &first in spots.iter().filter(|&&spot| is_edge(spot) && !is_edge(moved(spot, back))) {
            let mut last = first;
            while is_edge(moved(last, forward)) {
                last = moved(last, forward);
            }
            sides.push(Side { from: end(first, back), to: end(last, forward) });
        }
    }
    sides
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{Grid, Puzzle, Regions, Variant};

    use super::*;

    #[test]
    fn outlines_are_closed_and_have_one_side_for_each_corner() {
        let ring = [0, 1, 2, 9, 11, 18, 19, 20];
        let cases: [(&[usize], usize); 5] =
            [(&[40], 4), (&[0, 1, 2], 4), (&[0, 1, 9], 6), (&[8, 9], 8), (&ring, 8)];
        for (cells, corners) in cases {
            let cage: Vec<_> = cells.iter().copied().map(Cell::new).collect();
            let sides = outline(&cage, Variant::KILLER.layout(), CAGE_INSET);
            assert_eq!(sides.len(), corners, "{cells:?}");
            let goes_on = |a: &Side| sides.iter().any(|b| (a.to - b.from).length() < 1e-4);
            assert!(sides.iter().all(goes_on), "{sides:?}");
        }
    }

    #[test]
    fn thick_lines_are_the_outlines_of_the_boxes_or_regions() {
        let jigsaw = "6x6+jigsaw".parse().unwrap();
        let regions = Regions::parse(jigsaw, "111122113222333324535444555644566666").ok();
        let jigsaw = Puzzle::from_parts(jigsaw, Grid::blank(jigsaw), regions, Vec::new()).unwrap();
        // The middle of each edge of a cell that the lines run along, in half cells.
        let edges = |sides: &[Side]| -> std::collections::BTreeSet<(i32, i32)> {
            let along = |&Side { from, to }: &Side| {
                let length = (to - from).length();
                let middle = move |at| from + (to - from) * ((at as f32 + 0.5) / length);
                (0..length.round() as i32).map(move |at| middle(at) * 2.0)
            };
            sides.iter().flat_map(along).map(|p| (p.x.round() as i32, p.y.round() as i32)).collect()
        };
        for layout in
            Variant::traditional().iter().map(|variant| variant.layout()).chain([jigsaw.layout()])
        {
            let Borders { thin, thick } = Borders::of(layout);
            let boxes = layout.cells().iter().flat_map(|&cell| layout.box_of(cell));
            let around =
                boxes.flat_map(|house| outline(&layout.houses()[house].cells, layout, 0.0));
            assert_eq!(edges(&thick), edges(&Vec::from_iter(around)));
            let all = layout.cells().iter().flat_map(|&cell| outline(&[cell], layout, 0.0));
            assert_eq!(edges(&thin), &edges(&Vec::from_iter(all)) - &edges(&thick));
        }
    }
}
