//! A mark's figures as SVG elements, in the colours of `player/styles/palette.css`.

use gridsmith_board::{Figure, Ink, Point};
use serde_json::{Value, json};

/// As in `marks.css`. Browsers misplace or enlarge type of less than a pixel, so it is scaled down.
const FONT_SIZE: f32 = 20.0;

/// Its tag, its attributes and any text. It is drawn from the corner of the cell at `origin`.
pub fn svg_element(figure: &Figure, origin: (usize, usize)) -> Value {
    let (row, column) = (origin.0 as f32, origin.1 as f32);
    let at = |point: &Point| [rounded(point.x - column), rounded(point.y - row)];
    match figure {
        Figure::Disc { centre, radius, fill, outline } => {
            let [x, y] = at(centre);
            let mut disc =
                json!({ "cx": x, "cy": y, "r": rounded(*radius), "fill": colour(*fill) });
            if let Some(outline) = outline {
                disc["class"] = "outlined".into();
                disc["stroke"] = colour(*outline).into();
                disc["fill"] = true_colour(*fill).into();
            }
            json!(["circle", disc])
        }
        Figure::Ring { centre, radius, width, ink } => {
            let ([x, y], r, width) = (at(centre), rounded(*radius), rounded(*width));
            let stroke = colour(*ink);
            json!(["circle", { "cx": x, "cy": y, "r": r, "stroke": stroke, "stroke-width": width }])
        }
        Figure::Square { centre, side, fill } => {
            let [x, y] = at(&Point { x: centre.x - side / 2.0, y: centre.y - side / 2.0 });
            let (side, fill) = (rounded(*side), colour(*fill));
            json!(["rect", { "x": x, "y": y, "width": side, "height": side, "fill": fill }])
        }
        Figure::Line { points, width, ink } => {
            let numbers: Vec<String> =
                points.iter().flat_map(at).map(|it| it.to_string()).collect();
            let (path, stroke) = (format!("M{}", numbers.join(" ")), colour(*ink));
            json!(["path", { "d": path, "stroke": stroke, "stroke-width": rounded(*width) }])
        }
        Figure::Label { centre, text, size } => {
            let [x, y] = at(centre);
            let transform = format!("translate({x} {y}) scale({})", rounded(size / FONT_SIZE));
            json!(["text", { "transform": transform }, text])
        }
    }
}

fn rounded(length: f32) -> f64 {
    // Adding zero turns -0 into 0.
    (f64::from(length) * 1000.0).round() / 1000.0 + 0.0
}

/// On a dark page, black is light and paper is dark.
fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Black => "var(--mark)",
        Ink::Grey => "var(--mark-grey)",
        Ink::Tint => "var(--mark-tint)",
        Ink::Accent => "var(--mark-accent)",
        Ink::Paper => "var(--card)",
    }
}

/// Outlined discs are told apart by their fill, and the rules call them black or white on any page.
fn true_colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Black => "#000",
        Ink::Paper => "#fff",
        other => colour(other),
    }
}
