//! What turns a board into the diagram of a step. No meaning rests on colour alone.

use gridsmith_board::{Cell, Digit};
use gridsmith_logic::{Candidate, Step};

use super::{COORDINATE, Painter};
use crate::{Align, Colour, Path, Pen, Point, TextStyle};

impl Painter<'_> {
    /// Numbers the rows and columns, for text that says r1c1.
    pub(super) fn coordinates(&mut self) {
        let Some(style) = self.type_at(COORDINATE) else { return };
        let gap = self.heavy / 2.0 + 0.35 * style.size;
        for at in 0..self.board.puzzle.layout().side() {
            let (number, middle) = ((at + 1).to_string(), self.cell / 2.0);
            let above = self.corner(0, at) + Point::new(middle, -gap);
            let beside =
                self.corner(at, 0) + Point::new(-gap, middle + style.figure_height() / 2.0);
            self.canvas.write(style.aligned(Align::Centre).at(&number, above));
            self.canvas.write(style.aligned(Align::Right).at(&number, beside));
        }
    }

    /// Joins the candidates of a chain: solid for a strong link, dashed for a weak one.
    pub(super) fn links(&mut self, step: &Step) {
        let pen = Pen::solid(self.fine_line(0.025), self.style.palette.pattern);
        for link in step.links.iter().filter(|link| link.from.cell != link.to.cell) {
            let Some(((from, style), (to, far_style))) =
                self.candidate_place(link.from).zip(self.candidate_place(link.to))
            else {
                continue;
            };
            let forward = (to - from) * (1.0 / (to - from).length());
            // A slight bow keeps the line off the candidates between its ends; inwards, on the board.
            let (side, inwards) = (forward.turned(), self.centre() - from);
            let side = side * (side.x * inwards.x + side.y * inwards.y).signum();
            let bow = side * (0.22 * self.cell).min(0.15 * (to - from).length());
            let (from, to) = (from + forward * radius(style), to - forward * radius(far_style));
            let third = (to - from) * (1.0 / 3.0);
            let path = Path::default().curve(from, [from + third + bow, to - third + bow], to);
            let dash = (!link.strong).then_some([0.1 * self.cell, 0.07 * self.cell]);
            self.canvas.stroke(path, Pen { dash, ..pen });
        }
    }

    fn centre(&self) -> Point {
        Point::new(self.canvas.width, self.canvas.height) * 0.5
    }

    /// Where there is no room for every candidate, a cell still shows those that a step is about.
    pub(super) fn candidates_of_step(&mut self, cell: Cell) {
        let Some(step) = self.board.step else { return };
        for (candidate, centre, style) in self.packed(step, cell).unwrap_or_default() {
            self.step_candidate(step, candidate, centre, style);
        }
    }

    /// A cell's part in a step, in rows of discs as large as fit, if they can be read.
    fn packed(&self, step: &Step, cell: Cell) -> Option<Vec<(Candidate, Point, TextStyle)>> {
        let candidates: Vec<_> = Digit::up_to(self.board.puzzle.variant().size())
            .map(|digit| Candidate { cell, digit })
            .filter(|&candidate| step.remove.contains(&candidate) || is_in_pattern(step, candidate))
            .collect();
        let columns = candidates.len().checked_sub(1)?.isqrt() + 1;
        let rows = candidates.len().div_ceil(columns);
        let (room, drop) = if self.is_caged() { (0.66, 0.1) } else { (0.92, 0.0) };
        let pitch = room * self.cell / columns as f32;
        let size = (pitch / DISC).min(self.style.min_text.max(0.45 * self.cell));
        let style = self.digit_type().sized(size);
        let place = |(at, candidate): (usize, Candidate)| {
            let [across, down] = [(at % columns, columns), (at / columns, rows)]
                .map(|(at, of)| (at as f32 - (of - 1) as f32 / 2.0) * pitch);
            (
                candidate,
                self.square(cell).centre() + Point::new(across, down + drop * self.cell),
                style,
            )
        };
        (size >= self.style.min_text)
            .then(|| candidates.into_iter().enumerate().map(place).collect())
    }

    /// Where a candidate of the step is written, and in what type.
    fn candidate_place(&self, candidate: Candidate) -> Option<(Point, TextStyle)> {
        if let Some(style) = self.candidate_type() {
            return Some((self.spot(candidate), style));
        }
        let mut candidates = self.packed(self.board.step?, candidate.cell)?.into_iter();
        candidates.find(|packed| packed.0 == candidate).map(|(_, centre, style)| (centre, style))
    }

    /// A candidate: ringed if it is in the pattern, white on a disc if the step rules it out.
    pub(super) fn step_candidate(
        &mut self,
        step: &Step,
        candidate: Candidate,
        centre: Point,
        mut style: TextStyle,
    ) {
        let palette = self.style.palette;
        let disc = Path::default().circle(centre, radius(style));
        if step.remove.contains(&candidate) {
            self.canvas.fill(disc, palette.removed);
            style = TextStyle { font: self.style.typeface.bold, ..style.coloured(Colour::WHITE) };
        } else if is_in_pattern(step, candidate) {
            let pen = Pen::solid(self.fine_line(0.016), palette.pattern);
            self.canvas.fill(disc, Colour::WHITE);
            self.canvas
                .stroke(Path::default().circle(centre, radius(style) - pen.width / 2.0), pen);
            style = TextStyle { font: self.style.typeface.bold, ..style.coloured(palette.pattern) };
        }
        self.canvas.write(style.centred_on(&self.name(candidate.digit), centre));
    }

    /// The digit that the step finds, in a ring.
    pub(super) fn placement(&mut self, Candidate { cell, digit }: Candidate) {
        let (colour, centre) = (self.style.palette.placed, self.square(cell).centre());
        let ring = Path::default().circle(centre, 0.41 * self.cell);
        self.canvas.stroke(ring, Pen::solid(self.fine_line(0.045), colour));
        let style = TextStyle { font: self.style.typeface.bold, ..self.digit_type() };
        self.canvas.write(style.coloured(colour).centred_on(&self.name(digit), centre));
    }
}

fn is_in_pattern(step: &Step, candidate: Candidate) -> bool {
    step.candidates.contains(&candidate)
        || step.links.iter().any(|link| [link.from, link.to].contains(&candidate))
}

/// A disc's width, in ems.
const DISC: f32 = 1.11;

fn radius(style: TextStyle) -> f32 {
    DISC / 2.0 * style.size
}

#[cfg(test)]
mod tests {
    use gridsmith_board::{Grid, Puzzle, Variant};
    use gridsmith_logic::{CandidateGrid, Rung};

    use super::*;
    use crate::{Board, BoardStyle};

    #[test]
    fn discs_never_overlap_at_any_size() {
        let style = BoardStyle { min_text: 7.0, min_line: 0.75, ..BoardStyle::default() };
        for variant in ["classic", "6x6", "16x16"].map(|name| name.parse::<Variant>().unwrap()) {
            let puzzle = Puzzle::new(variant, Grid::blank(variant));
            let in_cell = |cell| Digit::up_to(4).map(move |digit| Candidate { cell, digit });
            let remove: Vec<_> = [0, 1].map(Cell::new).into_iter().flat_map(in_cell).collect();
            let (text, place, cells, candidates, houses, links) = Default::default();
            let step = Step {
                technique: Rung::NakedQuad,
                remove,
                text,
                place,
                cells,
                candidates,
                houses,
                links,
            };
            let candidates = CandidateGrid::new(&puzzle);
            let [_, least] = Board::least_sides_of_step(variant, &style);
            for side in (0..25).map(|more| least + 15.0 * more as f32) {
                let canvas = Board::step(&puzzle, &candidates, &step).paint(side, &style);
                let discs =
                    Vec::from_iter(canvas.texts().filter(|it| it.style.colour == Colour::WHITE));
                assert_eq!(discs.len(), 8, "{variant} at {side}");
                for (at, one) in discs.iter().enumerate() {
                    let is_clear = |it: &&crate::Text| {
                        (it.at - one.at).length() > 2.0 * radius(one.style) - 0.01
                    };
                    assert!(discs[..at].iter().all(is_clear), "{variant} at {side}");
                }
            }
        }
    }
}
