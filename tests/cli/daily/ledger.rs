//! A served day never loses a puzzle, and no day serves one that readers have had.

use std::collections::HashSet;
use std::fs;

use super::{CONFIG, field, scheduled, stocked};
use crate::support::Folder;

fn site(folder: &Folder, day: u8, flags: &str) -> crate::support::Ran {
    folder.run(&format!("site --out public --today 2027-01-{day:02} {flags}"))
}

fn schedule(folder: &Folder, first: u8, days: u8) {
    folder.run(&format!("schedule --start 2027-01-{first:02} --days {days}")).exits(0);
}

/// The id that the folder serves on each of the first so many days.
fn served(folder: &Folder, days: u8) -> Vec<String> {
    let record = |day| folder.read(&format!("public/days/2027-01-{day:02}.json"));
    let id = |text: String| {
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["puzzles"][0]["id"].clone()
    };
    (1..=days).map(|day| id(record(day)).as_str().unwrap().to_owned()).collect()
}

#[test]
fn days_that_a_restore_forgot_stop_the_site_until_they_are_recorded() {
    let folder = stocked(CONFIG, 9);
    schedule(&folder, 1, 2);
    // A plain copy does not know that it is restored, so it issues the forgotten puzzles again.
    fs::copy(folder.path("bank.sqlite"), folder.path("old.db")).unwrap();
    schedule(&folder, 3, 2);
    site(&folder, 4, "").exits(0);
    let before = served(&folder, 4);
    fs::copy(folder.path("old.db"), folder.path("bank.sqlite")).unwrap();
    schedule(&folder, 5, 2);

    site(&folder, 6, "").exits(2).says("2 days from 2027-01-03 to 2027-01-04").says("restored");
    assert!(served(&folder, 4) == before && !folder.path("public/days/2027-01-05.json").exists());
    site(&folder, 6, "--record-served").exits(0).says("recorded 2 days").says("takes its place");
    let after = served(&folder, 6);
    assert!(after.starts_with(&before) && HashSet::<_>::from_iter(&after).len() == 6);
    assert_eq!(field(&scheduled(&folder), "id"), after);
    folder.run("verify").exits(0);
}

#[test]
fn a_changed_name_keeps_the_archive() {
    let folder = stocked(CONFIG, 9);
    schedule(&folder, 1, 2);
    site(&folder, 2, "").exits(0);
    let before = served(&folder, 2);
    folder.write("daily.toml", CONFIG.replace("'daily'", "'puzzles'"));
    schedule(&folder, 2, 2);
    site(&folder, 3, "").exits(2).says("served as \"daily\"");
    site(&folder, 3, "--record-served").exits(0);
    assert!(served(&folder, 3).starts_with(&before));
}

#[test]
fn a_day_whose_json_is_gone_is_still_not_dropped() {
    let folder = stocked(CONFIG, 9);
    schedule(&folder, 2, 1);
    folder.run("backup old.db").exits(0);
    schedule(&folder, 1, 1);
    site(&folder, 2, "").exits(0);
    fs::remove_file(folder.path("public/days/2027-01-01.json")).unwrap();
    site(&folder, 2, "--bank old.db").exits(2).says("2027-01-01");
    site(&folder, 2, "--bank old.db --record-served").exits(2).says("missing or unreadable");
    site(&folder, 2, "").exits(0);
}

#[test]
fn a_site_that_races_a_withdrawal_serves_only_what_the_ledger_has() {
    let folder = stocked(CONFIG, 60);
    for day in 1..=12 {
        schedule(&folder, day, 1);
        std::thread::scope(|scope| {
            scope.spawn(|| folder.run("withdraw daily"));
            site(&folder, day, "");
        });
        let ledger = folder.run("export --publication daily --format jsonl").records();
        let is_live = folder.path(&format!("public/days/2027-01-{day:02}.json")).exists();
        assert_eq!(is_live, field(&ledger, "date").contains(&&*format!("2027-01-{day:02}")));
    }
}

#[test]
fn a_day_gets_another_puzzle_if_its_own_proves_to_be_published() {
    let folder = stocked(CONFIG, 9);
    schedule(&folder, 1, 3);
    site(&folder, 1, "").exits(0);
    let before = scheduled(&folder);
    let printed = field(&before, "puzzle")[..2].join("\n");
    let import = folder.pipe("import - --published old --json", printed).exits(0);
    let report = import.says("2027-01-02").says("takes its place").json();
    assert_eq!(
        (&report["published_twice"], &report["replaced"][0]["old"]),
        (&1.into(), &before[1]["id"])
    );
    site(&folder, 3, "").exits(0);
    let (was, is) = (field(&before, "id"), served(&folder, 3));
    assert_eq!([0, 1, 2].map(|day| was[day] == is[day]), [true, false, true]);
    assert_eq!(field(&scheduled(&folder), "level"), ["easy"; 3]);
}

#[test]
fn a_day_that_a_merge_brings_back_gets_another_puzzle_if_its_own_has_gone() {
    let folder = stocked(CONFIG, 9);
    fs::copy(folder.path("bank.sqlite"), folder.path("laptop.db")).unwrap();
    folder.run("schedule --start 2027-01-01 --days 2 --bank laptop.db").exits(0);
    let taken = folder.run("export --publish acme --limit 1 --format jsonl").records();
    folder.run("merge laptop.db").exits(0).says("is also in \"acme\"");
    let days = scheduled(&folder);
    folder.run("merge laptop.db").exits(0);
    site(&folder, 2, "").exits(0);
    assert_eq!(served(&folder, 2), field(&days, "id"));
    assert!(!field(&days, "id").contains(&field(&taken, "id")[0]));
}

#[test]
fn a_day_can_be_replaced_until_the_site_has_written_it() {
    let folder = stocked(&format!("{CONFIG}[[slot]]\nlevel = 'hard'"), 9);
    schedule(&folder, 1, 2);
    folder.run("release daily").exits(0);
    site(&folder, 1, "").exits(0);
    let before = scheduled(&folder);
    let replace = |place: &str| folder.run(&format!("replace daily {place}"));
    replace("--date 2027-01-01 --slot hard").exits(2).says("has been served");
    replace("--date 2027-01-02").exits(2).says("\"easy\", \"hard\"").says("--slot");
    replace("--date 2027-01-09").exits(2).says("no puzzle on 2027-01-09");
    replace("--number 1").exits(2).says("--date");
    folder.run("backup before.db").exits(0);
    replace("--date 2027-01-02 --slot hard").exits(0);
    let after = scheduled(&folder);
    assert!(after[..3] == before[..3] && after[3]["id"] != before[3]["id"]);
    assert_eq!(after[3]["level"], "hard");
    folder.run("merge --bank before.db bank.sqlite").exits(0);
    assert_eq!(
        folder.run("export --publication daily --format jsonl --bank before.db").records(),
        after
    );
}

#[test]
fn an_earlier_date_removes_no_day_that_readers_have_had() {
    let folder = stocked(CONFIG, 9);
    folder.run("schedule --start 2020-01-01 --days 3").exits(0);
    folder.run("site --out public --today 2020-01-03").exits(0);
    let last = folder.read("public/days/2020-01-03.html");
    folder.run("site --out public --today 2020-01-01").exits(0);
    assert_eq!(fs::read_dir(folder.path("public/days")).unwrap().count(), 9);
    assert_eq!(folder.read("public/days/2020-01-03.html"), last);
}

#[test]
fn a_slot_with_no_like_puzzle_is_left_empty_and_says_so() {
    let folder = stocked(CONFIG, 2);
    schedule(&folder, 1, 2);
    let id = field(&scheduled(&folder), "id")[1].to_owned();
    folder.run(&format!("retire {id}")).exits(1).says("the slot is empty");
    site(&folder, 2, "").exits(1).says("nothing is scheduled");
}

#[test]
fn a_feed_keeps_its_id_when_an_earlier_day_is_scheduled() {
    let folder = stocked(CONFIG, 9);
    let id = || {
        folder.read("public/feed.xml").lines().find(|line| line.contains("<id>")).map(str::to_owned)
    };
    schedule(&folder, 5, 1);
    site(&folder, 5, "").exits(0);
    let first = id();
    for day in [4, 3] {
        schedule(&folder, day, 1);
        site(&folder, 5, "").exits(0);
        assert_eq!(id(), first);
        fs::remove_dir_all(folder.path("public")).unwrap();
    }
}

#[test]
fn part_of_a_schedule_is_exported_by_date() {
    let folder = stocked(CONFIG, 9);
    schedule(&folder, 1, 5);
    let export = |dates| folder.run(&format!("export --publication daily --format jsonl {dates}"));
    assert_eq!(export("--from 2027-01-02 --to 2027-01-04").records(), scheduled(&folder)[1..4]);
    assert_eq!(export("--from 2027-01-05").records(), scheduled(&folder)[4..]);
    export("--from 2027-01-04 --to 2027-01-02").exits(2).says("backwards");
}
