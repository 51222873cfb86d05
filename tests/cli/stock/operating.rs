//! What an operator does from day to day: serve, look up, retire and watch.

use serde_json::{Value, json};

use super::{configure, easy_puzzles, lines, listing, race, stocked};
use crate::support::{Folder, Ran};

fn id(record: &Value) -> &str {
    record["id"].as_str().unwrap()
}

#[test]
fn a_running_batch_prints_only_what_each_call_takes() {
    let (folder, puzzles) = (stocked(14), easy_puzzles(14));
    assert_eq!(lines(&folder, "export --publish app --append --limit 2"), puzzles[..2]);
    folder.run("release app").exits(0);
    assert_eq!(
        lines(&folder, "export --publish app --append --limit 1 --level easy"),
        puzzles[2..3]
    );
    let mut raced =
        race(&folder, &vec!["export --publish app --append --limit 1".to_owned(); 10]).concat();
    raced.sort_by_key(|puzzle| puzzles.iter().position(|it| it == puzzle));
    assert_eq!(raced, puzzles[3..13]);
    assert_eq!(folder.run("export --publish app --append --limit 2").exits(1).stdout, "");
    assert_eq!(lines(&folder, "export --publish app"), puzzles[..13]);
    folder.run("export --publish app --append").exits(2).says("--limit");
    folder.run("verify").exits(0);
}

#[test]
fn a_name_that_differs_only_in_case_or_spacing_takes_no_stock() {
    let folder = stocked(6);
    folder.run("export --publish acme --limit 2").exits(0);
    for name in ["acme ", "Acme"] {
        let take = folder.command(&["export", "--publish", name, "--limit", "2"]);
        Ran::of(take, "").exits(2).says("\"acme\" only in case or spacing");
    }
    assert_eq!(lines(&folder, "export --unpublished").len(), 4);
}

#[test]
fn show_tells_where_a_puzzle_is_and_retire_takes_it_out_of_use() {
    let folder = stocked(7);
    let all = folder.run("export --format jsonl").records();
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    folder.run("schedule --start 2027-01-01 --days 1").exits(0);
    folder.run("release daily").exits(0);
    folder.run("export --publish acme --limit 2").exits(0);
    let show = |at: usize| {
        folder.run(&format!("show {} --format jsonl", id(&all[at]).to_lowercase())).json()
    };
    assert_eq!(show(6), all[6]);
    assert_eq!([&show(0)["publication"], &show(0)["date"]], ["daily", "2027-01-01"]);

    let ids = [0, 1, 6].map(|at| id(&all[at])).join(" ");
    folder.run(&format!("retire {ids} NOSUCHID")).exits(2).says("NOSUCHID");
    let ran = folder.run(&format!("retire {ids} --reason dull")).exits(0);
    assert_eq!(ran.says("which keeps it").says("takes its place").stdout, "retired 3 puzzles\n");
    assert_eq!(
        [&show(1)["retired"], &show(1)["reason"], &show(1)["publication"]],
        [&json!(true), &json!("dull"), &json!(null)]
    );
    assert_eq!(show(0)["publication"], "daily");
    let batch = folder.run("export --publish acme --format jsonl").records();
    assert!(id(&batch[1]) == id(&all[2]) && all[3..6].iter().any(|it| id(it) == id(&batch[0])));
    assert_eq!([&batch[0]["number"], &batch[1]["number"]], [1, 2]);

    folder.run("withdraw acme").exits(0);
    folder.pipe("import -", easy_puzzles(7).join("\n")).exits(0);
    assert_eq!(lines(&folder, "export --unpublished"), easy_puzzles(6)[2..]);
    let client = rusqlite::Connection::open(folder.path("bank.sqlite")).unwrap();
    let stock = "SELECT count(*) FROM puzzles WHERE publication IS NULL";
    assert_eq!(client.query_row(stock, [], |row| row.get::<_, u8>(0)).unwrap(), 4);
    let ran = folder.run(&format!("show ZZZ {}", id(&all[1]))).exits(1).says("ZZZ");
    assert!(ran.stdout.contains("reason       dull"));
    folder.run("verify").exits(0);
}

#[test]
fn stats_sets_stock_beside_its_targets_and_says_what_is_low() {
    let folder = Folder::default();
    configure(&folder, "level = 'easy'\nstock = 20");
    assert_eq!(folder.run("fill --dry-run --json").exits(0).json()["short"], 20);
    assert_eq!(listing(&folder), ["gridsmith.toml"]);
    folder.run("fill").exits(0);
    folder.run("export --publish acme --limit 8").exits(0);
    let target = json!([{"target": "easy, rot180", "in_stock": 12, "stock": 20, "short": 8}]);
    let stats = folder.run("stats --json").json();
    assert_eq!(
        [&stats["targets"], &folder.run("fill --dry-run --json").json()["targets"]],
        [&target; 2]
    );
    assert_eq!(
        [&stats["runs"][0]["ending"], &stats["runs"][0]["short"]],
        [&json!("finished"), &json!(0)]
    );
    folder.run("stats --check").exits(0);
    folder.run("stats --check --low-stock 100").exits(1).says("has 12 of 20");

    folder.write("daily.toml", "name = 'a \"b\"'\n[[slot]]");
    folder.run("schedule --days 2").exits(0);
    folder.run("stats --check").exits(1).says("has no day after");
    folder.run("schedule --days 11").exits(0);
    folder.run("stats --check").exits(1).says("has 1 of 20").says("stock for 1 more");
    let metrics = folder.run("stats --format prometheus").exits(0).stdout;
    for line in [
        r#"gridsmith_puzzles{bank="bank.sqlite",variant="classic",level="easy",state="published"} 19"#,
        r#"gridsmith_schedule_stock_seconds{bank="bank.sqlite",publication="a \"b\""} 86400"#,
        r#"gridsmith_running_low{bank="bank.sqlite"} 2"#,
    ] {
        assert!(metrics.lines().any(|it| it == line), "no {line} in:\n{metrics}");
    }
}

#[test]
fn every_command_that_takes_a_bank_finds_it_through_a_configuration() {
    let folder = Folder::default();
    folder.write("press/night.toml", "bank = 'press.db'\n[[target]]\nstock = 3");
    for command in [
        "init",
        "fill",
        "export --publish a",
        "withdraw a",
        "import -",
        "stats --check",
        "verify",
        "regrade",
        "backup press/copy.db",
        "merge press/copy.db",
    ] {
        folder
            .pipe(&format!("{command} --config press/night.toml"), easy_puzzles(1).concat())
            .exits(0);
    }
    assert_eq!(listing(&folder), ["press"]);
    folder
        .run("stats --config absent.toml --bank press/press.db --check")
        .exits(2)
        .says("absent.toml");
}

#[test]
fn generate_and_grade_say_when_the_folders_levels_are_not_in_use() {
    let folder = Folder::default();
    folder.write("gridsmith.toml", "[[level]]\nname = 'mild'\nup_to = 'naked-single'");
    for command in ["generate".to_owned(), format!("grade {}", easy_puzzles(1)[0])] {
        folder.run(&command).exits(0).says("not being used");
        let configured = folder.run(&format!("{command} --config gridsmith.toml")).exits(0);
        assert!(!configured.stderr.contains("not being used"));
    }
}

#[test]
fn tables_fit_80_columns_and_keep_targets_apart() {
    let folder = Folder::default();
    let keys =
        "variant = 'diagonal'\nlevel = 'medium'\nclues = [25, 35]\nbalanced = true\nstock = 2";
    configure(
        &folder,
        &format!("{keys}\neffort = [1, 9000]\n[[target]]\n{keys}\neffort = [2, 9000]"),
    );
    for command in ["fill --dry-run", "fill", "stats"] {
        let table = folder.run(command).exits(0).stdout;
        assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
        assert!(table.contains("1-9000") && table.contains("2-9000"), "{table}");
    }
}
