//! Givens, solved digits and pencil marks.

use gridsmith_board::{Cell, Digit};
use gridsmith_logic::Candidate;

use super::{CAGED_MARK, DIGIT, MARK, Painter};
use crate::{Point, TextStyle};

pub(super) fn name(digit: Digit) -> &'static str {
    &"123456789"[digit.index()..=digit.index()]
}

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
                self.canvas.write(style.centred_on(name(digit), self.digit_spot(cell)));
            } else {
                self.pencil_marks(cell);
            }
        }
    }

    fn pencil_marks(&mut self, cell: Cell) {
        let Some((marks, style)) = self.board.marks.zip(self.mark_type()) else {
            return self.lone_mark(cell);
        };
        for digit in marks.candidates(cell).iter() {
            let candidate = Candidate { cell, digit };
            match self.board.step {
                Some(step) => self.step_mark(step, candidate, self.spot(candidate), style),
                None => self.canvas.write(style.centred_on(name(digit), self.spot(candidate))),
            }
        }
    }

    pub(super) fn digit_type(&self) -> TextStyle {
        let share = if self.is_caged() { 0.54 } else { DIGIT.normal };
        let size = (self.cell * share).max(self.style.min_text).min(self.cell * DIGIT.most);
        TextStyle::new(self.style.typeface.regular, size).coloured(self.style.palette.ink)
    }

    pub(super) fn mark_type(&self) -> Option<TextStyle> {
        self.type_at(if self.is_caged() { CAGED_MARK } else { MARK })
    }

    /// The centre of a digit, which sits low in a cell that may have a sum above it.
    pub(super) fn digit_spot(&self, cell: Cell) -> Point {
        let drop = if self.is_caged() && !self.is_complete() { 0.06 * self.cell } else { 0.0 };
        self.square(cell).centre() + Point::new(0.0, drop)
    }

    /// The centre of a pencil mark. In a cage the marks keep clear of the outline and the sum.
    pub(super) fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let (across, down) = ((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0);
        let offset = match self.is_caged() {
            true => Point::new(0.235 * across, 0.095 + 0.195 * down),
            false => Point::new(across, down) * 0.295,
        };
        self.square(cell).centre() + offset * self.cell
    }

    fn is_caged(&self) -> bool {
        !self.board.puzzle.cages().is_empty()
    }
}
