//! Techniques against HoDoKu's regression library, and grades of published puzzles.

use std::fs;

use gridsmith_board::{Cage, Cell, Digit, Grid, Puzzle, Symbols, Variant};
use gridsmith_logic::{
    Candidate, CandidateGrid, Phrases, Question, Rung, Technique, explain, explain_from, grade,
};
use gridsmith_search::count_solutions;

use crate::support::{Folder, public_data};

/// The techniques that between them must make a case's deductions.
fn techniques_for(code: &str) -> &'static [Technique] {
    match code.split('-').next().unwrap() {
        "0002" => &[Technique::HiddenSingleBox, Technique::HiddenSingleLine],
        "0003" => &[Technique::NakedSingle],
        "0100" => &[Technique::Pointing],
        "0101" => &[Technique::Claiming],
        "0200" => &[Technique::NakedPair],
        "0201" => &[Technique::NakedTriple],
        "0202" => &[Technique::NakedQuad],
        "0210" => &[Technique::HiddenPair],
        "0211" => &[Technique::HiddenTriple],
        "0212" => &[Technique::HiddenQuad],
        "0300" => &[Technique::XWing],
        "0301" => &[Technique::Swordfish],
        "0302" => &[Technique::Jellyfish],
        "0310" | "0320" => &[Technique::FinnedXWing],
        "0311" | "03111" | "0321" | "03211" => &[Technique::FinnedSwordfish],
        "0400" => &[Technique::Skyscraper],
        "0401" => &[Technique::TwoStringKite],
        "0402" => &[Technique::EmptyRectangle],
        "0403" => &[Technique::TurbotFish],
        "0500" | "0501" => &[Technique::SimpleColoring],
        "0600" | "0601" | "0602" | "0603" => &[Technique::UniqueRectangle],
        "0610" => &[Technique::Bug],
        "0701" => &[Technique::XChain],
        "0702" => &[Technique::XyChain],
        "0703" => &[Technique::RemotePair],
        "0706" | "0707" | "0708" => &[Technique::Aic],
        "0800" => &[Technique::XyWing],
        "0801" => &[Technique::XyzWing],
        "0803" => &[Technique::WWing],
        "0901" => &[Technique::AlsXz],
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
        let techniques = techniques_for(fields[1]);
        if techniques.is_empty() {
            continue;
        }
        let (puzzle, solution) = solved(&fields[3].replace('+', ""));
        let mut pencilled = CandidateGrid::new(&puzzle);
        candidates(fields[4]).for_each(|candidate| pencilled.remove(candidate));
        let steps = techniques.iter().flat_map(|&technique| {
            let (question, symbols) = (Question::Every(technique), Symbols::default());
            explain_from(&pencilled, &solution, question, &symbols, Phrases::english())
        });
        let made: Vec<_> = steps.flat_map(|step| [step.place, step.remove].concat()).collect();
        let mut expected = candidates(fields[5]).chain(candidates(fields[6]));
        // A code that ends in x is a board that only looks as if it had the pattern.
        let is_met = match fields[1].ends_with("-x") {
            true => made.is_empty(),
            false => expected.all(|one| made.contains(&one)),
        };
        if !is_met {
            missed.push(line.to_owned());
        }
        cases += 1;
    }
    assert_eq!((cases, missed), (700, vec![]));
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
        assert_eq!(steps.iter().filter_map(|step| step.technique.rung()).max(), Some(hardest));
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

#[test]
fn nearly_all_published_puzzles_with_marks_need_no_forcing_net_and_all_are_explained() {
    let text = fs::read_to_string(public_data("published-marks.jsonl")).unwrap();
    let answers = |command| Folder::default().pipe(command, text.clone()).exits(0).records();
    let (grades, explanations) =
        (answers("grade --format jsonl"), answers("explain --format jsonl"));
    assert_eq!((grades.len(), explanations.len()), (text.lines().count(), grades.len()));
    let rung = |name: &serde_json::Value| Rung::from_name(name.as_str().unwrap()).unwrap();
    let mut without_a_net = 0;
    for (grade, explanation) in grades.iter().zip(&explanations) {
        let (hardest, steps) = (rung(&grade["hardest"]), explanation["steps"].as_array().unwrap());
        assert_eq!(steps.iter().map(|step| rung(&step["technique"])).max(), Some(hardest));
        assert_ne!(hardest, Rung::Backtracking, "{grade}");
        without_a_net += usize::from(hardest < Rung::ForcingNet);
    }
    assert!(100 * without_a_net >= 95 * grades.len(), "{without_a_net} of {}", grades.len());
}
