//! The key step of each hard puzzle, as a diagram.

use gridsmith_board::{Digit, Puzzle, Symbols};
use gridsmith_catalog::Entry;
use gridsmith_draw::{Align, Board, Canvas, Link, Point, Rect};
use gridsmith_logic::{Candidate, CandidateGrid, Rung, Step, explain_with};
use rayon::prelude::*;

use super::references::{Place, reference};
use crate::layout::{Flow, Frame, Stack};
use crate::style::board_style;
use crate::{Book, Section};

pub struct Hint<'a> {
    /// Which of the book's puzzles, counted from 0.
    pub index: usize,
    puzzle: &'a Puzzle,
    /// As they stand before the step.
    marks: CandidateGrid<'a>,
    step: Step,
    symbols: Symbols,
}

/// Whether a section's puzzles of this grade get hints. Levels can be cut by time, so the rung
/// decides alone only where no level is named hard.
fn is_hinted(book: &Book, section: &Section, hardest: Rung, effort: u32) -> bool {
    let table = book.levels.table(section.selector.variant);
    let place = |level| table.names().position(|name| name == level);
    let is_hard = match place("hard") {
        Some(hard) => place(table.name_of(hardest, effort)) >= Some(hard),
        None => hardest >= Rung::XWing,
    };
    section.options.hints.unwrap_or(book.options.hints == Some(true) && is_hard)
}

pub fn may_have(book: &Book, section: &Section) -> bool {
    Rung::ALL.into_iter().any(|rung| {
        let efforts = section.selector.efforts(rung, &book.levels);
        efforts.is_some_and(|efforts| is_hinted(book, section, rung, *efforts.end()))
    })
}

pub fn find<'a>(book: &Book, entries: &[&'a Entry]) -> Vec<Hint<'a>> {
    let sections = book.numbered().filter(|(section, _)| may_have(book, section));
    let wanted: Vec<usize> = sections
        .flat_map(|(section, numbers)| {
            numbers.map(|number| number - 1).filter(|&at| {
                let grade = &entries[at].grade;
                is_hinted(book, section, grade.hardest, grade.effort)
            })
        })
        .collect();
    wanted.into_par_iter().filter_map(|index| key_step(book, index, entries[index])).collect()
}

/// The first step that uses the hardest technique.
fn key_step<'a>(book: &Book, index: usize, entry: &'a Entry) -> Option<Hint<'a>> {
    let (puzzle, symbols) = (&entry.puzzle, book.symbols_at(index).unwrap_or_default());
    let steps = explain_with(puzzle, &entry.solution, &symbols, &book.phrases);
    let hardest = steps.iter().map(|step| step.technique).max()?;
    let mut marks = CandidateGrid::new(puzzle);
    for step in steps {
        if step.technique == hardest {
            return Some(Hint { index, puzzle, marks, step, symbols });
        }
        marks.apply(&step);
    }
    None
}

/// The pages, and the page that each hint begins on, counted from 0.
pub fn pages(
    book: &Book,
    frame: &Frame,
    hints: &[Hint],
    places: &[Place],
) -> (Vec<Canvas>, Vec<usize>) {
    let set_all = |alone: &[usize]| {
        let mut flow = Flow::new(frame);
        let set = |(at, hint): (usize, &Hint)| {
            hint.set(book, frame, places[hint.index].puzzle, alone.contains(&at), &mut flow)
        };
        let figures: Vec<usize> = hints.iter().enumerate().map(set).collect();
        let (pages, page_of) = flow.pages();
        (pages, Vec::from_iter(figures.into_iter().map(|figure| page_of[figure])))
    };
    // A hint that was sized to share its page, but whose neighbour did not fit, gets the whole page.
    let (pages, starts) = set_all(&[]);
    let is_stranded = |&at: &usize| {
        (at == 0 || starts[at - 1] < starts[at])
            && starts.get(at + 1).is_some_and(|&next| next > starts[at])
            && pages[starts[at]].height <= 0.5 * frame.height()
    };
    let stranded = Vec::from_iter((0..hints.len()).filter(is_stranded));
    if stranded.is_empty() { (pages, starts) } else { set_all(&stranded) }
}

/// The space between hints, in ems.
const GAP: f32 = 1.6;

/// A way to set a hint, if every hint on its page were like it.
#[derive(Clone, Copy)]
struct Form {
    is_beside: bool,
    /// Of the diagram.
    side: f32,
    /// The share of the page's height that is used.
    fill: f32,
}

impl Hint<'_> {
    /// The first form that fills a page with several hints, else the fullest. Showing every candidate
    /// comes before showing only the step's, and words beside the diagram before words under it.
    fn form(
        &self,
        book: &Book,
        frame: &Frame,
        words_under: f32,
        words_beside: impl Fn(f32) -> f32,
    ) -> Option<Form> {
        let (width, height, gap) = (frame.width(), frame.height(), GAP * frame.types.body);
        let [full, sparse] = Board::least_sides_of_step(self.puzzle.variant(), &board_style(book));
        let form = |(count, least, is_beside): (f32, f32, bool)| {
            let room = (height + gap) / count - gap - 0.1;
            let most = match is_beside {
                true => room.min(width - gap - 12.0 * frame.types.body),
                false => width.min(room - words_under),
            };
            let used = |side: f32| {
                if is_beside { side.max(words_beside(side)) } else { side + words_under }
            };
            // A diagram gives up width to long words beside it.
            let sides = (0..10).map(|step| most * (1.0 - 0.03 * step as f32));
            let side =
                sides.take_while(|&side| side >= least).find(|&it| used(it) <= room + 0.01)?;
            let fill = (count * (used(side) + gap) - gap) / height;
            Some((count, Form { is_beside, side, fill }))
        };
        let ways = [full.max(190.0), sparse.max(150.0)].into_iter().flat_map(|least| {
            let counts = (1..=((height + gap) / (least + gap)) as usize).rev();
            counts.flat_map(move |count| {
                [true, false].map(|is_beside| (count as f32, least, is_beside))
            })
        });
        let forms = ways.filter_map(form);
        let several = forms.clone().find(|(count, form)| *count > 1.0 && form.fill >= 0.75);
        several.or(forms.max_by(|a, b| a.1.fill.total_cmp(&b.1.fill))).map(|(_, form)| form)
    }

    fn set(
        &self,
        book: &Book,
        frame: &Frame,
        page: usize,
        is_alone: bool,
        flow: &mut Flow,
    ) -> usize {
        let (types, style) = (frame.types, board_style(book));
        let (width, height, gap) = (frame.width(), frame.height(), GAP * types.body);
        let board = Board::step(self.puzzle, &self.marks, &self.step).spelt(Some(self.symbols));
        let (text, text_type) = (self.text(book), types.regular(types.body.min(types.small + 1.0)));
        let heading = self.heading(book, frame, width, page);
        let text_height = Stack::new(width).paragraph(&text, text_type).height() + 0.6 * types.body;
        let beside = |side: f32| {
            let mut words = self.heading(book, frame, width - side - gap, page);
            words.paragraph(&text, text_type);
            words.0
        };
        let form = self
            .form(book, frame, heading.height() + text_height, |side| beside(side).height)
            .filter(|_| !is_alone);
        flow.space(GAP);
        if let Some(Form { side, is_beside: true, .. }) = form {
            let words = beside(side);
            let mut row = Canvas::new(width, side.max(words.height));
            row.place(board.paint(side, &style), Point::default());
            row.place(words, Point::new(side + gap, 0.0));
            return flow.figure(row);
        }
        // The diagram gives up a little to keep the words on its page, but long words run over.
        let room = height - heading.height() - (text_height + 0.1).min(0.22 * height);
        let least = Board::least_side_solved(self.puzzle.variant(), &style);
        let side = form.map_or(width.min(room).max(least), |form| form.side);
        let mut centred = Stack::new(width);
        centred.add(board.paint(side, &style), Align::Centre);
        let figure = flow.figure(heading.0);
        flow.keep().figure(centred.0);
        flow.keep().space(0.6).paragraph(&text, text_type);
        figure
    }

    fn heading(&self, book: &Book, frame: &Frame, width: f32, page: usize) -> Stack {
        let (types, phrases) = (frame.types, &book.phrases);
        let (technique, page_name) =
            (phrases.technique(self.step.technique), reference(book, "page", page));
        let mut stack = Stack::new(width);
        let title = format!("{}, {}", phrases.puzzle(self.index + 1), page_name.text);
        stack.paragraph(&title, types.regular(types.body));
        stack
            .0
            .links
            .push(Link { area: Rect::new(0.0, 0.0, width, stack.height()), page: page - 1 });
        stack.paragraph(technique, types.bold(types.body + 2.0)).space(0.3 * types.body);
        stack
    }

    fn text(&self, book: &Book) -> String {
        let sentences = |phrase: &'static str, moves: &[Candidate]| -> Vec<String> {
            let sentence = |digit: Digit| {
                let cells = moves.iter().filter(|candidate| candidate.digit == digit);
                let names: Vec<_> =
                    cells.map(|c| book.phrases.cell(self.puzzle.layout(), c.cell)).collect();
                let symbol = self.symbols.symbol(digit);
                let values = [("digit", &symbol as _), ("cells", &names.join(", ") as _)];
                (!names.is_empty()).then(|| book.phrases.fill(phrase, &values))
            };
            Digit::up_to(self.puzzle.variant().size()).filter_map(sentence).collect()
        };
        let Step { place, remove, text, .. } = &self.step;
        let moves = [sentences("hint_place", place), sentences("hint_remove", remove)].concat();
        book.phrases.fill("hint", &[("reason", text), ("moves", &moves.join(" "))])
    }
}
