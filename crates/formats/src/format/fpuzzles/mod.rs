//! f-puzzles JSON, and the f-puzzles and SudokuPad links that carry it compressed.

mod marks;

use gridsmith_board::{Cell, HouseKind, Regions, Rule, Shape, Variant};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{Code, Format, Row};
use crate::draft::{Draft, Parsed};
use crate::item::Field;
use crate::names::Topic;
use crate::outlines::CageDraft;
use crate::rules::unsupported;
use crate::value::{self, Object, expected, is_set, list};
use crate::{cells, limits, prose};

pub const FORMAT: Format = Format {
    aliases: &["fpuzzles", "f-puzzles"],
    summary: "One SudokuPad link a line",
    code: Some(Code { recognises: is_link, read: read_link }),
    document: |object| recognises(object).then(|| read(object)),
    expresses: |variant| {
        variant.shape() != Shape::Samurai && variant.rules().all(|rule| sentence(rule).is_some())
    },
    write,
    ..Format::named("sudokupad")
};

const SITES: [&str; 3] = ["sudokupad", "f-puzzles.com", "crackingthecryptic"];

/// What every compressed JSON object starts with.
const PAYLOAD_START: &str = "N4";

/// Keys that state no rule.
const HARMLESS: [&str; 5] =
    ["size", "grid", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

/// The rules that can be written, and what the player is told of each. `N` is the greatest digit.
#[rustfmt::skip]
const SENTENCES: &[(&str, &str)] = &[
    ("diagonal", "Both marked diagonals also hold 1 to N."),
    ("hyper", "The four shaded windows also hold 1 to N."),
    ("jigsaw", "The outlined regions take the place of the boxes."),
    ("killer", "Digits in a cage do not repeat, and add up to the number in its corner."),
    ("anti-king", "Cells a king's move apart hold different digits."),
    ("anti-knight", "Cells a knight's move apart hold different digits."),
    ("non-consecutive", "Digits that share an edge never differ by 1."),
    ("consecutive", "Digits that share an edge differ by 1 just where a white dot joins them."),
    ("kropki", "A white dot joins digits that differ by 1, and a black dot a digit and its double. Every possible dot is given."),
    ("kropki-pairs", "A white dot joins digits that differ by 1, and a black dot a digit and its double. Some dots may be left out."),
    ("xv", "Digits joined by an X add up to 10, and by a V to 5. Every possible X and V is given."),
    ("xv-pairs", "Digits joined by an X add up to 10, and by a V to 5. Some may be left out."),
    ("greater-than", "Of two digits joined by a short thermometer, the one in the bulb is the smaller."),
    ("odd-even", "A grey circle holds an odd digit, and a grey square an even one."),
    ("thermo", "Digits rise along a thermometer from its bulb."),
    ("arrow", "The digits along an arrow add up to the digit in its circle, and may repeat."),
    ("sandwich", "A number outside the grid is the sum of the digits between the 1 and the N of its row or column."),
    ("whispers", "Digits next to each other on a line differ by 5 or more."),
];

fn sentence(rule: Rule) -> Option<&'static str> {
    SENTENCES.iter().find(|(name, _)| *name == rule.name()).map(|&(_, sentence)| sentence)
}

fn write(row: &Row<'_>, out: &mut Vec<u8>) {
    let payload = lz_str::compress_to_base64(&document(row).to_string());
    // The library pads too much.
    let payload = payload.trim_end_matches('=');
    let width = payload.len().next_multiple_of(4);
    out.extend(format!("https://sudokupad.app/fpuzzles{payload:=<width$}\n").bytes());
}

fn document(row: &Row<'_>) -> Value {
    let (puzzle, layout) = (&row.entry.puzzle, row.entry.puzzle.layout());
    let square = |(at, &digit): (usize, &u8)| {
        let region = puzzle.regions().map(|regions| regions.numbers()[at]);
        let digit = (digit > 0).then_some(digit);
        value::pruned(json!({"value": digit, "given": digit.is_some(), "region": region}))
    };
    let squares: Vec<Value> = puzzle.givens().values().iter().enumerate().map(square).collect();
    let group = |cells: &[Cell], sum: Option<u8>| {
        let names: Value =
            cells.iter().map(|&cell| layout.cell_name(cell).to_uppercase()).collect();
        value::pruned(json!({"cells": names, "value": sum.map(|sum| sum.to_string())}))
    };
    let windows = layout.extra_houses().iter().filter(|house| house.kind == HouseKind::Window);
    let is_diagonal = puzzle.variant().has(Rule::Diagonal);
    // SudokuPad loses a digit of the solution that is written as a number above 9.
    let digit =
        |&digit: &u8| if digit > 9 { json!(cells::glyph_of(digit.into())) } else { json!(digit) };
    let mut document = value::pruned(json!({
        "size": layout.side(),
        "title": row.heading.title,
        "ruleset": ruleset(puzzle.variant()),
        "grid": Value::from_iter(squares.chunks(layout.side())),
        "diagonal+": is_diagonal,
        "diagonal-": is_diagonal,
        "extraregion": Value::from_iter(windows.map(|house| group(&house.cells, None))),
        "killercage": Value::from_iter(puzzle.cages().iter().map(|c| group(&c.cells, c.sum))),
        "solution": Value::from_iter(row.entry.solution.values().iter().map(digit)),
    }));
    marks::write(puzzle, &mut document);
    document
}

fn ruleset(variant: Variant) -> String {
    let sentences = variant.rules().filter_map(sentence);
    let sentences = sentences.map(|text| text.replace(" N", &format!(" {}", variant.size())));
    sentences.fold("Normal sudoku rules apply.".to_owned(), |all, next| all + " " + &next)
}

/// Other programs' squares are objects too, with other flags or with none.
fn recognises(document: &Object) -> bool {
    let rows = value::one_or_many(document.get("grid"));
    let squares: Vec<&Value> = rows.iter().filter_map(Value::as_array).flatten().collect();
    if !squares.first().is_some_and(|square| square.is_object()) {
        return false;
    }
    let has = |key: &str| squares.iter().any(|square| square.get(key).is_some());
    let digits = squares.iter().filter(|square| value::digit_of(square).is_some()).count();
    let is_unflagged = squares.iter().all(|square| value::is_given(square).is_none());
    // A puzzle with no givens may have some of a player's digits.
    let is_begun =
        document.contains_key("size") && has("value") && digits < squares.len() && is_unflagged;
    has("given") || digits == 0 || is_begun
}

fn is_link(word: &str) -> bool {
    let names_site = || word.contains('/') && SITES.iter().any(|site| word.contains(site));
    word.starts_with("N4Ig")
        || word.contains("fpuzzlesN4")
        || word.starts_with("fpuzN4")
        || (names_site() && !prose::holds_cells(word))
}

/// The compressed part of a link, and whatever follows it.
fn payload_of(link: &str) -> Option<&str> {
    if link.starts_with(PAYLOAD_START) {
        return Some(link);
    }
    let (_, payload) =
        ["fpuzzles", "fpuz", "load="].into_iter().find_map(|it| link.split_once(it))?;
    Some(payload)
}

fn read_link(link: &str) -> Parsed {
    let payload = payload_of(link).ok_or(
        "the link holds no f-puzzles data: a short or ?id= link needs a server, \
         so open it and export the full link",
    )?;
    let payload = payload.split(['&', '?', '#', '"', '\t', ':', ',']).next().unwrap_or_default();
    if payload.len() > limits::LINK_CHARACTERS {
        return Err(format!(
            "the link is longer than the limit of {} characters",
            limits::LINK_CHARACTERS
        ));
    }
    // A space is a plus that has been through a web form. The library reads one character ahead.
    let payload = percent_decode_str(payload).decode_utf8_lossy().replace(' ', "+") + "=";
    let text = lz_str::decompress_from_base64(&payload).unwrap_or_default();
    if text.len() > limits::RECORD_BYTES {
        return Err(limits::too_large("unpacked link", limits::RECORD_BYTES));
    }
    let document = serde_json::from_str(&String::from_utf16_lossy(&text)).ok();
    read(&document.ok_or("the link is damaged or cut short: it does not unpack to a puzzle")?)
}

fn read(document: &Object) -> Parsed {
    let rows = document.get("grid").ok_or("the f-puzzles document has no \"grid\"")?;
    let side = document.get("size").map_or(Ok(9), value::whole_number)? as usize;
    let bare = Shape::of_size(side).and_then(|shape| Variant::new(shape, []).ok());
    let bare = bare.ok_or_else(|| format!("there is no {0}x{0} Sudoku here", side as i64))?;
    let mut draft = Draft::of_square(side, value::read_rows(rows, side, |s| given(side, s))?);
    // A square names its region only if that is not its box.
    let label = |(at, usual): (usize, &u8)| {
        rows[at / side][at % side].get("region").map_or(usual.to_string(), Value::to_string)
    };
    draft.rules.regions =
        Some(Regions::boxes(bare).numbers().iter().enumerate().map(label).collect());
    for (key, value) in document.iter().filter(|(_, value)| is_set(value)) {
        match key.as_str() {
            "diagonal+" | "diagonal-" => draft.rules.add_diagonal(side, key == "diagonal-"),
            "killercage" => {
                draft.rules.cages.extend(list(Some(value), "cages")?.iter().map(|c| cage(side, c)));
            }
            "extraregion" => {
                for region in list(Some(value), "regions")? {
                    draft.rules.houses.push(cells_of(side, region)?);
                }
            }
            "solution" => {
                let digits = list(Some(value), "digits").unwrap_or_default().iter();
                draft.answer = digits.map(|digit| value::glyph(side, digit).ok()).collect();
            }
            "title" | "author" | "ruleset" => draft.unread.push(Field::unread(key, value.clone())),
            key if HARMLESS.contains(&key) || marks::is_read(key, value) => {}
            key => return Err(unsupported(key)),
        }
    }
    marks::read(document, side, &mut draft.rules)?;
    // Setters often state a rule in words alone.
    if let Some(text) = document.get("ruleset").and_then(Value::as_str) {
        draft.rules.state_text(text, Topic::Commentary);
    }
    Ok(draft)
}

fn given(side: usize, square: &Value) -> Result<char, String> {
    if !square.is_object() {
        Err(expected("an object", square))
    } else if is_set(&square["givenPencilMarks"]) {
        Err(unsupported("givenPencilMarks"))
    } else if is_set(&square["given"]) {
        value::glyph(side, &square["value"])
    } else {
        // Any value here is a player's.
        Ok('.')
    }
}

fn cells_of(side: usize, group: &Value) -> Result<Vec<Cell>, String> {
    named_cells(side, list(group.get("cells"), "cells")?)
}

fn named_cells(side: usize, names: &[Value]) -> Result<Vec<Cell>, String> {
    let cell = |name: &Value| cells::named(name.as_str().ok_or(expected("R1C1", name))?, side);
    names.iter().map(cell).collect()
}

fn cage(side: usize, cage: &Value) -> CageDraft {
    if cage["unique"] == false {
        return Err(unsupported("digits may repeat"));
    }
    Ok((cells_of(side, cage)?, value::sum(cage.get("value"))?))
}
