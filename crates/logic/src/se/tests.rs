//! Ratings and single steps against the reference rater's.

use gridsmith_board::{Cell, Digit, DigitSet};

use super::*;

fn table(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

fn solved(text: &str) -> (Puzzle, Grid) {
    let puzzle = Puzzle::parse(Variant::Classic, text).unwrap();
    let solution = gridsmith_search::count_solutions(&puzzle, 2).unique().unwrap().clone();
    (puzzle, solution)
}

/// The position with these candidates, listed cell by cell. The list does not tell a filled cell
/// from a naked single, so a cell is filled if no peer still has its digit.
fn marked<'a>(puzzle: &Puzzle, solution: &'a Grid, marks: &str) -> Position<'a> {
    let mut at = Position::new(Geometry::single(Variant::Classic), None, puzzle, solution);
    let mut kept = Candidates::EMPTY;
    for (cell, digits) in marks.split(' ').enumerate() {
        let digits: DigitSet = digits.bytes().filter_map(|mark| Digit::new(mark - b'0')).collect();
        kept.insert_digits(Cell::new(cell), digits);
    }
    let [_, several] = kept.more_than();
    let is_filled = |&cell: &Cell| (kept[at.answer(cell)] & at.peers(cell)).is_empty();
    at.fill((at.open() - several).iter().filter(is_filled).collect());
    at.remove(&(at.candidates() - kept));
    at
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

#[test]
fn every_kind_of_step_has_the_reference_rating_and_effect() {
    for row in table("se-steps.tsv") {
        let (puzzle, solution) = solved(&row[0]);
        let mut at = marked(&puzzle, &solution, &row[3]);
        let step = next_step(&at, 0).unwrap();
        assert_eq!(SeRating { tenths: step.tenths, exact: true }.to_string(), row[1], "{row:?}");
        // Lower families take all their steps at once, where the reference takes one.
        if step.tenths >= 45 {
            step.apply(&mut at);
            let expected = match row[4].as_str() {
                "solved" => Candidates::EMPTY,
                marks => after_singles(marked(&puzzle, &solution, marks)),
            };
            assert_eq!(after_singles(at), expected, "{row:?}");
        }
    }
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
    let rate = |givens: &Grid| rate_se(&Puzzle::new(Variant::Classic, givens.clone()), &solution);
    let mut givens = solution.clone();
    assert_eq!(rate(&givens), Some(SeRating { tenths: 0, exact: true }));
    givens.set(Cell::new(40), None);
    assert_eq!(rate(&givens), Some(SeRating { tenths: 10, exact: true }));
}

#[test]
fn a_board_with_many_solutions_ends_unrated() {
    let (_, solution) = solved(&table("graded.tsv")[0][0]);
    let empty = Puzzle::new(Variant::Classic, Grid::blank(Variant::Classic));
    assert!(!rate_se(&empty, &solution).unwrap().exact);
}

#[test]
fn variants_have_no_rating() {
    let (_, solution) = solved(&table("graded.tsv")[0][0]);
    assert_eq!(rate_se(&Puzzle::new(Variant::Diagonal, solution.clone()), &solution), None);
}
