//! Ratings and single steps against the reference rater's.

use std::ops::Range;

use gridsmith_board::{Cell, Digit, DigitSet};

use super::*;

fn table(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

fn solved(text: &str) -> (Puzzle, Grid) {
    let puzzle = Puzzle::parse(Variant::CLASSIC, text).unwrap();
    let solution = gridsmith_search::count_solutions(&puzzle, 2).unique().unwrap().clone();
    (puzzle, solution)
}

/// The position with these candidates, listed cell by cell. The list does not tell a filled cell
/// from a naked single, so a cell is filled if no peer still has its digit.
fn pencilled<'a>(puzzle: &Puzzle, solution: &'a Grid, listed: &str) -> Position<'a> {
    let mut at =
        Position::new(Geometry::<SINGLE>::shared(Variant::CLASSIC), None, puzzle, solution);
    let mut kept = Candidates::EMPTY;
    for (cell, digits) in listed.split(' ').enumerate() {
        let digits: DigitSet = digits.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect();
        kept.insert_digits(Cell::new(cell), digits);
    }
    let [_, several] = kept.more_than();
    let is_filled = |&cell: &Cell| (kept[at.answer(cell)] & at.peers(cell)).is_empty();
    at.fill((at.open() - several).iter().filter(is_filled).collect());
    at.remove(&(at.candidates() - kept));
    at
}

/// Visits the position before each of the reference's steps that has such a rating.
pub(super) fn each_position_rated(ratings: Range<&str>, mut visit: impl FnMut(&Position)) {
    for row in table("se-steps.tsv").iter().filter(|row| ratings.contains(&&*row[1])) {
        let (puzzle, solution) = solved(&row[0]);
        visit(&pencilled(&puzzle, &solution, &row[3]));
    }
}

/// Visits each position at which rating some of the graded puzzles calls for a chain.
pub(super) fn each_position_needing_chains(mut visit: impl FnMut(&Position)) {
    let rows = table("graded.tsv");
    for row in rows.iter().filter(|row| row[4].as_str() >= "6.5").step_by(12) {
        let (puzzle, solution) = solved(&row[0]);
        let mut at =
            Position::new(Geometry::<SINGLE>::shared(Variant::CLASSIC), None, &puzzle, &solution);
        while let Some(step) = next_step(&at, 0) {
            if step.tenths >= 65 {
                visit(&at);
            }
            step.apply(&mut at);
            if at.open().is_empty() {
                break;
            }
        }
    }
}

impl Step {
    fn apply(&self, position: &mut Position) {
        match &self.action {
            Action::Fill(cells) => position.fill(*cells),
            Action::Remove(candidates) => position.remove(candidates),
        }
    }
}

fn after_singles(mut at: Position) -> Candidates {
    while let Some(step) = next_step(&at, 0).filter(|step| step.tenths < 26) {
        step.apply(&mut at);
    }
    at.candidates()
}

#[test]
fn every_rating_matches_the_reference() {
    let rows = table("graded.tsv");
    assert_eq!(rows.len(), 2602);
    for row in rows {
        let (puzzle, solution) = solved(&row[0]);
        assert_eq!(rate_se(&puzzle, &solution).unwrap().to_string(), row[4], "{row:?}");
    }
}

/// The rating as it is defined: the highest of all the steps, each sought from the top of the
/// scale.
fn plain_rating(puzzle: &Puzzle, solution: &Grid) -> SeRating {
    let mut at =
        Position::new(Geometry::<SINGLE>::shared(Variant::CLASSIC), None, puzzle, solution);
    let mut tenths = 0;
    while !at.open().is_empty() {
        let Some(step) = next_step(&at, 0) else {
            return SeRating { tenths: tenths.max(BEYOND_DYNAMIC), exact: false };
        };
        tenths = tenths.max(step.tenths);
        step.apply(&mut at);
    }
    SeRating { tenths, exact: true }
}

#[test]
fn covered_steps_and_an_early_finish_leave_the_rating_as_it_is() {
    for row in table("graded.tsv").iter().step_by(5) {
        let (puzzle, solution) = solved(&row[0]);
        assert_eq!(rate_se(&puzzle, &solution), Some(plain_rating(&puzzle, &solution)), "{row:?}");
    }
}

#[test]
fn every_kind_of_step_has_the_reference_rating_and_effect() {
    for row in table("se-steps.tsv") {
        let (puzzle, solution) = solved(&row[0]);
        let mut at = pencilled(&puzzle, &solution, &row[3]);
        let step = next_step(&at, 0).unwrap();
        assert_eq!(SeRating { tenths: step.tenths, exact: true }.to_string(), row[1], "{row:?}");
        // Lower families take all their steps at once, where the reference takes one.
        if step.tenths >= 45 {
            step.apply(&mut at);
            let expected = match row[4].as_str() {
                "solved" => Candidates::EMPTY,
                listed => after_singles(pencilled(&puzzle, &solution, listed)),
            };
            assert_eq!(after_singles(at), expected, "{row:?}");
        }
    }
}

/// Aligned exclusion as it is defined: by listing every way to fill the cells.
fn plainly_excluded(at: &Position, cells: &[Cell]) -> Candidates {
    let is_small = |cell: &Cell| at.digits()[*cell].len() <= cells.len();
    let seeing = at.seeing_all(cells.iter().copied().collect()) & at.open();
    let witnesses: Vec<Cell> = seeing.iter().filter(is_small).collect();
    let mut excluded = Candidates::EMPTY;
    if witnesses.len() < 2 {
        return excluded;
    }
    let mut ways = vec![Vec::new()];
    for &cell in cells {
        excluded.insert_digits(cell, at.digits()[cell]);
        let longer = |way: &Vec<(Cell, Digit)>| {
            let seen = way.iter().filter(|(other, _)| at.peers(cell).contains(*other));
            let free = at.digits()[cell] - seen.map(|&(_, digit)| digit).collect();
            free.iter().map(|digit| [&way[..], &[(cell, digit)]].concat()).collect::<Vec<_>>()
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    for way in ways {
        let used: DigitSet = way.iter().map(|&(_, digit)| digit).collect();
        if witnesses.iter().all(|&witness| !(at.digits()[witness] - used).is_empty()) {
            way.into_iter().for_each(|(cell, digit)| excluded[digit].remove(cell));
        }
    }
    excluded
}

#[test]
fn aligned_exclusion_finds_what_plain_listing_finds() {
    let mut found = [0; 2];
    each_position_rated("6.2".."8.3", |at| {
        let earlier = |second| at.open().iter().take_while(move |&first| first < second);
        let pairs = at.open().iter().flat_map(|b| earlier(b).map(move |a| vec![a, b]));
        let triples = pairs.clone().flat_map(|pair| {
            let near = at.seeing_any(pair.iter().copied().collect());
            let thirds = (near & (at.bivalue() | at.trivalue())) - pair.iter().copied().collect();
            thirds.iter().map(move |third| vec![pair[0], pair[1], third])
        });
        let useful =
            |cells: Vec<Cell>| Some(plainly_excluded(at, &cells)).filter(|c| !c.is_empty());
        let expected = [pairs.clone().find_map(useful), { triples }.find_map(useful)];
        let actions = [aligned::pair(at), aligned::triple(at)].map(|step| step.map(|s| s.action));
        assert_eq!(actions, expected.map(|it| it.map(Action::Remove)), "{:?}", at.candidates());
        found = [0, 1].map(|size| found[size] + usize::from(expected[size].is_some()));
    });
    assert!(found[0] >= 3 && found[1] >= 10, "{found:?}");
}

#[test]
fn a_puzzle_beyond_dynamic_chains_gets_a_lower_bound() {
    // Arto Inkala's puzzle of 2012, which needs nested chains.
    let (puzzle, solution) =
        solved("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let rating = rate_se(&puzzle, &solution).unwrap();
    assert!(!rating.exact && (90..=107).contains(&rating.tenths), "{rating}");
}

#[test]
fn last_cells_are_rated_lowest_and_a_full_grid_takes_no_step() {
    let (_, solution) = solved(&table("graded.tsv")[0][0]);
    let rate = |givens: &Grid| rate_se(&Puzzle::new(Variant::CLASSIC, givens.clone()), &solution);
    let mut givens = solution.clone();
    assert_eq!(rate(&givens), Some(SeRating { tenths: 0, exact: true }));
    givens.set(Cell::new(40), None);
    assert_eq!(rate(&givens), Some(SeRating { tenths: 10, exact: true }));
}

#[test]
fn a_board_with_many_solutions_ends_unrated() {
    let (_, solution) = solved(&table("graded.tsv")[0][0]);
    let empty = Puzzle::new(Variant::CLASSIC, Grid::blank(Variant::CLASSIC));
    assert!(!rate_se(&empty, &solution).unwrap().exact);
}

#[test]
fn variants_have_no_rating() {
    let (_, solution) = solved(&table("graded.tsv")[0][0]);
    assert_eq!(rate_se(&Puzzle::new(Variant::DIAGONAL, solution.clone()), &solution), None);
}
