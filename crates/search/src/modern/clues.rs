//! The givens and marks that a puzzle could show, and which of them it does.

use gridsmith_board::{Cell, CellSet, DigitSet, Grid, Mark, Puzzle, Rule};
use rand::seq::SliceRandom;

use crate::general::{Candidates, Geometry, SMALL, Solver};
use crate::{Givens, Orbit, Random, Requirements};

/// The dead ends after which a puzzle is not worth proving: most such need a forcing net.
const DEAD_ENDS: u64 = 8;

/// Something that a puzzle may show or not.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    Givens(Orbit),
    /// An index into the board's marks.
    Mark(usize),
}

pub(super) struct Clues<'a> {
    /// It has every mark, and no givens.
    board: &'a Puzzle,
    solution: &'a Grid,
    solver: Solver<'a, SMALL>,
    givens: Grid,
    shows_mark: Vec<bool>,
    /// Those that may come and go, each in a random order.
    orbits: Vec<Clue>,
    marks: Vec<Clue>,
}

impl<'a> Clues<'a> {
    /// It starts with every mark, and with only the givens that the order insists on.
    pub fn new(
        board: &'a Puzzle,
        geometry: &'a Geometry,
        solution: &'a Grid,
        required: &Requirements,
        random: &mut Random,
    ) -> Self {
        let (variant, mut solver) = (board.variant(), Solver::new(geometry));
        solver.set_puzzle(board);
        solver.prefer(solution.values());

        let mut givens = Grid::blank(variant);
        let mut orbits = Orbit::all(variant, required.symmetry);
        orbits.shuffle(random);
        let fixed = match &required.givens {
            Givens::Pattern(cells) => {
                orbits.clear();
                cells.clone()
            }
            _ if required.balanced => take_for_balance(&mut orbits, board, solution),
            _ => Vec::new(),
        };
        fixed.into_iter().for_each(|cell| givens.set(cell, solution.get(cell)));

        let shows_all = |rule: Rule| rule.absence().map(|_| rule.marks());
        let compulsory: Vec<_> = variant.rules().filter_map(shows_all).flatten().collect();
        let is_optional = |&at: &usize| !compulsory.contains(&&board.marks()[at].kind);
        let mut marks: Vec<Clue> =
            (0..board.marks().len()).filter(is_optional).map(Clue::Mark).collect();
        marks.shuffle(random);

        let orbits = orbits.into_iter().map(Clue::Givens).collect();
        let shows_mark = vec![true; board.marks().len()];
        Self { board, solution, solver, givens, shows_mark, orbits, marks }
    }

    pub fn given_count(&self) -> usize {
        self.givens.filled_count()
    }

    /// What it shows and might do without: the givens first, so that few are left.
    pub fn removable(&self) -> Vec<Clue> {
        self.orbits.iter().chain(&self.marks).copied().filter(|&clue| self.shows(clue)).collect()
    }

    pub fn hidden_givens(&self) -> Vec<Clue> {
        self.orbits.iter().copied().filter(|&clue| !self.shows(clue)).collect()
    }

    fn shows(&self, clue: Clue) -> bool {
        match clue {
            Clue::Givens(orbit) => self.givens.values()[orbit.cell(0)] != 0,
            Clue::Mark(at) => self.shows_mark[at],
        }
    }

    pub fn set(&mut self, clue: Clue, is_shown: bool) {
        match clue {
            Clue::Givens(orbit) => {
                for cell in orbit.cells().map(Cell::new) {
                    self.givens.set(cell, self.solution.get(cell).filter(|_| is_shown));
                }
            }
            Clue::Mark(at) => {
                self.shows_mark[at] = is_shown;
                self.solver.switch_mark(at, is_shown);
            }
        }
    }

    /// Gives digits with which singles finish the puzzle, and none to spare. False if there are
    /// none, which can only be when a pattern fixes the givens.
    pub fn thin_givens(&mut self) -> bool {
        let orbits = self.orbits.clone();
        orbits.iter().for_each(|&orbit| self.set(orbit, false));
        let start = self.after_singles();
        self.show_needed(start, &orbits);
        !orbits.is_empty() || start.is_solved()
    }

    /// Leaves only marks without which singles would not finish the puzzle.
    pub fn thin_marks(&mut self) {
        let marks = self.marks.clone();
        if !marks.is_empty() {
            marks.iter().for_each(|&mark| self.set(mark, false));
            self.show_needed(self.after_singles(), &marks);
        }
    }

    /// Hides each mark whose cells singles fill without it, and says whether there was any.
    pub fn drop_idle_marks(&mut self) -> bool {
        let (position, mut has_dropped) = (self.after_singles(), false);
        for clue in self.removable() {
            let Clue::Mark(at) = clue else { continue };
            let cells = &self.board.marks()[at].cells;
            let fills =
                |position: &Candidates<SMALL>| cells.iter().all(|&it| position[it].len() == 1);
            if fills(&position) {
                self.set(clue, false);
                let is_idle = fills(&self.after_singles());
                self.set(clue, !is_idle);
                has_dropped |= is_idle;
            }
        }
        has_dropped
    }

    /// Adds givens until there are `wanted`, and says whether that could be done with at `most`.
    pub fn add_givens(&mut self, wanted: usize, most: usize) -> bool {
        for clue in self.orbits.clone() {
            let count = self.given_count();
            if count >= wanted {
                break;
            }
            if let Clue::Givens(orbit) = clue
                && count + orbit.size() <= most
            {
                self.set(clue, true);
            }
        }
        self.given_count() >= wanted
    }

    /// Shows those of some hidden clues that singles need to finish from `start`.
    ///
    /// It asks what the second half must add to the whole first half, and then what the first must
    /// add to that. So most trials go on from a position that singles have reached already.
    fn show_needed(&mut self, start: Candidates<SMALL>, clues: &[Clue]) {
        if start.is_solved() {
            return;
        }
        if clues.len() < 2 {
            return clues.iter().for_each(|&clue| self.set(clue, true));
        }
        let (first, second) = clues.split_at(clues.len() / 2);
        first.iter().for_each(|&clue| self.set(clue, true));
        self.show_needed(self.going_on(start, first), second);
        first.iter().for_each(|&clue| self.set(clue, false));
        self.show_needed(self.going_on(start, second), first);
    }

    /// Where singles go on to from a position, with those of these clues that are shown.
    pub fn going_on(&self, mut position: Candidates<SMALL>, clues: &[Clue]) -> Candidates<SMALL> {
        let mut changed = CellSet::<2>::EMPTY;
        for &clue in clues.iter().filter(|&&clue| self.shows(clue)) {
            match clue {
                Clue::Givens(orbit) => {
                    for cell in orbit.cells().map(Cell::new) {
                        position[cell] = self.answer(cell);
                        changed.insert(cell);
                    }
                }
                Clue::Mark(at) => {
                    self.board.marks()[at].cells.iter().for_each(|&it| changed.insert(it))
                }
            }
        }
        self.solver.settle_after(&mut position, changed.iter());
        position
    }

    pub fn after_singles(&self) -> Candidates<SMALL> {
        let mut position = self.solver.candidates_of(&self.givens);
        self.solver.settle(&mut position);
        position
    }

    /// False also if that is too dear to prove.
    pub fn has_one_solution(&mut self) -> bool {
        let start = self.solver.candidates_of(&self.givens);
        self.solver.count_cheaply(&start, 2, DEAD_ENDS).unique().is_ok()
    }

    /// The same, for a puzzle that had one solution until it lost this orbit. Any other solution
    /// differs there, so the search need not find the known one again.
    pub fn are_forced(&mut self, orbit: Orbit) -> bool {
        let mut start = self.after_singles();
        for cell in orbit.cells().map(Cell::new) {
            let mut other = start;
            other[cell] -= self.answer(cell);
            if !other[cell].is_empty() {
                let found = self.solver.count_cheaply(&other, 1, DEAD_ENDS);
                if found.count > 0 || found.gave_up {
                    return false;
                }
            }
            start[cell] = self.answer(cell);
        }
        true
    }

    fn answer(&self, cell: Cell) -> DigitSet {
        self.solution.get(cell).map_or(DigitSet::EMPTY, DigitSet::only)
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = self.board.with_givens(self.givens.clone());
        if self.marks.is_empty() {
            return puzzle;
        }
        let marks = self.board.marks().iter().zip(&self.shows_mark);
        let shown: Vec<Mark> =
            marks.filter(|(_, shows)| **shows).map(|(mark, _)| mark.clone()).collect();
        puzzle.with_marks(shown).expect("the board has these marks")
    }
}

/// Takes out the first orbits that give each digit and each box a clue, and returns their cells.
fn take_for_balance(orbits: &mut Vec<Orbit>, board: &Puzzle, solution: &Grid) -> Vec<Cell> {
    let (layout, mut cells) = (board.layout(), Vec::<Cell>::new());
    orbits.retain(|orbit| {
        let is_new = |cell: Cell| {
            cells.iter().all(|&other| solution.get(other) != solution.get(cell))
                || cells.iter().all(|&other| layout.box_of(other) != layout.box_of(cell))
        };
        let is_taken = orbit.cells().map(Cell::new).any(is_new);
        if is_taken {
            cells.extend(orbit.cells().map(Cell::new));
        }
        !is_taken
    });
    cells
}
