//! Points, rectangles and paths. The unit is the point, and y grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The same vector after a quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, width, height }
    }

    pub fn around(centre: Point, size: Point) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.left..=self.right()).contains(&x) && (self.top..=self.bottom()).contains(&y)
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn centre(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub fn moved(self, by: Point) -> Self {
        Self { left: self.left + by.x, top: self.top + by.y, ..self }
    }

    /// Smaller by this much on every side.
    pub fn inset(self, by: f32) -> Self {
        Self::new(self.left + by, self.top + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

/// Any number of lines and outlines, to be filled or stroked together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) Vec<Segment>);

impl Path {
    pub fn line(mut self, from: Point, to: Point) -> Self {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
        self
    }

    /// One line from each point to the next.
    pub(crate) fn through(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Segment::Move));
        self.0.extend(points.map(Segment::Line));
        self
    }

    pub(crate) fn curve(mut self, from: Point, controls: [Point; 2], to: Point) -> Self {
        self.0.extend([Segment::Move(from), Segment::Curve(controls[0], controls[1], to)]);
        self
    }

    pub fn rect(mut self, rect: Rect) -> Self {
        let (right, bottom) = (rect.right(), rect.bottom());
        let corners = [(right, rect.top), (right, bottom), (rect.left, bottom)];
        self.0.push(Segment::Move(rect.top_left()));
        self.0.extend(corners.map(|(x, y)| Segment::Line(Point::new(x, y))));
        self.0.push(Segment::Close);
        self
    }

    pub fn rounded(mut self, rect: Rect, radius: f32) -> Self {
        // How far along its tangent a control point goes, for a Bézier quarter circle.
        const KAPPA: f32 = 0.552_284_8;
        let core = rect.inset(radius);
        let (left, top, right, bottom) = (core.left, core.top, core.right(), core.bottom());
        let mut out = Point::new(0.0, -radius);
        self.0.push(Segment::Move(core.top_left() + out));
        for (x, y) in [(right, top), (right, bottom), (left, bottom), (left, top)] {
            let (centre, next) = (Point::new(x, y), out.turned());
            let (start, end) = (centre + out, centre + next);
            self.0.push(Segment::Line(start));
            self.0.push(Segment::Curve(start + next * KAPPA, end + out * KAPPA, end));
            out = next;
        }
        self.0.push(Segment::Close);
        self
    }

    pub fn circle(self, centre: Point, radius: f32) -> Self {
        self.rounded(Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-radius), radius)
    }

    pub(crate) fn shift(&mut self, by: Point) {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(to + by),
                Segment::Line(to) => Segment::Line(to + by),
                Segment::Curve(a, b, to) => Segment::Curve(a + by, b + by, to + by),
                Segment::Close => Segment::Close,
            };
        }
    }
}
