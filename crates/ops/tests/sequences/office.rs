//! A real bank, site and snapshots in a folder, and the operations on them.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, sink};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridsmith_bank::{Access, Bank, BankError, Gap, PlaceName, Placement, Places, Scope, Stale};
use gridsmith_catalog::{Entry, Selector};
use gridsmith_formats::{Format, ReadOptions, Reader};
use gridsmith_ops::book::{BookFiles, BookOrder, book};
use gridsmith_ops::export::{ExportFormat, Origin, Output, Selection, export, take_batch};
use gridsmith_ops::fill::Fill;
use gridsmith_ops::import::{ImportOptions, import};
use gridsmith_ops::site::{Daily, SiteReport};
use gridsmith_ops::verify::{Depth, verify};
use gridsmith_ops::{Job, Project, backup, ledger, merge};
use jiff::civil::{Date, date};
use serde_json::Value;
use tempfile::TempDir;

use crate::model::{Puzzle, Sighting};

/// An operation's result, with any error as the user would read it.
type Told<T> = Result<T, String>;

fn told<T>(result: anyhow::Result<T>) -> Told<T> {
    result.map_err(|error| format!("{error:#}"))
}

fn job() -> Job<'static> {
    Job { threads: NonZeroUsize::MIN, ..Job::default() }
}

fn puzzle_in(record: &Value) -> Puzzle {
    let text = |field: &str| record[field].as_str().unwrap().to_owned();
    Puzzle { id: text("id"), solution: text("solution") }
}

pub fn puzzle_of(entry: &Entry) -> Puzzle {
    Puzzle { id: entry.canonical.id().to_string(), solution: entry.solution.to_string() }
}

/// Long past, so that the real date plays no part.
fn january(day: i8) -> Date {
    date(2020, 1, day)
}

const EVERYTHING: Selection = Selection {
    selectors: &|_, _| Ok(vec![Selector::default()]),
    sort: None,
    limit: None,
    config: None,
};

pub struct Office {
    folder: TempDir,
    bank: PathBuf,
    /// Opening a bank costs more than most steps, so the model's own reads share a connection.
    reader: OnceCell<Bank>,
}

impl Office {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let office =
            Self { bank: folder.path().join("bank.sqlite"), folder, reader: OnceCell::new() };
        office.write("fill.toml", "rate_se = false\n[[target]]\nstock = 14\nclues = [40, 45]");
        office.write("daily.toml", "name = 'daily'\n[[slot]]\nlevel = 'easy'");
        office
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn reader(&self) -> &Bank {
        self.reader.get_or_init(|| Bank::open(&self.bank, Access::Read, &job().cancel).unwrap())
    }

    fn daily(&self) -> Daily {
        Daily::load(&self.path("daily.toml"), Some(&self.bank), &job()).unwrap()
    }

    pub fn fill(&self, seed: u64) {
        let project = Project { bank: None, config: Some(self.path("fill.toml")) };
        let mut fill = Fill::load(&project, false).unwrap();
        (fill.settings.seed, fill.settings.threads) = (seed, NonZeroUsize::MIN);
        fill.run(&mut job()).unwrap();
    }

    pub fn schedule(&self, first: i8, days: u16) {
        self.daily().schedule(Some(january(first)), days, None, &mut job()).unwrap();
    }

    pub fn site(&self, today: i8, records: bool) -> Told<SiteReport> {
        let today = Some(january(today));
        told(self.daily().write_site(&self.path("public"), today, records, &job()))
    }

    /// What the folder's JSON gives readers, each with its date.
    pub fn served(&self) -> BTreeSet<Sighting> {
        let mut served = BTreeSet::new();
        for day in 1..=31 {
            if let Ok(text) = fs::read(self.path(&format!("public/days/2020-01-{day:02}.json"))) {
                let record: Value = serde_json::from_slice(&text).unwrap();
                let puzzles = record["puzzles"].as_array().unwrap();
                served
                    .extend(puzzles.iter().map(|puzzle| (puzzle_in(puzzle), format!("day {day}"))));
            }
        }
        served
    }

    /// None if there is no such publication.
    pub fn placements(&self, name: &str) -> Vec<Placement> {
        let bank = self.reader();
        let Some(publication) = bank.publication(name).unwrap() else { return Vec::new() };
        bank.placements(&Places::all(&publication)).unwrap()
    }

    /// Its puzzles, each of which is in the file. A draft must have shown the same.
    pub fn book(&self, name: &str, count: usize) -> Told<Vec<Puzzle>> {
        let text = format!("name = '{name}'\ntitle = 'Sudoku'\n[[section]]\ncount = {count}");
        let make = |is_draft| {
            let order = BookOrder {
                config: self.write("book.toml", &text),
                bank: Some(self.bank.clone()),
                files: BookFiles {
                    out: self.path("book.html"),
                    covers: Vec::new(),
                    answers: None,
                    format: None,
                },
                is_draft,
                may_retitle: false,
                fill: None,
            };
            told(book(&order, &mut job()))
                .map(|_| fs::read_to_string(self.path("book.html")).unwrap())
        };
        let (draft, page) = (make(true), make(false)?);
        let puzzles = Vec::from_iter(self.placements(name).iter().map(|it| puzzle_of(&it.entry)));
        assert!(puzzles.len() == count && puzzles.iter().all(|it| page.contains(&it.id)));
        assert!(draft.is_ok_and(|draft| puzzles.iter().all(|it| draft.contains(&it.id))));
        Ok(puzzles)
    }

    fn output(&self) -> Output {
        let (format, path) =
            (Some(ExportFormat::Text(Format::JSONL)), Some(self.path("out.jsonl")));
        let (fields, slot_sizes) = (Vec::new(), Vec::new());
        Output { format, fields, symbols: None, slot_sizes, path, stream: Box::new(sink()) }
    }

    /// The puzzles that were written.
    pub fn batch(&self, name: &str, appends: bool, limit: Option<usize>) -> Told<Vec<Puzzle>> {
        let selection = Selection { limit, ..EVERYTHING };
        told(take_batch(&self.bank, name, appends, &selection, self.output(), &job()))?;
        let text = fs::read_to_string(self.path("out.jsonl")).unwrap();
        Ok(text.lines().map(|line| puzzle_in(&serde_json::from_str(line).unwrap())).collect())
    }

    pub fn export_days(&self, first: i8, last: i8) -> Told<Option<Gap>> {
        let (from, to) = (Some(january(first)), Some(january(last)));
        let origin = Origin::Publication { name: "daily", from, to };
        Ok(told(export(&self.bank, origin, &EVERYTHING, self.output(), &job()))?.gap)
    }

    pub fn replace(&self, name: &str, place: PlaceName) -> Told<()> {
        told(ledger::replace(&self.bank, name, place, None, &mut job())).map(drop)
    }

    pub fn release(&self, name: &str) {
        assert_eq!(ledger::release(&self.bank, name, None, &job()).unwrap().unfit, []);
    }

    pub fn withdraw(&self, name: &str) -> Told<()> {
        told(ledger::withdraw(&self.bank, name, true, &job())).map(drop)
    }

    /// This and the next two return how many places got another puzzle.
    pub fn retire(&self, id: &str) -> usize {
        ledger::retire(&self.bank, &[id.to_owned()], None, &job()).unwrap().replacements.len()
    }

    pub fn import(&self, cells: &str, published: Option<&str>) -> usize {
        let mut reader =
            Reader::new(Cursor::new(cells.to_owned()), ReadOptions::default()).unwrap();
        let options = ImportOptions { published, rate_se: false };
        let report = import(&self.bank, |most| Ok(reader.next_batch(most)?), options, &mut job());
        report.unwrap().replaced.len()
    }

    pub fn merge(&self, name: &str) -> usize {
        let mut replaced = 0;
        let count = |report: merge::MergeReport| replaced = report.merged.replacements.len();
        merge::merge(&self.bank, &[self.path(name)], &mut job(), count).unwrap();
        replaced
    }

    pub fn backup(&self, name: &str) -> Told<u64> {
        told(backup::backup(&self.bank, &self.path(name), &mut job()))
    }

    pub fn restore(&mut self, name: &str) {
        self.reader.take();
        fs::copy(self.path(name), &self.bank).unwrap();
    }

    /// The first puzzles that are not retired.
    pub fn oldest(&self, count: usize) -> Vec<Entry> {
        let mut oldest = Vec::new();
        let found = self.reader().each_entry(&Selector::default(), Scope::All, Some(count), |it| {
            oldest.push(it);
            Ok::<_, BankError>(())
        });
        found.map(|()| oldest).unwrap()
    }

    pub fn stored(&self) -> BTreeSet<String> {
        let rows = self.reader().stale(Stale::Everything, 1..i64::MAX).unwrap();
        rows.iter().map(|row| row.entry.canonical.id().to_string()).collect()
    }

    pub fn set_aside(&self) -> u64 {
        self.reader().count_set_aside(None).unwrap()
    }

    pub fn released(&self) -> BTreeSet<String> {
        let bank = self.reader();
        let publications = bank.publications().unwrap();
        let places = publications.iter().flat_map(|it| bank.placements(&Places::all(it)).unwrap());
        places.filter(|it| it.released).map(|it| it.entry.canonical.id().to_string()).collect()
    }

    pub fn faults(&self) -> Vec<String> {
        verify(&self.bank, Depth::Grade, &mut job()).unwrap().faults
    }
}
