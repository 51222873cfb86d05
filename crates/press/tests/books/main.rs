//! Books set from made-up puzzles, and read as shapes. `tests/pdf` reads the finished files.

mod covers;
mod layout;
mod marks;
mod parts;
mod words;

use gridsmith_board::{Cage, Canonical, Cell, Grid, Puzzle, Rule, Symmetry, Variant};
use gridsmith_catalog::{Entry, Levels};
use gridsmith_config::ConfigFile;
use gridsmith_draw::{Canvas, Rect, Text};
use gridsmith_press::{Book, Cover, Edition, Faults, Interior, preflight};

/// A full grid with a few cells rubbed out. A killer has cages of three, and marks are many.
fn entry(variant: Variant) -> Entry {
    let marked = variant.rules().filter(|rule| !rule.marks().is_empty());
    let unmarked = marked.fold(variant, Variant::without);
    let blank = Puzzle::new(unmarked, Grid::blank(unmarked));
    let solution = gridsmith_search::count_solutions(&blank, 1).first.unwrap();
    let mut givens = solution.clone();
    variant.layout().cells().iter().step_by(7).for_each(|&cell| givens.set(cell, None));
    let cage = |cells: &[Cell]| Cage {
        cells: cells.to_vec(),
        sum: Some(cells.iter().map(|cell| solution.values()[cell.index()]).sum()),
    };
    let rows =
        variant.layout().cells().chunks(variant.side()).filter(|_| variant.has(Rule::Killer));
    let cages = rows.flat_map(|row| row.chunks(3)).map(cage).collect();
    let puzzle = Puzzle::from_parts(variant, givens, blank.regions().cloned(), cages).unwrap();
    let kinds = variant.rules().flat_map(Rule::marks);
    let marks = kinds.flat_map(|kind| marks::true_marks(kind, variant, &solution));
    let puzzle = puzzle.with_marks(marks.collect()).unwrap();
    let (canonical, grade) = (Canonical::of(&puzzle), gridsmith_logic::grade(&puzzle, &solution));
    Entry { puzzle, solution, canonical, grade, symmetry: Symmetry::None, se: None }
}

fn book(keys: &str) -> Book {
    let title = if keys.starts_with("title =") { "" } else { "title = 'Sudoku, Volume 1'" };
    let file = ConfigFile::new("book.toml", &format!("name = 'b'\n{title}\n{keys}"));
    Book::read(&file, Levels::default()).unwrap()
}

fn set(book: &Book) -> Result<Interior, Faults> {
    preflight(book, Edition::Final)?;
    Interior::set(book, &entries(book), Edition::Final)
}

fn entries(book: &Book) -> Vec<Vec<Entry>> {
    book.sections
        .iter()
        .map(|section| vec![entry(section.selector.variant); section.count])
        .collect()
}

fn broken_rules(keys: &str) -> Vec<&'static str> {
    set(&book(keys)).unwrap_err().0.iter().map(|fault| fault.rule).collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom()
}

/// All the lines of these pages, with a space between them.
fn text_of(pages: &[Canvas]) -> String {
    let lines = pages.iter().flat_map(Canvas::texts).map(Text::as_str);
    Vec::from_iter(lines).join(" ").replace('\u{a0}', " ")
}

/// The path of one of the examples' files.
fn example(name: &str) -> String {
    format!("{}/../../config/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A section's key for four pictures.
fn pictures() -> String {
    let names = ["star", "heart", "fish", "tree"];
    format!("symbols = {:?}", names.map(|name| example(&format!("book-pictures/{name}.png"))))
}
