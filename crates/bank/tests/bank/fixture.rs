//! Made-up entries, and a bank to put them in.

use std::path::{Path, PathBuf};

use gridsmith_bank::{
    Access, Bank, BankError, BookChanges, BookRequest, Cancel, Part, Placement, Places, Scope,
    Transaction,
};
use gridsmith_board::{
    Cage, Canonical, Cell, Digit, Grid, Mark, Puzzle, Regions, Rule, Site, Symmetry, Variant,
};
use gridsmith_catalog::{Entry, Levels, Selector};
use gridsmith_logic::{Grade, Rung, SeRating, Techniques};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::TempDir;

pub struct Fixture {
    pub bank: Bank,
    folder: TempDir,
}

impl Fixture {
    pub fn with(entries: &[Entry]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut bank = open(&folder.path().join("bank.sqlite"), Access::Create);
        insert(&mut bank, entries);
        Self { bank, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Commits whatever succeeds.
    pub fn change<T>(
        &mut self,
        edit: impl FnOnce(&mut Transaction) -> Result<T, BankError>,
    ) -> Result<T, BankError> {
        let mut transaction = self.bank.write()?;
        let outcome = edit(&mut transaction)?;
        transaction.commit().map(|()| outcome)
    }

    pub fn book(
        &mut self,
        name: &str,
        sections: &[(Selector, usize)],
    ) -> Result<BookChanges, BankError> {
        let sections = &parts(sections);
        let request = BookRequest { name, title: "Sudoku", sections, may_retitle: false };
        self.change(|it| Ok(it.take_book(request)?.1))
    }

    /// Takes the oldest stock into a batch.
    pub fn append(&mut self, name: &str, count: usize) {
        let part = Part { selector: Selector::default(), count };
        self.change(|it| it.append_to_batch(name, &[part])).unwrap();
    }

    pub fn release(&mut self, name: &str) {
        self.change(|it| it.release(&it.existing(name)?, None)).unwrap();
    }

    pub fn withdraw(&mut self, name: &str) -> Result<usize, BankError> {
        self.change(|it| it.withdraw(&it.existing(name)?))
    }

    pub fn placements(&self, name: &str) -> Vec<Placement> {
        self.bank.placements(&Places::all(&self.bank.existing(name).unwrap())).unwrap()
    }

    pub fn entries(&self, name: &str) -> Vec<Entry> {
        self.placements(name).into_iter().map(|placement| placement.entry).collect()
    }

    pub fn select(&self, selector: &Selector, scope: Scope) -> Vec<Entry> {
        let mut entries = Vec::new();
        let keep = |entry| {
            entries.push(entry);
            Ok::<_, BankError>(())
        };
        self.bank.each_entry(selector, scope, None, keep).unwrap();
        entries
    }

    /// Changes the bank behind its back, as any SQLite client could.
    pub fn edit(&self, sql: &str) -> rusqlite::Result<()> {
        let client = rusqlite::Connection::open(self.bank.path())?;
        client.execute_batch(&format!("PRAGMA foreign_keys = OFF; {sql}"))
    }

    pub fn stock(&self) -> u64 {
        self.count(&Selector::default())
    }

    pub fn count(&self, selector: &Selector) -> u64 {
        self.bank.count_unpublished(selector, &Levels::default()).unwrap()
    }
}

pub fn open(path: &Path, access: Access) -> Bank {
    Bank::open(path, access, &Cancel::default()).unwrap()
}

pub fn insert(bank: &mut Bank, entries: &[Entry]) -> Vec<bool> {
    let mut transaction = bank.write().unwrap();
    let added = transaction.insert(entries).unwrap();
    transaction.commit().unwrap();
    added
}

pub fn parts(sections: &[(Selector, usize)]) -> Vec<Part> {
    sections.iter().cloned().map(|(selector, count)| Part { selector, count }).collect()
}

pub fn level(name: &str) -> Selector {
    Selector { level: Some(name.to_owned()), ..Selector::default() }
}

pub fn entries(variant: Variant, count: usize, seed: u64) -> Vec<Entry> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count).map(|_| entry(variant, &mut rng)).collect()
}

pub fn classics(count: usize, seed: u64) -> Vec<Entry> {
    entries(Variant::CLASSIC, count, seed)
}

fn entry(variant: Variant, rng: &mut Xoshiro256PlusPlus) -> Entry {
    let (mut givens, mut solution) = (Grid::blank(variant), Grid::blank(variant));
    for &cell in variant.layout().cells() {
        let random: u8 = rng.random();
        solution.set(cell, Digit::new(random % variant.size() as u8 + 1));
        givens.set(cell, solution.get(cell).filter(|_| random < 85));
    }
    let cage = |at, sum| Cage { cells: vec![Cell::new(at), Cell::new(at + 1)], sum };
    let cages = [cage(0, Some(9)), cage(solution.values().len() - 2, None)];
    let cages = cages.into_iter().filter(|_| variant.has(Rule::Killer)).collect();
    let rows: Vec<_> = (0..solution.values().len()).map(|at| at / variant.side()).collect();
    let regions = variant.has(Rule::Jigsaw).then(|| Regions::from_labels(variant, &rows).unwrap());
    let marks = variant.rules().flat_map(Rule::marks).map(|kind| match kind.site {
        Site::Cell => Mark::new(kind, [Cell::new(kind.name.len())]),
        Site::Edge | Site::Line(_) => Mark::new(kind, [Cell::new(1), Cell::new(0)]),
        Site::Outside(_) => {
            Mark { sum: Some(5), ..Mark::new(kind, (0..variant.size()).map(Cell::new)) }
        }
    });
    let puzzle = Puzzle::from_parts(variant, givens, regions, cages).unwrap();
    let puzzle = puzzle.with_marks(marks.collect()).unwrap();
    let hardest = *Rung::ALL.choose(rng).unwrap();
    let mut techniques = Techniques::default();
    techniques.add(Rung::HiddenSingleBox, rng.random_range(1..300));
    techniques.add(hardest, 1);
    let se = SeRating { tenths: rng.random_range(10..100), exact: rng.random() };
    Entry {
        canonical: Canonical::from_stored(puzzle.clone()),
        puzzle,
        solution,
        symmetry: *Symmetry::ALL.choose(rng).unwrap(),
        grade: Grade { hardest, techniques, effort: rng.random_range(60..100_000) },
        se: rng.random_ratio(3, 4).then_some(se),
    }
}
