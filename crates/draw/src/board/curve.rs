//! A line across a board, which leaves a gap wherever it would run through a digit.

use crate::{Path, Point, Rect};

/// A cubic Bézier curve: its start, two control points and its end.
#[derive(Clone, Copy)]
pub struct Curve([Point; 4]);

/// How many pieces a curve is tested in. Across a whole board, each is a small part of a digit.
const PIECES: usize = 300;

impl Curve {
    /// With its control points this far to one side of the straight line.
    pub fn bowed(from: Point, to: Point, bow: Point) -> Self {
        let third = (to - from) * (1.0 / 3.0);
        Self([from, from + third + bow, to - third + bow, to])
    }

    /// The middle of each piece.
    pub fn samples(self) -> impl Iterator<Item = Point> {
        (0..PIECES).map(move |piece| self.blossom([(piece as f32 + 0.5) / PIECES as f32; 3]))
    }

    /// The parts of the curve that are outside all of these boxes.
    pub fn clear_of(self, obstacles: &[Rect]) -> Path {
        let is_free = |point| !obstacles.iter().any(|obstacle| obstacle.contains(point));
        let pieces: Vec<bool> = self.samples().map(is_free).collect();
        let (mut path, mut done) = (Path::default(), 0);
        for run in pieces.chunk_by(|one, next| one == next) {
            let [from, to] = [done, done + run.len()].map(|piece| piece as f32 / PIECES as f32);
            if run[0] {
                let controls = [self.blossom([from, from, to]), self.blossom([from, to, to])];
                path = path.curve(self.blossom([from; 3]), controls, self.blossom([to; 3]));
            }
            done += run.len();
        }
        path
    }

    /// De Casteljau's construction, with a share of its own for each round. Three equal shares give
    /// a point of the curve. Mixing two gives the control points of the part between them.
    fn blossom(self, shares: [f32; 3]) -> Point {
        let mut points = self.0;
        for (round, share) in shares.into_iter().enumerate() {
            for at in 0..3 - round {
                points[at] = points[at] + (points[at + 1] - points[at]) * share;
            }
        }
        points[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Segment;

    #[test]
    fn a_line_stops_at_a_box_and_goes_on_after_it() {
        let line = Curve::bowed(Point::default(), Point::new(90.0, 0.0), Point::default());
        let path = line.clear_of(&[Rect::new(30.0, -5.0, 15.0, 10.0)]);
        let ends = path.0.iter().map(|segment| match segment {
            Segment::Move(point) | Segment::Curve(_, _, point) => point.x.round(),
            other => panic!("{other:?}"),
        });
        assert_eq!(Vec::from_iter(ends), [0.0, 30.0, 45.0, 90.0]);
    }
}
