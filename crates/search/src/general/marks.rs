//! The constraints of marks and chess moves, in the form that the solver applies.

use gridsmith_board::{Cell, Cells, Constraint, DigitSet, PairTable, Source, narrow_pair};

use super::SMALL;

static DIFFERENT: PairTable = PairTable::new(|one, other| one != other);

/// Which constraints are in force. A maker switches marks off to see whether they are needed.
type Switch = usize;

/// The switch of whatever is no mark.
const ALWAYS_ON: Switch = 0;

/// What one cell's candidates say of another's.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: Cell,
    switch: u32,
    partners: Partners,
}

#[derive(Clone, Copy)]
enum Partners {
    /// For each set of candidates, by its bits.
    Table(&'static [DigitSet; 512]),
    /// Two different digits with this total.
    Total(u8),
}

impl Link {
    #[inline(always)]
    pub fn partners_of(&self, own: DigitSet) -> DigitSet {
        match self.partners {
            Partners::Table(table) => table[usize::from(own.bits()) % table.len()],
            Partners::Total(total) => narrow_pair(own, DigitSet::ALL, total).1,
        }
    }
}

#[derive(Default)]
pub(super) struct Marks {
    /// For each cell, those that start there. It is empty if there are none at all.
    links: Vec<Vec<Link>>,
    allowed: Vec<(Cell, DigitSet, Switch)>,
    /// Those of three cells or more, which cost the most.
    wide: Vec<(Constraint, Cells, Switch)>,
    is_on: Vec<bool>,
}

impl Marks {
    /// Drops every constraint, but keeps the room for the next puzzle's.
    pub fn reset(&mut self, mark_count: usize) {
        self.links.iter_mut().for_each(Vec::clear);
        self.allowed.clear();
        self.wide.clear();
        self.is_on.clear();
        self.is_on.resize(mark_count + 1, true);
    }

    pub fn add(&mut self, source: Source, constraint: Constraint) {
        let switch = if let Source::Mark(at) = source { at + 1 } else { ALWAYS_ON };
        let tables = |table: &'static PairTable| table.partners().each_ref().map(Partners::Table);
        match constraint {
            Constraint::Allowed(cell, digits) => self.allowed.push((cell, digits, switch)),
            Constraint::Pair(one, other, table) => self.link(one, other, tables(table), switch),
            Constraint::Distinct(cells) if cells.len() == 2 => {
                self.link(cells[0], cells[1], tables(&DIFFERENT), switch);
            }
            Constraint::Sum { plus, minus: None, total, distinct: true } if plus.len() == 2 => {
                self.link(plus[0], plus[1], [Partners::Total(total); 2], switch);
            }
            wide => {
                let cells = wide.cells();
                self.wide.push((wide, cells, switch));
            }
        }
    }

    fn link(&mut self, one: Cell, other: Cell, [forth, back]: [Partners; 2], switch: Switch) {
        let switch = switch as u32;
        self.links.resize_with(SMALL, Vec::new);
        self.links[one.index()].push(Link { to: other, switch, partners: forth });
        self.links[other.index()].push(Link { to: one, switch, partners: back });
    }

    /// `mark` is an index into the puzzle's marks.
    pub fn switch(&mut self, mark: usize, is_on: bool) {
        self.is_on[mark + 1] = is_on;
    }

    /// For each cell, whether any link starts there. It is empty if none has ever.
    pub fn linked_cells(&self) -> impl ExactSizeIterator<Item = bool> {
        self.links.iter().map(|links| !links.is_empty())
    }

    #[inline(always)]
    pub fn links_from(&self, cell: Cell) -> impl Iterator<Item = &Link> {
        self.links[cell.index()].iter().filter(|link| self.is_on[link.switch as usize])
    }

    pub fn allowed(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let in_force = self.allowed.iter().filter(|&&(.., switch)| self.is_on[switch]);
        in_force.map(|&(cell, digits, _)| (cell, digits))
    }

    pub fn wide_count(&self) -> usize {
        self.wide.len()
    }

    pub fn cells_of_wide(&self, at: usize) -> &[Cell] {
        &self.wide[at].1
    }

    /// A wide constraint and its cells; nothing if it is switched off.
    pub fn wide(&self, at: usize) -> Option<(&Constraint, &[Cell])> {
        let (constraint, cells, switch) = &self.wide[at];
        self.is_on[*switch].then_some((constraint, cells))
    }
}
