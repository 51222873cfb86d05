//! What goes on which page.

use std::ops::Range;

use gridsmith_catalog::Entry;
use gridsmith_draw::{Canvas, Point};

use super::front::Chapter;
use super::hints::{self, Hint};
use super::needs::Needs;
use super::references::Place;
use super::tiling::{self, Run};
use super::{chapter, front, grids, opener, own};
use crate::book::{OwnPage, Part};
use crate::checks::PageCount;
use crate::layout::{Frame, Page, Tiles};
use crate::style::frame;
use crate::{Book, Fault, Faults, guide};

/// Ranges count the book's puzzles from 0.
enum Sheet {
    Ready(Page),
    Opener { puzzles: Range<usize> },
    Puzzles { tiles: Tiles, puzzles: Range<usize> },
    Answers { tiles: Tiles, puzzles: Range<usize> },
}

pub struct Plan<'a> {
    book: &'a Book,
    pub frame: Frame,
    /// At the top of each page of grids whose tiles leave room for it.
    header: Canvas,
    sheets: Vec<Sheet>,
    places: Vec<Place>,
    pub chapters: Vec<Chapter>,
    notes_pages: usize,
}

impl<'a> Plan<'a> {
    /// The gutter and the contents depend on the pages and they on it, so this goes round until
    /// they agree. Both only grow.
    pub fn new(book: &'a Book, needs: &Needs) -> Result<Self, Faults> {
        let mut frame_in_use = frame(book, 0);
        let mut contents_pages = usize::from(book.has(Part::Contents));
        loop {
            let mut plan = Self::empty(book, frame_in_use, book.header.as_deref())?;
            let (puzzles, answers) = plan.runs()?;
            let contents_at = plan.add_front(contents_pages, needs)?;
            plan.add_sections(&puzzles)?;
            plan.add_hints(&needs.hints)?;
            if book.has(Part::Answers) {
                plan.open_back_part(book.phrases.get("answers"), answers_intro(book, needs))?;
                plan.add_answers(&answers);
            }
            for page in book.pages.iter().filter(|page| !page.is_front) {
                plan.add_own(page)?;
            }
            plan.add_ending();
            let contents = plan.contents()?;
            let needed = frame(book, plan.sheets.len());
            if needed.margins.inside > frame_in_use.margins.inside {
                frame_in_use = needed;
            } else if contents.len() > contents_pages {
                contents_pages = contents.len();
            } else {
                for (sheet, body) in plan.sheets[contents_at..].iter_mut().zip(contents) {
                    *sheet = Sheet::Ready(Page { body, part: Some(String::new()) });
                }
                return Ok(plan);
            }
        }
    }

    /// The answers alone, as loose sheets.
    pub fn of_answer_key(book: &'a Book) -> Result<Self, Faults> {
        let title = book.phrases.get("answers");
        let mut plan = Self::empty(book, Frame { mirrored: false, ..frame(book, 0) }, Some(title))?;
        plan.add_answers(&tiling::answer_runs(book, &plan.frame_under_header())?);
        Ok(plan)
    }

    fn empty(book: &'a Book, frame: Frame, header: Option<&str>) -> Result<Self, Faults> {
        Ok(Self {
            book,
            frame,
            header: front::header(&frame, header.unwrap_or_default())?,
            sheets: Vec::new(),
            places: vec![Place::default(); book.puzzle_count()],
            chapters: Vec::new(),
            notes_pages: 0,
        })
    }

    fn frame_under_header(&self) -> Frame {
        Frame { head: self.header.height, ..self.frame }
    }

    /// The runs of puzzles and of answers, of which a part that is left out has none.
    fn runs(&self) -> Result<(Vec<Run>, Vec<Run>), Faults> {
        let (mut puzzles, mut answers) = (Ok(Vec::new()), Ok(Vec::new()));
        if self.book.has(Part::Puzzles) {
            puzzles = tiling::puzzle_runs(self.book, &self.frame_under_header());
        }
        if self.book.has(Part::Answers) {
            answers = tiling::answer_runs(self.book, &self.frame);
        }
        match (puzzles, answers) {
            (Ok(puzzles), Ok(answers)) => Ok((puzzles, answers)),
            (Err(Faults(some)), Err(Faults(more))) => Err(Faults([some, more].concat())),
            (Err(faults), _) | (_, Err(faults)) => Err(faults),
        }
    }

    fn contents(&self) -> Result<Vec<Canvas>, Fault> {
        if !self.book.has(Part::Contents) {
            return Ok(Vec::new());
        }
        let pages = front::contents(self.book, &self.frame, &self.chapters);
        if pages.iter().any(|page| page.height > self.frame.height() + 0.1) {
            return Err(Fault::too_long("a heading or a title", "the contents"));
        }
        Ok(pages)
    }

    pub fn page_count(&self) -> PageCount {
        PageCount { total: self.sheets.len(), notes: self.notes_pages }
    }

    fn next_page(&self) -> usize {
        self.sheets.len() + 1
    }

    fn add(&mut self, bodies: impl IntoIterator<Item = Canvas>, part: Option<&str>) {
        let page = |body| Sheet::Ready(Page { body, part: part.map(str::to_owned) });
        self.sheets.extend(bodies.into_iter().map(page));
    }

    fn add_blank(&mut self) {
        self.add([Canvas::default()], None);
    }

    /// Enters the next page in the contents.
    fn list(&mut self, title: &str) {
        let (title, page) = (title.to_owned(), self.next_page());
        self.chapters.push(Chapter { title, detail: String::new(), page });
    }

    /// In a bound book, a part opens on a right-hand page.
    fn turn_to_the_right(&mut self) {
        if self.book.printer.bound && self.next_page().is_multiple_of(2) {
            self.add_blank();
        }
    }

    /// Returns where it left blank pages for the contents.
    fn add_front(&mut self, contents_pages: usize, needs: &Needs) -> Result<usize, Faults> {
        let (book, frame) = (self.book, self.frame);
        if book.has(Part::Title) {
            self.add([front::title_page(book, &frame)?], None);
        }
        if book.has(Part::Copyright) {
            self.add(front::copyright(book, &frame), None);
        }
        // A dedication comes before the contents, and each gets a right-hand page.
        let mut own = book.pages.iter().filter(|page| page.is_front).peekable();
        while let Some(page) = own.next_if(|page| !page.has_heading()) {
            self.turn_to_the_right();
            self.add_own(page)?;
            self.turn_to_the_right();
        }
        let contents_at = self.sheets.len();
        self.add(vec![Canvas::default(); contents_pages], None);
        own.try_for_each(|page| self.add_own(page))?;
        if book.has(Part::HowToPlay) {
            let title = book.phrases.get("how_to_play");
            self.list(title);
            self.add(guide::how_to_play(book, &frame, &needs.techniques), Some(title));
        }
        if book.has(Part::HowToPlay) && !needs.cages.is_empty() {
            let title = book.phrases.get("combinations");
            self.list(title);
            self.add(guide::combinations(book, &frame, &needs.cages), Some(title));
        }
        Ok(contents_at)
    }

    fn add_own(&mut self, page: &OwnPage) -> Result<(), Faults> {
        for own::Part { title, pages } in own::parts(page, &self.frame)? {
            if let Some(title) = &title {
                self.list(title);
            }
            self.add(pages, title.as_deref());
        }
        Ok(())
    }

    fn add_sections(&mut self, runs: &[Run]) -> Result<(), Faults> {
        let book = self.book;
        if !book.has(Part::Puzzles) {
            return Ok(());
        }
        for (section, puzzles) in book.sections_with_puzzles() {
            if book.has(Part::Openers) {
                self.turn_to_the_right();
            }
            // A section that runs on from the last has its pages already.
            let page = self.places[puzzles.start].puzzle.unwrap_or(self.next_page());
            let (title, detail) = (section.title.clone(), opener::range(book, &puzzles));
            self.chapters.push(Chapter { title, detail, page });
            if book.has(Part::Openers)
                && let Some(technique) = section.selector.teaches
            {
                let mut pages = chapter::opener(book, &self.frame, section, &puzzles, technique);
                let overflow = pages.split_off(1);
                self.add(pages, None);
                self.add(overflow, Some(&section.title));
            } else if book.has(Part::Openers) {
                // Set now for its faults alone: the real one needs the puzzles.
                opener::of_section(book, &self.frame, section, &puzzles, &[])?;
                self.sheets.push(Sheet::Opener { puzzles: puzzles.clone() });
            }
            if let Some(page) = &section.page {
                for part in own::parts(page, &self.frame)? {
                    self.add(part.pages, Some(&section.title));
                }
            }
            if let Some(run) = runs.iter().find(|run| run.puzzles.start == puzzles.start) {
                self.add_puzzles(run);
            }
        }
        Ok(())
    }

    fn add_puzzles(&mut self, run: &Run) {
        for puzzles in run.pages() {
            let page = Some(self.next_page());
            self.places[puzzles.clone()].iter_mut().for_each(|place| place.puzzle = page);
            self.sheets.push(Sheet::Puzzles { tiles: run.tiles, puzzles });
        }
    }

    /// Starts the hints or the answers.
    fn open_back_part(&mut self, title: &str, intro: &str) -> Result<(), Faults> {
        if !self.book.has(Part::Openers) {
            self.list(title);
            return Ok(());
        }
        self.turn_to_the_right();
        self.list(title);
        self.add([opener::of_part(&self.frame, title, intro)?], None);
        Ok(())
    }

    fn add_hints(&mut self, hints: &[Hint]) -> Result<(), Faults> {
        if hints.is_empty() {
            return Ok(());
        }
        let title = self.book.phrases.get("hints");
        self.open_back_part(title, self.book.phrases.get("hints_intro"))?;
        let (pages, page_of) = hints::pages(self.book, &self.frame, hints, &self.places);
        for (hint, page) in hints.iter().zip(page_of) {
            self.places[hint.index].hint = Some(self.next_page() + page);
        }
        self.add(pages, Some(title));
        Ok(())
    }

    fn add_answers(&mut self, runs: &[Run]) {
        for run in runs {
            for puzzles in run.pages() {
                let page = Some(self.next_page());
                self.places[puzzles.clone()].iter_mut().for_each(|place| place.answer = page);
                self.sheets.push(Sheet::Answers { tiles: run.tiles, puzzles });
            }
        }
    }

    /// Ruled pages bring the book up to a count that the printer takes.
    fn add_ending(&mut self) {
        let printer = &self.book.printer;
        let blank = usize::from(printer.last_page_blank);
        let least = (self.sheets.len() + blank).max(printer.min_pages);
        let total = if printer.bound { least.next_multiple_of(2) } else { least };
        self.notes_pages = total - blank - self.sheets.len();
        let title = self.book.phrases.get("notes");
        self.add(vec![front::notes(&self.frame, title); self.notes_pages], Some(title));
        if printer.last_page_blank {
            self.add_blank();
        }
    }

    /// The page at this index, for these puzzles.
    pub fn page(&self, at: usize, entries: &[&Entry]) -> Page {
        let (book, places) = (self.book, &self.places);
        let listed = |puzzles: &Range<usize>| puzzles.clone().map(|n| (n, entries[n], places[n]));
        let (mut body, tiles, part) = match &self.sheets[at] {
            Sheet::Ready(page) => return page.clone(),
            Sheet::Opener { puzzles } => {
                let (section, entries) =
                    (book.section_at(puzzles.start), &entries[puzzles.clone()]);
                let body = opener::of_section(book, &self.frame, section, puzzles, entries);
                return Page { body: body.expect("it was set once without puzzles"), part: None };
            }
            Sheet::Puzzles { tiles, puzzles } => {
                let [first, last] = [puzzles.start, puzzles.end - 1].map(|it| book.section_at(it));
                let part = if first.title == last.title { &first.title } else { "" };
                (grids::puzzles(book, tiles, listed(puzzles)), tiles, part)
            }
            Sheet::Answers { tiles, puzzles } => {
                (grids::answers(book, tiles, listed(puzzles)), tiles, book.phrases.get("answers"))
            }
        };
        if tiles.frame().head > 0.0 {
            let mut headed = Canvas::new(body.width, body.height);
            headed.place(self.header.clone(), Point::default());
            headed.place(body, Point::default());
            body = headed;
        }
        Page { body, part: Some(part.to_owned()) }
    }
}

/// As much of the usual introduction as is true of this book.
fn answers_intro<'a>(book: &'a Book, needs: &Needs) -> &'a str {
    match (book.has(Part::Puzzles), needs.has_bold_givens) {
        (true, true) => book.phrases.get("answers_intro"),
        (true, false) => book.phrases.get("short_answers_intro"),
        (false, _) => "",
    }
}
