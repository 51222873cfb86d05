//! Each format's way of stating a variant, and the refusal of rules that we do not have.

use gridsmith_board::{Cage, Cell, Puzzle, Regions, Variant};
use gridsmith_formats::ReadOptions;
use serde_json::{Value, json};

use crate::samples::*;

const JIGSAW: &str =
    "111222333111222333111222333444455666444555666445555666777888999777888999777888999";

fn with(mut document: Value, key: &str, value: Value) -> String {
    document[key] = value;
    document.to_string()
}

fn record(key: &str, value: Value) -> String {
    with(json!({"puzzle": B}), key, value)
}

fn diagonals(origin: usize) -> Value {
    let falling: Value = (0..9).map(|at| json!([origin + at, origin + at])).collect();
    let rising: Value = (0..9).map(|at| json!([origin + 8 - at, origin + at])).collect();
    json!([{"cells": falling}, {"cells": rising}])
}

fn killer(givens: &str, cages: &[(u8, &[usize])]) -> Result<Puzzle, String> {
    let cage = |&(sum, cells): &(u8, &[usize])| Cage {
        cells: cells.iter().copied().map(Cell::new).collect(),
        sum: (sum > 0).then_some(sum),
    };
    let givens = Puzzle::parse(Variant::CLASSIC, givens).unwrap().givens().clone();
    Ok(Puzzle::killer(givens, cages.iter().map(cage).collect()).unwrap())
}

#[test]
fn extra_houses_are_recognised() {
    let windows =
        [[2, 2, 4, 4], [6, 2, 8, 4], [2, 6, 4, 8], [6, 6, 8, 8]].map(|r| json!({"rect": r}));
    for (text, variant) in [
        (format!("{B} variant=hyper"), Variant::HYPER),
        (format!("# variant: hyper\n{}", compact(B)), Variant::HYPER),
        (format!("variant,puzzle\nWindoku,{B}"), Variant::HYPER),
        (format!("variant=diagonal {B}"), Variant::DIAGONAL),
        (format!("{B} # Variant: X"), Variant::DIAGONAL),
        (format!("# variant: diagonal\n{B}"), Variant::DIAGONAL),
        (format!("https://example.org/SudokuX.aspx?bd={B}"), Variant::DIAGONAL),
        (format!("id,cells,is_diagonal\n7,{B},yes"), Variant::DIAGONAL),
        (format!("puzzle,antiknight,cage_count\n{B},false,3"), Variant::CLASSIC),
        (json!({"diagonal": [B]}).to_string(), Variant::DIAGONAL),
        (json!({"variant": "hyper", "puzzles": [{"q": B}]}).to_string(), Variant::HYPER),
        (record("rules", json!({"diagonal": true})), Variant::DIAGONAL),
        (record("variant", json!("hyper+diagonal")), "diagonal+hyper".parse().unwrap()),
        (record("variant", json!("Diagonal")), Variant::DIAGONAL),
        (record("sudokuX", json!(true)), Variant::DIAGONAL),
        (record("constraints", json!(["rows", {"name": "diagonal"}])), Variant::DIAGONAL),
        (record("rules", json!(["Fill the grid", "classic"])), Variant::CLASSIC),
        (record("digits", json!({"odd": 12, "even": 13})), Variant::CLASSIC),
        (with(ipuz(B), "zones", diagonals(1)), Variant::DIAGONAL),
        (with(ipuz(B), "zones", diagonals(0)), Variant::DIAGONAL),
        (with(ipuz(B), "zones", json!(windows)), Variant::HYPER),
        (with(ipuz(B), "zones", json!([{"rect": [1, 1, 3, 3]}])), Variant::CLASSIC),
        (with(ipuz(B), "kind", json!(["http://ipuz.org/sudoku/hypersudoku#1"])), Variant::HYPER),
    ] {
        assert_eq!(puzzles(&*text), [Ok(Puzzle::parse(variant, B).unwrap())], "{text}");
    }
}

#[test]
fn cages_may_leave_gaps_or_have_no_sum() {
    let cages: [(u8, &[usize]); 2] = [(15, &[1, 2, 10]), (0, &[79, 80])];
    for text in [
        record("cages", json!([{"sum": 15.0, "cells": [10, 1, 2]}, {"cells": [79, 80]}])),
        format!("{B};15:1,2,10;0:79,80"),
        with(
            ipuz(B),
            "cages",
            json!([{"value": 15, "cells": [[2, 1], [3, 1], [2, 2]]}, {"rect": [8, 9, 9, 9]}]),
        ),
        with(
            fpuzzles(B),
            "killercage",
            json!([{"value": "15", "cells": ["R1C2", "R1C3", "R2C2"]}, {"cells": ["R9C8", "R9C9"]}]),
        ),
    ] {
        assert_eq!(puzzles(&*text), [killer(B, &cages)], "{text}");
    }
    let number = |at| match at {
        1 | 2 | 10 => "3841:",
        79 | 80 => "2:",
        _ => "0:",
    };
    let jsudoku = format!("3x3::k:{}", (0..81).map(number).collect::<String>());
    for text in [&*jsudoku, ".Cage~15~R1C2~R1C3~R2C2.Cage~0~R9C8~R9C9"] {
        assert_eq!(puzzles(text), [killer(&".".repeat(81), &cages)], "{text}");
    }
    let arrows = format!("{:.<81}", "j<<<<<<<<>0<<v........7");
    let expected: [(u8, &[usize]); 3] =
        [(45, &[0, 1, 2, 3, 4, 5, 6, 7, 8]), (0, &[9, 10, 11, 12]), (7, &[13, 22])];
    assert_eq!(puzzles(arrows), [killer(&".".repeat(81), &expected)]);
}

#[test]
fn a_samurai_is_read_from_a_line_or_a_block() {
    let layout = Variant::SAMURAI.layout();
    let mark =
        |at: usize| if layout.contains(Cell::new(at)) { B.as_bytes()[at % 81] } else { b'-' };
    let line: String = (0..441).map(|at| char::from(mark(at))).collect();
    let block = pour(&format!("{}\n", "?".repeat(21)).repeat(21), &line);
    let spaced = pour(&format!("{}\n", "? ".repeat(21)).repeat(21), &line);
    for text in [&line, &block, &block.replace('-', " "), &block.replace('.', "0"), &spaced] {
        assert_eq!(
            puzzles(&**text),
            [Ok(Puzzle::parse(Variant::SAMURAI, &line).unwrap())],
            "{text}"
        );
    }
    assert!(refusal(&line.replacen('-', "5", 1)).contains("r1c10 is off the board"));
    assert!(refusal(&block[22..]).contains("a grid has 21 rows"));
}

#[test]
fn a_bad_cage_is_named() {
    let first = json!({"sum": 3, "cells": [0, 1]});
    for (cage, cause) in [
        (json!({"sum": 5, "cells": [1, 2]}), "cage 2 overlaps cage 1 at r1c2"),
        (json!({"sum": 18, "cells": [2, 3]}), "cage 2 has the impossible sum 18"),
        (json!({"sum": 259, "cells": [2, 3]}), "cage 2 has the impossible sum 259"),
        (json!({"sum": -3, "cells": [2, 3]}), "cage 2 has the impossible sum -3"),
        (json!({"sum": 5, "cells": [2, 65539]}), "cage 2: cell 65539 is out of range"),
        (json!({"sum": 5.5, "cells": [2, 3]}), "cage 2: expected a whole number"),
        (json!({"total": 5, "cells": [2, 3]}), "cage 2: unknown key \"total\""),
        (json!({"sum": 5, "cells": []}), "cage 2 has 0 cells"),
    ] {
        let error = refusal(&record("cages", json!([first, cage])));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_rule_is_ever_dropped() {
    let cage = json!([{"sum": 3, "cells": [0, 1]}]);
    let mut jigsaw = fpuzzles(B);
    jigsaw["grid"][0][0]["region"] = json!(1);
    for (text, cause) in [
        (with(json!({"puzzle": B, "variant": "classic"}), "cages", cage), "said to be classic"),
        (record("variant", json!("jigsaw+hyper")), "hyper and jigsaw cannot"),
        (record("variant", json!("jigsaw")), "needs its regions"),
        (record("variant", json!("renban")), "\"renban\""),
        (record("variant", json!("kropki")), "kropki needs its \"marks\""),
        (record("thermos", json!([[0, 1]])), "\"thermos\""),
        (record("antiQueen", json!(true)), "\"antiQueen\""),
        (record("constraints", json!([{"type": "arrow"}])), "\"arrow\""),
        (record("constraints", json!([{"name": "arrow"}])), "\"arrow\""),
        (record("constraints", json!([{"type": "zipper"}])), "\"zipper\""),
        (record("rules", json!([{"type": "cage", "sum": 3}])), "\"cage\""),
        (record("extras", json!({"antiQueen": true})), "\"antiQueen\""),
        (format!("puzzle,constraints\n{B},thermo:R1C1R1C2R1C3R1C4"), "\"thermo\""),
        (format!("puzzle,little_killer\n{B},1"), "\"little_killer\""),
        (format!("{B} sandwich=3,0,5"), "\"sandwich\""),
        (record("regions", json!(JIGSAW.replacen('1', "2", 1))), "region 2, which starts at r1c1"),
        (record("variant", json!("killer")), "needs cages"),
        (record("variant", json!("samurai")), "441 cells"),
        (with(fpuzzles(B), "palindrome", json!([{"lines": []}])), "\"palindrome\""),
        (with(fpuzzles(B), "disjointgroups", json!(true)), "\"disjointgroups\""),
        (with(fpuzzles(B), "diagonal+", json!(true)), "the rising diagonal without"),
        (with(fpuzzles(B), "size", json!(7)), "no 7x7"),
        (jigsaw.to_string(), "has 10 cells"),
        (with(ipuz(B), "boxes", json!(false)), "no boxes"),
        (with(ipuz(B), "zones", json!([{"rect": [1, 2, 3, 4]}])), "extra region"),
        (
            with(ipuz(B), "cages", json!([{"rect": [1, 1, 2, 1], "value": 6, "operator": "*"}])),
            "operator *",
        ),
        (with(ipuz(B), "kind", json!(["http://ipuz.org/crossword#1"])), "expected a sudoku"),
        (".Renban~R1C1~R1C2".to_owned(), "\"Renban\""),
        (format!(".Jigsaw~{JIGSAW}.~R1C1_1"), "Jigsaw as well as boxes"),
    ] {
        let error = refusal(&text);
        assert!(error.contains(cause), "{error} from {text}");
    }
}

#[test]
fn the_assumed_variant_fills_a_silence_but_overrules_nothing() {
    let file = format!("{A}\n{B}\n{C}\n{}", record("variant", json!("hyper")));
    let items =
        read_with(file, ReadOptions { variant: Some(Variant::DIAGONAL), ..Default::default() });
    let variants: Vec<_> = items.into_iter().map(|item| item.puzzle.map(|p| p.variant())).collect();
    assert_eq!(variants[..3], [const { Ok(Variant::DIAGONAL) }; 3]);
    assert_eq!(variants[3], Err("the puzzle is hyper, but diagonal was asked for".to_owned()));
}

#[test]
fn regions_are_read_however_they_are_kept() {
    let regions = Regions::parse(Variant::JIGSAW, JIGSAW).ok();
    let givens = Puzzle::parse(Variant::CLASSIC, B).unwrap().givens().clone();
    let expected = Puzzle::from_parts(Variant::JIGSAW, givens, regions, Vec::new()).unwrap();
    let members = |label| Value::from_iter(JIGSAW.match_indices(label).map(|(at, _)| at));
    for text in [
        record("regions", json!(JIGSAW)),
        record("regions", ('1'..='9').map(members).collect()),
        record("shapes", rows(JIGSAW, |label| json!(label - 1))),
        format!("puzzle;regions\n{B};{JIGSAW}"),
        format!("{B} {JIGSAW}"),
        format!("Regions\n{}Givens\n{}", compact(JIGSAW), compact(B)),
        compact(&String::from_iter(JIGSAW.bytes().map(|it| char::from(it - b'1' + b'A'))))
            + &compact(B),
        format!("{B}/{JIGSAW}"),
        format!("# regions: {JIGSAW}\n{}", compact(B)),
        format!(
            ".NoBoxes.Jigsaw~{JIGSAW}.~{}",
            B.char_indices()
                .filter(|c| c.1 != '.')
                .map(|(at, digit)| format!("R{}C{}_{digit}", at / 9 + 1, at % 9 + 1))
                .collect::<Vec<_>>()
                .join("~")
        ),
    ] {
        assert_eq!(puzzles(&*text), [Ok(expected.clone())], "{text}");
    }
}

#[test]
fn a_16x16_is_read_in_each_usual_alphabet() {
    let variant = "16x16".parse().unwrap();
    let spell = |alphabet: &[String], blank: &str| -> Vec<String> {
        let mark =
            |at: usize| if at.is_multiple_of(3) { alphabet[at % 16].clone() } else { blank.into() };
        (0..256).map(mark).collect()
    };
    let letters = |text: &str| Vec::from_iter(text.chars().map(String::from));
    let (usual, numbers) =
        (letters("123456789ABCDEFG"), Vec::from_iter((1..=16).map(|n| n.to_string())));
    let expected = [Ok(Puzzle::parse(variant, &spell(&usual, ".").concat()).unwrap())];
    for (cells, gap) in [
        (spell(&usual, "0"), ""),
        (spell(&letters("ABCDEFGHIJKLMNOP"), "."), ""),
        (spell(&letters("0123456789abcdef"), "."), " "),
        (spell(&numbers, "0"), " "),
        (spell(&numbers, ""), ","),
    ] {
        let rows: Vec<String> = cells.chunks(16).map(|row| row.join(gap)).collect();
        assert_eq!(puzzles(rows.join("\n")), expected, "{rows:?}");
        if cells.concat().len() == 256 {
            assert_eq!(puzzles(cells.concat() + " variant=16x16"), expected);
            assert!(refusal(&cells.concat()).contains("needs --variant 16x16"));
        }
    }
}

#[test]
fn a_first_row_of_dashes_is_blanks_on_a_board_of_any_size() {
    for side in [4, 6, 8, 9, 12, 16] {
        let cells =
            format!("{}{}", ".".repeat(side), format!("{:.<side$}", side.min(9)).repeat(side - 1));
        let expected =
            [Ok(Puzzle::parse(format!("{side}x{side}").parse().unwrap(), &cells).unwrap())];
        let rows = pour(&format!("{}\n", "? ".repeat(side)).repeat(side), &cells.replace('.', "-"));
        assert_eq!(puzzles(&*rows), expected, "{rows}");
        assert_eq!(puzzles(format!("{side}\n{rows}")), expected, "{rows}");
    }
}

#[test]
fn a_bare_small_board_needs_its_size() {
    let (variant, lines) = ("4x4".parse().ok(), "1...".repeat(4) + "\n");
    for count in [1, 4, 16] {
        assert!(refusal(&lines.repeat(count)).contains("needs --variant 4x4"));
        let items = read_with(lines.repeat(count), ReadOptions { variant, ..Default::default() });
        assert_eq!(items.iter().filter(|item| item.puzzle.is_ok()).count(), count);
    }
}

#[test]
fn the_x_of_a_solo_size_is_not_the_flag_for_diagonals() {
    let description = "5_7a3a4c2c6_1e9_6k5f1f7k2_6e1_9c4c9a6a8_2,\
                       bdb__a_aa__a___cbdd___aafd_eeadcbba_a_______b_a_b_a__aa_aaabae_a";
    let variant =
        |size| puzzles(format!("{size}:{description}")).remove(0).unwrap().variant().name();
    assert_eq!(["9j", "3x3j"].map(variant), ["jigsaw"; 2]);
    assert_eq!(["9jx", "3x3xj", "3x3jx"].map(variant), ["diagonal+jigsaw"; 3]);
}
