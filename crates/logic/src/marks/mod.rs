//! A puzzle's marks, and their absences, as clues that techniques can read.
//!
//! All of it comes from the constraints that a puzzle is lowered to. Nothing here knows a rule.

mod clue;
mod links;
mod sandwich;

pub(crate) use clue::{Clue, Form, MOST_CELLS};
use gridsmith_board::{
    Cell, CellSet, Constraint, DigitSet, Mark, MarkKind, PairTable, Puzzle, Site, Source, Variant,
};
pub(crate) use links::MarkLinks;
pub(crate) use sandwich::{crusts, filling};

use crate::geometry::PerCell;

/// A line whose digits do not simply rise has too many ways to be filled, so it is read this many
/// cells at a time.
const STRETCH: usize = 3;

pub(crate) struct Marks<'a, const W: usize> {
    pub shown: &'a [Mark],
    /// Those of the marks, and then those of their absences.
    pub clues: Vec<Clue<W>>,
}

impl<'a, const W: usize> Marks<'a, W> {
    /// Nothing for a puzzle that has no clue of this kind.
    #[inline]
    pub fn of(puzzle: &'a Puzzle, peers: &PerCell<CellSet<W>, W>) -> Option<Self> {
        if !puzzle.variant().is_modern() {
            return None;
        }
        let has_absences = puzzle.variant().rules().any(|rule| rule.absence().is_some());
        let room =
            puzzle.marks().len() + if has_absences { puzzle.layout().edges().len() } else { 0 };
        let mut reader =
            Reader { peers, clues: Vec::with_capacity(room), line: None, cells: Vec::new() };
        puzzle.lower(|source, constraint| reader.read(source, constraint));
        reader.end_line();
        (!reader.clues.is_empty()).then_some(Self { shown: puzzle.marks(), clues: reader.clues })
    }

    /// The clues of the marks that are drawn.
    pub fn drawn(&self) -> &[Clue<W>] {
        &self.clues[..self.clues.partition_point(|clue| matches!(clue.source, Source::Mark(_)))]
    }

    /// Narrows a board by each clue in turn, until none has more to say, and returns the cells that
    /// lost a digit. It starts from the clues that have a `changed` cell, and passes over those with no
    /// `unsettled` one.
    pub fn settle(
        &self,
        board: &mut PerCell<DigitSet, W>,
        unsettled: CellSet<W>,
        mut changed: CellSet<W>,
    ) -> CellSet<W> {
        let mut narrowed = CellSet::EMPTY;
        // A clue needs another look only if something changed after its last one.
        let mut last_to_narrow = self.clues.len();
        while !changed.is_empty() {
            let (mut fresh, end) = (CellSet::EMPTY, last_to_narrow);
            for (number, clue) in self.clues.iter().enumerate() {
                let unseen = fresh | changed.when(number < end);
                if !(clue.cells & unseen).is_empty() & !(clue.cells & unsettled).is_empty() {
                    let cells = clue.narrow(board);
                    last_to_narrow = if cells.is_empty() { last_to_narrow } else { number };
                    fresh |= cells;
                }
            }
            narrowed |= fresh;
            changed = fresh;
        }
        narrowed
    }
}

/// Turns constraints into clues, joining the pairs of one mark into a line.
struct Reader<'a, const W: usize> {
    peers: &'a PerCell<CellSet<W>, W>,
    clues: Vec<Clue<W>>,
    /// The line that the next pair may continue, and its cells.
    line: Option<(Source, &'static PairTable)>,
    cells: Vec<Cell>,
}

impl<const W: usize> Reader<'_, W> {
    fn read(&mut self, source: Source, constraint: Constraint) {
        if let (Source::Mark(_), &Constraint::Pair(one, other, table)) = (source, &constraint) {
            let is_same = self.line.is_some_and(|it| it.0 == source && std::ptr::eq(it.1, table));
            if !is_same || self.cells.last() != Some(&one) {
                self.end_line();
                self.line = Some((source, table));
                self.cells.push(one);
            }
            return self.cells.push(other);
        }
        self.end_line();
        // Cages have techniques of their own, and cells a move apart are peers.
        if let Source::Mark(_) | Source::Absence(_) = source {
            self.clues.push(Clue::of(source, &constraint, self.peers));
        }
    }

    fn end_line(&mut self) {
        let Some((source, table)) = self.line.take() else { return };
        let form = Form::Line(table);
        let is_whole = self.cells.len() <= STRETCH || form.direction().is_some();
        let stretches = self.cells.windows(if is_whole { self.cells.len() } else { STRETCH });
        self.clues.extend(stretches.map(|cells| Clue::new(source, cells, form, self.peers)));
        self.cells.clear();
    }
}

/// The forms that the clues of a variant's puzzles can take.
pub(crate) fn forms_in(variant: Variant) -> Vec<Form> {
    let mut forms = Vec::new();
    for rule in variant.rules() {
        forms.extend(rule.absence().map(|absence| Form::Line(absence.table)));
        for &kind in rule.marks() {
            let mark = specimen(kind, variant.size());
            mark.lower(variant.size(), &mut |constraint| forms.push(Form::of(&constraint)));
        }
    }
    forms
}

/// A mark of this kind at the start of the first row.
pub(crate) fn specimen(kind: &'static MarkKind, size: usize) -> Mark {
    let (cells, sum) = match kind.site {
        Site::Cell => (1, None),
        Site::Edge => (2, None),
        Site::Line(_) => (3, None),
        Site::Outside(_) => (size, Some(0)),
    };
    Mark { sum, ..Mark::new(kind, (0..cells).map(Cell::new)) }
}
