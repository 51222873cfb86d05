//! What goes on which page.

use std::collections::BTreeSet;
use std::ops::Range;

use gridsmith_board::Rule;
use gridsmith_catalog::Entry;
use gridsmith_draw::Canvas;
use gridsmith_logic::Rung;

use super::front::Chapter;
use super::grids::{self, Tiling};
use super::hints::{self, Hint};
use super::references::Place;
use super::{front, opener, own};
use crate::book::OwnPage;
use crate::checks::PageCount;
use crate::layout::{Frame, Page, Tiles};
use crate::style::frame;
use crate::{Book, Fault, Faults, guide};

/// All that the page count depends on, besides the configuration.
#[derive(Default)]
pub struct Needs<'a> {
    /// The techniques to teach.
    pub rungs: BTreeSet<Rung>,
    /// The tables of combinations to print: for so many digits, and cages of so many cells.
    pub cages: BTreeSet<(usize, usize)>,
    pub hints: Vec<Hint<'a>>,
}

impl<'a> Needs<'a> {
    pub fn of(book: &Book, entries: &[&'a Entry]) -> Self {
        let grades = entries.iter().map(|entry| &entry.grade);
        let used =
            grades.flat_map(|g| g.techniques.iter().map(|(rung, _)| rung).chain([g.hardest]));
        let cages = entries.iter().flat_map(|Entry { puzzle, .. }| {
            puzzle.cages().iter().map(|cage| (puzzle.variant().size(), cage.cells.len()))
        });
        let cages = cages.filter(|&(size, cells)| (2..size).contains(&cells)).collect();
        Self { rungs: used.collect(), cages, hints: hints::find(book, entries) }
    }

    /// The most lessons and tables that any puzzles of this book's sections could call for.
    pub fn most(book: &Book) -> Self {
        let mut needs = Self::default();
        for selector in book.sections.iter().map(|section| &section.selector) {
            let admitted =
                Rung::ALL.into_iter().filter(|&it| selector.admits_rung(it, &book.levels));
            let hardest = admitted.max();
            needs.rungs.extend(Rung::ALL.into_iter().filter(|&rung| Some(rung) <= hardest));
            if selector.variant.has(Rule::Killer) {
                let size = selector.variant.size();
                needs.cages.extend((2..size).map(|cells| (size, cells)));
            }
        }
        needs
    }
}

/// Ranges count the book's puzzles from 0.
enum Sheet {
    Ready(Page),
    Opener { section: usize, puzzles: Range<usize> },
    Puzzles { section: usize, puzzles: Range<usize> },
    Answers { tiles: Tiles, puzzles: Range<usize> },
}

pub struct Plan<'a> {
    book: &'a Book,
    pub frame: Frame,
    tilings: Vec<Tiling>,
    sheets: Vec<Sheet>,
    places: Vec<Place>,
    pub chapters: Vec<Chapter>,
    notes_pages: usize,
}

impl<'a> Plan<'a> {
    /// The gutter and the contents depend on the pages and they on it, so this goes round until
    /// they agree. Both only grow.
    pub fn new(book: &'a Book, needs: &Needs) -> Result<Self, Faults> {
        let (mut frame_in_use, mut contents_pages) = (frame(book, 0), 1);
        loop {
            let mut plan = Self::empty(book, frame_in_use)?;
            let contents_at = plan.add_front(contents_pages, needs)?;
            plan.add_sections()?;
            plan.add_hints(&needs.hints)?;
            plan.add_answers()?;
            book.pages
                .iter()
                .filter(|page| !page.is_front)
                .try_for_each(|page| plan.add_own(page))?;
            plan.add_ending();
            let contents = front::contents(book, &plan.frame, &plan.chapters);
            if contents.iter().any(|page| page.height > plan.frame.height() + 0.1) {
                return Err(Fault::too_long("a heading or a title", "the contents").into());
            }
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

    fn empty(book: &'a Book, frame: Frame) -> Result<Self, Faults> {
        Ok(Self {
            book,
            frame,
            tilings: Tiling::of_sections(book, &frame)?,
            sheets: Vec::new(),
            places: vec![Place::default(); book.puzzle_count()],
            chapters: Vec::new(),
            notes_pages: 0,
        })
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

    fn list(&mut self, title: &str, detail: String) {
        self.chapters.push(Chapter { title: title.to_owned(), detail, page: self.next_page() });
    }

    fn turn_to_the_right(&mut self) {
        if self.book.printer.bound && self.next_page().is_multiple_of(2) {
            self.add_blank();
        }
    }

    /// In a bound book, a part opens on a right-hand page.
    fn open_part(&mut self, title: &str, detail: String) {
        self.turn_to_the_right();
        self.list(title, detail);
    }

    /// Returns where it left blank pages for the contents.
    fn add_front(&mut self, contents_pages: usize, needs: &Needs) -> Result<usize, Faults> {
        let (book, frame) = (self.book, self.frame);
        self.add([front::title_page(book, &frame)?], None);
        self.add(front::copyright(book, &frame), None);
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
        if book.how_to_play {
            let title = book.phrases.get("how_to_play");
            self.list(title, String::new());
            self.add(guide::how_to_play(book, &frame, &needs.rungs), Some(title));
        }
        if book.how_to_play && !needs.cages.is_empty() {
            let title = book.phrases.get("combinations");
            self.list(title, String::new());
            self.add(guide::combinations(book, &frame, &needs.cages), Some(title));
        }
        Ok(contents_at)
    }

    fn add_own(&mut self, page: &OwnPage) -> Result<(), Faults> {
        for own::Part { title, pages } in own::parts(page, &self.frame)? {
            title.iter().for_each(|title| self.list(title, String::new()));
            self.add(pages, title.as_deref());
        }
        Ok(())
    }

    fn add_sections(&mut self) -> Result<(), Faults> {
        for (section, (settings, numbers)) in self.book.numbered().enumerate() {
            let puzzles = numbers.start() - 1..*numbers.end();
            // Set now for its faults alone: the real one needs the puzzles.
            opener::of_section(self.book, &self.frame, settings, &puzzles, &[])?;
            self.open_part(&settings.title, opener::range(self.book, &puzzles));
            self.sheets.push(Sheet::Opener { section, puzzles: puzzles.clone() });
            for puzzles in chunks(puzzles, self.tilings[section].puzzles.per_page) {
                let page = self.next_page();
                self.places[puzzles.clone()].iter_mut().for_each(|place| place.puzzle = page);
                self.sheets.push(Sheet::Puzzles { section, puzzles });
            }
        }
        Ok(())
    }

    fn add_back_opener(&mut self, title: &str, intro: &str) -> Result<(), Faults> {
        self.open_part(title, String::new());
        self.add([opener::of_part(&self.frame, title, self.book.phrases.get(intro))?], None);
        Ok(())
    }

    fn add_hints(&mut self, hints: &[Hint]) -> Result<(), Faults> {
        if hints.is_empty() {
            return Ok(());
        }
        let title = self.book.phrases.get("hints");
        self.add_back_opener(title, "hints_intro")?;
        let (pages, page_of) = hints::pages(self.book, &self.frame, hints, &self.places);
        for (hint, page) in hints.iter().zip(page_of) {
            self.places[hint.index].hint = Some(self.next_page() + page);
        }
        self.add(pages, Some(title));
        Ok(())
    }

    fn add_answers(&mut self) -> Result<(), Faults> {
        self.add_back_opener(self.book.phrases.get("answers"), "answers_intro")?;
        // Sections whose answers are laid out alike run on, with no gap between them.
        let mut runs: Vec<(Tiles, Range<usize>)> = Vec::new();
        for ((_, numbers), Tiling { answers, .. }) in self.book.numbered().zip(&self.tilings) {
            match runs.last_mut() {
                Some((tiles, run)) if tiles.is_like(answers) => run.end = *numbers.end(),
                _ => runs.push((*answers, numbers.start() - 1..*numbers.end())),
            }
        }
        for (tiles, run) in runs {
            for puzzles in chunks(run, tiles.per_page) {
                let page = self.next_page();
                self.places[puzzles.clone()].iter_mut().for_each(|place| place.answer = page);
                self.sheets.push(Sheet::Answers { tiles, puzzles });
            }
        }
        Ok(())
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
        match &self.sheets[at] {
            Sheet::Ready(page) => page.clone(),
            Sheet::Opener { section, puzzles } => {
                let (section, entries) = (&book.sections[*section], &entries[puzzles.clone()]);
                let body = opener::of_section(book, &self.frame, section, puzzles, entries);
                Page { body: body.expect("it was set once without puzzles"), part: None }
            }
            Sheet::Puzzles { section, puzzles } => {
                let (tiles, section) = (&self.tilings[*section].puzzles, &book.sections[*section]);
                let body = grids::puzzles(book, section, tiles, listed(puzzles));
                Page { body, part: Some(section.title.clone()) }
            }
            Sheet::Answers { tiles, puzzles } => Page {
                body: grids::answers(book, tiles, listed(puzzles)),
                part: Some(book.phrases.get("answers").to_owned()),
            },
        }
    }
}

fn chunks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(size).map(move |start| start..range.end.min(start + size))
}
