//! ipuz, the open puzzle format. Coordinates are `[column, row]`, counted from 1.

use gridsmith_board::{Cell, Digit, Grid, Regions, Rule, Shape, Variant};
use serde_json::{Value, json};

use super::{Format, Row, has_only};
use crate::draft::{Draft, Parsed};
use crate::fields::push_json;
use crate::item::Field;
use crate::names::{Topic, is_among};
use crate::outlines::CageDraft;
use crate::role::Role;
use crate::rules::unsupported;
use crate::value::{self, Object, expected, list, whole_number};

pub const FORMAT: Format = Format {
    summary: "One ipuz document a line",
    document: |object| recognises(object).then(|| read(object)),
    expresses: |variant| {
        variant.shape() != Shape::Samurai
            && has_only(variant, &["diagonal", "hyper", "jigsaw", "killer"])
    },
    takes_symbols: true,
    write,
    ..Format::named("ipuz")
};

const SUDOKU: &str = "ipuz.org/sudoku";
const SUBKINDS: [(&str, Rule); 4] = [
    ("/diagonalsudoku", Rule::Diagonal),
    ("/hypersudoku", Rule::Hyper),
    ("/jigsawsudoku", Rule::Jigsaw),
    ("/killersudoku", Rule::Killer),
];

const READ: &str = "version kind puzzle solution charset empty boxes zones cages cageborder";
/// These say how a player shows the puzzle, and what has been entered.
const OF_PLAYERS: &str = "saved styles displaycharset showoperators checksum volatile";
const PROSE: &str = "intro explanation annotation notes";

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    let (puzzle, layout) = (&row.entry.puzzle, row.entry.puzzle.layout());
    let (side, symbols) = (layout.side(), row.heading.symbols.unwrap_or_default());
    let charset = String::from_iter(&symbols.chars()[..side]);
    let empty = if charset.contains('0') { json!(".") } else { json!(0) };
    let cell = |&value: &u8| match Digit::new(value).map(|digit| symbols.symbol(digit)) {
        Some(symbol) => symbol.to_digit(10).map_or_else(|| json!(symbol), Value::from),
        None => empty.clone(),
    };
    let rows = |grid: &Grid| -> Value {
        grid.values().chunks(side).map(|row| Value::from_iter(row.iter().map(cell))).collect()
    };
    let group = |cells: &[Cell], sum: Option<u8>| {
        let pairs =
            cells.iter().map(|cell| json!([cell.index() % side + 1, cell.index() / side + 1]));
        value::pruned(json!({"cells": Value::from_iter(pairs), "value": sum}))
    };
    // `boxes` does not say which way round an oblong box lies.
    let has_boxes = puzzle.regions().is_none() && side.isqrt().pow(2) == side;
    let zones = layout.houses()[if has_boxes { 3 } else { 2 } * side..].iter();
    let mut document = value::pruned(json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "publication": row.heading.title,
        "uniqueid": row.entry.canonical.id().to_string(),
        "difficulty": row.level,
        "charset": charset,
        "empty": empty.as_str(),
        "boxes": true,
        "puzzle": rows(puzzle.givens()),
        "solution": rows(&row.entry.solution),
        "zones": Value::from_iter(zones.map(|house| group(&house.cells, None))),
        "cageborder": puzzle.cages().first().map(|_| "dashed"),
        "cages": Value::from_iter(puzzle.cages().iter().map(|cage| group(&cage.cells, cage.sum))),
    }));
    document["boxes"] = has_boxes.into();
    push_json(out, &document);
}

pub fn recognises(document: &Object) -> bool {
    document.iter().any(|(key, value)| match key.as_str() {
        "kind" | "version" => value.to_string().contains("ipuz.org"),
        key => key == "zones",
    })
}

fn read(document: &Object) -> Parsed {
    let flags = rules_of_kinds(document)?;
    let rows = document.get("puzzle").ok_or("the ipuz document has no \"puzzle\"")?;
    let shape = Shape::of_size(list(Some(rows), "rows")?.len());
    let bare = shape.and_then(|shape| Variant::new(shape, []).ok()).unwrap_or_default();
    let side = bare.side();
    let charset = charset(document, side);
    let read_rows = |rows| value::read_rows(rows, side, |it| given(document, &charset, side, it));
    let mut draft = Draft::of_square(side, read_rows(rows)?);
    draft.answer = document.get("solution").and_then(|rows| read_rows(rows).ok());
    let zones = list(document.get("zones"), "zones")?;
    let cages = list(document.get("cages"), "cages")?;
    let frame = Frame::of(side, zones.iter().chain(cages));
    for (number, zone) in (1..).zip(zones) {
        let cells = frame.cells(zone).map_err(|cause| format!("zone {number}: {cause}"))?;
        draft.rules.houses.push(cells);
    }
    draft.rules.flags = flags;
    for (key, value) in document.iter().filter(|(key, _)| !is_among(key, READ)) {
        if is_among(key, OF_PLAYERS) {
            continue;
        }
        match value.as_str() {
            Some(text) if is_among(key, PROSE) => draft.rules.state_text(text, Topic::Commentary),
            _ => _ = draft.rules.state(key, Role::of(key), value),
        }
        draft.unread.push(Field::unread(key, value.clone()));
    }
    draft.rules.cages = cages.iter().map(|cage| frame.cage(cage)).collect();
    let boxes = document.get("boxes").and_then(Value::as_bool);
    if boxes != Some(true) {
        draft.rules.regions = take_regions(bare, &mut draft.rules.houses);
    }
    if boxes == Some(false) && draft.rules.regions.is_none() {
        return Err(unsupported("no boxes, and no zones that cover the board"));
    }
    Ok(draft)
}

/// A zone is ipuz's word for a house. If some zones divide the board between them, this gives each
/// cell the label of its zone, and takes those zones off the list unless they are just the boxes.
fn take_regions(bare: Variant, zones: &mut Vec<Vec<Cell>>) -> Option<Vec<String>> {
    let (side, houses) = (bare.side(), bare.layout().houses());
    zones.iter_mut().for_each(|zone| zone.sort_unstable());
    let are_listed =
        |from: usize| houses[from..from + side].iter().all(|h| zones.contains(&h.cells.to_vec()));
    if are_listed(2 * side) {
        return Some(Regions::boxes(bare).numbers().iter().map(u8::to_string).collect());
    }
    let lines = if are_listed(0) { &houses[..2 * side] } else { &[] };
    let (mut labels, mut others) = (vec![None; side * side], Vec::new());
    for (number, zone) in (1..).zip(zones.iter()) {
        let is_line = lines.iter().any(|line| *line.cells == **zone);
        let is_joined = |&cell| bare.layout().neighbours(cell).any(|next| zone.contains(&next));
        if is_line
            || !zone.iter().any(is_joined)
            || zone.iter().any(|c| labels[c.index()].is_some())
        {
            others.push(zone.clone());
        } else {
            zone.iter().for_each(|cell| labels[cell.index()] = Some(format!("{number}")));
        }
    }
    let every_cell_labelled = labels.into_iter().collect::<Option<_>>()?;
    *zones = others;
    Some(every_cell_labelled)
}

fn rules_of_kinds(document: &Object) -> Result<Vec<Rule>, String> {
    let mut rules = Vec::new();
    for kind in value::one_or_many(document.get("kind")) {
        let name = kind.as_str().and_then(|name| name.split('#').next());
        let (_, subkind) =
            name.and_then(|n| n.split_once(SUDOKU)).ok_or_else(|| expected("a sudoku", kind))?;
        match SUBKINDS.into_iter().find(|&(name, _)| name == subkind) {
            Some((_, rule)) => rules.push(rule),
            None if subkind.is_empty() => {}
            None => return Err(unsupported(subkind.trim_start_matches('/'))),
        }
    }
    Ok(rules)
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The text of a cell, or nothing if it is empty.
fn symbol(document: &Object, cell: &Value) -> Option<Value> {
    let inner = ["given", "value", "cell"].into_iter().find_map(|key| cell.get(key));
    let cell = if cell.is_object() { inner? } else { cell };
    let is_empty = document.get("empty").is_some_and(|empty| text_of(empty) == text_of(cell));
    (!is_empty).then(|| cell.clone())
}

/// The symbols for the digits, in order, or none if the digits stand for themselves.
fn charset(document: &Object, side: usize) -> Vec<char> {
    if let Some(charset) = document.get("charset").and_then(Value::as_str) {
        // Plain digits may be listed in any order.
        let is_plain = charset.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        return charset.chars().take(if is_plain { 0 } else { side }).collect();
    }
    let boards =
        ["puzzle", "solution"].into_iter().map(|key| value::one_or_many(document.get(key)));
    let cells = boards.flatten().flat_map(|row| value::one_or_many(Some(row)));
    let texts = cells.filter_map(|cell| symbol(document, cell)).filter(|it| !it.is_null());
    let mut used: Vec<char> = texts.flat_map(|it| text_of(&it).parse().ok()).collect();
    used.retain(|&symbol| symbol != '0' && symbol.is_alphanumeric());
    used.sort_unstable();
    used.dedup();
    let alphabet = |first: char| Vec::from_iter((first..).take(side));
    match [alphabet('A'), alphabet('a')]
        .into_iter()
        .find(|all| used.iter().all(|it| all.contains(it)))
    {
        _ if used.iter().any(char::is_ascii_digit) => Vec::new(),
        Some(alphabet) => alphabet,
        // Which letter is which digit matters only to a cage's sum.
        None if !document.contains_key("cages") && used.len() <= side => used,
        None => Vec::new(),
    }
}

fn given(document: &Object, charset: &[char], side: usize, cell: &Value) -> Result<char, String> {
    let Some(cell) = symbol(document, cell) else { return Ok('.') };
    let text = text_of(&cell);
    match charset.iter().position(|&symbol| text.chars().eq([symbol])) {
        Some(place) => Ok(Digit::from_index(place).ascii().into()),
        None => value::glyph(side, &cell),
    }
}

/// How coordinates become cells. `origin` is the number of the first row and column, 0 or 1.
struct Frame {
    side: usize,
    origin: i64,
}

impl Frame {
    /// Some programs count from 0. That is believed only where the groups span the board exactly.
    fn of<'a>(side: usize, groups: impl Iterator<Item = &'a Value>) -> Self {
        let pairs = groups.flat_map(|group| group["cells"].as_array()).flatten();
        let numbers: Vec<i64> =
            pairs.flat_map(|pair| [&pair[0], &pair[1]]).flat_map(whole_number).collect();
        let span = (numbers.iter().min(), numbers.iter().max());
        Self { side, origin: (span != (Some(&0), Some(&(side as i64 - 1)))).into() }
    }

    fn coordinates(&self, numbers: &Value) -> Result<Vec<usize>, String> {
        let Self { side, origin } = *self;
        let coordinate = |number| match whole_number(number)? {
            at if (origin..origin + side as i64).contains(&at) => Ok((at - origin) as usize),
            at => Err(format!("the coordinate {at} is out of range (1 to {side})")),
        };
        list(Some(numbers), "coordinates")?.iter().map(coordinate).collect()
    }

    fn cells(&self, group: &Value) -> Result<Vec<Cell>, String> {
        let (side, mut cells) = (self.side, Vec::new());
        match self.coordinates(&group["rect"])?[..] {
            [] => {}
            [left, top, right, bottom] => {
                cells.extend((top..=bottom).flat_map(|row| row * side + left..=row * side + right));
            }
            _ => return Err("a rect has four coordinates".to_owned()),
        }
        for pair in list(group.get("cells"), "cells")? {
            let [column, row] = self.coordinates(pair)?[..] else {
                return Err(expected("[column, row]", pair));
            };
            cells.push(row * side + column);
        }
        Ok(cells.into_iter().map(Cell::new).collect())
    }

    fn cage(&self, cage: &Value) -> CageDraft {
        match cage["operator"].as_str() {
            None | Some("+" | "") => {
                Ok((self.cells(cage)?, value::sum(cage.get("value").or(cage.get("sum")))?))
            }
            Some(operator) => Err(unsupported(&format!("operator {operator}"))),
        }
    }
}
