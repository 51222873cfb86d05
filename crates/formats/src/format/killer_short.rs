//! Killers in 81 characters. One cell of each cage holds its sum, as a digit or a letter. Each of
//! the others holds an arrow to a neighbour in the cage, and following the arrows leads to the sum.

use gridsmith_board::{Cell, Variant};

use super::{Code, Format, first_word};
use crate::draft::{Draft, Parsed};

pub const FORMAT: Format =
    Format { code: Some(Code { recognises, read }), ..Format::named("killer-short") };

/// A line of givens with a stray arrow in it is damaged, and must not pass for a killer.
const FEWEST_ARROWS: usize = 10;

fn recognises(word: &str) -> bool {
    word.len() < 100 && word.matches(['<', '>', '^']).count() >= FEWEST_ARROWS
}

fn read(text: &str) -> Parsed {
    let glyphs: Vec<char> = first_word(text).chars().collect();
    if glyphs.len() != 81 {
        return Err(format!("expected a killer of 81 characters, found {}", glyphs.len()));
    }
    // A dot points down and right, except in files that use it for a cell in no cage: there, some
    // dot would point off the board.
    let is_dot_arrow = !(0..81).any(|at| glyphs[at] == '.' && (at >= 72 || at % 9 == 8));
    let roots = (0..81).map(|at| root(&glyphs, at, is_dot_arrow));
    let roots: Vec<usize> = roots.collect::<Result<_, _>>()?;
    let mut draft = Draft::of_square(9, ".".repeat(81));
    draft.rules.add_labelled_cages(&roots, |cells| match glyphs[roots[cells[0].index()]] {
        '.' => Ok(0),
        glyph @ '0'..='9' => Ok(glyph as i64 - '0' as i64),
        glyph @ 'A'..='Z' => Ok(glyph as i64 - 'A' as i64 + 10),
        glyph @ 'a'..='z' => Ok(glyph as i64 - 'a' as i64 + 36),
        glyph => Err(format!("{glyph:?} is not a sum or an arrow")),
    });
    Ok(draft)
}

/// The cell where the arrows from `start` end.
fn root(glyphs: &[char], start: usize, is_dot_arrow: bool) -> Result<usize, String> {
    let name = |at| Variant::KILLER.layout().cell_name(Cell::new(at));
    let mut at = start;
    for _ in 0..81 {
        let (down, right) = match glyphs[at] {
            '<' => (0, -1),
            '>' => (0, 1),
            '^' => (-1, 0),
            'v' => (1, 0),
            '`' => (-1, -1),
            '\'' => (-1, 1),
            ',' => (1, -1),
            '.' if is_dot_arrow => (1, 1),
            _ => return Ok(at),
        };
        match ((at / 9).checked_add_signed(down), (at % 9).checked_add_signed(right)) {
            (Some(row @ ..9), Some(column @ ..9)) => at = row * 9 + column,
            _ => return Err(format!("the arrow at {} points off the board", name(at))),
        }
    }
    Err(format!("the arrows from {} go round in a circle", name(start)))
}
