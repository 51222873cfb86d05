//! Givens, solved digits and candidates.

use gridsmith_board::{Cell, Digit};
use gridsmith_logic::Candidate;

use super::{DIGIT, Painter, Room, Scale, candidate_grid, candidate_scale};
use crate::font::PICTURE_SIDE;
use crate::{Point, TextStyle, stand_in};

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
                self.write_in(cell, style.centred_on(&self.name(digit), self.digit_spot(cell)));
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
                    self.write_in(cell, style.centred_on(&self.name(digit), self.spot(candidate)))
                }
            }
        }
    }

    pub(super) fn name(&self, digit: Digit) -> String {
        self.board.symbols.symbol(digit).to_string()
    }

    pub(super) fn digit_type(&self) -> TextStyle {
        let size = if stand_in::picture(self.board.symbols.chars()[0]).is_some() {
            // A picture hides whatever is behind it.
            let is_shared = self.shows_marks || (self.is_caged() && !self.is_complete());
            self.cell * if is_shared { 0.56 } else { 0.8 } / PICTURE_SIDE
        } else {
            let share = match (self.is_caged(), self.shows_marks) {
                (true, _) => 0.54,
                (false, true) => 0.58,
                (false, false) => DIGIT.normal,
            };
            // Two figures side by side are set a little smaller than one.
            let size = (self.cell * share / self.crowding().sqrt()).max(self.style.min_text);
            size.min(self.cell * DIGIT.most / self.crowding())
        };
        TextStyle::new(self.style.typeface.regular, size).coloured(self.style.palette.ink)
    }

    pub(super) fn candidate_type(&self) -> Option<TextStyle> {
        let is_step = self.board.step.is_some();
        let Scale { normal, most } = candidate_scale(self.board.puzzle.variant(), is_step);
        let most = most / self.crowding();
        self.type_at(Scale { normal: normal.min(most), most })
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
        let offset = match Room::of(self.board.puzzle.variant()) {
            Room::Caged => Point::new(0.235 * across, 0.095 + 0.195 * down),
            Room::Edged => Point::new(across, down) * 0.245,
            Room::Whole if self.board.step.is_some() => Point::new(across, down) * 0.305,
            Room::Whole => Point::new(across, down) * 0.295,
        };
        self.square(cell).centre() + offset * self.cell
    }

    pub(super) fn is_caged(&self) -> bool {
        !self.board.puzzle.cages().is_empty()
    }
}
