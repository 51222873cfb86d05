//! A lesson as a small diagram: the top of a grid, with only the candidates that matter.

use gridsmith_board::{Cell, Figures, Site};
use gridsmith_draw::outline::{Borders, Side, dashes, outline};
use gridsmith_draw::{
    BoardStyle, Canvas, Colour, MarkBrush, Path, Pen, Point, Rect, Text, TextStyle, stand_in,
};

use super::lesson::{CellDigits, Lesson};

/// In ems: a cell that holds any lesson's candidates, and a disc.
const ROOMY: f32 = 2.75;
const DISC: f32 = 1.15;
const CAGE_INSET: f32 = 0.12;

struct Sketch<'a> {
    lesson: &'a Lesson,
    style: &'a BoardStyle,
    /// The type of a candidate.
    small: TextStyle,
    cell: f32,
    heavy: f32,
    /// The room for sums on the left of the grid.
    margin: f32,
    /// How many columns and rows are shown.
    extent: Point,
    canvas: Canvas,
}

/// The diagram with candidates of about this size, unless no readable one is narrow enough.
pub fn sketch(lesson: &Lesson, style: &BoardStyle, size: f32, most_width: f32) -> Option<Canvas> {
    let (variant, pattern) = (lesson.variant, lesson.pattern());
    let heavy = (2.0 * style.min_line).max(1.3);
    let written = [&lesson.given, &pattern, &lesson.crossed, &lesson.written];
    let cells = written.into_iter().flat_map(CellDigits::keys);
    let em = TextStyle::new(style.typeface.bold, 1.0);
    let widest = cells.clone().map(|cell| candidates_width(em, &pattern, &lesson.crossed, cell));
    let is_bare = lesson.cages.is_empty() && lesson.marks.is_empty();
    let has_sums = lesson.marks.iter().any(|mark| matches!(mark.kind.site, Site::Outside(_)));
    let least = widest.fold(1.3, f32::max) + if is_bare || has_sums { 0.25 } else { 1.15 };
    // Cages and marks need larger cells, so the grid is cut short unless a mark runs on.
    let marked = lesson.marks.iter().flat_map(|mark| &mark.cells);
    let is_cut = !is_bare && marked.clone().all(|&cell| variant.layout().position(cell).1 < 6);
    let columns = if is_cut { 6 } else { variant.size() } as f32;
    let outside = if has_sums { 1.0 } else { 0.0 };
    let has_discs_beside_a_digit = lesson
        .crossed
        .iter()
        .any(|(cell, all)| all.chars().count() > 1 && pattern.contains_key(cell));
    let is_crowded = if is_bare { has_discs_beside_a_digit } else { !is_cut };
    let roomy = if is_crowded { 1.25 * ROOMY } else { ROOMY };
    let width = roomy * size * (variant.size() as f32 + outside);
    let cell = width.min(most_width - heavy) / (columns + outside);
    let size =
        Some(size.max(0.5 * cell).min(cell / least)).filter(|&size| size >= style.min_text)?;

    let last_row = cells.chain(marked).map(|&cell| variant.layout().position(cell).0).max()?;
    let rows = (last_row + 1).next_multiple_of(variant.shape().box_size().0) as f32;
    let canvas = Canvas::new((outside + columns) * cell + heavy, rows * cell + heavy);
    let mut sketch = Sketch {
        lesson,
        style,
        small: em.sized(size),
        cell,
        heavy,
        margin: outside * cell,
        extent: Point::new(columns, rows),
        canvas,
    };
    let figures = Vec::from_iter(lesson.marks.iter().map(|mark| mark.figures(variant.layout())));
    let (on_top, underneath) = figures.iter().partition(|mark| mark.is_on_top);
    sketch.shading();
    sketch.marks(underneath);
    sketch.grid();
    sketch.cages();
    sketch.marks(on_top);
    sketch.lines(&pattern);
    sketch.digits(&pattern);
    Some(sketch.canvas)
}

/// The width of a cell's candidates and discs, side by side.
fn candidates_width(
    style: TextStyle,
    pattern: &CellDigits,
    crossed: &CellDigits,
    cell: &Cell,
) -> f32 {
    let digits = pattern.get(cell).map_or(0.0, |digits| style.width(digits));
    digits + crossed.get(cell).map_or(0.0, |all| all.chars().map(|it| disc_width(style, it)).sum())
}

fn disc_width(style: TextStyle, digit: char) -> f32 {
    DISC * stand_in::crowding(&[digit]) * style.size
}

impl<'a> Sketch<'a> {
    /// From cells to the canvas. What lies beyond the edge is drawn up to it.
    fn place(&self, Point { x, y }: Point) -> Point {
        Point::new(x.min(self.extent.x), y.min(self.extent.y)) * self.cell
            + Point::new(self.margin + 0.5 * self.heavy, 0.5 * self.heavy)
    }

    fn square(&self, cell: Cell) -> Rect {
        let (row, column) = self.lesson.variant.layout().position(cell);
        let corner = self.place(Point::new(column as f32, row as f32));
        let size = self.place(Point::new(column as f32 + 1.0, row as f32 + 1.0)) - corner;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Digits sit low in a cell that has a sum.
    fn centre(&self, cell: Cell) -> Point {
        let has_sum = self.lesson.cages.iter().any(|cage| cage.cells[0] == cell);
        self.square(cell).centre() + Point::new(0.0, if has_sum { 0.14 * self.cell } else { 0.0 })
    }

    fn stroke(&mut self, sides: &[Side], pen: Pen) {
        let shown = sides
            .iter()
            .filter(|side| side.from.x <= self.extent.x && side.from.y <= self.extent.y);
        let path = shown.fold(Path::default(), |path, side| {
            path.line(self.place(side.from), self.place(side.to))
        });
        self.canvas.stroke(path, pen);
    }

    fn ground(&self, cell: Cell) -> Colour {
        let is_shaded = self.lesson.shaded.iter().any(|house| house.cells.contains(&cell));
        if is_shaded { self.style.palette.shade } else { Colour::WHITE }
    }

    fn fine(&self) -> Pen {
        Pen::solid(self.style.min_line, Colour::BLACK)
    }

    fn brush(&self) -> MarkBrush<'a> {
        MarkBrush { origin: self.place(Point::default()), cell: self.cell, style: self.style }
    }

    fn marks(&mut self, marks: Vec<&Figures>) {
        self.brush().paint(&mut self.canvas, marks);
    }

    /// Writes in a cell, clear of any line that runs through it.
    fn write_in(&mut self, cell: Cell, text: Text) {
        let ground = self.ground(cell);
        let mut through = self.lesson.marks.iter().filter(|mark| mark.cells.contains(&cell));
        if through.any(|mark| mark.figures(self.lesson.variant.layout()).has_thin_line()) {
            self.brush().halo(&mut self.canvas, &text, ground);
        }
        self.canvas.write_on(text, ground);
    }

    fn shading(&mut self) {
        let shaded = self.lesson.shaded.iter().flat_map(|house| house.cells);
        let squares = shaded
            .map(|cell| self.square(cell))
            .filter(|square| square.width * square.height > 0.0);
        self.canvas.fill(squares.fold(Path::default(), Path::rect), self.style.palette.shade);
    }

    fn grid(&mut self) {
        let Borders { thin, thick } = Borders::of(self.lesson.variant.layout());
        self.stroke(&thin, Pen { colour: Colour::tint(50.0), ..self.fine() });
        let pen = Pen::solid(self.heavy, Colour::BLACK);
        self.stroke(&thick, pen);
        let whole =
            Rect::new(self.margin, 0.0, self.canvas.width - self.margin, self.canvas.height);
        self.canvas.stroke(Path::default().rect(whole.inset(self.heavy / 2.0)), pen);
    }

    fn cages(&mut self) {
        let dash = Some(dashes(CAGE_INSET).map(|share| share * self.cell));
        for cage in &self.lesson.cages {
            let sides = outline(&cage.cells, self.lesson.variant.layout(), CAGE_INSET);
            self.stroke(&sides, Pen { dash, ..self.fine() });
            let (first, sum) = (cage.cells[0], cage.sum.unwrap_or(0).to_string());
            let style = self.small.sized((0.25 * self.cell).max(self.style.min_text));
            let corner = self.square(first).inset(self.heavy / 2.0).top_left();
            let label =
                Rect::new(corner.x, corner.y, style.width(&sum) + 2.0, style.figure_height() + 2.4);
            self.canvas.fill_rect(label, self.ground(first));
            self.canvas.write(style.centred_on(&sum, label.centre()));
        }
    }

    /// A line stops short of every digit in its way.
    fn lines(&mut self, pattern: &CellDigits) {
        let written = [&self.lesson.given, pattern, &self.lesson.crossed];
        for &(from, to, is_solid) in &self.lesson.lines {
            let (start, end) = (self.centre(from), self.centre(to));
            let length = (end - start).length();
            let forward = (end - start) * (1.0 / length);
            let clearance = |&cell: &Cell| {
                let along = (self.centre(cell) - start).length();
                let is_met =
                    (start + forward * along - self.centre(cell)).length() < 1.0 && along <= length;
                let half = 0.5 * candidates_width(self.small, pattern, &self.lesson.crossed, &cell);
                let reach = (half * forward.x.abs() + 0.1 * self.cell).max(0.36 * self.cell);
                is_met.then_some([along - reach, along + reach])
            };
            let mut gaps: Vec<_> =
                written.into_iter().flat_map(CellDigits::keys).filter_map(clearance).collect();
            gaps.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let (mut path, mut pen_at) = (Path::default(), 0.0);
            for [stop, resume] in gaps.into_iter().chain([[length; 2]]) {
                if stop > pen_at {
                    path = path.line(start + forward * pen_at, start + forward * stop);
                }
                pen_at = resume;
            }
            let dash = (!is_solid).then_some([0.14 * self.cell, 0.09 * self.cell]);
            self.canvas.stroke(path, Pen { dash, ..Pen::solid(0.7 * self.heavy, Colour::BLACK) });
        }
    }

    fn digits(&mut self, pattern: &CellDigits) {
        let (lesson, small) = (self.lesson, self.small);
        let large = small.sized((0.6 * self.cell).max(small.size));
        for (&cell, digit) in lesson.given.iter().chain(&lesson.written) {
            self.write_in(cell, large.centred_on(digit, self.centre(cell)));
        }
        let found = lesson.written.keys().map(|&cell| (cell, 0.4 * self.cell));
        let rings = found.chain(lesson.ringed.iter().map(|&cell| (cell, 0.65 * small.size)));
        let rings = rings
            .fold(Path::default(), |path, (cell, radius)| path.circle(self.centre(cell), radius));
        self.canvas.stroke(rings, Pen::solid(0.7 * self.heavy, Colour::BLACK));

        let half =
            |cell| Point::new(candidates_width(small, pattern, &lesson.crossed, cell) / 2.0, 0.0);
        for (cell, digits) in pattern {
            let centre =
                self.centre(*cell) - half(cell) + Point::new(small.width(digits) / 2.0, 0.0);
            let regular = TextStyle { font: self.style.typeface.regular, ..small };
            self.write_in(*cell, regular.centred_on(digits, centre));
        }
        for (cell, digits) in &lesson.crossed {
            let mut right = self.centre(*cell) + half(cell);
            for digit in digits.chars().rev() {
                let radius = disc_width(small, digit) / 2.0;
                let centre = right - Point::new(radius, 0.0);
                self.canvas.fill(Path::default().circle(centre, radius), Colour::BLACK);
                let white = small.coloured(Colour::WHITE);
                self.canvas.write(white.centred_on(&digit.to_string(), centre));
                right = centre - Point::new(radius, 0.0);
            }
        }
    }
}
