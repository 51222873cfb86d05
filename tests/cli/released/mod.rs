//! What programs and files written for each release rely on.
//!
//! The first release's binary wrote what is in `tests/data/released`, and the second's what is in
//! its folder `second`. None of it may change.

mod banks;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, in_repository};

const FIRST: &str = "tests/data/released";
const SECOND: &str = "tests/data/released/second";

fn released(release: &str, name: &str) -> String {
    fs::read_to_string(in_repository(release).join(name)).unwrap()
}

fn copy_tree(from: &Path, folder: &Folder, to: &str) {
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{to}/{}", file.file_name().display());
        if file.path().is_dir() {
            copy_tree(&file.path(), folder, &name);
        } else {
            folder.write(&name, fs::read(file.path()).unwrap());
        }
    }
}

/// A folder with a release's configurations in `config`, the first release's bank as `v1.sqlite`
/// and the second's as `old.sqlite`.
fn old_folder(release: &str) -> Folder {
    let folder = Folder::default();
    copy_tree(&in_repository(release).join("config"), &folder, "config");
    folder.write("v1.sqlite", fs::read(in_repository("tests/data/banks/v1.sqlite")).unwrap());
    folder.write("old.sqlite", fs::read(in_repository(SECOND).join("bank.sqlite")).unwrap());
    folder
}

#[test]
fn every_command_keeps_its_flags() {
    for line in [FIRST, SECOND].map(|release| released(release, "flags.txt")).concat().lines() {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = Folder::default().run(&format!("{command} --help")).exits(0).stdout;
        let words: Vec<_> = help.split_whitespace().collect();
        for flag in flags.split(' ') {
            assert!(words.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn every_json_field_keeps_its_name_and_type() {
    [FIRST, SECOND].into_iter().for_each(assert_fields_are_kept);
}

fn assert_fields_are_kept(release: &str) {
    let folder = old_folder(release);
    for line in released(release, "fields.tsv").lines() {
        let (command, fields) = line.split_once('\t').unwrap();
        let output = folder.run(command).exits(0).stdout;
        let mut values = serde_json::Deserializer::from_str(&output).into_iter::<Value>();
        let first = values.next().unwrap().unwrap();
        for (path, kind) in fields.split(' ').map(|field| field.split_once(':').unwrap()) {
            let found = first.pointer(path).map(|value| format!("{value:?}").to_lowercase());
            assert!(found.is_some_and(|it| it.starts_with(kind)), "{command}: {path} in {first}");
        }
    }
}

#[test]
fn csv_keeps_its_columns_in_their_order() {
    let csv =
        old_folder(FIRST).run("export --bank v1.sqlite --publication daily --format csv").stdout;
    let columns = "id,puzzle,solution,variant,clues,symmetry,level,hardest,effort,se,se_exact,cages,date,slot,regions";
    assert!(csv.starts_with(columns), "{csv}");
}

#[test]
fn the_first_releases_configurations_still_work() {
    let folder = old_folder(FIRST);
    for name in ["default", "gentle", "patterns", "every-key"] {
        let text = folder.read(&format!("config/{name}.toml"));
        folder.write(
            "config/few.toml",
            text.replace("stock = 1000", "stock = 8").replace("stock = 50", "stock = 1"),
        );
        folder.run(&format!("fill --config config/few.toml --bank {name}.db --no-se")).exits(0);
    }
    folder.run("schedule --config config/daily.toml --bank default.db --days 2").exits(0);
    folder.run("site --config config/daily.toml --bank default.db --out public").exits(0);
    for name in ["home", "large-print", "pocket", "variety"] {
        // Stock is counted only once the whole file has been read and has passed preflight.
        let book = format!("book --config config/book-{name}.toml --bank default.db --out a.pdf");
        folder.run(&book).exits(1).says("not enough stock");
    }
}

#[test]
fn the_second_releases_configurations_still_work() {
    let folder = old_folder(SECOND);
    for name in ["default", "gentle", "newspaper", "app", "kids", "patterns"] {
        let text = folder.read(&format!("config/{name}.toml"));
        let fewer =
            text.lines().map(|line| if line.starts_with("stock =") { "stock = 2" } else { line });
        folder.write("config/few.toml", Vec::from_iter(fewer).join("\n"));
        folder.run(&format!("fill --config config/few.toml --bank {name}.db --no-se")).exits(0);
    }
    for (daily, bank) in [("daily", "default"), ("daily-newspaper", "newspaper")] {
        let flags = format!("--config config/{daily}.toml --bank {bank}.db");
        folder.run(&format!("schedule {flags} --start 2020-01-06 --days 1 --fill")).exits(0);
        folder.run(&format!("site {flags} --today 2020-01-06 --out {daily}")).exits(0);
    }
    for name in ["german", "giant", "home", "kids", "large-print", "own", "pocket", "variety"] {
        let book = format!("book --config config/book-{name}.toml --bank default.db --out a.pdf");
        folder.run(&book).exits(1).says("not enough stock");
    }
}
