//! Draws true lines as a setter would: of mixed lengths, mostly straight, and clear of each other.

use gridsmith_board::{Cell, CellSet, Grid, Layout, LineSite, Mark, MarkKind, Site};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Random;

/// The eight steps, as rows down and columns across, going round. The even ones are straight.
const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The share of the cells, in percent, after which no line is added.
const FULL: usize = 58;

/// The steps that are tried from one start. A longer search finds only contorted lines.
const STEPS_TRIED: usize = 24;

/// What a step's rank loses by turning, and by being diagonal, against a random byte.
const TURN_HANDICAP: usize = 100;
const DIAGONAL_HANDICAP: usize = 150;

pub(super) struct Lines<'a> {
    layout: &'a Layout,
    solution: &'a Grid,
    taken: CellSet<2>,
}

/// The search for one line.
struct Walk {
    kind: &'static MarkKind,
    site: &'static LineSite,
    wanted: usize,
    cells: Vec<Cell>,
    digits: Vec<u8>,
    /// The longest true line so far.
    best: Vec<Cell>,
    steps_left: usize,
}

impl<'a> Lines<'a> {
    pub fn new(layout: &'a Layout, solution: &'a Grid) -> Self {
        Self { layout, solution, taken: CellSet::EMPTY }
    }

    /// The kinds take turns. A first round of the board keeps only lines longer than the shortest
    /// usual ones, which would otherwise take all the room.
    pub fn draw(mut self, kinds: &[&'static MarkKind], random: &mut Random) -> Vec<Mark> {
        let mut lines = Vec::new();
        if kinds.is_empty() {
            return lines;
        }
        let mut starts = self.layout.cells().to_vec();
        starts.shuffle(random);
        for extra_cells in [1, 0] {
            for &start in &starts {
                if 100 * self.taken.len() >= FULL * starts.len() {
                    return lines;
                }
                let kind = kinds[lines.len() % kinds.len()];
                if let Some(line) = self.line_from(start, kind, extra_cells, random) {
                    line.cells.iter().for_each(|&cell| self.taken.insert(cell));
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn line_from(
        &self,
        start: Cell,
        kind: &'static MarkKind,
        extra_cells: usize,
        random: &mut Random,
    ) -> Option<Mark> {
        let Site::Line(site) = &kind.site else { return None };
        if self.taken.contains(start) {
            return None;
        }
        let (shortest, longest) = (site.usual_cells.start() + extra_cells, *site.usual_cells.end());
        let mut walk = Walk {
            kind,
            site,
            wanted: random.random_range(shortest.min(longest)..=longest),
            cells: vec![start],
            digits: vec![self.solution.values()[start.index()]],
            best: Vec::new(),
            steps_left: STEPS_TRIED,
        };
        self.extend(&mut walk, None, random);
        let is_good = walk.best.len() >= shortest && !self.is_crowded(&walk.best);
        is_good.then(|| Mark::new(kind, walk.best))
    }

    /// Tries each way on from the line's end, which it reached by the step `heading`.
    fn extend(&self, walk: &mut Walk, heading: Option<usize>, random: &mut Random) {
        if walk.cells.len() > walk.best.len().max(1) && (walk.kind.holds)(&walk.digits, None) {
            walk.best.clone_from(&walk.cells);
        }
        for step in steps_in_order(heading, random).into_iter().flatten() {
            if walk.best.len() == walk.wanted
                || walk.cells.len() == walk.wanted
                || walk.steps_left == 0
            {
                return;
            }
            let Some(next) = self.free_cell(&walk.cells, step) else { continue };
            walk.cells.push(next);
            walk.digits.push(self.solution.values()[next.index()]);
            if (walk.site.can_start)(&walk.digits) {
                walk.steps_left -= 1;
                self.extend(walk, Some(step), random);
            }
            walk.cells.pop();
            walk.digits.pop();
        }
    }

    /// Where a step from the line's end leads, unless that is taken or the step could cross a line.
    fn free_cell(&self, line: &[Cell], step: usize) -> Option<Cell> {
        let (layout, (down, across)) = (self.layout, STEPS[step]);
        let (row, column) = layout.position(line[line.len() - 1]);
        let on_board = |at: usize, by| at.checked_add_signed(by).filter(|&to| to < layout.side());
        let (to_row, to_column) = (on_board(row, down)?, on_board(column, across)?);
        let is_used = |row, column| {
            let cell = layout.cell_at(row, column);
            self.taken.contains(cell) || line.contains(&cell)
        };
        let squeezes = is_diagonal(step) && is_used(row, to_column) && is_used(to_row, column);
        (!is_used(to_row, to_column) && !squeezes).then(|| layout.cell_at(to_row, to_column))
    }

    /// Whether it runs beside other lines for more than two thirds of its length.
    fn is_crowded(&self, line: &[Cell]) -> bool {
        let is_beside_one =
            |&&cell: &&Cell| self.layout.neighbours(cell).any(|it| self.taken.contains(it));
        3 * line.iter().filter(is_beside_one).count() > 2 * line.len()
    }
}

fn is_diagonal(step: usize) -> bool {
    step % 2 == 1
}

/// The steps that turn by a right angle at most, in a random order that favours going straight on
/// and puts diagonals late.
fn steps_in_order(heading: Option<usize>, random: &mut Random) -> [Option<usize>; 8] {
    let mut noise = random.random::<u64>().to_le_bytes().into_iter();
    let mut ranked: [_; 8] = std::array::from_fn(|step| {
        let eighths =
            heading.map_or(0, |heading| step.abs_diff(heading).min(8 - step.abs_diff(heading)));
        let handicap = TURN_HANDICAP * usize::from(eighths > 0)
            + DIAGONAL_HANDICAP * usize::from(is_diagonal(step));
        (handicap + usize::from(noise.next().unwrap_or(0)), (eighths <= 2).then_some(step))
    });
    ranked.sort_unstable();
    ranked.map(|(_, step)| step)
}
