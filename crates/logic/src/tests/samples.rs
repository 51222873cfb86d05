//! Puzzles for the tests: a graded collection, and fresh ones of every variant.

use std::sync::OnceLock;

use gridsmith_board::{Cage, Cell, DigitSet, Grid, Puzzle, Regions, Rule, Variant};
use gridsmith_search::count_solutions;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Candidate, CandidateGrid, Rung, hardest_up_to};

pub struct Graded {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub hardest: Rung,
}

pub fn graded() -> &'static [Graded] {
    static ROWS: OnceLock<Vec<Graded>> = OnceLock::new();
    ROWS.get_or_init(|| {
        let rows = include_str!("../../../../tests/data/graded.tsv").lines().skip(1);
        let row = |line: &str| {
            let fields: Vec<_> = line.split('\t').collect();
            let (puzzle, solution) = solved(fields[0]);
            Graded { puzzle, solution, hardest: Rung::from_name(fields[3]).unwrap() }
        };
        rows.map(row).collect()
    })
}

/// The rungs that the graded collection lacks: hidden quad, jellyfish and, by Arto Inkala,
/// backtracking.
const RAREST: [&str; 3] = [
    "...8.4..65.1............74.7....6....5....1....3...27.3......21..6..8.378..9.....",
    "3.81........5.3..9..5.......4....3.58......1.17..3.6......5.1.45..3.18.....7..2..",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
];

/// Up to this many classic puzzles for each rung.
pub fn of_each_rung(count: usize) -> Vec<(Puzzle, Grid)> {
    let of = |rung| graded().iter().filter(move |row| row.hardest == rung).take(count);
    let rows = Rung::ALL.into_iter().flat_map(of);
    rows.map(|row| (row.puzzle.clone(), row.solution.clone())).chain(RAREST.map(solved)).collect()
}

/// Killers that between them need each rung that reads sums.
pub fn killers() -> impl Iterator<Item = (Puzzle, Grid)> {
    include_str!("../../../../tests/data/killers.txt").lines().skip(1).map(|line| {
        let (givens, cages) = line.split_once(';').unwrap();
        let puzzle = Puzzle::parse(Variant::KILLER, givens).unwrap();
        let puzzle = puzzle.with_cages(Cage::parse_list(Variant::KILLER, cages).unwrap()).unwrap();
        let solution = count_solutions(&puzzle, 2).unique().unwrap();
        (puzzle, solution)
    })
}

pub fn solved(text: &str) -> (Puzzle, Grid) {
    let puzzle = Puzzle::parse(Variant::CLASSIC, text).unwrap();
    let solution = count_solutions(&puzzle, 2).unique().unwrap();
    (puzzle, solution)
}

/// `GRIDSMITH_TEST_PUZZLES` asks for a longer run.
pub fn how_many() -> usize {
    std::env::var("GRIDSMITH_TEST_PUZZLES").map_or(200, |text| text.parse().unwrap())
}

pub fn rng(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Endless puzzles, each as bare as it can be within some level.
///
/// The ladder under test decides what can go. That is safe, since the plain solver must then
/// finish the puzzle without being told its solution.
pub fn generated(variant: Variant, seed: u64) -> impl Iterator<Item = (Puzzle, Grid)> {
    let mut rng = rng(seed);
    let ceilings: &[Rung] = match variant.side() {
        ..=9 => &[Rung::ForcingNet, Rung::Jellyfish, Rung::ForcingChain, Rung::HiddenTriple],
        10.. => &[Rung::Jellyfish, Rung::Aic],
    };
    ceilings.iter().cycle().map(move |&ceiling| {
        let solution =
            std::iter::repeat_with(|| full_grid(variant, &mut rng)).flatten().next().unwrap();
        let regions = variant.has(Rule::Jigsaw).then(|| regions(variant, &solution, &mut rng));
        let full = Puzzle::from_parts(variant, solution.clone(), regions, Vec::new()).unwrap();
        let passes = |puzzle: &Puzzle| hardest_up_to(puzzle, &solution, ceiling).is_some();
        let bare = if variant.has(Rule::Killer) { merge_cages } else { remove_clues };
        (bare(full, &passes, &mut rng), solution.clone())
    })
}

/// A few puzzles of every variant.
pub fn of_each_variant(seed: u64) -> impl Iterator<Item = (Puzzle, Grid)> {
    Variant::traditional().iter().flat_map(move |&variant| {
        let is_slow = variant.side() > 9 || variant.has(Rule::Killer);
        generated(variant, seed).skip(usize::from(is_slow)).take(if is_slow { 1 } else { 4 })
    })
}

/// Fills the tightest cell at random, and gives up on a bad start.
pub fn full_grid(variant: Variant, rng: &mut impl Rng) -> Option<Grid> {
    fn fill(
        pencilled: &CandidateGrid,
        cells: &[Cell],
        tries: &mut usize,
        rng: &mut impl Rng,
    ) -> Option<Grid> {
        let empty = cells.iter().filter(|&&cell| pencilled.grid().get(cell).is_none());
        let Some(&cell) = empty.min_by_key(|&&cell| pencilled.candidates(cell).len()) else {
            return Some(pencilled.grid().clone());
        };
        let mut digits: Vec<_> = pencilled.candidates(cell).iter().collect();
        digits.shuffle(rng);
        digits.into_iter().find_map(|digit| {
            *tries = tries.checked_sub(1)?;
            let mut pencilled = pencilled.clone();
            pencilled.place(Candidate { cell, digit });
            fill(&pencilled, cells, tries, rng)
        })
    }
    let (blank, layout) = (Puzzle::new(variant, Grid::blank(variant)), variant.layout());
    let mut cells = layout.cells().to_vec();
    cells.sort_by_key(|&cell| std::cmp::Reverse(layout.peers(cell).len()));
    fill(&CandidateGrid::new(&blank), &cells, &mut (10 * cells.len()), rng)
}

/// Two cells with one digit can exchange regions, if those stay connected.
fn regions(variant: Variant, solution: &Grid, rng: &mut impl Rng) -> Regions {
    let mut regions = Regions::boxes(variant);
    for _ in 0..2000 {
        let mut numbers = regions.numbers().to_vec();
        let [one, other] = [(); 2].map(|()| rng.random_range(0..numbers.len()));
        if solution.values()[one] == solution.values()[other] {
            numbers.swap(one, other);
            regions = Regions::from_labels(variant, &numbers).unwrap_or(regions);
        }
    }
    regions
}

pub fn remove_clues(
    mut puzzle: Puzzle,
    passes: &dyn Fn(&Puzzle) -> bool,
    rng: &mut impl Rng,
) -> Puzzle {
    let mut cells = puzzle.layout().cells().to_vec();
    cells.shuffle(rng);
    for cell in cells {
        let mut givens = puzzle.givens().clone();
        givens.set(cell, None);
        puzzle = Some(puzzle.with_givens(givens)).filter(passes).unwrap_or(puzzle);
    }
    puzzle
}

/// Starts with a cage for each cell, and no givens.
fn merge_cages(full: Puzzle, passes: &dyn Fn(&Puzzle) -> bool, rng: &mut impl Rng) -> Puzzle {
    let (solution, layout) = (full.givens(), full.layout());
    let cage = |cells: Vec<Cell>| {
        let digits: DigitSet = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        (digits.len() == cells.len() && cells.len() <= 5)
            .then(|| Cage { cells, sum: Some(digits.sum()) })
    };
    let singles = layout.cells().iter().filter_map(|&cell| cage(vec![cell])).collect();
    let mut puzzle = full.with_givens(Grid::blank(full.variant())).with_cages(singles).unwrap();
    for _ in 0..layout.positions() * 3 / 2 {
        let cages = puzzle.cages();
        let one = cages.sample(rng, 4).min_by_key(|cage| cage.cells.len()).unwrap();
        let beside = one.cells.iter().flat_map(|&cell| layout.neighbours(cell));
        let beside = beside.filter(|cell| !one.cells.contains(cell)).choose(rng).unwrap();
        let (pair, mut rest): (Vec<Cage>, Vec<Cage>) =
            cages.iter().cloned().partition(|cage| cage == one || cage.cells.contains(&beside));
        if let Some(merged) = cage(pair.into_iter().flat_map(|cage| cage.cells).collect()) {
            rest.push(merged);
            puzzle = puzzle.clone().with_cages(rest).ok().filter(passes).unwrap_or(puzzle);
        }
    }
    puzzle
}
