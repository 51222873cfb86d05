//! A slot that is due and empty never passes as success.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{CONFIG, field, scheduled, stocked};
use crate::support::Folder;

fn in_days(folder: &Folder, days: i32) -> Date {
    folder.run("today").stdout.trim().parse::<Date>().unwrap() + days.days()
}

#[test]
fn days_that_are_scheduled_beyond_a_gap_do_not_count() {
    let folder = stocked(CONFIG, 20);
    let [today, tomorrow, next_month, last] = [0, 1, 32, 33].map(|days| in_days(&folder, days));
    folder.run(&format!("schedule --start {today} --days 1")).exits(0);
    folder.run(&format!("schedule --start {next_month} --days 2")).exits(0);
    let gap = format!("{tomorrow}, slot \"easy\"");
    folder.run("stats --check").exits(1).says(&gap);
    assert_eq!(folder.run("stats --json").json()["publications"][0]["days_ahead"], 0);
    assert!(folder.run("stats").stdout.contains(&gap));
    for flags in ["", "--format svg --out out"] {
        let export = format!("export --publication daily --from {today} --to {last} {flags}");
        folder.run(&export).exits(1).says(&gap);
    }
    folder.run(&format!("export --publication daily --from {next_month}")).exits(0);
    let beyond = format!("export --publication daily --from {next_month} --to {}", last + 1.day());
    folder.run(&beyond).exits(1).says(&(last + 1.day()).to_string());
}

#[test]
fn a_slot_that_retiring_emptied_is_named_until_it_is_filled() {
    // It may be the slot's first day, one in the middle or its last.
    for day in 1..=3 {
        let folder = stocked(&format!("{CONFIG}[[slot]]\nlevel = 'hard'"), 3);
        folder.run("schedule --start 2020-01-01 --days 3").exits(0);
        folder.run(&format!("retire {}", field(&scheduled(&folder), "id")[2 * day - 1])).exits(1);
        let commands = ["export --publication daily", "site --out public --today 2020-01-03"];
        for command in commands.repeat(2) {
            folder.run(command).exits(1).says(&format!("2020-01-0{day}, slot \"hard\""));
        }
        folder.run("schedule --start 2020-01-01 --days 3 --fill").exits(0).says("1 newly assigned");
        commands.iter().for_each(|command| drop(folder.run(command).exits(0)));
    }
}

#[test]
fn a_schedule_that_has_lost_its_only_day_fails_the_check() {
    let folder = stocked(CONFIG, 1);
    folder.run("schedule --days 1").exits(0);
    folder.run(&format!("retire {}", field(&scheduled(&folder), "id")[0])).exits(1);
    folder.run("stats --check").exits(1).says(&in_days(&folder, 0).to_string());
}

#[test]
fn a_weekday_with_no_slot_is_no_gap_and_nor_is_the_past_of_a_new_one() {
    let weekdays = "weekdays = ['mon', 'tue', 'wed', 'thu', 'fri']";
    let folder = stocked(&format!("{CONFIG}{weekdays}"), 20);
    folder.run("schedule --start 2020-01-06 --days 14").exits(0);
    folder.run("export --publication daily --from 2020-01-04 --to 2020-01-19").exits(0);
    folder.write("daily.toml", format!("{CONFIG}[[slot]]\nlevel = 'hard'"));
    folder.run("schedule --start 2020-01-20 --days 3").exits(0);
    folder.run("export --publication daily").exits(0);
    folder.run("site --out public --today 2020-01-22").exits(0);
}

#[test]
fn a_slot_that_is_edited_adds_no_puzzle_to_a_scheduled_day_and_one_that_is_added_does() {
    let folder = stocked(&format!("{CONFIG}[[slot]]\nlevel = 'hard'"), 10);
    folder.run("schedule --start 2020-01-01 --days 2").exits(0);
    let edited = format!("{CONFIG}[[slot]]\nlevel = 'medium'\n");
    folder.write("daily.toml", &edited);
    folder.run("schedule --start 2020-01-01 --days 3").exits(0).says("2 newly assigned");
    let slots = ["easy", "hard", "easy", "hard", "easy", "medium"];
    assert_eq!(field(&scheduled(&folder), "slot"), slots);
    folder.run("site --out public --today 2020-01-03").exits(0);

    folder.write("daily.toml", format!("{edited}[[slot]]\nlevel = 'expert'"));
    folder.run("schedule --start 2020-01-01 --days 3").exits(0).says("3 newly assigned");
    let levels = field(&scheduled(&folder), "level").join(" ");
    assert_eq!(levels, "easy hard expert easy hard expert easy medium expert");
}

#[test]
fn a_break_long_ago_does_not_fail_every_night() {
    let folder = stocked(CONFIG, 40);
    folder.run("schedule --start 2020-01-01 --days 1").exits(0);
    folder.run("schedule --start 2020-03-01 --days 32").exits(0);
    folder.run("site --out public --today 2020-04-01").exits(1).says("2020-01-02");
    folder.run("site --out public --today 2020-04-01").exits(0);
}

#[test]
fn fill_makes_the_bank_and_just_what_the_days_need() {
    let folder = Folder::default();
    folder.write("daily.toml", format!("{CONFIG}[[slot]]\nlevel = 'medium'\nweekdays = ['sun']"));
    folder.run("schedule --start 2020-01-06 --days 14 --fill").exits(0).says("16 newly assigned");
    assert_eq!(folder.run("stats --json").json()["total"], 16);
}
