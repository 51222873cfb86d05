use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::{PUZZLE, SOLUTION};
use crate::support::{Folder, table};

#[test]
fn input_is_a_file_a_pipe_or_a_puzzle() {
    let folder = Folder::default();
    folder.write("one.txt", PUZZLE);
    let argument = folder.run(&format!("solve {PUZZLE}"));
    for ran in [
        folder.run("solve one.txt"),
        folder.pipe("solve -", PUZZLE),
        folder.pipe("solve", PUZZLE),
        argument,
    ] {
        assert_eq!((ran.code, ran.stdout.trim_end(), &*ran.stderr), (Some(0), SOLUTION, ""));
    }
    folder.run("solve two.txt").exits(2).says("cannot read two.txt");
    folder.run(&format!("solve {}", &PUZZLE[1..])).exits(1).says("found 80");
    folder.pipe("solve", "").exits(0).says("no puzzles");
}

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    let folder = Folder::default();
    folder.write("in.txt", format!("{PUZZLE}\n\n123\n{PUZZLE}\n"));
    for command in ["check", "solve", "canon"] {
        let ran = folder.run(&format!("{command} --format jsonl in.txt")).exits(1);
        let records = ran.says("in.txt: line 3: expected 81 cells, found 3").records();
        assert_eq!(Vec::from_iter(records.iter().map(|record| &record["line"])), [1, 3, 4]);
        assert_eq!(records[2]["puzzle"], PUZZLE);
        assert_eq!(records[1]["error"], "line 3: expected 81 cells, found 3");
    }
}

#[test]
fn results_keep_the_order_of_the_input_on_any_number_of_threads() {
    let folder = Folder::default();
    let puzzles: Vec<String> = table("graded.tsv").into_iter().map(|row| row[0].clone()).collect();
    folder.write("in.txt", puzzles.join("\r\n"));
    for threads in [1, 8] {
        let records = folder
            .run(&format!("canon --format jsonl --threads {threads} in.txt"))
            .exits(0)
            .records();
        assert_eq!(
            records.iter().map(|r| r["puzzle"].as_str().unwrap()).collect::<Vec<_>>(),
            puzzles
        );
    }
}

#[test]
fn each_puzzle_is_answered_while_the_pipe_is_open_and_a_closed_pipe_is_no_error() {
    let folder = Folder::default();
    let mut command = folder.command(&["solve"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(questions, "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(answers);
    while writeln!(questions, "{PUZZLE}").is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
