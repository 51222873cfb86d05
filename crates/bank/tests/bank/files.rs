//! Creating, copying and refusing files.

use std::fs;

use gridsmith_bank::{Bank, BankError, is_database};

use crate::fixture::{Fixture, classics, insert};

#[test]
fn rivals_that_create_one_bank_all_get_it() {
    let fixture = Fixture::with(&[]);
    let (new, empty) = (fixture.path("new.sqlite"), fixture.path("empty.sqlite"));
    fs::write(&empty, "").unwrap();
    for path in [&new, &empty] {
        std::thread::scope(|scope| {
            for seed in 0..6 {
                scope.spawn(move || {
                    insert(&mut Bank::open_or_create(path).unwrap(), &classics(5, seed))
                });
            }
        });
        assert_eq!(Bank::open_read_only(path).unwrap().size().unwrap(), 30);
    }
}

#[test]
fn the_log_of_a_deleted_bank_does_not_reach_a_new_one() {
    let fixture = Fixture::with(&classics(50, 1));
    fs::copy(fixture.path("bank.sqlite-wal"), fixture.path("new.sqlite-wal")).unwrap();
    let bank = Bank::open_or_create(fixture.path("new.sqlite")).unwrap();
    assert_eq!((bank.size().unwrap(), bank.audit().unwrap()), (0, vec![]));
}

#[test]
fn a_backup_replaces_only_an_unused_snapshot_of_its_own_bank() {
    let (mut fixture, stranger) = (Fixture::with(&classics(5, 1)), Fixture::with(&[]));
    let snapshot = fixture.path("snap #1?.sqlite");
    fixture.bank.backup(&snapshot).unwrap();
    insert(&mut fixture.bank, &classics(5, 2));
    fixture.bank.backup(&snapshot).unwrap();
    assert_eq!(Bank::open_read_only(&snapshot).unwrap().size().unwrap(), 10);

    let refuses = |bank: &Bank, path| matches!(bank.backup(path), Err(BankError::Occupied(_)));
    assert!(refuses(&stranger.bank, &snapshot));
    assert!(refuses(&Bank::open_read_only(&snapshot).unwrap(), &snapshot));
    drop(Bank::open(&snapshot).unwrap());
    fs::write(fixture.path("notes"), "text").unwrap();
    let others = ["bank.sqlite", "bank.sqlite-wal", "bank.sqlite-journal", "notes", ""];
    let others = others.map(|name| fixture.path(name));
    assert!(others.iter().chain([&snapshot]).all(|path| refuses(&fixture.bank, path)));
    assert!(is_database(&others[1]) && !is_database(&others[3]));
}
