//! What turns a board into the diagram of a step. No meaning rests on colour alone.

use gridsmith_board::{Cell, Digit};
use gridsmith_logic::{Candidate, Step, Technique};

use super::curve::Curve;
use super::{COORDINATE, Painter, Room};
use crate::{Align, Colour, Path, Pen, Point, Rect, TextStyle};

impl Painter<'_> {
    /// Numbers the rows and columns, for text that says r1c1.
    pub(super) fn coordinates(&mut self) {
        let Some(style) = self.type_at(COORDINATE) else { return };
        let gap = self.heavy / 2.0 + 0.35 * style.size;
        let (cells, middle, height) =
            (self.board.cells_across(), self.cell / 2.0, style.figure_height());
        // Sums take the top and the left for themselves.
        let (edge, across, down, align) = match self.board.puzzle.variant().has_marks_outside() {
            true => (cells, gap, gap + height, Align::Left),
            false => (0, -gap, -gap, Align::Right),
        };
        for at in 0..cells {
            let number = (at + 1).to_string();
            let of_column = self.corner(edge, at) + Point::new(middle, down);
            let of_row = self.corner(at, edge) + Point::new(across, middle + height / 2.0);
            self.canvas.write(style.aligned(Align::Centre).at(&number, of_column));
            self.canvas.write(style.aligned(align).at(&number, of_row));
        }
    }

    /// Joins the candidates of a chain: solid for a strong link, dashed for a weak one.
    pub(super) fn links(&mut self, step: &Step) {
        if is_net(step) {
            return;
        }
        let pen = Pen::solid(self.fine_line(0.025), self.style.palette.pattern);
        for link in step.links.iter().filter(|link| link.from.cell != link.to.cell) {
            let (Some((from, near_style)), Some((to, far_style))) =
                (self.candidate_place(link.from), self.candidate_place(link.to))
            else {
                continue;
            };
            let mut obstacles = self.written.clone();
            obstacles.retain(|obstacle| !obstacle.contains(from) && !obstacle.contains(to));
            let forward = (to - from) * (1.0 / (to - from).length());
            let start = from + forward * self.radius(near_style);
            let end = to - forward * self.radius(far_style);
            let path = self.clearest_curve(start, end, &obstacles).clear_of(&obstacles);
            let dash = (!link.strong).then_some([0.1 * self.cell, 0.07 * self.cell]);
            self.canvas.stroke(path, Pen { dash, ..pen });
        }
    }

    /// Of a few curves between two points, the one that spends least of its way on digits, on
    /// the grid's own lines or off the board.
    fn clearest_curve(&self, from: Point, to: Point, obstacles: &[Rect]) -> Curve {
        const BOWS_IN_CELLS: [f32; 8] = [0.22, -0.22, 0.36, -0.36, 0.5, -0.5, 0.68, -0.68];
        let (length, cells) = ((to - from).length(), self.board.cells_across() as f32);
        let sideways = (to - from).turned() * (1.0 / length.max(f32::EPSILON));
        let board = Rect::new(self.origin.x, self.origin.y, cells * self.cell, cells * self.cell);
        let is_on_line =
            |offset: f32| (offset / self.cell - (offset / self.cell).round()).abs() < 0.06;
        let is_blocked = |&point: &Point| {
            let Point { x, y } = point - self.origin;
            let is_on_digit = obstacles.iter().any(|obstacle| obstacle.contains(point));
            is_on_digit || is_on_line(x) || is_on_line(y) || !board.contains(point)
        };
        let unit = self.cell.min(0.7 * length);
        let curves = BOWS_IN_CELLS.map(|bow| Curve::bowed(from, to, sideways * (bow * unit)));
        let clearest = curves.into_iter().min_by_key(|it| it.samples().filter(is_blocked).count());
        clearest.expect("there are curves to choose from")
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
            .filter(|&candidate| role(step, candidate) != Role::Bystander)
            .collect();
        let columns = candidates.len().checked_sub(1)?.isqrt() + 1;
        let rows = candidates.len().div_ceil(columns);
        let (room, drop) = match Room::of(self.board.puzzle.variant()) {
            Room::Whole => (0.92, 0.0),
            Room::Edged => (0.74, 0.0),
            Room::Caged => (0.66, 0.1),
        };
        let pitch = room * self.cell / columns as f32;
        let size = (pitch / DISC / self.crowding()).min(self.style.min_text.max(0.45 * self.cell));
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

    pub(super) fn step_candidate(
        &mut self,
        step: &Step,
        candidate: Candidate,
        centre: Point,
        style: TextStyle,
    ) {
        let (palette, name) = (self.style.palette, self.name(candidate.digit));
        let bold = TextStyle { font: self.style.typeface.bold, ..style };
        let (radius, pen) =
            (self.radius(style), Pen::solid(self.fine_line(0.016), palette.pattern));
        let disc = Path::default().circle(centre, radius);
        match role(step, candidate) {
            Role::Bystander => {
                return self.write_in(candidate.cell, style.centred_on(&name, centre));
            }
            Role::RuledOut => {
                self.canvas.fill(disc, palette.removed);
                self.canvas.write(bold.coloured(Colour::WHITE).centred_on(&name, centre));
            }
            Role::Pattern => {
                self.canvas.fill(disc, Colour::WHITE);
                self.canvas.stroke(Path::default().circle(centre, radius - pen.width / 2.0), pen);
                self.canvas.write(bold.coloured(palette.pattern).centred_on(&name, centre));
            }
            Role::Lost => {
                self.write_in(candidate.cell, style.centred_on(&name, centre));
                let half = Point::new(0.75, -0.6) * radius;
                self.canvas.stroke(Path::default().line(centre - half, centre + half), pen);
            }
        }
        self.written.push(Rect::around(centre, Point::new(2.0, 2.0) * radius));
    }

    /// Of the disc or the ring around a candidate in this type.
    fn radius(&self, style: TextStyle) -> f32 {
        DISC / 2.0 * self.crowding() * style.size
    }

    /// The digit that the step finds, in a ring.
    pub(super) fn placement(&mut self, Candidate { cell, digit }: Candidate) {
        let (colour, centre) = (self.style.palette.placed, self.square(cell).centre());
        // A smaller ring keeps clear of dots, and is not taken for an arrow's circle.
        let ring_cell = if self.shows_marks { 0.8 * self.cell } else { self.cell };
        let ring = Path::default().circle(centre, 0.41 * ring_cell);
        self.canvas.stroke(ring, Pen::solid(self.fine_line(0.045), colour));
        let mut style = TextStyle { font: self.style.typeface.bold, ..self.digit_type() };
        if self.crowding() > 1.0 {
            // The corners of a picture or a number must stay inside the ring.
            style.size = style.size.min((0.47 * ring_cell).max(self.style.min_text));
        }
        self.write_in(cell, style.coloured(colour).centred_on(&self.name(digit), centre));
    }
}

/// What a candidate is to a step, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Bystander,
    /// White on a disc.
    RuledOut,
    /// In a ring.
    Pattern,
    /// Struck through: it would go if a net's supposition were true.
    Lost,
}

/// A net has dozens of links, too many to follow as lines. It is drawn as one would work it in
/// pencil: a ring round each digit that is forced, and a stroke through each that those rule out.
fn is_net(step: &Step) -> bool {
    step.technique == Technique::ForcingNet
}

fn role(step: &Step, candidate: Candidate) -> Role {
    let starts_link = step.links.iter().any(|link| link.from == candidate);
    let ends_link = step.links.iter().any(|link| link.to == candidate);
    if step.remove.contains(&candidate) {
        Role::RuledOut
    } else if is_net(step) && ends_link {
        Role::Lost
    } else if starts_link || ends_link || step.candidates.contains(&candidate) {
        Role::Pattern
    } else {
        Role::Bystander
    }
}

/// A disc's width, in ems.
const DISC: f32 = 1.11;

#[cfg(test)]
mod tests {
    use gridsmith_board::{Grid, Puzzle, Variant};
    use gridsmith_logic::{CandidateGrid, Link};

    use super::*;
    use crate::{Board, BoardStyle, Canvas, Image, Raster, Shape, Text, png};

    /// A step whose only link runs from r1c1 to r1c9, over a row of givens.
    fn linked(technique: Technique) -> Canvas {
        let puzzle =
            Puzzle::parse(Variant::CLASSIC, &format!(".2345678{}", ".".repeat(73))).unwrap();
        let [from, to] =
            [0, 8].map(|cell| Candidate { cell: Cell::new(cell), digit: Digit::from_index(0) });
        let (text, place, remove, cells, candidates, houses, marks) = Default::default();
        let links = vec![Link { from, to, strong: false }];
        let step = Step { technique, text, place, remove, cells, candidates, houses, links, marks };
        Board::step(&puzzle, &CandidateGrid::new(&puzzle), &step)
            .paint(300.0, &BoardStyle::default())
    }

    fn dashed_lines(canvas: &Canvas) -> Vec<&Path> {
        let dashed = canvas.shapes.iter().filter_map(|shape| match shape {
            Shape::Stroke(path, pen) if pen.dash.is_some() => Some(path),
            _ => None,
        });
        dashed.collect()
    }

    #[test]
    fn a_link_runs_through_no_digit_and_a_net_has_no_lines() {
        let chain = linked(Technique::XChain);
        let [link] = dashed_lines(&chain)[..] else { panic!("there is one link") };
        let mut alone = Canvas::new(300.0, 300.0);
        alone.stroke(link.clone(), Pen::solid(0.5, Colour::BLACK));
        let ink = Image::read(png(&alone, Raster::at(144.0)).unwrap(), Colour::WHITE).unwrap();
        let spots = (0..600 * 600).map(|at| (at % 600, at / 600));
        let inked = Vec::from_iter(spots.filter(|&(x, y)| ink.colour_at(x, y).lightness() < 128));
        assert!(inked.len() > 200);
        for digit in chain.texts().map(Text::bounds) {
            assert!(
                inked.iter().all(|&(x, y)| !digit.contains(Point::new(x as f32, y as f32) * 0.5))
            );
        }
        assert!(dashed_lines(&linked(Technique::ForcingNet)).is_empty());
    }

    #[test]
    fn discs_never_overlap_at_any_size() {
        let style = BoardStyle { min_text: 7.0, min_line: 0.75, ..BoardStyle::default() };
        for variant in ["classic", "6x6", "16x16"].map(|name| name.parse::<Variant>().unwrap()) {
            let puzzle = Puzzle::new(variant, Grid::blank(variant));
            let in_cell = |cell| Digit::up_to(4).map(move |digit| Candidate { cell, digit });
            let remove: Vec<_> = [0, 1].map(Cell::new).into_iter().flat_map(in_cell).collect();
            let (text, place, cells, candidates, houses, links, marks) = Default::default();
            let step = Step {
                technique: Technique::NakedQuad,
                remove,
                text,
                place,
                cells,
                candidates,
                houses,
                links,
                marks,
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
                        (it.at - one.at).length() > DISC * one.style.size - 0.01
                    };
                    assert!(discs[..at].iter().all(is_clear), "{variant} at {side}");
                }
            }
        }
    }
}
