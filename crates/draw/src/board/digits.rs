//! Givens, solved digits and candidates.

use gridsmith_board::{Cell, Digit};
use gridsmith_logic::Candidate;

use super::{DIGIT, Painter, candidate_grid, candidate_scale};
use crate::{Point, TextStyle};

impl Painter<'_> {
    /// Writes in reading order, which is the order that text is copied or read aloud in.
    pub(super) fn digits(&mut self) {
        let board = self.board;
        for &cell in board.puzzle.layout().cells() {
            let placed = board.step.and_then(|step| step.place.iter().find(|c| c.cell == cell));
            if let Some(&placed) = placed {
                self.placement(placed);
            } else if let Some(digit) = board.digits.get(cell) {
                let mut style = self.digit_type();
                if board.puzzle.givens().get(cell).is_some() {
                    style.font = self.style.typeface.bold;
                }
                self.canvas.write(style.centred_on(&self.name(digit), self.digit_spot(cell)));
            } else {
                self.candidates(cell);
            }
        }
    }

    fn candidates(&mut self, cell: Cell) {
        let Some((candidates, style)) = self.board.candidates.zip(self.candidate_type()) else {
            return self.candidates_of_step(cell);
        };
        for digit in candidates.candidates(cell).iter() {
            let candidate = Candidate { cell, digit };
            match self.board.step {
                Some(step) => self.step_candidate(step, candidate, self.spot(candidate), style),
                None => {
                    self.canvas.write(style.centred_on(&self.name(digit), self.spot(candidate)))
                }
            }
        }
    }

    pub(super) fn name(&self, digit: Digit) -> String {
        self.board.symbols.symbol(digit).to_string()
    }

    pub(super) fn digit_type(&self) -> TextStyle {
        let share = if self.is_caged() { 0.54 } else { DIGIT.normal };
        let size = (self.cell * share).max(self.style.min_text).min(self.cell * DIGIT.most);
        TextStyle::new(self.style.typeface.regular, size).coloured(self.style.palette.ink)
    }

    pub(super) fn candidate_type(&self) -> Option<TextStyle> {
        self.type_at(candidate_scale(self.board.puzzle.variant(), self.board.step.is_some()))
    }

    /// The centre of a digit, which sits low in a cell that may have a sum above it.
    pub(super) fn digit_spot(&self, cell: Cell) -> Point {
        let drop = if self.is_caged() && !self.is_complete() { 0.06 * self.cell } else { 0.0 };
        self.square(cell).centre() + Point::new(0.0, drop)
    }

    /// The centre of a candidate. In a cage the candidates keep clear of the outline and the sum.
    pub(super) fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let (columns, rows) = candidate_grid(self.board.puzzle.variant());
        // From -1 to 1 where there are three.
        let centred = |at: usize, of: usize| (at as f32 - (of - 1) as f32 / 2.0) * 3.0 / of as f32;
        let across = centred(digit.index() % columns, columns);
        let down = centred(digit.index() / columns, rows);
        let offset = match self.is_caged() {
            true => Point::new(0.235 * across, 0.095 + 0.195 * down),
            false => {
                Point::new(across, down) * if self.board.step.is_some() { 0.305 } else { 0.295 }
            }
        };
        self.square(cell).centre() + offset * self.cell
    }

    pub(super) fn is_caged(&self) -> bool {
        !self.board.puzzle.cages().is_empty()
    }
}
