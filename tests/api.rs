//! The first release's Rust API, used as a program written for it would. Only add to this file.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use gridsmith::{
    Bank, Cage, Candidate, Check, Clash, Ending, Error, ErrorKind, Generated, Generator, Puzzle,
    Record, Selection, Solutions, Step, Variant,
};

const LINE: &str =
    ".975.....6..17....8.....5..7.1...9.3...3.4...3.5...1.8..6.....1....68..4.....172.";

#[test]
fn a_puzzle_is_checked_solved_graded_and_explained() -> Result<(), Error> {
    let puzzle: Puzzle = LINE.parse()?;
    assert_eq!(
        HashSet::from([puzzle.clone(), Puzzle::parse_variant(Variant::Classic, LINE)?]).len(),
        1
    );
    assert_eq!(
        (puzzle.variant(), puzzle.cells(), puzzle.clues()),
        (Variant::default(), LINE.into(), 26)
    );
    assert_eq!((puzzle.to_string(), puzzle.id()), (LINE.into(), "K7UZQZ7UQVS6EUQC".into()));
    assert_eq!(puzzle.count_solutions(5), 1_u64);
    let Check { clashes, solutions, .. } = puzzle.check();
    assert_eq!((clashes, solutions), (Vec::<Clash>::new(), Solutions::Unique));

    let record: Record = puzzle.grade()?;
    assert_eq!((record.puzzle(), record.solution()), (puzzle.clone(), puzzle.solve()?));
    assert_eq!((record.id(), record.canonical()), (puzzle.id(), puzzle.canonical()));
    assert_eq!(
        (record.level(), record.hardest(), record.symmetry()),
        ("hard", "xy-wing", "rot180")
    );
    assert_eq!((record.effort(), record.se(), record.se_exact()), (674_u32, Some(4.2), Some(true)));
    let last: Option<(&str, u32)> = record.techniques().last();
    assert_eq!(last.map(|(rung, _)| rung), Some(record.hardest()));

    let mut cells = LINE.as_bytes().to_owned();
    for Step { technique, text, place, remove, cells: evidence, .. } in puzzle.explain()? {
        let _: (&'static str, String, Vec<Candidate>, Vec<usize>) =
            (technique, text, remove, evidence);
        place.iter().for_each(|&Candidate { cell, digit, .. }| cells[cell] = b'0' + digit);
    }
    assert_eq!(cells, record.solution().as_bytes());
    Ok(())
}

#[test]
fn faults_keep_their_kinds() {
    let clashing: Puzzle = LINE.replacen('.', "9", 1).parse().unwrap();
    let Clash { house, digit, cells, .. } = clashing.check().clashes.remove(0);
    assert_eq!((house.as_str(), digit, cells), ("row 1", 9, vec![0, 1]));
    // The enum was released without `non_exhaustive`, so it can never gain a variant.
    let count = |solutions| match solutions {
        Solutions::None => 0,
        Solutions::Unique => 1,
        Solutions::Multiple => 2,
    };
    let empty: Puzzle = ".".repeat(81).parse().unwrap();
    assert_eq!([&clashing, &empty].map(|puzzle| count(puzzle.check().solutions)), [0, 2]);
    let errors = [
        ("123".parse::<Puzzle>().unwrap_err(), ErrorKind::Parse),
        (clashing.solve().unwrap_err(), ErrorKind::NoSolution),
        (empty.solve().unwrap_err(), ErrorKind::MultipleSolutions),
        (
            Generator::new(Selection::new().level("?")).generate(1).unwrap_err(),
            ErrorKind::Selection,
        ),
        (Bank::open("no such bank").unwrap_err(), ErrorKind::Bank),
    ];
    for (error, kind) in errors {
        assert_eq!(error.kind(), kind);
        let boxed: Box<dyn std::error::Error + Send + Sync> = error.clone().into();
        assert_eq!(boxed.to_string(), error.to_string());
    }
}

#[test]
fn every_released_variant_is_generated() -> Result<(), Error> {
    use Variant::*;
    let variants = [Classic, Diagonal, Hyper, Killer, Samurai];
    assert_eq!(
        variants.map(|it| it.to_string()).join(" "),
        "classic diagonal hyper killer samurai"
    );
    for variant in variants {
        let generator = Generator::new(Selection::new().variant(variant).level("easy"));
        let generator = generator.seed(3).threads(1).time_limit(Duration::MAX).rate_se(false);
        let Generated { records, ending, seed, .. } = generator.generate(1)?;
        assert_eq!((records[0].puzzle().variant(), ending, seed), (variant, Ending::Complete, 3));
        let sum = |Cage { cells, sum, .. }| sum.filter(|_: &u32| !cells.is_empty());
        let total: Option<u32> = records[0].puzzle().cages().into_iter().map(sum).sum();
        assert_eq!(total, Some(if variant == Killer { 405 } else { 0 }));
    }
    Ok(())
}

#[test]
fn the_released_bank_is_read_where_it_lies() -> Result<(), Error> {
    let bank = Bank::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/banks/v1.sqlite"))?;
    let all = Selection::new();
    assert_eq!((bank.stock(&all)?, bank.unpublished(&all, 99)?.len()), (6_u64, 6));
    let one = all.level("tricky").hardest("xy-wing").symmetry("rot180");
    let one = one.clues(26..27).effort(..=674).se(4.2..);
    let found = bank.try_for_each(&one, |record| ControlFlow::Break(record.puzzle().cells()))?;
    assert_eq!(found, ControlFlow::Break(LINE.to_owned()));
    Ok(())
}

/// What later releases have added.
mod operations {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use gridsmith::{Import, Options};

    use super::*;

    fn stocked(folder: &tempfile::TempDir) -> Bank {
        let config = folder.path().join("gridsmith.toml");
        std::fs::write(&config, "[[target]]\nlevel = \"easy\"\nstock = 8\n").unwrap();
        let bank = Bank::at(folder.path().join("bank.sqlite")).with_options(Options::new().seed(5));
        let filled = bank.fill(&config).unwrap();
        assert_eq!((filled.added, filled.short, filled.ending), (8, 0, Ending::Complete));
        assert_eq!((bank.fill(&config).unwrap().added, filled.seed), (0, 5));
        bank
    }

    #[test]
    fn stock_is_taken_once_and_a_retired_puzzle_gives_way() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (bank, easy) = (stocked(&folder), Selection::new().level("easy"));
        let next = bank.unpublished(&easy, 8)?;
        assert_eq!([bank.take("app", 2, &easy)?, bank.take("app", 3, &easy)?].concat(), next[..5]);
        assert_eq!(bank.take("app", 4, &easy).unwrap_err().kind(), ErrorKind::OutOfStock);
        assert_eq!(bank.stock(&easy)?, 3);

        let retired = bank.retire(&[next[0].id(), next[5].id()], Some("dull"))?;
        let [replacement] = &retired.replacements[..] else { panic!("{retired:?}") };
        assert_eq!((&*replacement.publication, &replacement.old), ("app", &next[0].id()));
        let (like, left): (Vec<_>, Vec<_>) =
            next[6..].iter().cloned().partition(|record| Some(record.id()) == replacement.new);
        assert_eq!((retired.count, like.len(), bank.unpublished(&easy, 8)?), (2, 1, left));
        Ok(())
    }

    #[test]
    fn a_pool_is_read_by_number_and_by_id_from_a_bank_that_cannot_be_written() -> Result<(), Error>
    {
        let folder = tempfile::tempdir().unwrap();
        let bank = stocked(&folder);
        let pool = bank.take("pool", 5, &Selection::new().all_variants())?;
        let path = folder.path().join("bank.sqlite");
        let mut permissions = std::fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&path, permissions).unwrap();

        let page = bank.read("pool", 2, 3)?;
        assert_eq!(page, pool[1..4]);
        assert_eq!(Vec::from_iter(page.iter().flat_map(Record::number)), [2, 3, 4]);
        assert_eq!(bank.read("pool", 5, usize::MAX)?, pool[4..]);
        assert_eq!([bank.read("pool", u64::MAX, 1)?, bank.read("pool", 1, 0)?], [[], []]);
        let second = bank.get(&pool[1].id().to_lowercase())?;
        assert_eq!((&second, second.number()), (&pool[1], Some(2)));
        let spare = bank.unpublished(&Selection::new(), 1)?.remove(0);
        assert_eq!((bank.get(&spare.id())?.number(), bank.get(&spare.id())?), (None, spare));
        assert_eq!(bank.read("pool", 0, 1).unwrap_err().kind(), ErrorKind::Selection);
        assert_eq!(bank.read("poll", 1, 1).unwrap_err().kind(), ErrorKind::Ledger);
        assert_eq!(bank.get("K7UZQZ7UQVS6EUQC").unwrap_err().kind(), ErrorKind::Ledger);
        Ok(())
    }

    #[test]
    fn a_puzzle_that_was_published_turned_is_got_as_readers_saw_it() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (config, four) = (folder.path().join("four.toml"), Selection::new().all_variants());
        std::fs::write(&config, "[[target]]\nvariant = '4x4'\nlevel = 'easy'\nstock = 60\n")
            .unwrap();
        let bank = Bank::at(folder.path().join("bank.sqlite")).with_options(Options::new().seed(1));
        bank.fill(config)?;
        let (made, taken) = (bank.unpublished(&four, 60)?, bank.take("pool", 60, &four)?);
        assert!(taken.iter().any(|record| !made.contains(record)));
        for record in taken {
            assert_eq!(bank.get(&record.id())?, record);
        }
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn a_take_sees_whatever_has_become_of_the_bank_since_the_last() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (bank, path) = (stocked(&folder), |name: &str| folder.path().join(name));
        let rival = Bank::at(path("bank.sqlite"));
        let take = |selection: Selection| Ok(bank.take("app", 1, &selection)?.remove(0));
        let next = || take(Selection::new()).map(|it| it.number()).map_err(|it: Error| it.kind());
        assert_eq!([next(), next()], [Ok(Some(1)), Ok(Some(2))]);
        assert_eq!(std::fs::metadata(path("bank.sqlite-wal")).unwrap().len(), 0);
        let copy = |from: &str, to: &str| {
            // Closing the bank's file in this process would drop SQLite's locks on it.
            let status = std::process::Command::new("cp").args([path(from), path(to)]).status();
            assert!(status.unwrap().success());
        };
        copy("bank.sqlite", "copy");

        let six = Selection::new().variant(Variant::Size6);
        let made = Generator::new(six.clone()).seed(1).generate(1)?.records.remove(0);
        rival.import(&Import::text(made.puzzle().to_string()))?;
        assert_eq!((take(six)?, next()), (made, Ok(Some(4))));

        copy("copy", "bank.sqlite");
        assert_eq!([next(), next()], [Ok(Some(3)), Ok(Some(4))]);
        for name in ["bank.sqlite", "bank.sqlite-wal", "bank.sqlite-shm"] {
            std::fs::remove_file(path(name)).unwrap();
        }
        copy("copy", "bank.sqlite");
        assert_eq!([next(), next()], [Ok(Some(3)), Ok(Some(4))]);
        assert_eq!(rival.read("app", 1, 9)?.len(), 4);
        std::fs::remove_file(path("bank.sqlite")).unwrap();
        assert_eq!(next(), Err(ErrorKind::Bank));
        Ok(())
    }

    #[test]
    fn a_long_run_of_takes_is_in_the_file_once_it_ends() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (path, any) = (folder.path().join("bank.sqlite"), Selection::new());
        let made = Generator::new(any.clone()).seed(1).rate_se(false).generate(60)?.records;
        let text = Vec::from_iter(made.iter().map(|it| it.puzzle().to_string())).join("\n");
        let bank = Bank::at(&path).with_options(Options::new().rate_se(false));
        bank.import(&Import::text(text))?;
        for record in &made {
            assert_eq!(&bank.take("app", 1, &any)?[0], record);
        }
        // A bank may go to another thread, and be used across a caught panic.
        std::thread::spawn(|| std::panic::catch_unwind(|| drop(bank))).join().unwrap().unwrap();
        assert_eq!(std::fs::metadata(folder.path().join("bank.sqlite-wal")).unwrap().len(), 0);
        assert_eq!(Bank::at(&path).read("app", 1, 99)?, made);
        Ok(())
    }

    #[test]
    fn a_take_follows_the_targets_as_they_are_now() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (bank, easy) = (stocked(&folder), Selection::new().level("easy"));
        for wanted in bank.unpublished(&easy, 3)?.iter().rev() {
            let target = format!("level = 'easy'\nstock = 1\neffort = {}", wanted.effort());
            std::fs::write(folder.path().join("gridsmith.toml"), format!("[[target]]\n{target}"))
                .unwrap();
            assert_eq!(bank.take("app", 1, &easy)?[0].effort(), wanted.effort());
        }
        Ok(())
    }

    #[test]
    fn an_import_keeps_the_good_and_names_the_bad() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (bank, all) = (Bank::at(folder.path().join("bank.sqlite")), Selection::new());
        let turned: String = LINE.chars().rev().collect();
        let solution = LINE.parse::<Puzzle>()?.solve()?;
        let done = bank.import(&Import::text([LINE, &solution, &LINE[1..], &turned].join("\n")))?;
        assert_eq!((done.added, done.duplicate, done.rejected, done.errors[0].line), (1, 1, 1, 3));
        assert!(done.notes[0].contains("full grid") && done.errors[0].cause.contains("found 80"));
        assert_eq!(bank.stock(&all)?, 1);

        bank.import(&Import::text(LINE).published("old books"))?;
        assert_eq!(bank.stock(&all)?, 0);
        let kept = bank.retire(&["K7UZQZ7UQVS6EUQC"], None)?.kept;
        assert_eq!(kept, [("K7UZQZ7UQVS6EUQC".to_owned(), "old books".to_owned())]);
        Ok(())
    }

    #[test]
    fn each_failure_has_its_kind() {
        let folder = tempfile::tempdir().unwrap();
        let (bank, all) = (stocked(&folder), Selection::new());
        let cancelled = bank.clone().with_options(Options::new().cancel_on(Arc::new(true.into())));
        for (error, kind) in [
            (bank.fill("no such file").unwrap_err(), ErrorKind::Config),
            (bank.import(&Import::file("no such file")).unwrap_err(), ErrorKind::Input),
            (bank.take("app", 1, &all.clone().level("?")).unwrap_err(), ErrorKind::Selection),
            (bank.take("", 1, &all).unwrap_err(), ErrorKind::Ledger),
            (bank.retire(&["K7UZQZ7UQVS6EUQC"], None).unwrap_err(), ErrorKind::Ledger),
            (cancelled.take("app", 1, &all).unwrap_err(), ErrorKind::Cancelled),
            (Bank::at("no such bank").take("app", 1, &all).unwrap_err(), ErrorKind::Bank),
        ] {
            assert_eq!(error.kind(), kind, "{error}");
        }
        assert_eq!(bank.stock(&all).unwrap(), 8);
    }

    #[test]
    fn an_endless_stream_is_cancelled() -> Result<(), Error> {
        let flag = Arc::new(AtomicBool::new(false));
        let generator =
            Generator::new(Selection::new()).with_options(Options::new().cancel_on(flag.clone()));
        let made = generator.for_each(usize::MAX, |_| flag.store(true, Ordering::Relaxed))?;
        assert_eq!((made.ending, made.shortfall.is_some()), (Ending::Cancelled, true));
        Ok(())
    }

    #[test]
    fn the_second_releases_example_works_on_its_bank() -> Result<(), Error> {
        let folder = tempfile::tempdir().unwrap();
        let (path, old) = (folder.path().join("bank.sqlite"), folder.path().join("old.sdm"));
        std::fs::copy("tests/data/released/second/bank.sqlite", &path).unwrap();
        std::fs::write(&old, LINE).unwrap();
        let options = Options::new().seed(1).threads(1).time_limit(Duration::from_secs(60));
        let bank = Bank::at(path).with_options(options.rate_se(false));
        assert_eq!(bank.import(&Import::file(old).published("Books 2019-2024"))?.added, 1);
        let records = bank.take("app", 2, &Selection::new())?;
        assert_eq!([records[0].number(), records[1].number()], [Some(3), Some(4)]);
        assert_eq!(bank.retire(&[records[0].id()], Some("readers found it dull"))?.count, 1);
        Ok(())
    }
}

#[test]
fn a_record_that_teaches_has_a_position_that_a_hint_starts_from() -> Result<(), Error> {
    let wanted = Selection::new().teaches("unique rectangle");
    let record = Generator::new(wanted.clone()).seed(1).generate(1)?.records.remove(0);
    let (puzzle, practice) = (record.puzzle(), record.practice().unwrap());
    let (entries, notes) = (Some(&*practice.entries), Some(&*practice.notes));
    assert_eq!([practice.step.technique, practice.step.name], ["unique-rectangle"; 2]);
    assert!(
        puzzle.hint_by("unique-rectangle", entries, notes, "en")?.steps.contains(&practice.step)
    );
    assert_eq!(puzzle.hint(entries, notes, "fr")?.steps.last().unwrap().place.len(), 1);
    assert_eq!(puzzle.grade()?.practice(), None);

    let folder = tempfile::tempdir().unwrap();
    let bank = Bank::at(folder.path().join("bank.sqlite"));
    bank.import(&gridsmith::Import::text(format!("{LINE}\n{puzzle}")))?;
    assert_eq!(bank.take("drills", 1, &wanted)?[0].practice().as_ref(), Some(&practice));
    assert_eq!(bank.read("drills", 1, 1)?[0].practice(), Some(practice));
    Ok(())
}
