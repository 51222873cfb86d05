//! Finned X-wing and finned swordfish, with their sashimi forms.
//!
//! Some rows would be the bases of a [fish](super::fish), but for a few places outside its covers.
//! Those are the *fins*, and they all lie in one box. If a fin holds the digit, the rest of that box
//! loses it. If none does, the fish is whole, and the covers lose it outside the bases. So it goes
//! from the cells that are in both that box and a cover, but in no base. The argument never asks
//! that a base with fins has two places in the covers; where it has one, the fish is *sashimi*.

use gridsmith_board::{CellSet, Digit, HouseKind};

use super::{rule_out, submasks};
use crate::geometry::Unit;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    at: &Position<W, D>,
    size: u32,
    sink: &mut dyn Sink<W, D>,
) {
    let boxes: Vec<Unit<W>> = at.geometry.units(HouseKind::is_box).collect();
    let [rows, columns] = [HouseKind::Row, HouseKind::Column]
        .map(|kind| Vec::from_iter(at.geometry.units(|it| it == kind)));
    // A samurai lists its lines grid by grid.
    let per_grid = at.geometry.layout.size();
    for (rows, columns) in rows.chunks(per_grid).zip(columns.chunks(per_grid)) {
        for digit in at.geometry.digits.iter() {
            Search { at, digit, size, boxes: &boxes, bases: rows, covers: columns }.run(sink);
            Search { at, digit, size, boxes: &boxes, bases: columns, covers: rows }.run(sink);
        }
    }
}

/// The fish of one digit that lie one way in one grid. A choice of its lines is a mask of bits.
struct Search<'a, const W: usize, const D: usize> {
    at: &'a Position<'a, W, D>,
    digit: Digit,
    size: u32,
    boxes: &'a [Unit<W>],
    bases: &'a [Unit<W>],
    covers: &'a [Unit<W>],
}

impl<const W: usize, const D: usize> Search<'_, W, D> {
    fn run(&self, sink: &mut dyn Sink<W, D>) {
        let places = self.at.places(self.digit);
        for bases in choices(meeting(self.bases, places), self.size) {
            let base_cells = cells_of(self.bases, bases);
            let body = places & base_cells;
            for area in self.boxes {
                let inside = body & area.cells;
                if inside.is_empty() || ((places & area.cells) - base_cells).is_empty() {
                    continue;
                }
                // No place outside the box may be a fin.
                let needed = meeting(self.covers, body - inside);
                let Some(spare) = self.size.checked_sub(needed.count_ones()) else { continue };
                for more in choices(meeting(self.covers, inside) & !needed, spare) {
                    self.report(sink, area, bases, needed | more);
                }
            }
        }
    }

    fn report(&self, sink: &mut dyn Sink<W, D>, area: &Unit<W>, bases: u16, covers: u16) {
        let Self { at, digit, .. } = *self;
        let (base_cells, cover_cells) =
            (cells_of(self.bases, bases), cells_of(self.covers, covers));
        let body = at.places(digit) & base_cells;
        let fins = body - cover_cells;
        // With no fin it is a plain fish, and a base of fins alone is only locked candidates.
        if fins.is_empty() || meeting(self.bases, body - fins) != bases {
            return;
        }
        rule_out(at, sink, (digit, (cover_cells & area.cells) - base_cells), || {
            let [bases, covers] = [(self.bases, bases), (self.covers, covers)]
                .map(|(lines, choice)| Vec::from_iter(chosen(lines, choice).map(|it| it.house)));
            let named = |houses: &[usize]| at.all_of(houses.iter().map(|&it| at.house_name(it)));
            let mut proof = Proof::new(say!(
                at,
                "finned_fish",
                bases = named(&bases),
                digit = at.symbol(digit),
                cells = at.names(body - fins),
                fins = at.names(fins),
                area = at.house_name(area.house),
                covers = named(&covers)
            ));
            bases.iter().for_each(|&base| proof.as_placed(at, base, digit));
            covers.iter().for_each(|&cover| proof.about(cover));
            proof
        });
    }
}

fn choices(lines: u16, count: u32) -> impl Iterator<Item = u16> {
    submasks(lines).filter(move |choice| choice.count_ones() == count)
}

/// The lines that have any of these cells.
fn meeting<const W: usize>(lines: &[Unit<W>], cells: CellSet<W>) -> u16 {
    let bits = lines.iter().map(|line| u16::from(!(line.cells & cells).is_empty()));
    bits.enumerate().map(|(at, bit)| bit << at).sum()
}

fn chosen<const W: usize>(lines: &[Unit<W>], choice: u16) -> impl Iterator<Item = &Unit<W>> {
    lines.iter().enumerate().filter(move |(at, _)| choice >> at & 1 != 0).map(|(_, line)| line)
}

fn cells_of<const W: usize>(lines: &[Unit<W>], choice: u16) -> CellSet<W> {
    chosen(lines, choice).fold(CellSet::EMPTY, |all, line| all | line.cells)
}
