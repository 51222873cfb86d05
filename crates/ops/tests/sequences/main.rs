//! Random sequences of operations, against a model of what readers have had.
//!
//! `GRIDSMITH_SEQUENCES` sets how many are run, and `GRIDSMITH_FIRST_SEQUENCE` the seed of the first.

mod model;
mod office;

use std::collections::BTreeMap;

use gridsmith_bank::{PlaceName, Placement};
use gridsmith_catalog::Entry;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::model::{Model, Puzzle};
use self::office::{Office, puzzle_of};

const STEPS: usize = 24;

/// The outcome of a sequence that panicked. The others still run, so that a long run finds them all.
const FAILED: &str = "failed";

struct Sequence {
    office: Office,
    model: Model,
    rng: Xoshiro256PlusPlus,
    /// The day of January.
    today: i8,
}

/// Each gives a word for what came of it.
type Step = fn(&mut Sequence) -> &'static str;

const KINDS: [Step; 20] = [
    Sequence::fill,
    Sequence::schedule,
    Sequence::schedule,
    Sequence::site,
    Sequence::site,
    Sequence::book,
    Sequence::batch,
    Sequence::withdraw,
    Sequence::retire,
    Sequence::import,
    Sequence::twins,
    Sequence::book,
    Sequence::batch,
    Sequence::replace,
    Sequence::replace,
    Sequence::export,
    Sequence::backup,
    Sequence::backup,
    Sequence::restore,
    Sequence::merge,
];

impl Sequence {
    fn one_of(&mut self, names: &[&'static str]) -> &'static str {
        names.choose(&mut self.rng).unwrap()
    }

    fn snapshot(&mut self) -> &'static str {
        self.one_of(&["a.db", "b.db"])
    }

    /// One of the oldest puzzles, which are those that get published.
    fn any_puzzle(&mut self) -> Entry {
        self.office.oldest(12).choose(&mut self.rng).unwrap().clone()
    }

    fn fill(&mut self) -> &'static str {
        self.office.fill(self.rng.random_range(0..2));
        "fill"
    }

    fn schedule(&mut self) -> &'static str {
        self.office
            .schedule(self.today + self.rng.random_range(-1..=2), self.rng.random_range(1..4));
        "schedule"
    }

    fn site(&mut self) -> &'static str {
        self.today += self.rng.random_range(0..=1);
        let records = self.rng.random_bool(0.5);
        let written = self.office.site(self.today, records);
        let served = self.office.served();
        self.model.site_serves(&served, written.is_ok());
        if let Ok(report) = &written {
            // A slot that was emptied before the first day that is left is a gap too.
            let first = self.scheduled_days().into_iter().fold(self.today, i8::min);
            let reported = report.gap.as_ref().map(|gap| gap.date.day());
            if reported.is_some_and(|day| day < first) {
                return "site found a gap";
            }
            assert_eq!(reported, self.first_empty_day(first, self.today));
        }
        match written {
            Ok(report) if report.gap.is_some() && report.recorded == 0 => "site found a gap",
            Ok(report) if report.recorded > 0 => "site recorded days",
            Ok(_) => "site",
            Err(error) if error.contains("--record-served") => {
                assert!(!records && self.model.has_forgotten_a_day(), "{error}");
                "site refused"
            }
            Err(error) => expected(&error, &["no schedule named"]),
        }
    }

    fn scheduled_days(&self) -> Vec<i8> {
        let days = self.office.placements("daily").into_iter();
        days.filter(|it| it.slot.as_deref() == Some("easy"))
            .map(|it| it.date.unwrap().day())
            .collect()
    }

    fn first_empty_day(&self, first: i8, last: i8) -> Option<i8> {
        let scheduled = self.scheduled_days();
        (first..=last).find(|day| !scheduled.contains(day))
    }

    fn export(&mut self) -> &'static str {
        let first = self.today + self.rng.random_range(-1..=1);
        let last = first + self.rng.random_range(0..3);
        match self.office.export_days(first, last) {
            Ok(gap) => {
                assert_eq!(gap.as_ref().map(|it| it.date.day()), self.first_empty_day(first, last));
                if gap.is_some() { "export found a gap" } else { "export" }
            }
            Err(error) => expected(&error, &["no publication named"]),
        }
    }

    fn replace(&mut self) -> &'static str {
        let name = self.one_of(&["one", "two", "acme", "app", "daily"]);
        let before = self.office.placements(name);
        if before.is_empty() {
            return "refused";
        }
        let at = self.rng.random_range(0..before.len());
        let Placement { position, date, slot, released, entry, .. } = &before[at];
        let (place, seen_in) = match *date {
            Some(date) => {
                (PlaceName::Day { date, slot: slot.as_deref() }, format!("day {}", date.day()))
            }
            None => (PlaceName::Number(*position), name.to_owned()),
        };
        if let Err(error) = self.office.replace(name, place) {
            assert_eq!(self.office.placements(name), before);
            return expected(&error, &["not enough stock", "has been served"]);
        }
        assert!(!self.model.knows_is_served(&seen_in), "{seen_in} was replaced");
        let mut after = self.office.placements(name);
        let new = std::mem::replace(&mut after[at], before[at].clone());
        assert_eq!(after, before, "another place has changed");
        assert_eq!((new.position, new.date, new.released), (*position, *date, *released));
        let (old, new) = (puzzle_of(entry), puzzle_of(&new.entry));
        self.model.replace(name, &old, &new, released.then_some(seen_in));
        if *released { "replaced after release" } else { "replaced" }
    }

    /// The cells of a puzzle with one more clue.
    fn twin_of(&mut self, entry: &Entry) -> String {
        let (mut cells, solution) = (entry.puzzle.givens().to_string(), entry.solution.to_string());
        let blanks = Vec::from_iter(cells.match_indices('.').map(|(at, _)| at));
        let at = *blanks.choose(&mut self.rng).unwrap();
        cells.replace_range(at..=at, &solution[at..=at]);
        cells
    }

    fn twins(&mut self) -> &'static str {
        let twins = Vec::from_iter(self.office.oldest(14).iter().map(|it| self.twin_of(it)));
        self.office.import(&twins.join("\n"), None);
        "twins"
    }

    fn book(&mut self) -> &'static str {
        let name = self.one_of(&["one", "two"]);
        match self.office.book(name, self.rng.random_range(1..4)) {
            Ok(puzzles) => self.hand_out(name, &puzzles),
            Err(error) => expected(&error, &["not enough stock", "can only grow"]),
        }
    }

    fn batch(&mut self) -> &'static str {
        let name = self.one_of(&["acme", "app"]);
        let appended = self.office.batch(name, true, Some(self.rng.random_range(1..3)));
        match appended.and_then(|_| self.office.batch(name, false, None)) {
            Ok(puzzles) => self.hand_out(name, &puzzles),
            Err(error) => expected(&error, &["not enough stock"]),
        }
    }

    fn hand_out(&mut self, name: &'static str, puzzles: &[Puzzle]) -> &'static str {
        self.model.is_made(name, puzzles);
        if self.rng.random_bool(0.5) {
            return "made";
        }
        self.office.release(name);
        self.model.readers_get(name, puzzles);
        "released"
    }

    fn withdraw(&mut self) -> &'static str {
        let name = self.one_of(&["one", "two", "acme", "app", "daily", "daily"]);
        let refusals = ["no publication named", "has been released"];
        self.office.withdraw(name).map_or_else(|error| expected(&error, &refusals), |()| "withdraw")
    }

    fn retire(&mut self) -> &'static str {
        let id = puzzle_of(&self.any_puzzle()).id;
        let replaced = self.office.retire(&id);
        self.model.retire(id);
        if replaced > 0 { "retire replaced" } else { "retire" }
    }

    fn import(&mut self) -> &'static str {
        let entry = self.any_puzzle();
        let is_twin = self.rng.random();
        let cells = if is_twin { self.twin_of(&entry) } else { entry.puzzle.givens().to_string() };
        let replaced = self.office.import(&cells, Some("old"));
        for placement in self.office.placements("old") {
            self.model.catalogue(puzzle_of(&placement.entry));
        }
        if replaced > 0 { "import replaced" } else { "import" }
    }

    fn backup(&mut self) -> &'static str {
        let name = self.snapshot();
        if let Err(error) = self.office.backup(name) {
            assert!(self.model.was_restored() && error.contains("knows what the bank"), "{error}");
            return "backup refused";
        }
        self.model.backup(name);
        "backup"
    }

    fn restore(&mut self) -> &'static str {
        let name = self.snapshot();
        if self.model.restore(name) {
            self.office.restore(name);
        }
        "restore"
    }

    fn merge(&mut self) -> &'static str {
        let name = self.snapshot();
        if !self.model.merge(name) {
            return "refused";
        }
        let replaced = self.office.merge(name);
        // What the bank has just learnt from a snapshot, it can never be said to lack.
        if self.rng.random_bool(0.3) {
            self.office.backup(name).unwrap();
            self.model.backup(name);
        }
        if replaced > 0 { "merge replaced" } else { "merge" }
    }
}

fn expected(error: &str, causes: &[&str]) -> &'static str {
    assert!(causes.iter().any(|cause| error.contains(cause)), "{error}");
    "refused"
}

/// Names the sequence that a panic comes from.
struct Log(u64, Vec<&'static str>);

impl Drop for Log {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("sequence {}, after {:?}", self.0, self.1);
        }
    }
}

fn run(seed: u64) -> Vec<&'static str> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut sequence = Sequence { office: Office::new(), model: Model::default(), rng, today: 2 };
    let mut log = Log(seed, vec![sequence.fill()]);
    sequence.model.stores(sequence.office.stored());
    log.1.push(sequence.backup());
    for _ in 0..STEPS {
        let step = *KINDS.choose(&mut sequence.rng).unwrap();
        log.1.push(step(&mut sequence));
        sequence.model.stores(sequence.office.stored());
    }
    if sequence.office.set_aside() > 0 {
        log.1.push("set aside");
    }
    sequence.model.assert_ledger_has(&sequence.office.released());
    assert_eq!(sequence.office.faults(), [""; 0]);
    log.1.clone()
}

#[test]
fn no_served_day_is_lost_and_no_solution_comes_before_readers_twice() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let first: u64 = setting("GRIDSMITH_FIRST_SEQUENCE", 0);
    let end = first + setting("GRIDSMITH_SEQUENCES", 96);
    // Plain threads: a rayon worker that waits for an operation's pool starts further sequences
    // on the same stack.
    let run_one = |seed| std::panic::catch_unwind(|| run(seed)).unwrap_or(vec![FAILED]);
    let half = |start| move || Vec::from_iter((start..end).step_by(2).flat_map(run_one));
    let halves = std::thread::scope(|scope| {
        [first, first + 1]
            .map(|start| scope.spawn(half(start)))
            .map(|thread| thread.join().unwrap())
    });
    let mut outcomes = BTreeMap::new();
    for outcome in halves.concat() {
        *outcomes.entry(outcome).or_insert(0) += 1;
    }
    println!("{outcomes:#?}");
    assert_eq!(outcomes.get(FAILED), None);
    let rare = [
        "site refused",
        "site recorded days",
        "backup refused",
        "retire replaced",
        "import replaced",
        "replaced after release",
        "site found a gap",
        "export found a gap",
        "set aside",
    ];
    assert!(rare.iter().all(|it| outcomes.contains_key(it)), "the sequences are too tame");
}
