//! Creating, copying and refusing files.

use std::fs;

use gridsmith_bank::{Access, Bank, BankError, Cancel, Scope, is_database, is_snapshot};
use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::Selector;
use gridsmith_logic::Rung;

use crate::fixture::{Fixture, classics, entries, insert, open};

#[test]
fn rivals_that_create_one_bank_all_get_it() {
    let fixture = Fixture::with(&[]);
    let (new, empty) = (fixture.path("new.sqlite"), fixture.path("empty.sqlite"));
    fs::write(&empty, "").unwrap();
    for path in [&new, &empty] {
        std::thread::scope(|scope| {
            for seed in 0..6 {
                scope.spawn(move || insert(&mut open(path, Access::Create), &classics(5, seed)));
            }
        });
        assert_eq!(open(path, Access::Read).size().unwrap(), 30);
    }
}

#[test]
fn the_log_of_a_deleted_bank_does_not_reach_a_new_one() {
    let fixture = Fixture::with(&classics(50, 1));
    fs::copy(fixture.path("bank.sqlite-wal"), fixture.path("new.sqlite-wal")).unwrap();
    let bank = open(&fixture.path("new.sqlite"), Access::Create);
    assert_eq!((bank.size().unwrap(), bank.audit().unwrap()), (0, vec![]));
}

#[test]
fn a_snapshot_stays_one_until_a_writer_opens_it() {
    let fixture = Fixture::with(&classics(5, 1));
    let snapshot = fixture.path("snap #1?.sqlite");
    fixture.bank.copy_into(&snapshot).unwrap();
    assert_eq!(open(&snapshot, Access::Read).size().unwrap(), 5);
    assert!(is_snapshot(&snapshot) && !is_snapshot(fixture.bank.path()));
    drop(open(&snapshot, Access::Write));
    assert!(!is_snapshot(&snapshot));
    fs::write(fixture.path("notes"), "text").unwrap();
    assert!(is_database(&fixture.path("bank.sqlite-wal")) && !is_database(&fixture.path("notes")));
}

#[test]
fn a_reader_without_locks_is_told_of_a_writer_and_never_of_damage() {
    let fixture = Fixture::with(&classics(5, 1));
    let path = fixture.path("copy.sqlite");
    fixture.bank.copy_into(&path).unwrap();
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    let reader = open(&path, Access::Read);
    fs::set_permissions(&path, writable).unwrap();
    insert(&mut open(&path, Access::Write), &classics(900, 2));
    assert!(matches!(reader.census(), Err(BankError::Changed)));
}

#[test]
fn a_cancelled_writer_stops_waiting_for_another() {
    let mut fixture = Fixture::with(&[]);
    let mut rival =
        Bank::open(fixture.bank.path(), Access::Write, &Cancel::new(true.into())).unwrap();
    let _held = fixture.bank.write().unwrap();
    assert!(matches!(rival.write(), Err(BankError::Busy)));
}

#[test]
fn a_rung_or_variant_new_to_the_bank_gets_a_new_code_and_its_levels() {
    let fixture = Fixture::with(&[]);
    fixture.edit("DELETE FROM rung WHERE name = 'pointing'").unwrap();
    insert(
        &mut open(fixture.bank.path(), Access::Write),
        &entries(Variant::from_name("jigsaw").unwrap(), 1, 1),
    );
    let client = rusqlite::Connection::open(fixture.bank.path()).unwrap();
    let texts = |sql| -> Vec<String> {
        let mut statement = client.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    assert_eq!(texts("SELECT name FROM rung ORDER BY code DESC")[0], "pointing");
    assert_eq!(texts("SELECT name FROM rung ORDER BY position"), Rung::ALL.map(Rung::name));
    assert_eq!(texts("SELECT variant FROM puzzles WHERE level IS NOT NULL"), ["jigsaw"]);
    assert_eq!(texts("SELECT name FROM symmetry"), Symmetry::ALL.map(Symmetry::name));
    assert_eq!(
        texts("SELECT name FROM variant ORDER BY code"),
        ["classic", "diagonal", "hyper", "killer", "samurai", "jigsaw"]
    );
}

#[test]
fn open_banks_agree_on_codes_that_rivals_give_or_take_back() {
    let [six, eight, four] = ["6x6", "8x8", "4x4"].map(|name| entries(name.parse().unwrap(), 2, 1));
    let mut fixture = Fixture::with(&[]);
    // Codes beyond a byte are split three ways in the stock index.
    fixture.edit("INSERT INTO variant VALUES (21930, '16x16')").unwrap();
    let [mut rival, reader] = [Access::Write, Access::Read].map(|it| open(fixture.bank.path(), it));
    fixture.bank.write().unwrap().insert(&six).unwrap();
    insert(&mut rival, &eight);
    insert(&mut fixture.bank, &[&*four, &six].concat());
    for made in [&six, &eight, &four] {
        let selector = Selector { variant: made[0].puzzle.variant(), ..Selector::default() };
        assert_eq!(&fixture.select(&selector, Scope::All), made);
    }
    let census = reader.census().unwrap();
    let counts = Vec::from_iter(census.iter().map(|it| (it.variant.name(), it.count().total)));
    assert_eq!(counts, [("4x4", 2), ("6x6", 2), ("8x8", 2)]);
    assert_eq!(reader.audit_rows(0, 9).unwrap().faults, []);
}

#[cfg(unix)]
#[test]
fn commits_that_an_idle_connection_left_in_the_log_reach_a_backup_and_spare_a_restored_bank() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut bank = open(&path("bank.sqlite"), Access::Create);
    bank.copy_into(&path("empty.sqlite")).unwrap();
    let mut stored = 0;
    let idle = loop {
        insert(&mut bank, &classics(1, stored));
        stored += 1;
        let idle = bank.into_idle().unwrap();
        if fs::metadata(path("bank.sqlite-wal")).unwrap().len() > 0 {
            break idle;
        }
        assert!(stored < 1000, "the log is always emptied");
        bank = idle.resume(&Cancel::default()).unwrap();
    };
    let reader = open(&path("bank.sqlite"), Access::Read);
    reader.copy_into(&path("backup.sqlite")).unwrap();
    assert_eq!(open(&path("backup.sqlite"), Access::Read).size().unwrap(), stored);

    for name in ["bank.sqlite", "bank.sqlite-wal", "bank.sqlite-shm"] {
        fs::remove_file(path(name)).unwrap();
    }
    fs::copy(path("empty.sqlite"), path("bank.sqlite")).unwrap();
    let mut restored = open(&path("bank.sqlite"), Access::Write);
    insert(&mut restored, &classics(3, 1000));
    assert!(idle.resume(&Cancel::default()).is_none());
    drop((reader, restored));
    let restored = open(&path("bank.sqlite"), Access::Read);
    assert_eq!((restored.size().unwrap(), restored.audit().unwrap()), (3, vec![]));
}
