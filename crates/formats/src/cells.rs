//! Cells written as characters.

use gridsmith_board::{Cell, Digit, Grid, Shape, Symbols, Variant};

pub const SAMURAI_SIDE: usize = Variant::SAMURAI.side();
/// Half the cells of a 9 by 9 board. A run of more is a puzzle, however damaged.
pub const HALF_A_BOARD: usize = 40;
pub const HAS_CANDIDATES: &str =
    "this grid has pencil marks, which do not tell givens from answers";

pub fn is_blank(glyph: char) -> bool {
    matches!(glyph, '0' | '.' | '_' | '-' | '*' | 'X' | 'x')
}

/// Undoes what typesetting, or a word processor's corrections, make of dots and dashes.
pub fn with_plain_blanks(text: &str) -> String {
    text.replace(['·', '•', '□'], ".").replace('…', "...").replace(['–', '—'], "-")
}

/// Whether it is a cell of a 9 by 9 board.
pub fn is_cell(glyph: char) -> bool {
    glyph.is_ascii_digit() || is_blank(glyph)
}

/// Whether it is a cell of a board of this side, in any of the usual alphabets.
pub fn is_cell_of(side: usize, glyph: char) -> bool {
    is_cell(glyph) || (matches!(side, 10..=16) && matches!(glyph.to_ascii_uppercase(), 'A'..='P'))
}

/// How many of the characters could be cells.
pub fn count(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
}

/// The character for a number from 0, a blank, to 16.
pub fn glyph_of(number: i64) -> Option<char> {
    if number == 0 {
        return Some('.');
    }
    let digit = Digit::new(number.try_into().ok()?)?;
    Some(digit.ascii().into())
}

/// The shape whose square has this side.
pub fn shape_of(side: usize) -> Option<Shape> {
    if side == SAMURAI_SIDE { Some(Shape::Samurai) } else { Shape::of_size(side) }
}

/// The side of the board that has this many cells, if one has.
pub fn side_of(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && shape_of(side).is_some()).then_some(side)
}

/// Whether the text is over half of a puzzle, and so is one, however damaged.
pub fn is_long_run(text: &str) -> bool {
    text.len() > HALF_A_BOARD
        && (is_board(text) || count(text) > HALF_A_BOARD.max(text.chars().count() / 2))
}

/// Whether the text has exactly the cells of some board.
pub fn is_board(text: &str) -> bool {
    let are_cells = |side| text.bytes().all(|byte| is_cell_of(side, byte.into()));
    plain_line(text).is_some() || side_of(text.len()).is_some_and(are_cells)
}

/// Whether the text is a jigsaw's layout: no label has many cells, and neighbours often share one.
pub fn is_region_map(text: &str) -> bool {
    let labels = text.as_bytes();
    let is_label = |&label: &u8| {
        label.is_ascii_alphanumeric()
            && memchr::memchr_iter(label, labels).count() < 2 * labels.len().isqrt()
    };
    !labels.contains(&b'.')
        && side_of(labels.len()).is_some()
        && labels.windows(2).filter(|pair| pair[0] == pair[1]).count() * 3 > labels.len()
        && labels.iter().all(is_label)
}

/// Reads 81 digits and dots, with no branch on any one of them so that it vectorises.
#[inline]
pub fn plain(text: &[u8; 81]) -> Option<[u8; 81]> {
    let mut values = [0; 81];
    let mut strays = 0;
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        strays |= value.saturating_sub(9);
    }
    (strays == 0).then_some(values)
}

pub fn plain_line(text: &str) -> Option<[u8; 81]> {
    plain(text.as_bytes().try_into().ok()?)
}

/// Reads one character for each of the variant's cells.
pub fn parse(variant: Variant, text: &str) -> Result<Grid, String> {
    let (layout, size) = (variant.layout(), variant.size());
    if layout.side() == 9
        && let Some(values) = plain_line(text)
    {
        return Ok(Grid::from_array(values));
    }
    let text = &with_plain_blanks(text);
    if text.chars().count() != layout.positions() {
        return Err(misfit(text, layout.positions()));
    }
    let alphabet = alphabet(text, size);
    let value = |(at, glyph): (usize, char)| match alphabet[..size].find(glyph.to_ascii_uppercase())
    {
        Some(index) => Ok(index as u8 + 1),
        None if is_blank(glyph) => Ok(0),
        None => {
            let cell = layout.cell_name(Cell::new(at));
            Err(format!("{glyph:?} at {cell} is not a digit or a blank"))
        }
    };
    let values = text.chars().enumerate().map(value).collect::<Result<Vec<u8>, _>>()?;
    Grid::from_values(variant, &values).map_err(|error| error.to_string())
}

/// Which of the usual alphabets the cells are in. Only boards above 9 by 9 have a choice.
fn alphabet(text: &str, size: usize) -> &'static str {
    const USUAL: &str = "123456789ABCDEFG";
    let (last, capitals) = (char::from(USUAL.as_bytes()[size - 1]), text.to_ascii_uppercase());
    let is_past_last = |glyph: char| glyph > last && glyph <= 'P';
    if size > 9
        && capitals.contains(is_past_last)
        && !text.contains(|glyph| matches!(glyph, '1'..='9'))
    {
        "ABCDEFGHIJKLMNOP"
    } else if size > 9
        && (1..=size).contains(&text.matches('0').count())
        && !capitals.contains(last)
    {
        // Zeros that stood for blanks would be more than this, so these are the digit 0 of a board
        // that counts from 0.
        "0123456789ABCDEF"
    } else {
        USUAL
    }
}

/// Why text of the wrong length is not a puzzle.
pub fn misfit(text: &str, expected: usize) -> String {
    let (length, cells, groups) = (text.chars().count(), count(text), text.split_whitespace());
    if is_scientific(text) {
        return format!(
            "{} is a number that a spreadsheet has rounded, and the puzzle's digits are lost: \
             format the column as text, or write blanks as dots",
            quote(text)
        );
    } else if cells * 2 <= length && !is_board(text) {
        return format!("expected a puzzle of {expected} cells, found {}", quote(text));
    } else if groups.clone().count() > 1 {
        return format!("expected {expected} cells, found {cells} in {} groups", groups.count());
    } else if length == 81 * 9 {
        // Some programs write nine characters for each cell, one for each candidate.
        return HAS_CANDIDATES.to_owned();
    }
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0');
    let advice = match side_of(length) {
        Some(9 | SAMURAI_SIDE) => String::new(),
        Some(side) => format!(
            "; a {side}x{side} puzzle needs --variant {side}x{side} or a variant={side}x{side} \
             field, since a cut line looks the same"
        ),
        None if is_number && text.contains('0') && (41..81).contains(&length) => {
            "; a spreadsheet may have dropped its leading zeros: format the column as text".into()
        }
        None => String::new(),
    };
    format!("expected {expected} cells, found {length}{advice}")
}

/// Whether it is like `4.3E+78`. The hexadecimal `109246054e33` is not.
pub fn is_scientific(text: &str) -> bool {
    text.len() < 30
        && text.split_once(['E', 'e']).is_some_and(|(digits, power)| {
            digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
                && !digits.is_empty()
                && (power.starts_with('+') || digits.get(1..2) == Some("."))
                && power.parse().is_ok_and(|power: u8| (20..=81).contains(&power))
        })
}

pub fn is_divider(glyph: char) -> bool {
    matches!(glyph, '|' | '+' | '!' | ':' | ',' | ';' | '/' | '[' | ']' | '"' | '\'' | '=')
        || matches!(glyph, '─'..='╿')
        || glyph.is_whitespace()
}

/// The runs of characters between dividers, such as the three in `53. | .7. | ...`.
pub fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_divider).filter(|group| !group.is_empty())
}

/// Whether the cells come in groups of one size, so that none can have strayed from its place.
pub fn is_even(text: &str) -> bool {
    let mut sizes = groups(text).map(|group| group.chars().count());
    sizes.next().is_none_or(|first| sizes.all(|size| size == first))
}

/// The cells of a whole board on one line, with dividers between its cells, boxes or rows.
pub fn spaced_board(text: &str) -> Option<String> {
    if text.len() < 81 {
        return None;
    }
    if let Some(glyphs) = groups(text).map(lone_glyph).collect::<Option<String>>()
        && matches!(glyphs.len(), 144 | 256)
        && is_board(&glyphs)
    {
        return Some(glyphs);
    }
    let mut glyphs = String::from_iter(groups(text));
    if !(matches!(glyphs.len(), 81 | 441) && is_board(&glyphs) && is_even(text)) {
        return None;
    }
    // A saved game may have every digit, with `!` after each given.
    if text.contains("!,") && groups(text).count() == glyphs.len() {
        let given = |(at, glyph): (usize, &str)| {
            if text[at + 1..].starts_with('!') { glyph } else { "." }.to_owned()
        };
        glyphs = text.match_indices(is_cell).map(given).collect();
    }
    Some(glyphs)
}

/// The character for a cell that stands alone, and so may be a number up to 16.
pub fn lone_glyph(text: &str) -> Option<char> {
    let mut glyphs = text.chars();
    match (glyphs.next(), glyphs.next()) {
        (Some(only), None) => Some(only),
        _ if text.len() == 2 => glyph_of(text.parse().ok()?),
        _ => None,
    }
}

/// The side and the cells of a board that has a line for each row, perhaps below a line with its
/// size, such as `9 9`.
pub fn square_of_lines(text: &str) -> Option<(usize, String)> {
    let mut rows: Vec<&str> = text.lines().filter(|row| !row.trim().is_empty()).collect();
    let (first, height) = (rows.first()?, (rows.len() - 1).to_string());
    if groups(first).count() <= 2 && groups(first).all(|number| number == height) {
        rows.remove(0);
    }
    let side = rows.len();
    shape_of(side)?;
    let mut cells = String::new();
    for row in rows {
        let glyphs: String = match groups(row).count() == side {
            true => groups(row).map(lone_glyph).collect::<Option<_>>()?,
            false => groups(row).collect(),
        };
        if glyphs.len() != side || !is_even(row) && groups(row).count() != side {
            return None;
        }
        cells += &glyphs;
    }
    is_board(&cells).then_some((side, cells))
}

/// The line with the parted rows or cells of a board made one word, where they stand among other
/// fields, as in `7|530070000;600195000;...`.
pub fn with_rows_joined(line: &str) -> Option<String> {
    let groups: Vec<&str> = groups(line).collect();
    let width = |group: &str| if group.chars().all(is_cell) { group.len() } else { 0 };
    let is_board = |run: &&[&str]| matches!((width(run[0]), run.len()), (9, 9) | (1, 81));
    let run = groups.chunk_by(|one, next| width(one) == width(next)).find(is_board)?;
    let (start, end) = (span(line, run[0]).start, span(line, run[run.len() - 1]).end);
    Some([&line[..start], &run.concat(), &line[end..]].concat())
}

/// Where a slice of a text lies in it.
pub fn span(text: &str, slice: &str) -> std::ops::Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// Rewrites the user's own symbols as the usual digits, so that no parser need know of them. Other
/// text must survive, so this touches only a line that is a row of a grid, or a word that is as
/// long as a board.
pub fn respell(line: &str, symbols: &Symbols) -> String {
    let is_glyph = |glyph: char| symbols.digit(glyph).is_some() || is_blank(glyph);
    let is_row =
        !line.contains('[') && line.chars().all(|glyph| is_glyph(glyph) || is_divider(glyph));
    let is_board =
        |word: &str| word.chars().all(is_glyph) && side_of(word.chars().count()).is_some();
    let is_gap = |glyph: char| is_divider(glyph) && !is_glyph(glyph);
    let mut usual = String::new();
    for piece in line.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        // A document may list its own alphabet.
        let is_cells = is_row || (is_board(word) && word != symbols.to_string());
        for glyph in piece.chars() {
            match symbols.digit(glyph) {
                Some(digit) if is_cells => usual.push(digit.ascii().into()),
                _ => usual.push(glyph),
            }
        }
    }
    usual
}

/// The cell that is written `R1C1`.
pub fn named(name: &str, side: usize) -> Result<Cell, String> {
    let on_board = 1..=side;
    if let Some(numbers) = name.strip_prefix(['R', 'r'])
        && let Some((row, column)) = numbers.split_once(['C', 'c'])
        && let (Ok(row), Ok(column)) = (row.parse::<usize>(), column.parse::<usize>())
        && on_board.contains(&row)
        && on_board.contains(&column)
    {
        return Ok(Cell::new((row - 1) * side + column - 1));
    }
    Err(format!("cell {} is out of range (R1C1 to R{side}C{side})", quote(name)))
}

/// Whether the grid keeps every given of the puzzle. Over a sixth of the puzzle must be given,
/// since a grid could match fewer by chance.
pub fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    let (values, givens) = (grid.values(), puzzle.values());
    values.len() == givens.len()
        && givens.iter().zip(values).all(|(&given, &value)| given == 0 || given == value)
        && puzzle.filled_count() * 6 > givens.len()
}

/// The start of a user's text, in quotes and safe to print.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_agrees_with_the_plain_one_on_every_byte_in_every_place() {
        for (at, byte) in (0..81).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut text = [b'5'; 81];
            text[at] = byte;
            let expected = if byte == b'.' { Some(0) } else { char::from(byte).to_digit(10) };
            assert_eq!(plain(&text).map(|values| values[at].into()), expected);
        }
    }
}
