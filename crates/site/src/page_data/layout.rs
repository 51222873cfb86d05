//! A board's houses, and its lines as SVG path data.

use gridsmith_board::{HouseKind, Puzzle};
use gridsmith_draw::outline::{Borders, CAGE_INSET, Side, outline};
use gridsmith_phrases::Phrases;
use serde::Serialize;

use super::clues::ClueData;
use super::indices;
use super::wording::house_name;

/// The room, in cells, above and left of a grid that has marks outside it.
const MARGIN: f32 = 0.9;

#[derive(Serialize)]
pub struct LayoutData {
    side: usize,
    margin: f32,
    grids: Vec<usize>,
    /// Each one's kind, name and cells.
    houses: Vec<(&'static str, String, Vec<usize>)>,
    thin: String,
    thick: String,
    windows: String,
    clues: Vec<ClueData>,
}

impl LayoutData {
    pub fn new(puzzle: &Puzzle, clues: Vec<ClueData>, phrases: &Phrases) -> Self {
        let layout = puzzle.layout();
        let houses = layout.houses().iter().map(|house| {
            (house.kind.name(), house_name(house, layout, phrases), indices(&house.cells))
        });
        let windows = layout.houses().iter().filter(|house| house.kind == HouseKind::Window);
        let Borders { thin, thick } = Borders::of(layout);
        Self {
            side: layout.side(),
            margin: if puzzle.variant().has_marks_outside() { MARGIN } else { 0.0 },
            grids: indices(layout.grids()),
            houses: houses.collect(),
            thin: path(thin),
            thick: path(thick),
            windows: path(windows.flat_map(|house| outline(&house.cells, layout, 0.0))),
            clues,
        }
    }
}

/// Puzzles of one variant share a layout, unless they are jigsaws.
pub fn layout_name(puzzle: &Puzzle) -> String {
    let regions = puzzle.regions().map(|regions| format!("/{regions}")).unwrap_or_default();
    format!("{}{regions}", puzzle.variant())
}

pub fn cage_outlines(puzzle: &Puzzle) -> String {
    path(puzzle.cages().iter().flat_map(|cage| outline(&cage.cells, puzzle.layout(), CAGE_INSET)))
}

fn path(sides: impl IntoIterator<Item = Side>) -> String {
    let round = |length: f32| (length * 1000.0).round() / 1000.0;
    let line = |Side { from, to }| {
        format!("M{} {} {} {}", round(from.x), round(from.y), round(to.x), round(to.y))
    };
    sides.into_iter().map(line).collect()
}
