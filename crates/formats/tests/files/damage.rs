//! Damage gets its line and its cause, costs no other puzzle, and never shifts a cell.

use serde_json::json;

use crate::samples::*;

/// Asserts that the file gives `A`, this error, and `C`.
#[track_caller]
fn assert_one_error(file: &str, line: usize, cause: &str) {
    let items = read(file);
    assert_eq!(items.len(), 3, "{items:?} from\n{file}");
    assert_eq!([items[0].puzzle.clone(), items[2].puzzle.clone()][..], classic(&[A, C]), "{file}");
    let error = items[1].puzzle.as_ref().expect_err(file);
    assert!(items[1].line == line && error.contains(cause), "{:?} from\n{file}", items[1]);
}

#[test]
fn a_bad_line_costs_only_itself() {
    let link = format!("https://sudokupad.app/fpuzzles{}", packed(&fpuzzles(B)));
    for (bad, cause) in [
        (&B[1..], "expected 81 cells, found 80"),
        (&format!("{B}1"), "found 82"),
        (&format!("{} 12", &B[2..]), "found 79"),
        (&format!("{} {}", &B[..40], &B[40..]), "found 41"),
        (&format!("{B}{B_SOLVED}"), "found 162"),
        (&B.replacen('7', "z", 1), "'z' at r1c5"),
        (&B.replacen('7', "７", 1), "'７' at r1c5"),
        (&B.replacen('7', "<", 1), "'<' at r1c5"),
        (&B.replacen('7', "\0", 1), "'\\0' at r1c5"),
        (&"z".repeat(81), "'z' at r1c1"),
        ("12345", "found 5"),
        ("123456789", "found 9"),
        ("not a puzzle", "\"not a puzzle\""),
        ("<script>", "\"<script>\""),
        ("[oops]", "\"[oops]\""),
        (&format!("4.3E+78,{B_SOLVED}"), "spreadsheet"),
        (&format!("4,3E+78;{B_SOLVED}"), "spreadsheet"),
        (zeros(B).trim_start_matches('0'), "leading zeros"),
        (&format!("{},{B_SOLVED}", &B[..30]), "found 30"),
        (&format!(",{B_SOLVED}"), "first field is empty"),
        ("{\"puzzle\": \"12", "cut short"),
        ("{\"cages\": [", "cut short"),
        ("{\"puzzle\": nope}", "not valid JSON"),
        ("{\"solution\": 1}", "no \"puzzle\""),
        ("{\"puzzle\": 5}", "found 5"),
        ("[[1,2],[3,4]]", "expected 9 rows, found 2"),
        (&rows(B, |d| json!(d * 2)).to_string(), "r1c5: expected a digit"),
        (&rows(B, |d| json!(d)).to_string().replacen("0,", "", 1), "row 1 has 8 cells"),
        (&link[..200], "damaged or cut short"),
        ("https://f-puzzles.com/?id=abcdef", "needs a server"),
        ("3x3:a7b3", "cover 5 cells"),
        ("3x2:b1c4b3c1b", "the size \"3x2\""),
        (&B[..36], "needs --variant 6x6"),
        (&"123456789".repeat(81).replace('5', "."), "pencil marks"),
        (&format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={B}"), "Penpa"),
        (&link.replace("fpuzzles", "scl"), "scl encoding"),
        ("3x3db#12345", "random seed"),
        ("3x3:zzzb12", "12 at r9c9"),
    ] {
        assert_one_error(&format!("{A}\n{bad}\n{C}\n"), 2, cause);
        let record = |puzzle| json!({"puzzle": puzzle});
        assert_one_error(&format!("{}\n{bad}\n{}\n", record(A), record(C)), 2, cause);
    }
}

#[test]
fn a_bad_first_line_is_not_taken_for_a_title() {
    for bad in [&B[1..], &B.replace('.', "?"), &"z".repeat(81), "123", "!!!", "???"] {
        let items = read(format!("{bad}\n{A}\n"));
        assert!(items.len() == 2 && items[0].puzzle.is_err(), "{bad}: {items:?}");
    }
    assert!(refusal("just some words").contains("found \"just some words\""));
}

#[test]
fn a_bad_row_of_a_table_is_never_read_from_another_column() {
    for (bad, cause) in [
        (format!("2,,{B_SOLVED},"), "column 2: the puzzle is missing"),
        (format!("2,2.00716E+79,{B_SOLVED},"), "spreadsheet"),
        (format!("{B},{B_SOLVED},a"), "the row has 3 fields, but the header has 4"),
        (format!("2,3,{B},{B_SOLVED},"), "column 2: expected 81 cells, found 1"),
        (format!("2,{B},{B_SOLVED},\"open"), "quote is not closed"),
        ("2,,,Sudoku".to_owned(), "the puzzle is missing"),
        ("Total,,,".to_owned(), "the puzzle is missing"),
    ] {
        assert_one_error(&format!("id,puzzle,solution,note\n1,{A},,\n{bad}\n3,{C},,\n"), 3, cause);
    }
}

#[test]
fn a_bad_grid_costs_only_itself() {
    let good = compact(B);
    for (bad, cause) in [
        (good[10..].to_owned(), "lines 11 to 18 hold 8"),
        (format!("{good}{}", &good[..10]), "lines 11 to 20 hold 10"),
        (good.replacen(".\n.9", "\n..9", 1), "row 1 (line 11) has 8 cells"),
        (good.replacen('9', "g", 1), "row 2 (line 12) has 'g'"),
        (good.replacen('2', "z", 1), "row 1 (line 11) has 'z'"),
        (good.replacen(".2..716..", ".2..|71|6..", 1), "uneven groups"),
        (grid(B, "? ? ? ? ? ? ? ? ?", "").replace('.', "135"), "pencil marks"),
        (good.lines().map(|row| format!("{row}   {row}\n")).collect(), "side by side"),
    ] {
        assert_one_error(&format!("{}\n{bad}\n{}", compact(A), compact(C)), 11, cause);
    }
}

#[test]
fn a_bad_game_in_xml_costs_only_itself() {
    let game = |puzzle| format!("<game data='{}'/>", zeros(puzzle));
    for (bad, cause) in [
        (game(&B[1..]), "found 80"),
        ("<game/>".to_owned(), "no data"),
        ("<game data='&secret;'/>".to_owned(), "damaged"),
        ("<game data='version: 1 0|-|1|'/>".to_owned(), "found 3 fields"),
    ] {
        assert_one_error(
            &format!("<opensudoku>\n{}\n{bad}\n{}</opensudoku>", game(A), game(C)),
            3,
            cause,
        );
    }
    let cut = read(format!("<opensudoku>\n{}\n", game(A)));
    assert!(cut[0].puzzle.is_ok() && cut[1].puzzle.as_ref().unwrap_err().contains("cut short"));
    assert!(refusal("<!DOCTYPE html>\n<html><p>a</p></html>").contains("expected <opensudoku>"));
}

#[test]
fn a_mistake_in_a_long_document_is_one_error_on_its_own_line() {
    let document = format!("{:#}", ipuz(B));
    for (right, wrong) in [("      7,", "      7"), ("\"puzzle\"", "\"puzzle")] {
        let line = document.lines().position(|line| line.contains(right)).unwrap() + 2;
        let file = format!("{A}\n{}\n{:#}", document.replacen(right, wrong, 1), ipuz(C));
        assert_one_error(&file, line + usize::from(right.ends_with(',')), "JSON");
    }
}

#[test]
fn a_list_that_is_cut_short_is_an_error() {
    let list = format!("{:#}", json!([{"puzzle": A}, {"puzzle": B}]));
    let nested = format!("{:#}", json!({"easy": [A, B]}));
    for file in [list.replace(['\n', ' '], ""), list, nested] {
        for end in 1..file.len() {
            assert!(puzzles(&file[..end]).iter().any(Result::is_err), "{}", &file[..end]);
        }
    }
}

#[test]
fn a_bad_record_in_a_list_costs_only_itself() {
    let list = format!("{:#}", json!([{"puzzle": A}, {"puzzle": B, "z": 1}, {"puzzle": C}]));
    assert_one_error(&list.replace("\"z\"", "\"z"), 7, "quote is not closed");
    assert_one_error(&list.replace("1\n  },", "1"), 5, "bracket is not closed");
}

/// What can go wrong with a line that leaves the cells of the others as they were.
fn mishaps(file: &str) -> impl Iterator<Item = String> {
    let lines: Vec<&str> = file.split_inclusive('\n').collect();
    (0..lines.len()).flat_map(move |at| {
        let with = |text: &str| [&lines[..at].concat(), text, &lines[at + 1..].concat()].concat();
        let line = lines[at];
        [
            with(""),
            with(&line.repeat(2)),
            with(&line.replacen('7', "", 1)),
            with(&line.replacen('7', "77", 1)),
        ]
    })
}

#[test]
fn no_lost_or_doubled_line_or_digit_gives_another_puzzle() {
    let originals = classic(&[A, B, C]);
    // In the files left out, a blank is nothing at all, or the other grids are not puzzles.
    let is_fair =
        |file: &String| !["[State]", "159", ",,,", "\t\t"].iter().any(|m| file.contains(m));
    for file in [line_files(), grid_files()].concat().into_iter().filter(is_fair) {
        for damaged in mishaps(&file) {
            let strange =
                puzzles(&*damaged).into_iter().find(|p| p.is_ok() && !originals.contains(p));
            assert_eq!(strange, None, "{damaged}");
        }
    }
}
