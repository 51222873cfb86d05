//! Boards that are JSON lists: flat, or in rows.

use serde_json::Value;

use super::children;
use crate::cells::{self, SAMURAI_SIDE};
use crate::draft::{Draft, Parsed};
use crate::role::Role;
use crate::rules::unread_cells;
use crate::{names, value};

/// Whether a list has about the cells of a board, flat or in rows. It is lenient so that a damaged
/// board is reported as one, and not passed over as other data.
pub fn is_board(items: &[Value], usual_side: usize) -> bool {
    let is_flat = items.len() > SAMURAI_SIDE + 1 || !items.iter().any(|item| width(item) > 1);
    let side = if is_flat { (items.len() + 4).isqrt() } else { items.len() };
    let side = if (8..=10).contains(&side) && usual_side != 8 { 9 } else { side };
    let is_cell = |cell: &&Value| value::glyph(side, cell).is_ok();
    let cells_in = |item: &Value| match item {
        _ if is_flat => usize::from(is_cell(&item)),
        Value::String(row) => row.chars().filter(|&glyph| cells::is_cell_of(side, glyph)).count(),
        _ => children(item).filter(is_cell).count(),
    };
    // Smaller squares are too common in other data, and sixteen 4x4 puzzles are no 16x16.
    let is_likely = side == usual_side || side == 9 || (side >= 9 && usual_side >= 9);
    (is_likely || is_sound_square(items))
        && cells::shape_of(side).is_some()
        && items.iter().map(cells_in).sum::<usize>().abs_diff(side * side) <= side * 2
}

/// Whether it has as many rows as each has cells, and no row repeats a digit or has one too large.
fn is_sound_square(rows: &[Value]) -> bool {
    let side = rows.len();
    let is_sound = |row: &[u8]| {
        let mut digits: Vec<u8> =
            row.iter().copied().filter(|it| matches!(it, b'1'..=b'9')).collect();
        digits.sort_unstable();
        digits.is_sorted_by(|one, next| one < next)
            && digits.iter().all(|it| usize::from(it - b'0') <= side)
    };
    if side >= 9 || !rows.iter().all(Value::is_array) {
        return false;
    }
    let cells = value::read_rows(&rows.into(), side, |cell| value::glyph(side, cell));
    side > 0 && cells.is_ok_and(|cells| cells.as_bytes().chunks(side).all(is_sound))
}

/// Above 1 if the item is a row, and otherwise it is a cell. A string counts one less than its
/// length, because a single cell may be written with two digits.
fn width(item: &Value) -> usize {
    match item {
        Value::String(text) => text.len().saturating_sub(1),
        _ if value::digit_of(item).is_some() => 1,
        _ => children(item).count(),
    }
}

pub fn read_board(board: &Value, items: &[Value]) -> Parsed {
    let is_flat = items.iter().all(|item| width(item) <= 1);
    let mut squares: Vec<&Value> = match is_flat {
        true => items.iter().collect(),
        false => items.iter().flat_map(children).collect(),
    };
    let mut draft = if is_flat {
        // Cells that know their places may come in any order.
        squares
            .sort_by_key(|it| (it["row"].as_u64(), it["col"].as_u64().or(it["column"].as_u64())));
        let glyphs = squares.iter().map(|cell| value::glyph(items.len().isqrt(), cell));
        Draft::of_line(glyphs.collect::<Result<String, _>>()?)
    } else {
        read_square(board, items)?
    };
    add_rules_of_cells(&squares, &mut draft)?;
    Ok(draft)
}

/// A cell that is an object may say which region it is in, or that some rule holds there.
fn add_rules_of_cells(squares: &[&Value], draft: &mut Draft) -> Result<(), String> {
    let mut regions = Vec::new();
    for (key, value) in squares.iter().filter_map(|square| square.as_object()).flatten() {
        if names::is_among(key, "value val row col column candidates notes") {
            continue;
        }
        match Role::of(key) {
            Role::Regions => regions.push(value.to_string()),
            Role::Cages if value::is_set(value) => return Err(unread_cells(key)),
            role @ Role::Rule(_) => _ = draft.rules.state(key, role, value),
            _ => {}
        }
    }
    draft.rules.regions = (!regions.is_empty()).then_some(regions);
    Ok(())
}

fn read_square(board: &Value, items: &[Value]) -> Parsed {
    // Eight rows of nine cells are a 9 by 9 board that has lost a row, and not an 8x8.
    let lacks_a_row = items.len() == 8 && items.iter().any(|row| children(row).count() == 9);
    let side = if cells::shape_of(items.len()).is_some() && !lacks_a_row { items.len() } else { 9 };
    let cells = value::read_rows(board, side, |cell| value::glyph(side, cell))?;
    Ok(Draft::of_square(side, cells))
}
