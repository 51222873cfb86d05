//! The key step of each hard puzzle, as a diagram.

use gridsmith_board::{Digit, Puzzle, Symbols};
use gridsmith_catalog::Entry;
use gridsmith_draw::{Align, Board, Canvas, Link, Point, Rect};
use gridsmith_logic::{
    CandidateGrid, Practice, Rung, Step, Technique, Tier, explain_with, practice,
};
use rayon::prelude::*;

use super::references::{Place, reference};
use crate::book::Part;
use crate::layout::{Flow, Frame, Stack};
use crate::style::board_style;
use crate::{Book, Section};

pub struct Hint<'a> {
    /// Which of the book's puzzles, counted from 0.
    pub index: usize,
    puzzle: &'a Puzzle,
    /// As they stand before the step.
    candidates: CandidateGrid<'a>,
    step: Step,
    /// As the book's lessons name it.
    technique: Technique,
    symbols: Symbols,
}

/// Whether a section's puzzles of this grade get hints. Levels can be cut by time, so the rung
/// decides alone only where no level is named hard. A chapter has them unless they are turned off.
fn is_hinted(book: &Book, section: &Section, hardest: Rung, effort: u32) -> bool {
    if section.selector.teaches.is_some() {
        return section.options.hints.or(book.options.hints).unwrap_or(true);
    }
    let table = book.levels.table(section.selector.variant);
    let place = |level| table.names().position(|name| name == level);
    let is_hard = match place("hard") {
        Some(hard) => place(table.name_of(hardest, effort)) >= Some(hard),
        None => hardest.tier() > Tier::Basics,
    };
    section.options.hints.unwrap_or(book.options.hints == Some(true) && is_hard)
}

pub fn may_have(book: &Book, section: &Section) -> bool {
    if !book.has(Part::Hints) {
        return false;
    }
    Rung::ALL.into_iter().any(|rung| {
        let efforts = section.selector.efforts(rung, &book.levels);
        efforts.is_some_and(|efforts| is_hinted(book, section, rung, *efforts.end()))
    })
}

pub fn find<'a>(book: &Book, entries: &[&'a Entry]) -> Vec<Hint<'a>> {
    let mut wanted = Vec::new();
    for (section, puzzles) in book.sections_with_puzzles() {
        if may_have(book, section) {
            wanted.extend(puzzles.filter(|&index| {
                let grade = &entries[index].grade;
                is_hinted(book, section, grade.hardest, grade.effort)
            }));
        }
    }
    wanted.into_par_iter().filter_map(|index| key_step(book, index, entries[index])).collect()
}

/// The first step that needs a chapter's technique, or else that uses the hardest.
fn key_step<'a>(book: &Book, index: usize, entry: &'a Entry) -> Option<Hint<'a>> {
    let (puzzle, symbols) = (&entry.puzzle, book.section_at(index).symbols.unwrap_or_default());
    if let Some(technique) = book.section_at(index).selector.teaches {
        let Practice { board, step } =
            practice(puzzle, &entry.solution, technique, &symbols, &book.phrases)?;
        return Some(Hint { index, puzzle, candidates: board, step, technique, symbols });
    }
    let steps = explain_with(puzzle, &entry.solution, &symbols, &book.phrases);
    let hardest = steps.iter().map(|step| step.technique.rung()).max()?;
    let mut candidates = CandidateGrid::new(puzzle);
    for step in steps {
        if step.technique.rung() == hardest {
            let technique = step.technique.family();
            return Some(Hint { index, puzzle, candidates, step, technique, symbols });
        }
        candidates.apply(&step);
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
/// However small the printer lets type be, a diagram with every candidate, and one with only the
/// step's, are at least this wide.
pub const LEAST_FULL_SIDE: f32 = 190.0;
const LEAST_SPARSE_SIDE: f32 = 150.0;

/// A way to set a hint, if every hint on its page were like it.
#[derive(Clone, Copy)]
struct Form {
    /// How many go on a page.
    count: usize,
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
        let least_sides = Board::least_sides_of_step(self.puzzle.variant(), &board_style(book));
        let [full, sparse] = least_sides.map(|side| side * book.section_at(self.index).crowding());
        let form = |count: usize, least: f32, is_beside: bool| {
            let room = (height + gap) / count as f32 - gap - 0.1;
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
            let fill = (count as f32 * (used(side) + gap) - gap) / height;
            Some(Form { count, is_beside, side, fill })
        };
        let mut forms = Vec::new();
        for least in [full.max(LEAST_FULL_SIDE), sparse.max(LEAST_SPARSE_SIDE)] {
            let most_to_a_page = ((height + gap) / (least + gap)) as usize;
            for count in (1..=most_to_a_page).rev() {
                forms.extend(form(count, least, true));
                forms.extend(form(count, least, false));
            }
        }
        match forms.iter().find(|form| form.count > 1 && form.fill >= 0.75) {
            Some(&several) => Some(several),
            None => forms.into_iter().max_by(|a, b| a.fill.total_cmp(&b.fill)),
        }
    }

    fn set(
        &self,
        book: &Book,
        frame: &Frame,
        page: Option<usize>,
        is_alone: bool,
        flow: &mut Flow,
    ) -> usize {
        let (types, style) = (frame.types, board_style(book));
        let (width, height, gap) = (frame.width(), frame.height(), GAP * types.body);
        let board =
            Board::step(self.puzzle, &self.candidates, &self.step).spelt(Some(self.symbols));
        let (text, text_type) = (
            words(book, self.puzzle, &self.step, self.symbols),
            types.regular(types.body.min(types.small + 1.0)),
        );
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
        let least = Board::least_side_solved(self.puzzle.variant(), &style)
            * book.section_at(self.index).crowding();
        let side = form.map_or(width.min(room).max(least), |form| form.side);
        let mut centred = Stack::new(width);
        centred.add(board.paint(side, &style), Align::Centre);
        let figure = flow.figure(heading.0);
        flow.keep().figure(centred.0);
        flow.keep().space(0.6).paragraph(&text, text_type);
        figure
    }

    /// `page` is the puzzle's.
    fn heading(&self, book: &Book, frame: &Frame, width: f32, page: Option<usize>) -> Stack {
        let (types, phrases) = (frame.types, &book.phrases);
        let mut title = phrases.puzzle(self.index + 1);
        if page.is_some() {
            title = format!("{title}, {}", reference(book, "page", page).text);
        }
        let mut stack = Stack::new(width);
        stack.paragraph(&title, types.regular(types.body));
        let area = Rect::new(0.0, 0.0, width, stack.height());
        stack.0.links.extend(page.map(|page| Link { area, page: page - 1 }));
        let technique = phrases.technique(self.technique);
        stack.paragraph(technique, types.bold(types.body + 2.0)).space(0.3 * types.body);
        stack
    }
}

/// What is printed beside the diagram of a step.
pub fn words(book: &Book, puzzle: &Puzzle, step: &Step, symbols: Symbols) -> String {
    let Step { place, remove, text, .. } = step;
    let mut moves = Vec::new();
    for (phrase, candidates) in [("hint_place", place), ("hint_remove", remove)] {
        for digit in Digit::up_to(puzzle.variant().size()) {
            let cells = candidates.iter().filter(|candidate| candidate.digit == digit);
            let names: Vec<_> =
                cells.map(|it| book.phrases.cell(puzzle.layout(), it.cell)).collect();
            if !names.is_empty() {
                let (symbol, cells) = (symbols.symbol(digit), names.join(", "));
                moves.push(book.phrases.fill(phrase, &[("digit", &symbol), ("cells", &cells)]));
            }
        }
    }
    let mut reason = text.clone();
    if step.technique == Technique::ForcingNet {
        reason = format!("{reason} {}", book.phrases.get("hint_net"));
    }
    book.phrases.fill("hint", &[("reason", &reason), ("moves", &moves.join(" "))])
}
