//! `replace`: one place changes, and stays changed.

use std::collections::HashSet;

use super::{ids, lines, restore, run_all, stocked};
use crate::support::Folder;

const ACME: &str = "export --publication acme";

/// A released batch of four, with `before.db` as its snapshot.
fn released() -> Folder {
    let folder = stocked(12);
    run_all(&folder, &["export --publish acme --limit 4", "release acme", "backup before.db"]);
    folder
}

#[test]
fn one_place_changes_and_its_old_puzzle_is_never_offered_again() {
    let folder = released();
    let before = ids(&folder, ACME);
    assert!(lines(&folder, "replace acme --number 2")[0].contains(&before[1]));
    let after = ids(&folder, ACME);
    assert_eq!([0, 1, 2, 3].map(|at| before[at] == after[at]), [true, false, true, true]);
    let csv = lines(&folder, &format!("{ACME} --format csv"));
    assert!(csv[0].ends_with(",regions,marks,number") && csv[2].ends_with(",2"));
    folder.run("withdraw acme").exits(2).says("has been released");
    assert!(!ids(&folder, "export --publish rest").contains(&before[1]));
    run_all(&folder, &["verify", "backup before.db"]);
}

#[test]
fn what_cannot_be_replaced_is_refused_and_nothing_changes() {
    let folder = released();
    let before = ids(&folder, ACME);
    for (place, cause) in [
        ("--number 5", "1 to 4"),
        ("--number 0", "1 to 4"),
        ("--date 2027-01-01", "--number"),
        ("", "required"),
    ] {
        folder.run(&format!("replace acme {place}")).exits(2).says(cause);
    }
    folder.run("export --publish rest").exits(0);
    folder.run("replace acme --number 1").exits(1).says("not enough stock");
    assert_eq!(ids(&folder, ACME), before);
    assert_eq!(folder.run("stats --json").json()["retired"], 0);
    folder.run("replace acme --number 1 --fill").exits(0);
    assert_ne!(ids(&folder, ACME)[0], before[0]);
}

#[test]
fn a_replacement_survives_a_merge_either_way() {
    let folder = released();
    run_all(&folder, &["replace acme --number 2", "replace acme --number 2", "backup after.db"]);
    let corrected = ids(&folder, ACME);
    folder.run("merge before.db").exits(0);
    assert_eq!(ids(&folder, ACME), corrected);

    restore(&folder, "before.db");
    folder.run("backup after.db").exits(2).says("knows what the bank does not");
    run_all(&folder, &["merge after.db", "verify", "backup after.db"]);
    assert_eq!(ids(&folder, ACME), corrected);
    assert_eq!(folder.run("stats --json").json()["publications"][0]["released"], 4);
}

#[test]
fn corrections_on_both_sides_all_stand_and_of_two_for_one_place_ours_does() {
    let folder = released();
    run_all(&folder, &["replace acme --number 1", "replace acme --number 2", "backup after.db"]);
    let theirs = ids(&folder, ACME);
    restore(&folder, "before.db");
    // A restored bank takes these first, so our choices differ from the other side's.
    let others = ids(&folder, "export --unpublished");
    folder.pipe("import -", super::easy_puzzles(20)[12..].join("\n")).exits(0);
    run_all(&folder, &["replace acme --number 2", "replace acme --number 4"]);
    let ours = ids(&folder, ACME);
    assert!(!others.contains(&ours[1]));
    run_all(&folder, &["merge after.db", "merge after.db", "verify", "backup after.db"]);
    assert_eq!(ids(&folder, ACME), [&theirs[..1], &ours[1..]].concat());
    assert!(!ids(&folder, "export --unpublished").contains(&theirs[1]));
}

#[test]
fn the_edition_of_a_book_that_was_printed_stands_against_an_edit_after_a_restore() {
    for edit in ["replace one --number 2", "book --config longer.toml --out book.html"] {
        let folder = stocked(50);
        for (name, count) in [("book", 3), ("longer", 5)] {
            let text = format!("name = 'one'\ntitle = 'One'\n[[section]]\ncount = {count}");
            folder.write(&format!("{name}.toml"), text);
        }
        run_all(&folder, &["book --out book.html", "backup before.db", "replace one --number 2"]);
        run_all(&folder, &["release one", "backup printed.db"]);
        let printed = ids(&folder, "export --publication one");
        restore(&folder, "before.db");
        folder.pipe("import -", super::easy_puzzles(55)[50..].join("\n")).exits(0);
        run_all(&folder, &[edit, "merge printed.db", "verify", "backup printed.db"]);
        assert_eq!(ids(&folder, "export --publication one"), printed, "{edit}");
    }
}

#[test]
fn a_4x4_replacement_gets_a_grid_that_its_batch_has_never_had() {
    let folder = Folder::default();
    super::configure(&folder, "variant = '4x4'\nlevel = 'easy'\nstock = 400");
    run_all(&folder, &["fill --seed 1", "export --publish acme --variant 4x4 --limit 200"]);
    let solutions = || folder.run(&format!("{ACME} --format jsonl")).records().into_iter();
    let mut seen = HashSet::<_>::from_iter(solutions().map(|it| it["solution"].clone()));
    for number in 1..=6 {
        folder.run(&format!("replace acme --number {number}")).exits(0);
        assert!(seen.insert(solutions().nth(number - 1).unwrap()["solution"].clone()));
    }
    assert_eq!(seen.len(), 206);
}

#[test]
fn exporting_a_released_day_names_its_retired_puzzle() {
    let folder = stocked(4);
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    run_all(&folder, &["schedule --start 2027-01-01 --days 2", "release daily"]);
    folder.run(&format!("retire {}", ids(&folder, "export")[1])).exits(0);
    folder.run("export --publication daily").exits(0).says("2027-01-02").says("retired");
    assert_eq!(folder.run("export --publication daily --to 2027-01-01").exits(0).stderr, "");
}

#[test]
fn pictures_that_are_exported_again_lose_those_of_the_replaced_puzzle() {
    let folder = released();
    let draw = |out: &str| {
        folder.run(&format!("{ACME} --format svg --out {out}")).exits(0);
        let files = std::fs::read_dir(folder.path(out)).unwrap();
        HashSet::<_>::from_iter(files.map(|file| file.unwrap().file_name()))
    };
    let before = draw("used");
    folder.run("replace acme --number 2").exits(0);
    let after = draw("fresh");
    assert_ne!(after, before);
    assert_eq!(draw("used"), after);
}
