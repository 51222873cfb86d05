//! The values beside a puzzle: a rule's name counts, a list of cells is refused, a label does no
//! harm, and the rest is kept.

use std::io::Cursor;

use gridsmith_board::{Puzzle, Variant};
use gridsmith_formats::{ListedSkips, ReadOptions, Reader};
use serde_json::{Value, json};

use crate::samples::*;

/// The puzzle `B` with this field, as a record, as a row and inside another object.
fn with_field(key: &str, value: &Value) -> [String; 3] {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    [
        json!({"puzzle": B, key: value}).to_string(),
        format!("puzzle,{key}\n{B},\"{}\"", text.replace('"', "\"\"")),
        json!({key: value, "all": [{"q": B}]}).to_string(),
    ]
}

#[track_caller]
fn assert_is(text: &str, variant: &str) {
    assert_eq!(puzzles(text), [Ok(Puzzle::parse(variant.parse().unwrap(), B).unwrap())], "{text}");
}

#[test]
fn the_name_of_a_rule_counts_wherever_it_stands() {
    for (key, value, variant) in [
        ("kind", json!("Sudoku, diagonals"), "diagonal"),
        ("Variante", json!("Sudoku X"), "diagonal"),
        ("Bemerkung", json!("windoku"), "hyper"),
        ("tags", json!(["easy", "anti-knight", "skyscraper"]), "anti-knight"),
        ("antiKing", json!(true), "anti-king"),
        ("variant", json!("Anti Knight Sudoku + nonconsecutive"), "anti-knight+non-consecutive"),
        ("info", json!({"more": [{"about": "A diagonal sudoku for Sunday"}]}), "diagonal"),
        ("blurb", json!("Digits a knight's move apart differ."), "anti-knight"),
        ("rules", json!("Normal rules apply, and no digit repeats on the diagonals"), "diagonal"),
        ("rules", json!("Classic, with no thermos or arrows"), "classic"),
        ("notes", json!("A killer of a puzzle: look for the X-Wing, even if it is odd"), "classic"),
        ("checked", json!("x"), "classic"),
    ] {
        with_field(key, &value).iter().for_each(|text| assert_is(text, variant));
    }
    for (text, variant) in [
        (format!("{B} anti-knight"), "anti-knight"),
        (format!("12,diagonal,{B},hard"), "diagonal"),
        (format!("{B} ED=7.1/1.2 Sudoku X by Tom King"), "diagonal"),
        (format!("{B} # non-consecutive"), "non-consecutive"),
        (format!("{B} 2030-01-02 diagonal Tom"), "diagonal"),
        (format!("{B} diagonal symmetry"), "classic"),
        (format!("{B} Killer instinct"), "classic"),
        (format!("{B} # Difficulty: Killer"), "classic"),
        (format!("{B} title=\"Arrow\" level=Samurai"), "classic"),
        (format!("Anti-knight Sudoku\nClues: 24\n{}", compact(B)), "anti-knight"),
        (format!("# Diagonal\n{B}"), "diagonal"),
        (format!("Killer Sudoku\n{B}"), "classic"),
        (format!("{}   diagonal\n", compact(B).trim_end()), "diagonal"),
    ] {
        assert_is(&text, variant);
    }
}

#[test]
fn a_caption_holds_until_the_next() {
    let file = format!("Sudoku X\n{}\nThe others\n{C}\n", format!("{B}\n").repeat(8));
    let variants: Vec<_> = puzzles(file).into_iter().map(|it| it.unwrap().variant()).collect();
    assert_eq!(variants, [&[Variant::DIAGONAL; 8][..], &[Variant::CLASSIC]].concat());
}

#[test]
fn a_rule_that_is_lacking_or_incomplete_and_unknown_cells_are_refused_by_name() {
    for (key, value, cause) in [
        ("about", json!("Some renban lines, at last"), "\"renban\" is not supported"),
        ("category", json!("Little Killer"), "\"little killer\""),
        ("category", json!("Thermo"), "\"thermo\" needs \"marks\""),
        ("type", json!("samurai"), "said to be a samurai"),
        ("lines", json!([{"cells": [2, 1], "type": "palindrome"}]), "\"palindrome\""),
        ("lines", json!([{"cells": [2, 1], "colour": "red"}]), "\"lines\" lists cells"),
        ("extras", json!([{"name": "renban", "path": "a1 a2"}]), "\"renban\""),
        ("rules", json!("Grey squares hold even digits"), "\"even digits\" needs"),
        ("paths", json!([["a1", "a2"]]), "\"paths\" lists cells"),
        ("shaded", json!([3, 14, 15]), "\"shaded\" lists cells"),
        ("snake", json!([[0, 0], [1, 1]]), "\"snake\" lists cells"),
        ("snake", json!("R1C1-R1C2"), "\"snake\" lists cells"),
        ("circles", json!([{"row": 1, "col": 2}]), "\"circles\" lists cells"),
    ] {
        for text in with_field(key, &value) {
            assert!(refusal(&text).contains(cause), "{} from {text}", refusal(&text));
        }
    }
    assert!(refusal(&format!("{B} renban")).contains("\"renban\""));
}

#[test]
fn labels_refuse_nothing_and_are_kept() {
    for (key, value) in [
        ("title", json!("The King's Thermos")),
        ("Difficulty", json!("Killer")),
        ("puzzle_name", json!("Diagonal")),
        ("id", json!("4236-95-93440163045827631378841142332-0-792")),
        ("serial", json!("4236-95-93440163045827631378841142332-0-792")),
        ("id", json!("R1C1-R2C2")),
        ("date", json!("12,3,31")),
        ("symmetry", json!("diagonal")),
        ("hardest_technique", json!("skyscraper")),
        ("Setter", json!("Knight")),
        ("comment", json!("=1+1, \"start\" at r1c1 and then try r2c2")),
        ("size", json!("4")),
    ] {
        for text in with_field(key, &value) {
            assert_is(&text, "classic");
            assert_eq!(Value::from(read(&*text)[0].extra()), json!({key: value}), "{text}");
        }
    }
}

#[test]
fn extra_is_what_was_not_read() {
    let notes = vec!["12"; 81];
    for (text, extra) in [
        (format!("{B} variant=hyper {B_SOLVED}"), json!({})),
        (format!("7 {B} ED=7.2 very nice"), json!({"field 1": "7", "ED": "7.2", "field 3": "very nice"})),
        (format!("Nr;Rätsel;Stufe\n007;{B};leicht"), json!({"Nr": "007", "Stufe": "leicht"})),
        (format!("a,puzzle,a,,solution,variant\n1,{B},,3,,"), json!({"a": "1", "a (column 3)": "", "column 4": "3"})),
        (json!({"puzzle": B, "entries": B_SOLVED, "notes": notes}).to_string(), json!({"entries": B_SOLVED, "notes": notes})),
        (json!({"puzzle": B, "id": "a", "canonical": C, "level": "easy", "line": 3, "extra": {"id": 7}}).to_string(), json!({"id": 7})),
        (fpuzzles(B).to_string(), json!({"title": "Café"})),
    ] {
        let items = read(&*text);
        assert!(items.len() == 1 && items[0].puzzle.is_ok(), "{items:?}");
        assert_eq!(Value::from(items[0].extra()), extra, "{text}");
    }
}

#[test]
fn an_answer_key_is_held_to_its_puzzle() {
    let swapped = B_SOLVED.replacen("328", "823", 1);
    let only_missing: String = B
        .chars()
        .zip(B_SOLVED.chars())
        .map(|(given, digit)| if given == '.' { digit } else { '.' })
        .collect();
    for (key, cause) in [
        (B_SOLVED, None),
        (&only_missing, None),
        (C_SOLVED, Some("differs from the given at r1c2")),
        (&swapped, Some("repeats in column")),
        (&B_SOLVED[1..], Some("found 80")),
    ] {
        let mut files = with_field("Answer key", &json!(key))[..2].to_vec();
        if key.len() == 81 && !key.contains('.') {
            let mut document = ipuz(B);
            document["solution"] = rows(key, Value::from);
            files.extend([format!("{B},{key}"), document.to_string()]);
        }
        for file in files {
            assert_is(&file, "classic");
            let fault = read(&*file)[0].wrong_key();
            assert_eq!(fault.is_some(), cause.is_some(), "{file}");
            assert!(fault.unwrap_or_default().contains(cause.unwrap_or_default()), "{file}");
        }
    }
}

#[test]
fn an_answer_that_stands_apart_is_refused_if_it_has_a_slip() {
    for (slip, cause) in [
        (B_SOLVED.replacen('3', "8", 1), "repeats in row 1"),
        (B_SOLVED.replacen('2', "5", 1), "given at r1c2"),
    ] {
        for file in [
            format!("{C}\n{C_SOLVED}\n{B}\n{slip}\n"),
            format!("{B}\n{C}\nAnswers\n{slip}\n{C_SOLVED}\n"),
            json!({"puzzles": [B, C], "solutions": [slip, C_SOLVED]}).to_string(),
        ] {
            let (sound, faults): (Vec<_>, Vec<_>) =
                puzzles(&*file).into_iter().partition(Result::is_ok);
            assert_eq!((sound.len(), faults.len()), (2, 1), "{file}");
            assert!(faults[0].as_ref().unwrap_err().contains(cause), "{faults:?}");
        }
    }
}

#[test]
fn tall_boxes_are_known_by_their_fields_or_by_the_answer() {
    let tall = "142536253614361425415263526341634152";
    let puzzle = format!("{:.<36}", &tall[..12]);
    for fields in [json!({"solution": tall}), json!({"boxWidth": 2}), json!({"box_rows": 3})] {
        let mut record = fields;
        (record["size"], record["puzzle"]) = (json!(6), json!(puzzle));
        assert!(refusal(&record.to_string()).contains("3 high and 2 wide"), "{record}");
    }
}

#[test]
fn five_grids_that_share_their_corners_are_one_samurai() {
    let table = include_str!("../../../../tests/data/files.tsv");
    let row = table.lines().find(|row| row.starts_with("samurai-five-grids")).unwrap();
    let cells = row.rsplit('\t').next().unwrap();
    let grid = |(top, left): (usize, usize)| -> String {
        (top..top + 9).map(|row| &cells[row * 21 + left..][..9]).collect()
    };
    let grids = [(6, 6), (0, 0), (0, 12), (12, 0), (12, 12)].map(grid);
    let samurai = Ok(Puzzle::parse(Variant::SAMURAI, cells).unwrap());
    for file in [
        grids.join("\n"),
        grids.each_ref().map(|it| compact(it)).join("\n"),
        format!("{:#}", json!(grids.each_ref().map(|it| json!({"puzzle": it})))),
        json!({"parts": grids}).to_string(),
    ] {
        let twice = format!("{file}\n\n{file}\n\n{A}\n");
        let items = read_with(twice, ReadOptions { is_file: true, ..ReadOptions::default() });
        let found: Vec<_> = items.into_iter().map(|item| item.puzzle).collect();
        assert_eq!(found, [vec![samurai.clone(); 2], classic(&[A])].concat(), "{file}");
    }
}

#[test]
fn what_is_skipped_can_be_listed_in_its_place() {
    let lines = |file: &str, listing| -> Vec<(usize, bool)> {
        let mut reader = Reader::new(Cursor::new(file.to_owned()), ReadOptions::default()).unwrap();
        reader.list_skipped(listing);
        reader.map(Result::unwrap).map(|item| (item.line, item.is_skipped)).collect()
    };
    let table = format!("id,puzzle\n1,{B_SOLVED}\n2,{B}\n# {A}\n");
    assert_eq!(lines(&table, ListedSkips::None), [(3, false)]);
    assert_eq!(lines(&table, ListedSkips::Rows), [(2, true), (3, false)]);
    assert_eq!(lines(&table, ListedSkips::All), [(2, true), (3, false), (4, true)]);
    let pairs = format!("{B}\n{B_SOLVED}\n").repeat(10);
    assert_eq!(
        lines(&pairs, ListedSkips::All),
        Vec::from_iter((1..=20).map(|at| (at, at % 2 == 0)))
    );
    assert_eq!(
        lines(&format!("{B_SOLVED}\n{C_SOLVED}\n"), ListedSkips::All),
        [(1, true), (2, false)]
    );
}

#[test]
fn cells_that_are_objects_are_read_in_any_order() {
    let cell = |(at, glyph): (usize, char)| json!({"row": at / 9, "col": at % 9, "digit": glyph.to_digit(10)});
    let cells: Vec<Value> = B.chars().enumerate().map(cell).collect();
    let backwards = Value::from_iter(cells.iter().rev().cloned());
    assert_is(&format!("{backwards:#}"), "classic");
    let sparse =
        |digit: u8| if digit == 0 { json!({}) } else { json!({"val": digit, "ui": {"on": true}}) };
    assert_is(&json!({"grid": rows(B, sparse)}).to_string(), "classic");
    assert_is(&json!({"grid": Value::from_iter(cells.chunks(9))}).to_string(), "classic");
    assert_eq!(
        puzzles(json!([{"number": 1, "q": A}, {"number": 2, "q": B}]).to_string()),
        classic(&[A, B])
    );
}

#[test]
fn a_lettered_ipuz_needs_no_charset() {
    for letters in ["ABCDEFGHI", "ADLOPRSWY"] {
        let letter = |digit: u8| match digit {
            0 => json!(0),
            _ => json!(letters[usize::from(digit) - 1..][..1]),
        };
        let mut document = ipuz(B);
        (document["puzzle"], document["solution"]) = (rows(B, letter), rows(B_SOLVED, letter));
        assert_is(&document.to_string(), "classic");
    }
}

#[test]
fn a_line_of_any_number_of_spaces_sets_a_heading_apart() {
    for spaces in 0..12 {
        let file = format!("{A}\n{}\nMore puzzles\n{B}\n", " ".repeat(spaces));
        assert_eq!(puzzles(file), classic(&[A, B]), "{spaces}");
    }
}

#[test]
fn blanks_that_a_word_processor_has_corrected_are_blanks() {
    let dashed = compact(B).replace('.', "–");
    for file in [B.replace("...", "…"), compact(B).replace("...", "…"), dashed] {
        assert_eq!(puzzles(file.clone()), classic(&[B]), "{file}");
    }
}

#[test]
fn grids_may_stand_one_column_in_from_their_title() {
    let table = |puzzle: &str| {
        let fields = |row: &str| String::from_iter(row.chars().map(|cell| format!(",{cell}")));
        let rows = (0..9).map(|row| fields(&puzzle[row * 9..][..9]).replace('.', "") + "\n");
        String::from_iter(rows)
    };
    let file = format!("Weekly puzzles,,,,,,,,,\n{},,,,,,,,,\n{}", table(B), table(C));
    assert_eq!(puzzles(file), classic(&[B, C]));
}
