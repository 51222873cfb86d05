//! A bank of each released format version, which every later release must open whole.
//!
//! `tests/data/banks/vN.sqlite` has all five variants and each kind of publication. `vN.json` maps
//! commands to the records that they gave on it then. A later release may add fields to those.

use std::fs;

use serde_json::{Map, Value};

use super::lines;
use crate::support::{Folder, in_repository};

fn current_version() -> u32 {
    let folder = Folder::default();
    folder.run("init").exits(0);
    let bank = rusqlite::Connection::open(folder.path("bank.sqlite")).unwrap();
    bank.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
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

#[test]
fn every_released_format_opens_whole_and_can_be_used() {
    for version in 1..=current_version() {
        let read = |end| fs::read(in_repository(&format!("tests/data/banks/v{version}.{end}")));
        let folder = Folder::default();
        folder.write("bank.sqlite", read("sqlite").unwrap());
        let answers: Map<_, _> = serde_json::from_slice(&read("json").unwrap()).unwrap();
        for (command, expected) in &answers {
            let output = folder.run(command).exits(0).stdout;
            let records = serde_json::Deserializer::from_str(&output).into_iter::<Value>();
            let found = records.collect::<Result<_, _>>().unwrap();
            assert!(includes(&found, expected), "version {version}: {command} gave {output}");
        }
        let stock = lines(&folder, "export --unpublished");
        folder.run("regrade --all").exits(0);
        assert_eq!(lines(&folder, "export --publish today"), stock);
        folder.run("merge --bank new.sqlite bank.sqlite").exits(0);
        folder.run("verify").exits(0);
        folder.run("verify --bank new.sqlite").exits(0);
    }
}
