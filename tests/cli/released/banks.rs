//! A bank of each released format version, which every later release must open whole.
//!
//! `tests/data/banks/vN.sqlite` has each way of storing a variant, and each kind of publication.
//! `vN.json` maps commands to the records that they gave on it then. A later release may add fields.
//! The second release's own bank has its file of records too.

use std::collections::BTreeSet;
use std::fs;

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value};

use super::{FIRST, SECOND, released};
use crate::support::{Folder, in_repository};

fn version(folder: &Folder) -> u32 {
    let bank = Connection::open(folder.path("bank.sqlite")).unwrap();
    bank.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

fn current_version() -> u32 {
    let folder = Folder::default();
    folder.run("init").exits(0);
    version(&folder)
}

/// Each bank's path without its ending.
fn banks() -> impl Iterator<Item = String> {
    let of_formats = (1..=current_version()).map(|version| format!("tests/data/banks/v{version}"));
    of_formats.chain([format!("{SECOND}/bank")])
}

fn stored(bank: &str, ending: &str) -> Vec<u8> {
    fs::read(in_repository(&format!("{bank}.{ending}"))).unwrap()
}

fn folder_with(bank: &str) -> Folder {
    let folder = Folder::default();
    folder.write("bank.sqlite", stored(bank, "sqlite"));
    folder
}

/// Opens the bank for writing, and changes nothing that it holds.
fn migrate(folder: &Folder) {
    folder.run("withdraw old").exits(2).says("has been released");
    assert_eq!(version(folder), current_version());
}

/// Whether it is all there, with any new fields besides.
fn includes(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, it)| includes(&found[name], it)),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| includes(a, b))
        }
        _ => found == expected,
    }
}

fn assert_whole(folder: &Folder, bank: &str) {
    let answers: Map<_, _> = serde_json::from_slice(&stored(bank, "json")).unwrap();
    for (command, expected) in &answers {
        let output = folder.run(command).exits(0).stdout;
        let records = serde_json::Deserializer::from_str(&output).into_iter::<Value>();
        let found = records.collect::<Result<_, _>>().unwrap();
        assert!(includes(&found, expected), "{bank}: {command} gave {output}");
    }
    folder.run("verify").exits(0);
}

#[test]
fn every_format_is_read_whole_where_it_lies() {
    for bank in banks() {
        for is_read_only in [false, true] {
            let folder = folder_with(&bank);
            let mut permissions = fs::metadata(folder.path("bank.sqlite")).unwrap().permissions();
            permissions.set_readonly(is_read_only);
            fs::set_permissions(folder.path("bank.sqlite"), permissions).unwrap();
            assert_whole(&folder, &bank);
            folder.run("backup copy.sqlite").exits(0);
            folder.run("merge --bank new.sqlite bank.sqlite").exits(0);
            folder.run("verify --bank new.sqlite").exits(0);
            if is_read_only {
                folder.run("release batch").exits(2).says("is read-only");
            }
            assert!(fs::read(folder.path("bank.sqlite")).unwrap() == stored(&bank, "sqlite"));
        }
    }
}

#[test]
fn every_format_is_whole_after_migration_and_can_be_used() {
    for bank in banks() {
        let folder = folder_with(&bank);
        migrate(&folder);
        assert_whole(&folder, &bank);
        let sorted =
            |command| BTreeSet::from_iter(folder.run(command).stdout.lines().map(str::to_owned));
        let stock = sorted("export --unpublished");
        folder.run("regrade --all").exits(0);
        // Some of these banks are snapshots, whose stock is taken newest first.
        assert_eq!(sorted("export --publish today"), stock);
        folder.run("export --publish batch").exits(0);
        folder.run("verify").exits(0);
    }
}

#[test]
fn the_views_give_the_same_rows_after_migration() {
    assert_same_views(FIRST, "tests/data/banks/v1");
    assert_same_views(SECOND, &format!("{SECOND}/bank"));
}

fn assert_same_views(release: &str, bank: &str) {
    let folder = folder_with(bank);
    migrate(&folder);
    let bank = Connection::open(folder.path("bank.sqlite")).unwrap();
    let json = |value: ValueRef| match value {
        ValueRef::Integer(number) => Value::from(number),
        ValueRef::Real(number) => number.into(),
        text => text.as_str().ok().into(),
    };
    for (sql, expected) in
        serde_json::from_str::<Map<_, _>>(&released(release, "views.json")).unwrap()
    {
        let mut query = bank.prepare(&sql).unwrap();
        let columns = 0..query.column_count();
        let rows = query.query_map([], |row| {
            Ok(columns.clone().map(|at| json(row.get_ref_unwrap(at))).collect::<Value>())
        });
        assert_eq!(rows.unwrap().map(Result::unwrap).collect::<Value>(), expected, "{sql}");
    }
}

#[test]
fn a_feed_keeps_the_id_that_the_release_gave_it() {
    let folder = folder_with("tests/data/banks/v1");
    folder.write("daily.toml", "name = 'daily'\n[[slot]]\nlevel = 'easy'");
    folder.run("site --out public --today 2027-01-02").exits(0);
    assert!(folder.read("public/feed.xml").contains("<id>urn:gridsmith:daily:OJCTUY47MZN7SUFZ<"));
}

#[test]
fn the_second_releases_ledger_carries_on_under_the_new_rules() {
    let folder = folder_with(&format!("{SECOND}/bank"));
    let ids = |name| {
        let records = folder.run(&format!("export --publication {name} --format jsonl")).records();
        Vec::from_iter(records.into_iter().map(|record| record["id"].clone()))
    };
    // The book grew after its release, and keeps all that it had.
    let book = ids("book");
    folder.write("book.toml", "name = 'book'\ntitle = 'Sudoku'\n[[section]]\ncount = 6");
    for flags in ["--draft", ""] {
        folder.run(&format!("book --out book.html {flags}")).exits(0);
    }
    assert!(book.iter().all(|id| ids("book").contains(id)));
    // The second day is only released, but that format could not tell it from a served one.
    folder.run("replace daily --date 2020-01-02").exits(2).says("has been served");
    // A back catalogue has the fourth day's solution.
    folder.write("daily.toml", "name = 'daily'\n[[slot]]\nname = 'word'");
    folder.run("site --out public --today 2020-01-04").exits(0).says("has the same solution as");
    folder.run("verify").exits(0);
}
