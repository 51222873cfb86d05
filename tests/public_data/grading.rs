//! Techniques against HoDoKu's regression library, and grades of published puzzles.

use std::fs;

use gridsmith_board::{Cage, Cell, Digit, Grid, Puzzle, Variant};
use gridsmith_logic::{Candidate, CandidateGrid, Rung, deductions, explain, grade};
use gridsmith_search::count_solutions;

use crate::support::public_data;

/// The rungs that between them must make a case's deductions.
fn rungs_for(code: &str) -> &'static [Rung] {
    match code.split('-').next().unwrap() {
        "0002" => &[Rung::HiddenSingleBox, Rung::HiddenSingleLine],
        "0003" => &[Rung::NakedSingle],
        "0100" => &[Rung::Pointing],
        "0101" => &[Rung::Claiming],
        "0200" => &[Rung::NakedPair],
        "0201" => &[Rung::NakedTriple],
        "0202" => &[Rung::NakedQuad],
        "0210" => &[Rung::HiddenPair],
        "0211" => &[Rung::HiddenTriple],
        "0212" => &[Rung::HiddenQuad],
        "0300" => &[Rung::XWing],
        "0301" => &[Rung::Swordfish],
        "0302" => &[Rung::Jellyfish],
        "0400" | "0401" | "0403" => &[Rung::TurbotFish],
        "0500" | "0501" => &[Rung::SimpleColoring],
        "0701" => &[Rung::XChain],
        "0702" => &[Rung::XyChain],
        "0706" | "0707" | "0708" => &[Rung::Aic],
        "0800" => &[Rung::XyWing],
        "0801" => &[Rung::XyzWing],
        "0803" => &[Rung::WWing],
        _ => &[],
    }
}

/// Reads `436 257`: digit, row, column.
fn candidates(list: &str) -> impl Iterator<Item = Candidate> {
    list.split_whitespace().map(|text| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(text.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::new(row * 9 + column), digit: Digit::from_index(digit) }
    })
}

fn solved(text: &str) -> (Puzzle, Grid) {
    let puzzle = Puzzle::parse(Variant::CLASSIC, text).unwrap();
    let solution = count_solutions(&puzzle, 2).unique().unwrap();
    (puzzle, solution)
}

#[test]
fn each_technique_makes_the_deductions_of_its_hodoku_cases() {
    let library = fs::read(public_data("hodoku-reglib.txt")).unwrap();
    let (mut cases, mut missed) = (0, Vec::new());
    for line in String::from_utf8_lossy(&library).lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let rungs = rungs_for(fields[1]);
        if rungs.is_empty() {
            continue;
        }
        let (puzzle, solution) = solved(&fields[3].replace('+', ""));
        let mut pencilled = CandidateGrid::new(&puzzle);
        candidates(fields[4]).for_each(|candidate| pencilled.remove(candidate));
        let steps = rungs.iter().flat_map(|&rung| deductions(&pencilled, &solution, rung));
        let made: Vec<_> = steps.flat_map(|step| [step.place, step.remove].concat()).collect();
        if !candidates(fields[5]).chain(candidates(fields[6])).all(|one| made.contains(&one)) {
            missed.push(line.to_owned());
        }
        cases += 1;
    }
    assert_eq!((cases, missed), (509, vec![]));
}

#[test]
fn the_hardest_known_puzzles_are_extreme_and_are_still_explained_to_the_end() {
    let text = fs::read_to_string(public_data("hardest-375.txt")).unwrap();
    let fields = text.lines().flat_map(|line| line.split(',')).map(str::trim);
    let puzzles: Vec<_> = fields.filter(|field| field.len() == 81).map(solved).collect();
    assert_eq!(puzzles.len(), 375);
    for (puzzle, solution) in &puzzles {
        assert_eq!(grade(puzzle, solution).hardest, Rung::Backtracking);
    }
    for (puzzle, solution) in puzzles.iter().step_by(25) {
        let mut pencilled = CandidateGrid::new(puzzle);
        explain(puzzle, solution).iter().for_each(|step| pencilled.apply(step));
        assert_eq!(pencilled.grid(), solution);
    }
}

/// Each killer's `source` and its hardest rung, once its explanation is seen to reach the solution.
fn published_killers() -> Vec<(String, Rung)> {
    let text = fs::read_to_string(public_data("published-killers.jsonl")).unwrap();
    let graded = |line: &str| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let cage = |cage: &serde_json::Value| {
            let cells: Vec<usize> = serde_json::from_value(cage["cells"].clone()).unwrap();
            let sum = serde_json::from_value(cage["sum"].clone()).unwrap();
            Cage { cells: cells.into_iter().map(Cell::new).collect(), sum }
        };
        let givens = Grid::parse(Variant::KILLER, record["puzzle"].as_str().unwrap()).unwrap();
        let cages = record["cages"].as_array().unwrap().iter().map(cage).collect();
        let puzzle = Puzzle::killer(givens, cages).unwrap();
        let solution = count_solutions(&puzzle, 2).unique().unwrap();
        let (steps, hardest) = (explain(&puzzle, &solution), grade(&puzzle, &solution).hardest);
        let mut pencilled = CandidateGrid::new(&puzzle);
        steps.iter().for_each(|step| pencilled.apply(step));
        assert_eq!(pencilled.grid(), &solution);
        assert_eq!(steps.iter().map(|step| step.technique).max(), Some(hardest));
        (record["source"].as_str().unwrap().to_owned(), hardest)
    };
    text.lines().map(graded).collect()
}

#[test]
fn killers_made_for_people_need_no_backtracking_and_intermediate_ones_are_mostly_medium() {
    let killers = published_killers();
    assert_eq!(killers.len(), 66);
    assert!(killers.iter().all(|&(_, hardest)| hardest < Rung::ForcingChain), "{killers:?}");
    let intermediate = killers.iter().filter(|(source, _)| source.contains("intermediate"));
    let above_medium = intermediate.clone().filter(|&&(_, hardest)| hardest > Rung::HiddenTriple);
    assert_eq!((intermediate.count(), above_medium.count()), (52, 2));
}
