//! Batches, back catalogues and what `export` gives of them.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{disguised, easy_puzzles, lines, listing, race, stocked};
use crate::support::{Folder, Ran, in_repository, table};

#[test]
fn export_gives_puzzles_in_the_order_that_they_came_and_filters_them() {
    let folder = stocked(40);
    assert_eq!(lines(&folder, "export"), easy_puzzles(40));
    assert_eq!(lines(&folder, "export --limit 3"), easy_puzzles(3));
    let all = folder.run("export --format jsonl").records();
    let middle = all[20]["effort"].as_u64().unwrap();
    let wanted = |record: &&Value| {
        record["effort"].as_u64() >= Some(middle) && record["se"].as_f64() <= Some(1.5)
    };
    let chosen = folder.run(&format!("export --format jsonl --effort {middle}.. --se ..1.5"));
    assert_eq!(chosen.records(), all.iter().filter(wanted).cloned().collect::<Vec<_>>());
    folder.run("export --level hard").exits(0).says("no puzzle in bank.sqlite matches");
    folder.run("export --level haard").exits(2).says("did you mean \"hard\"");
    folder.run("export --publication nothing").exits(2).says("no publication named");
}

#[test]
fn a_batch_is_taken_once_and_given_again() {
    let (folder, puzzles) = (stocked(10), easy_puzzles(10));
    let take = "export --publish acme --level easy --limit 4";
    for command in [take, take, "export --publish acme", "export --publication acme"] {
        assert_eq!(lines(&folder, command), puzzles[..4]);
    }
    folder.run("export --publish acme --limit 5").exits(2).says("was published as 4 (easy)");
    let short = folder.run("export --publish big --limit 7").exits(1).says("1 short of 7");
    assert_eq!(short.stdout, "");
    assert_eq!(lines(&folder, "export --unpublished"), puzzles[4..]);
    assert_eq!(lines(&folder, "export --publish rest"), puzzles[4..]);
    folder.run("export --publish none").exits(1);
}

#[test]
fn a_publication_can_be_withdrawn_until_it_is_released() {
    let folder = stocked(6);
    let first = lines(&folder, "export --publish first --limit 4");
    assert_eq!(lines(&folder, "withdraw first"), ["withdrew \"first\": 4 puzzles back in stock"]);
    assert_eq!(lines(&folder, "export --publish second --limit 4"), first);
    folder.run("release second --through 2027-01-01").exits(2).says("has no dates");
    folder.run("release second").exits(0);
    folder.run("withdraw second").exits(2).says("has been released");
    folder.run("withdraw first").exits(2).says("no publication named");
    folder.run("verify").exits(0);
}

#[test]
fn racing_publications_share_no_puzzle_and_twins_agree() {
    let folder = stocked(60);
    let take = |at: usize| format!("export --publish batch-{} --limit 12", at / 2);
    let batches = race(&folder, &(0..10).map(take).collect::<Vec<_>>());
    assert!(batches.chunks(2).all(|twins| twins[0] == twins[1]));
    assert_eq!(batches.concat().into_iter().collect::<HashSet<_>>().len(), 60);
    folder.run("verify").exits(0);
}

#[test]
fn a_back_catalogue_takes_its_equivalents_out_of_stock_for_good() {
    let (folder, puzzles) = (stocked(3), easy_puzzles(4));
    folder.run("export --publish draft --limit 1").exits(0);
    let old = [0, 1, 3].map(|at| disguised(&puzzles[at]));
    let ran = folder.pipe("import - --published old --json", old.join("\n")).exits(0);
    let ran = ran.says("line 1: also published in \"draft\"");
    assert_eq!(
        ran.json(),
        json!({"added": 1, "duplicate": 2, "rejected": 0, "published_twice": 1})
    );
    assert_eq!(lines(&folder, "export --publication old"), old);
    folder.run("withdraw draft").exits(0);
    folder.run("withdraw old").exits(2);
    folder.pipe("import -", puzzles.join("\n")).exits(0);
    assert_eq!(lines(&folder, "export --unpublished"), puzzles[2..3]);
    folder.run("verify").exits(0);
}

#[test]
fn a_mixed_publication_comes_out_whole_or_is_refused() {
    let folder = Folder::default();
    folder.write("mixed.jsonl", std::fs::read(in_repository("tests/data/variants.jsonl")).unwrap());
    let added = folder.run("import mixed.jsonl --published mixed --json").json()["added"].clone();
    assert_eq!(added, lines(&folder, "export --publication mixed").len());
    let killers = folder.run("export --publication mixed --variant killer").records();
    assert!(!killers.is_empty() && killers.iter().all(|record| record["cages"].is_array()));
    assert_eq!(folder.run("export --publication mixed --format sdm").exits(2).stdout, "");
    assert!(lines(&folder, "export").is_empty());
    folder.run("verify").exits(0);
}

#[test]
fn a_schedule_exports_its_dates_and_stats_tells_how_long_stock_lasts() {
    let folder = stocked(10);
    folder.write("daily.toml", "name = 'daily'\ntitle = 'Daily'\n[[slot]]\nlevel = 'easy'\n");
    folder.run("schedule --config daily.toml --start 2031-03-01 --days 3").exits(0);
    let records = folder.run("export --publication daily --format jsonl").records();
    let dates: Vec<_> = records.iter().map(|record| record["date"].as_str().unwrap()).collect();
    assert_eq!(dates, ["2031-03-01", "2031-03-02", "2031-03-03"]);
    assert_eq!(folder.run("stats --json").json()["publications"][0]["days_of_stock"], 7);
    assert!(folder.run("stats").stdout.contains("7 days of stock left"));
    folder.run("release daily --through 2031-03-01").exits(0);
    assert!(
        lines(&folder, "withdraw daily")[0]
            .ends_with("2 puzzles back in stock, 1 already released")
    );
}

#[test]
fn output_that_cannot_be_written_takes_no_stock_and_harms_no_bank() {
    let folder = stocked(5);
    folder.run("backup copy.sqlite").exits(0);
    for out in ["bank.sqlite", "./bank.sqlite-wal", "copy.sqlite"] {
        folder.run(&format!("export --out {out}")).exits(2).says("is a bank");
        folder.run(&format!("export --publish a --out {out}")).exits(2).says("is a bank");
    }
    folder.run("export --publish a --out missing/a.txt").exits(2).says("cannot write missing");
    folder.run("export --publish a --format svg").exits(2).says("a picture holds one puzzle");
    assert_eq!(lines(&folder, "export --unpublished"), easy_puzzles(5));
    assert_eq!(listing(&folder), ["bank.sqlite", "copy.sqlite"]);
}

#[test]
fn a_batch_goes_to_a_file_or_to_pictures() {
    let folder = stocked(3);
    let name = "=O'Brien <&> \"Sons\"";
    let take =
        ["export", "--publish", name, "--limit", "2", "--format", "opensudoku", "--out", "a.xml"];
    Ran::of(folder.command(&take), "").exits(0);
    assert_eq!(folder.run("stats --json").json()["publications"][0]["name"], name);
    assert_eq!(lines(&folder, "import a.xml"), ["added 0, duplicate 2, rejected 0"]);
    folder.run("export --publish art --format svg --out art").exits(0);
    assert_eq!(std::fs::read_dir(folder.path("art")).unwrap().count(), 2);
}

#[test]
fn a_batch_that_loses_its_growth_still_knows_what_it_has() {
    let folder = stocked(6);
    let medium = table("graded.tsv").into_iter().find(|row| row[2] == "medium").unwrap();
    folder.pipe("import -", medium[0].clone()).exits(0);
    let take =
        |level| lines(&folder, &format!("export --publish app --append --limit 1 --level {level}"));
    let released = [take("easy"), take("medium")].concat();
    folder.run("release app").exits(0);
    take("easy");
    folder.run("withdraw app").exits(2).says("--unseen");
    assert_eq!(lines(&folder, "export --publish app").len(), 3);
    folder.run("withdraw app --unseen").exits(0);
    folder.run("export --publish app --level easy").exits(2).says("1 (easy) + 1 (medium)");
    assert_eq!(lines(&folder, "export --publish app"), released);
    folder.run("verify").exits(0);
}

#[test]
fn exporting_a_publication_warns_of_a_puzzle_that_must_not_go_out() {
    let folder = stocked(2);
    let taken = folder.run("export --publish acme --format jsonl").exits(0).records();
    assert_eq!(folder.run("export --publication acme").exits(0).stderr, "");
    folder.run(&format!("retire {}", taken[0]["id"].as_str().unwrap())).exits(1);
    folder.pipe("import - --published old", easy_puzzles(2)[1].clone());
    folder
        .run("export --publication acme")
        .exits(0)
        .says("number 1 has a puzzle that is retired")
        .says("number 2 has a puzzle that is also in \"old\"");
}
