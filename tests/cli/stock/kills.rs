//! `kill -9` at a random moment loses nothing that was reported, and the next run carries on.
//!
//! `GRIDSMITH_KILLS` sets how many kills each test makes, and `GRIDSMITH_KILL_ROWS` how many
//! puzzles each victim handles.

use std::fs::{self, File};
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

use super::{configure, lines, listing};
use crate::support::{Folder, in_repository};

const ALREADY_STORED: usize = 20;

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn rows() -> usize {
    setting("GRIDSMITH_KILL_ROWS", 300)
}

/// A bank of this many puzzles, of which a few are published.
fn bank_of(stock: usize) -> Folder {
    let folder = Folder::default();
    configure(&folder, &format!("stock = {stock}"));
    folder.run("fill --seed 1").exits(0);
    folder.run("export --publish early --limit 5").exits(0);
    folder
}

/// What a killed command left: its folder has `stdout` and, as JSON lines, `stderr`.
struct Wreck<'a> {
    folder: &'a Folder,
    /// The bank's puzzles after the kill, and after a run that was left to finish.
    puzzles: Vec<String>,
    finished: &'a [String],
}

impl Wreck<'_> {
    /// The highest value that the log gave for this field.
    fn reported(&self, field: &str) -> usize {
        let value = |line| serde_json::from_str::<Value>(line).ok()?["fields"][field].as_u64();
        self.folder.read("stderr").lines().filter_map(value).max().unwrap_or(0) as usize
    }

    /// Checks that it holds a beginning of the finished bank: all of it, if it gave a report.
    fn assert_holds(&self, added: usize) {
        assert!(self.puzzles.len() >= ALREADY_STORED + added);
        assert!(self.finished.starts_with(&self.puzzles));
        assert!(self.folder.read("stdout").is_empty() || self.puzzles == self.finished);
    }
}

/// Runs the command to its end, then kills it again and again, each time on the bank as it was.
fn kill_repeatedly(folder: &Folder, line: &str, check: impl Fn(Wreck)) {
    let original = fs::read(folder.path("bank.sqlite")).unwrap();
    let state = || (lines(folder, "export"), lines(folder, "export --unpublished").len());
    let start = Instant::now();
    folder.run(line).exits(0);
    let (mut span, finished) = (start.elapsed(), state());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kills = 0;
    while kills < setting("GRIDSMITH_KILLS", 2) {
        folder.write("bank.sqlite", &original);
        let _ = fs::remove_dir_all(folder.path("public"));
        let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
        let file = |name| File::create(folder.path(name)).unwrap();
        command.arg("--log-format=json").stdout(file("stdout")).stderr(file("stderr"));
        let mut victim = command.spawn().unwrap();
        std::thread::sleep(span.mul_f64(rng.random()));
        victim.kill().unwrap();
        // One that finished first does not count. The span follows the machine's speed.
        let was_killed = !victim.wait().unwrap().success();
        kills += usize::from(was_killed);
        span = span.mul_f64(if was_killed { 1.02 } else { 0.85 });

        folder.run("verify").exits(0);
        check(Wreck { folder, puzzles: lines(folder, "export"), finished: &finished.0 });
        folder.run(line).exits(0);
        assert!(!listing(folder).iter().any(|name| name.ends_with("-journal")));
        let (puzzles, stock) = state();
        assert_eq!((puzzles.len(), stock), (finished.0.len(), finished.1));
    }
}

#[test]
fn a_killed_fill_keeps_what_it_reported() {
    let folder = bank_of(ALREADY_STORED);
    configure(&folder, &format!("stock = {}", rows()));
    kill_repeatedly(&folder, "fill --seed 2", |wreck| wreck.assert_holds(wreck.reported("stored")));
}

#[test]
fn a_killed_import_keeps_what_it_reported() {
    let folder = bank_of(ALREADY_STORED);
    folder.write(
        "in.txt",
        folder.run(&format!("generate --seed 3 --no-se --count {}", rows())).stdout,
    );
    kill_repeatedly(&folder, "import in.txt --no-se", |it| it.assert_holds(it.reported("added")));
}

#[test]
fn a_killed_back_catalogue_is_whole_or_absent() {
    let folder = bank_of(ALREADY_STORED);
    folder.write(
        "in.txt",
        folder.run(&format!("generate --seed 3 --no-se --count {}", rows())).stdout,
    );
    kill_repeatedly(&folder, "import in.txt --no-se --published old", |wreck| {
        assert!(wreck.puzzles.len() == ALREADY_STORED || wreck.puzzles == wreck.finished);
        assert_eq!(lines(wreck.folder, "export --unpublished"), wreck.puzzles[5..ALREADY_STORED]);
    });
}

#[test]
fn a_killed_publication_has_all_its_puzzles_or_has_shown_none() {
    kill_repeatedly(&bank_of(rows()), "export --publish late", |wreck| {
        let (shown, taken) =
            (wreck.folder.read("stdout"), wreck.folder.run("export --publication late"));
        assert_eq!(wreck.puzzles, wreck.finished);
        assert!(taken.stdout.starts_with(&shown));
        let stock = lines(wreck.folder, "export --unpublished").len();
        let (taken, all) = (taken.stdout.lines().count(), rows() - 5);
        assert!([(all, 0), (0, all)].contains(&(taken, stock)));
    });
}

/// `GRIDSMITH_KILL_BANKS` names a folder with larger banks, as `v1.sqlite` and `v2.sqlite`.
#[test]
fn a_killed_migration_leaves_a_whole_bank_of_one_format_or_the_other() {
    let banks = std::env::var_os("GRIDSMITH_KILL_BANKS").map(Into::into);
    let banks = banks.unwrap_or(in_repository("tests/data/banks"));
    for name in ["v1.sqlite", "v2.sqlite"] {
        let folder = Folder::default();
        fs::copy(banks.join(name), folder.path("bank.sqlite")).unwrap();
        let ledger = |folder: &Folder| {
            ["book", "daily", "old"].map(|it| lines(folder, &format!("export --publication {it}")))
        };
        let before = ledger(&folder);
        kill_repeatedly(&folder, "release batch", |wreck| {
            assert!(wreck.puzzles == wreck.finished && ledger(wreck.folder) == before);
        });
    }
}

#[test]
fn a_killed_repair_leaves_the_indexes_whole() {
    kill_repeatedly(&bank_of(rows()), "verify --repair --no-se", |wreck| {
        assert_eq!(lines(wreck.folder, "export --unpublished"), wreck.finished[5..]);
    });
}

#[test]
fn a_killed_site_has_shown_only_days_that_are_released() {
    let folder = bank_of(rows().max(40));
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    folder.run("schedule --start 2027-01-01 --days 30").exits(0);
    kill_repeatedly(&folder, "site --out public --today 2027-01-30", |wreck| {
        let shown = fs::read_dir(wreck.folder.path("public/days")).into_iter().flatten().count();
        let released =
            wreck.folder.run("stats --json").json()["publications"][1]["released"].clone();
        assert!(
            released == 30 || released == 0 && shown <= 1,
            "{released} released, {shown} files"
        );
    });
}
