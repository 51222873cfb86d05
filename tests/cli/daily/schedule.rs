use serde_json::Value;

use super::{CONFIG, field, restock, scheduled, stocked};

#[test]
fn scheduling_again_changes_nothing_and_only_extends() {
    let folder = stocked(CONFIG, 6);
    folder.run("schedule --config daily.toml --start 2028-02-28 --days 3").exits(0);
    let first = scheduled(&folder);
    assert_eq!(field(&first, "date"), ["2028-02-28", "2028-02-29", "2028-03-01"]);
    folder.run("schedule --start 2028-02-28 --days 3").exits(0).says("0 newly assigned");
    folder.run("schedule --start 2028-02-29 --days 3").exits(0).says("1 newly assigned");
    assert_eq!(scheduled(&folder)[..3], first);
}

#[test]
fn a_week_ramps_by_weekday() {
    let config = "name = 'daily'\nslot = [
        { name = 'main', level = 'easy', weekdays = ['mon', 'tue'] },
        { name = 'main', level = 'medium', weekdays = ['wed', 'thu', 'fri'] },
        { name = 'main', level = 'expert', weekdays = ['sun'] }]";
    let folder = stocked(config, 3);
    folder.run("schedule --start 2027-03-01").exits(0);
    let records = scheduled(&folder);
    assert_eq!(field(&records, "level"), ["easy", "easy", "medium", "medium", "medium", "expert"]);
    assert_eq!(records[5]["date"], "2027-03-07");
    // Saturday has no slot, so nothing is missing on it.
    folder.run("site --out public --today 2027-03-06").exits(0);
}

#[test]
fn short_stock_names_the_date_and_the_next_run_carries_on() {
    let folder = stocked(CONFIG, 2);
    folder.run("schedule --start 2027-03-01 --days 4").exits(1).says("runs out from 2027-03-03");
    let first = scheduled(&folder);
    assert_eq!(first.len(), 2);
    restock(&folder, 4);
    folder.run("schedule --start 2027-03-01 --days 4").exits(0);
    assert_eq!(scheduled(&folder)[..2], first);
}

#[test]
fn today_follows_the_time_zone() {
    // These zones are 25 hours apart, so they never have the same date.
    let [east, west] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map(|zone| {
        let folder = stocked(&format!("time_zone = '{zone}'\n{CONFIG}"), 2);
        folder.run("schedule --days 2").exits(0);
        folder.run("site --out public").exits(0);
        let today: serde_json::Value =
            serde_json::from_str(&folder.read("public/today.json")).unwrap();
        today["date"].as_str().unwrap().to_owned()
    });
    assert!(east > west, "{east} and {west}");
}

#[test]
fn bad_arguments_and_configurations_take_nothing() {
    let folder = stocked(CONFIG, 1);
    for start in ["2027-02-30", "1/3/2027", "2027-03-01T12:00"] {
        folder.run(&format!("schedule --start {start}")).exits(2).says("like 2027-01-31");
    }
    folder.run("schedule --days 0").exits(2);
    folder.run("schedule --start 9999-12-30").exits(2).says("past the year 9999");
    folder.run("schedule --bank missing.sqlite").exits(2).says("missing.sqlite");
    folder.write("daily.toml", CONFIG.replace("easy", "eazy"));
    folder.run("schedule").exits(2).says("daily.toml:4").says("\"easy\"");
    assert_eq!(folder.run("export --unpublished --format jsonl").records().len(), 4);
}

#[test]
fn a_slot_that_teaches_gets_such_puzzles_with_their_practice_even_once_replaced() {
    let config = "name = 'daily'\nslot = [
        { name = 'lesson', teaches = 'skyscraper', weekdays = ['mon'] },
        { name = 'lesson', teaches = 'naked-pair', weekdays = ['tue'] },
        { name = 'plain', level = 'easy' }]";
    let folder = stocked(config, 2);
    let lessons = || -> Vec<_> {
        scheduled(&folder).iter().map(|day| day["practice"]["step"]["name"].clone()).collect()
    };
    let expected = [Some("skyscraper"), None, Some("naked-pair"), None].map(Value::from);
    folder.run("schedule --start 2027-03-01 --days 2 --fill --seed 1 --no-se").exits(0);
    assert_eq!(lessons(), expected);

    let first_id = scheduled(&folder)[0]["id"].clone();
    folder.run("replace daily --date 2027-03-01 --slot lesson --fill --seed 1 --no-se").exits(0);
    assert_ne!(scheduled(&folder)[0]["id"], first_id);
    assert_eq!(lessons(), expected);
    folder.run("site --out public --today 2027-03-02").exits(0);
}
