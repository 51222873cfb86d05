//! A page or a picture, as a list of shapes.

use crate::{Colour, Path, Placed, Point, Rect, Text};

/// How a path is stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<[f32; 2]>,
    /// Whether ends and corners are rounded.
    pub is_round: bool,
}

impl Pen {
    pub const fn solid(width: f32, colour: Colour) -> Self {
        Self { width, colour, dash: None, is_round: false }
    }

    pub const fn round(width: f32, colour: Colour) -> Self {
        Self { is_round: true, ..Self::solid(width, colour) }
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
    Image(Placed),
}

/// An area that leads to a page of the same document, counted from 0.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub area: Rect,
    pub page: usize,
}

/// Shapes in painting order.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
    pub links: Vec<Link>,
}

impl Canvas {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.0.is_empty() {
            self.shapes.push(Shape::Fill(path, colour));
        }
    }

    pub fn fill_rect(&mut self, rect: Rect, colour: Colour) {
        self.fill(Path::default().rect(rect), colour);
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.0.is_empty() {
            self.shapes.push(Shape::Stroke(path, pen));
        }
    }

    pub fn write(&mut self, text: Text) {
        self.write_on(text, Colour::WHITE);
    }

    /// Writes on a part that has this colour, which matters only to pictures in the text.
    pub fn write_on(&mut self, text: Text, ground: Colour) {
        if text.has_pictures() {
            self.shapes.extend(text.words_and_pictures(ground));
        } else if !text.as_str().is_empty() {
            self.shapes.push(Shape::Text(text));
        }
    }

    /// Paints another canvas over this one, with its top-left corner here.
    pub fn place(&mut self, other: Self, at: Point) {
        self.shapes.extend(other.shapes.into_iter().map(|mut shape| {
            match &mut shape {
                Shape::Fill(path, _) | Shape::Stroke(path, _) => path.shift(at),
                Shape::Text(text) => text.at = text.at + at,
                Shape::Image(Placed { area, window, .. }) => {
                    (*area, *window) = (area.moved(at), window.moved(at));
                }
            }
            shape
        }));
        self.links.extend(
            other.links.into_iter().map(|Link { area, page }| Link { area: area.moved(at), page }),
        );
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text),
            _ => None,
        })
    }
}
