//! A good snapshot is never lost, and a damaged row never reaches readers.

use std::fs;

use super::{easy_puzzles, edit, ids, lines, listing, restore, run_all, stocked};
use crate::support::{Folder, in_repository};

/// Changes the first given of the first puzzle.
fn change_a_digit(folder: &Folder) {
    let puzzle = easy_puzzles(1).remove(0);
    let given = puzzle.chars().find(|cell| ('1'..='9').contains(cell)).unwrap();
    let changed = puzzle.replacen(given, if given == '1' { "2" } else { "1" }, 1);
    edit(folder, &format!("UPDATE puzzle SET givens = '{changed}' WHERE number = 1"));
}

#[test]
fn a_backup_replaces_only_an_unused_snapshot_of_its_own_bank() {
    let folder = stocked(5);
    folder.pipe("import - --bank other.db", easy_puzzles(1).concat()).exits(0);
    folder.write("notes", "text");
    for _ in 0..2 {
        folder.run("backup copy.db").exits(0);
    }
    folder.run("backup --bank other.db copy.db").exits(2).says("of the same bank");
    folder.run("backup --bank copy.db copy.db").exits(2).says("of the same bank");
    folder.run("regrade --bank copy.db").exits(0);
    for path in ["copy.db", "bank.sqlite", "bank.sqlite-wal", "bank.sqlite-journal", "notes", "."] {
        folder.run(&format!("backup {path}")).exits(2).says("of the same bank");
    }
}

#[test]
fn a_snapshot_that_knows_more_than_the_bank_is_kept_until_it_is_merged() {
    for news in [
        "export --publish acme --limit 2".to_owned(),
        format!("retire {}", ids(&stocked(1), "export")[0]),
    ] {
        let folder = stocked(5);
        folder.run("backup monday.db").exits(0);
        folder.run(&news).exits(0);
        folder.run("backup tuesday.db").exits(0);
        restore(&folder, "monday.db");
        let good = fs::read(folder.path("tuesday.db")).unwrap();
        folder.run("backup tuesday.db").exits(2).says("knows what the bank does not");
        assert!(fs::read(folder.path("tuesday.db")).unwrap() == good);
        folder.run("merge tuesday.db").exits(0);
        folder.run("backup tuesday.db").exits(0);
    }
}

#[test]
fn a_snapshot_with_more_puzzles_than_a_restored_bank_is_kept() {
    let (folder, puzzles) = (stocked(5), easy_puzzles(20));
    folder.run("backup monday.db").exits(0);
    folder.pipe("import -", puzzles[5..12].join("\n")).exits(0);
    folder.run("backup tuesday.db").exits(0);
    restore(&folder, "monday.db");
    folder.run("backup tuesday.db").exits(2).says("7 of its 12 puzzles");
    // Being larger is not enough: it must have those very puzzles.
    folder.pipe("import -", puzzles[10..].join("\n")).exits(0);
    folder.run("backup tuesday.db").exits(2).says("5 of its 12 puzzles");
    run_all(&folder, &["merge tuesday.db", "backup tuesday.db"]);
}

#[test]
fn a_restored_bank_takes_its_new_stock_first_and_its_oldest_last() {
    let (folder, puzzles) = (stocked(6), easy_puzzles(8));
    run_all(&folder, &["backup monday.db", "export --publish forgotten --limit 2"]);
    restore(&folder, "monday.db");
    let take = |count| lines(&folder, &format!("export --publish app --append --limit {count}"));
    assert_eq!(take(1), puzzles[5..6]);
    folder.pipe("import -", puzzles[6..].join("\n")).exits(0);
    assert_eq!(take(5), [6, 7, 4, 3, 2].map(|at| puzzles[at].clone()));
}

#[test]
fn a_running_batch_that_grew_on_both_sides_of_a_restore_is_one() {
    let folder = stocked(12);
    let append = || ids(&folder, "export --publish app --append --limit 2");
    let first = append();
    folder.run("backup one.db").exits(0);
    let forgotten = append();
    folder.run("backup two.db").exits(0);
    restore(&folder, "one.db");
    let all = [first, append(), forgotten].concat();
    for _ in 0..2 {
        folder.run("merge two.db").exits(0);
        assert_eq!(ids(&folder, "export --publish app"), all);
    }
    assert_eq!(folder.run("stats --json").json()["publications"].as_array().unwrap().len(), 1);
    run_all(&folder, &["verify", "backup two.db"]);
}

#[test]
fn so_is_one_that_began_after_the_snapshot() {
    let folder = stocked(8);
    let append = "export --publish app --append --limit 2";
    run_all(&folder, &["backup one.db", append, "backup two.db"]);
    restore(&folder, "one.db");
    run_all(&folder, &[append, "merge two.db", "verify"]);
    assert_eq!(ids(&folder, "export --publication app").len(), 4);
}

#[test]
fn a_merge_revives_nothing_that_was_withdrawn_unless_it_was_published_again() {
    let folder = stocked(8);
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    run_all(&folder, &["export --publish a --limit 2", "schedule --days 2", "backup old.db"]);
    run_all(&folder, &["withdraw a", "withdraw daily", "backup withdrawn.db"]);
    run_all(&folder, &["export --publish b --limit 4", "merge old.db"]);
    assert_eq!(folder.run("stats --json").json()["publications"].as_array().unwrap().len(), 1);

    run_all(&folder, &["withdraw b", "export --publish a --limit 2", "backup again.db"]);
    restore(&folder, "withdrawn.db");
    folder.run("backup again.db").exits(2).says("2 of the puzzles of \"a\"");
    run_all(&folder, &["merge again.db", "backup again.db"]);
    assert_eq!(lines(&folder, "export --publication a"), easy_puzzles(2));
}

#[test]
fn a_withdrawal_does_not_hold_up_the_next_backup() {
    let folder = stocked(5);
    for command in ["export --publish acme", "backup copy.db", "withdraw acme", "backup copy.db"] {
        folder.run(command).exits(0);
    }
}

#[test]
fn a_damaged_row_replaces_no_snapshot_and_is_published_nowhere() {
    let folder = stocked(5);
    let id = ids(&folder, "export").remove(0);
    folder.write("book.toml", "name = 'one'\ntitle = 'One'\n[[section]]\ncount = 2");
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    folder.run("backup copy.db").exits(0);
    change_a_digit(&folder);
    let before = listing(&folder);
    for command in [
        "backup copy.db",
        "export --publish acme --limit 2",
        "export --publish acme --append --limit 1 --out acme.txt",
        "book --out one.pdf",
        "book --out one.pdf --draft",
        "schedule --days 2",
    ] {
        assert_eq!(folder.run(command).exits(2).says("damaged").says(&id).stdout, "");
    }
    assert_eq!((listing(&folder), lines(&folder, "export --unpublished").len()), (before, 5));
    folder.run("verify --bank copy.db").exits(0);

    for command in [&format!("retire {id}"), "verify", "book --out one.pdf", "backup copy.db"] {
        folder.run(command).exits(0);
    }
}

/// The first release imported the solutions of two puzzles, and took one of them for a batch.
#[test]
fn full_grids_in_an_old_bank_are_named_and_never_offered() {
    let folder = Folder::default();
    fs::copy(in_repository("tests/data/released/full-grids.sqlite"), folder.path("bank.sqlite"))
        .unwrap();
    let are_puzzles =
        |lines: Vec<String>| lines.len() == 2 && lines.iter().all(|it| it.contains('.'));
    assert_eq!(folder.run("verify").exits(1).stdout.matches("is a full grid").count(), 2);
    assert!(are_puzzles(lines(&folder, "export --unpublished")));
    assert_eq!(folder.run("stats --json").json()["unpublished"], 2);

    folder.run("merge --bank merged.db bank.sqlite").exits(0);
    for bank in ["bank.sqlite", "merged.db"] {
        assert!(are_puzzles(lines(&folder, &format!("export --publish mixed --bank {bank}"))));
        let verdict = folder.run(&format!("verify --bank {bank}")).exits(0).stdout;
        assert_eq!(verdict.matches("is a full grid").count(), 2);
    }
}
