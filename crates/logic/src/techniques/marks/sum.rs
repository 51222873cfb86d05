//! The rule of 45, with the sums that marks give.
//!
//! One or two houses have a known total. A mark may say what some of their cells add up to: a
//! number, or the digit in another cell. Taking those sums from the total leaves an equation in the
//! cells that are left over, that stick out, or that stand for a sum. The solution meets it, so a
//! candidate that is in no way of meeting it is false.

use gridsmith_board::{Area, Cell, CellSet, DigitSet, Source};

use super::rest_on;
use crate::marks::{Clue, Form, MOST_CELLS, crusts};
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::sums::CageCells;
use crate::techniques::rule_out_all;
use crate::words::say;

const MOST_HOUSES: usize = 2;
/// The most empty cells that an equation may be left with.
const MOST_LEFT: usize = 4;

/// Cells whose sum is known.
#[derive(Clone, Copy)]
struct Term<'a, const W: usize> {
    added: CellSet<W>,
    /// The cell that holds their sum, if it is not a number.
    head: CellSet<W>,
    origin: Origin<'a, W>,
}

#[derive(Clone, Copy)]
enum Origin<'a, const W: usize> {
    Clue(&'a Clue<W>),
    Cage(&'a CageCells<W>),
}

pub(crate) fn find<const W: usize, const D: usize>(at: &Position<W, D>, sink: &mut dyn Sink<W, D>) {
    let mut terms = Vec::from_iter(at.clues().iter().filter_map(|clue| Term::of(at, clue)));
    if terms.is_empty() {
        return;
    }
    let cages = at.cages.iter().flat_map(|cages| &cages.all).filter(|cage| cage.sum.is_some());
    terms.extend(cages.map(|cage| Term {
        added: cage.cells,
        head: CellSet::EMPTY,
        origin: Origin::Cage(cage),
    }));
    let areas = Area::usual(at.geometry.layout, &at.geometry.houses).into_iter();
    for area in areas.take_while(|area| area.houses().count() <= MOST_HOUSES) {
        // A sum with one cell in the area would only put others in its place.
        let is_useful = |term: &&Term<W>| {
            let inside = term.added & area.cells;
            inside.has_several() && !(inside & at.open()).is_empty()
        };
        let terms = Vec::from_iter(terms.iter().filter(is_useful));
        if terms.iter().any(|term| matches!(term.origin, Origin::Clue(_))) {
            let mut cover = Cover { at, area, terms: &terms, chosen: Vec::new() };
            cover.extend(area.cells & at.open(), CellSet::EMPTY, sink);
        }
    }
}

impl<'a, const W: usize> Term<'a, W> {
    fn of<const D: usize>(at: &Position<W, D>, clue: &'a Clue<W>) -> Option<Self> {
        let (added, head) = match clue.form {
            Form::Sum { weights, .. } => {
                let subtracted = clue.order.iter().zip(weights).filter(|(_, weight)| *weight < 0);
                let head = subtracted.map(|(&cell, _)| cell).collect();
                (clue.cells - head, head)
            }
            // Once both crusts are placed, the cells between them are a cage.
            Form::Sandwich(_) => {
                let ends = crusts(clue.order.len());
                let is_crust =
                    |cell: &Cell| !at.open().contains(*cell) && ends.contains(at.answer(*cell));
                let left = clue.order.iter().position(is_crust)?;
                let right = clue.order.iter().rposition(is_crust)?;
                (clue.order.get(left + 1..right)?.iter().copied().collect(), CellSet::EMPTY)
            }
            _ => return None,
        };
        Some(Self { added, head, origin: Origin::Clue(clue) })
    }
}

/// A search for sums that share no empty cell of an area, and cover nearly all of them.
struct Cover<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    area: Area<W>,
    terms: &'a [&'a Term<'a, W>],
    chosen: Vec<&'a Term<'a, W>>,
}

impl<const W: usize, const D: usize> Cover<'_, W, D> {
    /// Covers the first `undecided` cell with each sum that can, or leaves it over. The equation has
    /// the cells that are `left` so far.
    fn extend(&mut self, undecided: CellSet<W>, left: CellSet<W>, sink: &mut dyn Sink<W, D>) {
        if left.len() > MOST_LEFT {
            return;
        }
        let Some(cell) = undecided.first() else { return self.narrow(left, sink) };
        for &term in self.terms {
            let open = term.added & self.at.open();
            let inside = open & self.area.cells;
            if inside.contains(cell) && (inside - undecided).is_empty() {
                self.chosen.push(term);
                let left = left | (open - inside) | (term.head & self.at.open());
                self.extend(undecided - inside, left, sink);
                self.chosen.pop();
            }
        }
        self.extend(undecided - CellSet::only(cell), left | CellSet::only(cell), sink);
    }

    /// How often the area less the chosen sums counts a cell.
    fn weight(&self, cell: Cell) -> i8 {
        let count = |cells: CellSet<W>| i8::from(cells.contains(cell));
        let terms = self.chosen.iter().map(|term| count(term.head) - count(term.added));
        count(self.area.cells) + terms.sum::<i8>()
    }

    fn narrow(&self, left: CellSet<W>, sink: &mut dyn Sink<W, D>) {
        let at = self.at;
        let source = self.chosen.iter().find_map(|term| match term.origin {
            Origin::Clue(clue) => Some(clue.source),
            Origin::Cage(_) => None,
        });
        // With cages alone, it is for the killer's rungs.
        let Some(source) = source else { return };
        let Some(equation) = self.equation(source, left) else { return };
        let options = at.options_of(&equation);
        let kept = equation.supported(&options);
        if kept == options {
            return;
        }
        rule_out_all(at, sink, equation.others(&kept), || {
            let mut proof = self.prove(&equation);
            let cells = equation.order.iter().zip(kept.each());
            let limits = at.clauses(cells.filter_map(|(&cell, &kept)| limit(at, cell, kept)));
            proof.add(&say!(at, "sum_limits", limits));
            rest_on(&mut proof, at, &equation, |options| equation.supported(options));
            Proof { pattern: equation.candidates(&kept), ..proof }
        });
    }

    /// Nothing if every cell cancels out. The houses and the sums fix its total, and the solution
    /// only saves the arithmetic.
    fn equation(&self, source: Source, left: CellSet<W>) -> Option<Clue<W>> {
        let cells = Vec::from_iter(left.iter().filter(|&cell| self.weight(cell) != 0));
        let (mut weights, mut total) = ([0; MOST_CELLS], 0);
        for (weight, &cell) in weights.iter_mut().zip(&cells) {
            *weight = self.weight(cell);
            total += i32::from(*weight) * i32::from(self.at.answer(cell).value());
        }
        let form = Form::Sum { weights, total };
        (!cells.is_empty()).then(|| Clue::new(source, &cells, form, self.at.all_peers()))
    }

    /// It speaks of whole houses and whole marks, so it stays true as more cells are filled.
    fn prove(&self, equation: &Clue<W>) -> Proof<W, D> {
        let (at, mut proof) = (self.at, Proof::default());
        let houses = at.all_of(self.area.houses().map(|house| at.house_name(house)));
        let area = say!(at, "area_digits", houses, total = at.total(self.area.cells));
        let mut sums = Vec::new();
        for term in &self.chosen {
            let mark = match term.origin {
                Origin::Clue(clue) => clue.cite(at, &mut proof),
                Origin::Cage(cage) => at.cage_name(cage),
            };
            let added = term.added.iter().map(|cell| (cell, 1));
            let claim = claim(at, added.chain(term.head.iter().map(|cell| (cell, -1))));
            sums.push(say!(at, "mark_gives", mark, claim));
            proof.cells |= term.added;
        }
        let claim = claim(at, equation.order.iter().map(|&cell| (cell, self.weight(cell))));
        proof.reason = say!(at, "mark_sum", area, sums = at.clauses(sums), claim);
        self.area.houses().for_each(|house| proof.about(house));
        proof
    }
}

/// What a cell must be or, if that is a long list, what it cannot. Nothing if it may be anything.
fn limit<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cell: Cell,
    kept: DigitSet,
) -> Option<String> {
    let (lost, cell) = (at.first_candidates(cell) - kept, at.name(cell));
    if lost.is_empty() {
        None
    } else if kept.len() > D / 2 {
        Some(say!(at, "cannot_be", cell, digits = at.digits_or(lost)))
    } else {
        Some(say!(at, "must_be", cell, digits = at.digits_or(kept)))
    }
}

/// `r1c1 + r1c2 = 9`, `2 × r1c1 = r2c1 + 3`: what is true of cells with these weights.
fn claim<const W: usize, const D: usize>(
    at: &Position<W, D>,
    cells: impl Iterator<Item = (Cell, i8)>,
) -> String {
    let (mut sides, mut total) = ([Vec::new(), Vec::new()], 0);
    for (cell, weight) in cells {
        total += i32::from(weight) * i32::from(at.answer(cell).value());
        sides[usize::from(weight < 0)].push(match weight.abs() {
            1 => at.name(cell),
            times => format!("{times} × {}", at.name(cell)),
        });
    }
    if total < 0 {
        sides.reverse();
    }
    if total != 0 {
        sides[1].push(total.abs().to_string());
    }
    sides.map(|side| side.join(" + ")).join(" = ")
}
