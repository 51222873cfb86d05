//! Whether digits obey a puzzle's rules.

use crate::{Cell, Constraint, Digit, DigitSet, Grid, House, Puzzle, Rule, Source, Symbols};

/// Givens that cannot all stand: a digit that repeats where it may not, or a broken mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub place: ClashPlace,
    /// The one that repeats, or else that of the first cell.
    pub digit: Digit,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClashPlace {
    House(House),
    Constraint(Source),
}

impl ClashPlace {
    /// As a reader would say it: `row 3`, `the cage at r1c1`, `the anti-king rule`.
    pub fn name(self, puzzle: &Puzzle) -> String {
        match self {
            Self::House(house) => house.name.to_owned(),
            Self::Constraint(Source::Cage(at)) => {
                format!("the cage at {}", puzzle.layout().cell_name(puzzle.cages()[at].cells[0]))
            }
            Self::Constraint(Source::Mark(at)) => puzzle.marks()[at].name(puzzle.layout()),
            Self::Constraint(Source::Absence(rule) | Source::Move(rule)) => {
                format!("the {rule} rule")
            }
        }
    }
}

impl Clash {
    /// `5 repeats in row 3 (r3c1, r3c7)`, or `the X between r1c1 and r1c2 rules out 2 at r1c1 …`.
    pub fn describe(&self, puzzle: &Puzzle, symbols: Symbols) -> String {
        let (place, name) =
            (self.place.name(puzzle), |&cell: &Cell| puzzle.layout().cell_name(cell));
        if let ClashPlace::House(_) | ClashPlace::Constraint(Source::Cage(_)) = self.place {
            let names: Vec<String> = self.cells.iter().map(name).collect();
            let symbol = symbols.symbol(self.digit);
            return format!("{symbol} repeats in {place} ({})", names.join(", "));
        }
        let given = |cell: &Cell| {
            let digit = puzzle.givens().get(*cell).unwrap_or(self.digit);
            format!("{} at {}", symbols.symbol(digit), name(cell))
        };
        let givens: Vec<String> = self.cells.iter().map(given).collect();
        let text = format!("{place} rules out {}", givens.join(" with "));
        match self.place {
            ClashPlace::Constraint(Source::Absence(rule)) if !rule.marks().is_empty() => {
                let nouns: Vec<&str> = rule.marks().iter().map(|kind| kind.noun).collect();
                format!("{text}, since there is no {} between them", nouns.join(" or "))
            }
            _ => text,
        }
    }
}

impl Puzzle {
    /// Every repeated given, and every mark that its own givens break.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for house in self.layout().houses() {
            add_repeats(ClashPlace::House(*house), &house.cells, self.givens(), &mut clashes);
        }
        let is_same_mark = |one: &(Source, _), next: &(Source, _)| {
            matches!(one.0, Source::Mark(_)) && one.0 == next.0
        };
        for together in self.constraints().chunk_by(is_same_mark) {
            let (source, first) = &together[0];
            let place = ClashPlace::Constraint(*source);
            match source {
                Source::Cage(_) | Source::Move(_) => {
                    add_repeats(place, &first.cells(), self.givens(), &mut clashes);
                }
                Source::Mark(at) => {
                    clashes.extend(self.breach(place, &self.marks()[*at].cells, together));
                }
                Source::Absence(_) => clashes.extend(self.breach(place, &first.cells(), together)),
            }
        }
        clashes
    }

    /// The clash, if the givens in these cells leave no way to meet their constraints.
    fn breach(
        &self,
        place: ClashPlace,
        cells: &[Cell],
        constraints: &[(Source, Constraint)],
    ) -> Option<Clash> {
        let givens = self.givens();
        let digit = cells.iter().find_map(|&cell| givens.get(cell))?;
        let mut board = vec![self.variant().digits(); givens.values().len()];
        for &cell in cells {
            if let Some(digit) = givens.get(cell) {
                board[cell.index()] = DigitSet::only(digit);
            }
        }
        loop {
            let before = board.clone();
            constraints.iter().for_each(|(_, constraint)| constraint.narrow(&mut board));
            if board.contains(&DigitSet::EMPTY) {
                let cells = cells.iter().copied().filter(|&it| givens.get(it).is_some()).collect();
                return Some(Clash { place, digit, cells });
            }
            if board == before {
                return None;
            }
        }
    }

    /// Whether the grid is complete, keeps the givens and obeys every rule.
    pub fn is_solved_by(&self, solution: &Grid) -> bool {
        solution.values().len() == self.givens().values().len()
            && solution.filled_count() == self.layout().cells().len()
            && self.givens().filled().all(|(cell, digit)| solution.get(cell) == Some(digit))
            && self.is_obeyed_by(solution)
    }

    /// Whether a grid, which may have blanks, breaks no rule so far. It goes by each rule's
    /// definition and lowers nothing, so solvers can be tested against it. A sum or a mark counts
    /// only once all its cells are filled.
    pub fn is_obeyed_by(&self, grid: &Grid) -> bool {
        let values = grid.values();
        let makes = |cells: &[Cell], sum: u8| {
            let digits = cells.iter().map(|cell| values[cell.index()]);
            digits.clone().any(|digit| digit == 0) || digits.sum::<u8>() == sum
        };
        let mut cages = self.cages().iter();
        self.layout().houses().iter().all(|house| repeated(&house.cells, grid).is_empty())
            && cages.clone().all(|cage| repeated(&cage.cells, grid).is_empty())
            && cages.all(|cage| cage.sum.is_none_or(|sum| makes(&cage.cells, sum)))
            && self.marks().iter().all(|mark| mark.holds(grid) != Some(false))
            && self.variant().rules().all(|rule| self.obeys_unmarked(rule, grid))
    }

    /// What a rule says where there is no mark: of chess moves, and of bare edges.
    fn obeys_unmarked(&self, rule: Rule, grid: &Grid) -> bool {
        if self.layout().pairs_apart(rule).any(|pair| !repeated(&pair, grid).is_empty()) {
            return false;
        }
        let Some(absence) = rule.absence() else { return true };
        self.unmarked_edges(rule).all(|edge| {
            let digits = edge.map(|cell| grid.values()[cell.index()]);
            digits.contains(&0) || !absence.kinds.iter().any(|kind| (kind.holds)(&digits, None))
        })
    }
}

fn add_repeats(place: ClashPlace, cells: &[Cell], grid: &Grid, clashes: &mut Vec<Clash>) {
    for digit in repeated(cells, grid).iter() {
        let cells = cells.iter().copied().filter(|&cell| grid.get(cell) == Some(digit)).collect();
        clashes.push(Clash { place, digit, cells });
    }
}

#[inline]
fn repeated(cells: &[Cell], grid: &Grid) -> DigitSet {
    let (values, mut once, mut twice) = (grid.values(), 0u16, 0u16);
    for cell in cells {
        let bit = (1u32 << values[cell.index()] >> 1) as u16;
        twice |= once & bit;
        once |= bit;
    }
    DigitSet::from_bits(twice)
}
