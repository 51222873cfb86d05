//! X-wing, swordfish and jellyfish.
//!
//! Suppose that a digit's places in some rows, the *bases*, all lie in as many columns, the
//! *covers*. Each of those rows must hold the digit, and no two can hold it in the same column. So
//! between them they supply it to every one of the columns, and it leaves the columns' other cells.
//! The same holds with rows and columns exchanged.
//!
//! [`Matchings`](crate::position::Matchings) says how they are found.

use gridsmith_board::{Cell, CellSet, Digit, HouseKind};

use super::rule_out;
use crate::geometry::Unit;
use crate::position::Position;
use crate::proof::{Proof, Sink};
use crate::words::say;

pub(crate) fn find<const W: usize, const D: usize>(
    position: &Position<W, D>,
    size: u32,
    sink: &mut dyn Sink<W, D>,
) {
    for reach in &position.fish().0 {
        let (grid, digit) = (reach.table / D, Digit::from_index(reach.table % D));
        for columns in reach.naked(size) {
            let (rows, columns) = lines(position, grid, digit, columns);
            report(position, sink, digit, &rows, &columns);
        }
        for columns in reach.hidden(size) {
            let (rows, columns) = lines(position, grid, digit, columns);
            report(position, sink, digit, &columns, &rows);
        }
    }
}

/// The rows in which these columns of a grid have the digit, and the columns themselves.
fn lines<const W: usize, const D: usize>(
    position: &Position<W, D>,
    grid: usize,
    digit: Digit,
    columns: u16,
) -> (Vec<Unit<W>>, Vec<Unit<W>>) {
    let (geometry, layout) = (position.geometry, position.geometry.layout);
    let corner = layout.grids()[grid].index();
    let line = |kind: HouseKind, offset: usize| {
        let first = Cell::new(corner + offset);
        geometry.houses_of(first).lines.iter().copied().find(|unit| {
            let house = &layout.houses()[unit.house];
            house.kind == kind && house.cells[0] == first
        })
    };
    let chosen = (0..layout.size()).filter(|at| columns >> at & 1 != 0);
    let columns: Vec<_> = chosen.filter_map(|at| line(HouseKind::Column, at)).collect();
    let homes = position.homes(digit) & union(&columns);
    let rows = (0..layout.size()).filter_map(|at| line(HouseKind::Row, at * layout.side()));
    (rows.filter(|row| !(row.cells & homes).is_empty()).collect(), columns)
}

fn union<const W: usize>(units: &[Unit<W>]) -> CellSet<W> {
    units.iter().fold(CellSet::EMPTY, |all, unit| all | unit.cells)
}

fn report<const W: usize, const D: usize>(
    position: &Position<W, D>,
    sink: &mut dyn Sink<W, D>,
    digit: Digit,
    bases: &[Unit<W>],
    covers: &[Unit<W>],
) {
    rule_out(position, sink, (digit, union(covers) - union(bases)), || {
        let named =
            |units: &[Unit<W>]| position.all_of(units.iter().map(|u| position.house_name(u.house)));
        let cells = position.names(position.places(digit) & union(bases));
        let mut proof = Proof::new(say!(
            position,
            "fish",
            digit = position.symbol(digit),
            bases = named(bases),
            cells,
            covers = named(covers)
        ));
        bases.iter().for_each(|base| proof.as_placed(position, base.house, digit));
        covers.iter().for_each(|cover| proof.about(cover.house));
        proof
    });
}
