//! SVG, with text kept as text so that a designer can restyle it.

use std::fmt::{self, Write};

use quick_xml::escape::escape;

use super::rounded;
use crate::geometry::Segment;
use crate::{Align, Canvas, Length, Path, Pen, Point, Shape, Text};

/// One `<svg>` element with no ids, which can be a file or go inside a page.
pub fn svg(canvas: &Canvas) -> String {
    let size = [canvas.width, canvas.height].map(|side| rounded(side).to_string());
    Svg((canvas, size)).to_string()
}

/// For a layout program: it states its size on paper, and needs no font.
pub fn outlined_svg(canvas: &Canvas) -> String {
    let outlined = |shape: &Shape| match shape {
        Shape::Text(text) => Shape::Fill(text.outline(), text.style.colour),
        other => other.clone(),
    };
    let shapes = canvas.shapes.iter().map(outlined).collect();
    let size = [canvas.width, canvas.height].map(|side| Length(side).to_string());
    Svg((&Canvas { shapes, ..Canvas::new(canvas.width, canvas.height) }, size)).to_string()
}

struct Svg<T>(T);

impl fmt::Display for Svg<(&Canvas, [String; 2])> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (canvas, [width, height]) = &self.0;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {} {}">"#, rounded(canvas.width), rounded(canvas.height))?;
        // Neighbouring texts of one style share a group, which halves the file.
        let mut open_group = None;
        for shape in &canvas.shapes {
            let group = if let Shape::Text(text) = shape { Some(group_of(text)) } else { None };
            if group != open_group {
                if open_group.is_some() {
                    writeln!(f, "</g>")?;
                }
                f.write_str(group.as_deref().unwrap_or_default())?;
                open_group = group;
            }
            match shape {
                Shape::Fill(path, colour) => {
                    writeln!(f, r#"<path d="{}" fill="{}"/>"#, Svg(path), colour.hex())?;
                }
                Shape::Stroke(path, pen) => {
                    writeln!(f, r#"<path d="{}" {}/>"#, Svg(path), Svg(pen))?
                }
                Shape::Text(text) => Svg(text).fmt(f)?,
                Shape::Image(_) => unreachable!("only boards are written as SVG"),
            }
        }
        if open_group.is_some() {
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    }
}

fn group_of(Text { style, .. }: &Text) -> String {
    let anchor = match style.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    format!(
        concat!(
            r#"<g font-family="{}, Helvetica, Arial, sans-serif" font-weight="{}" "#,
            r#"font-size="{}" text-anchor="{}" fill="{}">"#
        ),
        escape(&style.font.family),
        style.font.face.weight().to_number(),
        rounded(style.size),
        anchor,
        style.colour.hex()
    )
}

impl fmt::Display for Svg<&Text> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"<text x="{}" y="{}""#, rounded(self.0.at.x), rounded(self.0.at.y))?;
        // XML has no way to write these.
        let is_barred = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        write!(f, ">{}</text>", escape(self.0.as_str().replace(is_barred, " ")))
    }
}

impl fmt::Display for Svg<&Path> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(f, "M{}", Svg(to)),
            Segment::Line(to) => write!(f, "L{}", Svg(to)),
            Segment::Curve(a, b, to) => write!(f, "C{} {} {}", Svg(a), Svg(b), Svg(to)),
            Segment::Close => f.write_char('Z'),
        })
    }
}

impl fmt::Display for Svg<&Pen> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pen { width, colour, dash, is_round } = *self.0;
        write!(f, r#"fill="none" stroke="{}" stroke-width="{}""#, colour.hex(), rounded(width))?;
        if let Some([on, off]) = dash {
            write!(f, r#" stroke-dasharray="{} {}""#, rounded(on), rounded(off))?;
        }
        if is_round {
            f.write_str(r#" stroke-linecap="round" stroke-linejoin="round""#)?;
        }
        Ok(())
    }
}

impl fmt::Display for Svg<Point> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", rounded(self.0.x), rounded(self.0.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{TextStyle, Typeface};

    #[test]
    fn text_stays_text() {
        let mut canvas = Canvas::new(10.0, 10.0);
        let style = TextStyle::new(Typeface::default().bold, 9.0);
        canvas.write(style.at("<b>&\u{1}\u{ffff}", Point::new(1.0, 2.0)));
        assert!(svg(&canvas).ends_with("y=\"2\">&lt;b&gt;&amp;  </text></g>\n</svg>\n"));
    }
}
