//! Puzzles that teach a technique, and hints on a player's board.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Folder, in_repository, table};

const EASY: &str =
    ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";

/// The puzzle at its practice position, as `explain` reads it.
fn live_board(record: &Value) -> Value {
    let practice = &record["practice"];
    json!({"puzzle": record["puzzle"], "entries": practice["entries"], "notes": practice["notes"]})
}

fn hint(folder: &Folder, flags: &str, board: &Value) -> Value {
    folder
        .pipe(&format!("explain --next --format jsonl {flags}"), board.to_string())
        .exits(0)
        .json()
}

fn ids(records: &[Value]) -> Vec<&str> {
    records.iter().map(|record| record["id"].as_str().unwrap()).collect()
}

#[test]
fn the_practice_step_is_there_to_find_and_is_not_told_again_once_made() {
    let folder = Folder::default();
    for name in ["naked-pair", "skyscraper", "finned-x-wing", "bug", "als-xz", "xy-chain"] {
        let order = format!("generate --teaches {name} --no-se --seed 1 --format jsonl");
        let record = folder.run(&order).exits(0).json();
        let (mut board, step) = (live_board(&record), &record["practice"]["step"]);
        assert_eq!(step["name"], name);
        let listed = hint(&folder, &format!("--technique {name}"), &board);
        assert!(listed["steps"].as_array().unwrap().contains(step), "{listed}");

        let made = step["remove"].as_array().unwrap();
        for removal in made {
            let notes = &mut board["notes"][removal["cell"].as_u64().unwrap() as usize];
            *notes = notes.as_str().unwrap().replace(&removal["digit"].to_string(), "").into();
        }
        let next = hint(&folder, "", &board);
        assert_eq!(next["mistakes"], json!([]));
        let steps = next["steps"].as_array().unwrap();
        assert_eq!(steps.last().unwrap()["place"].as_array().unwrap().len(), 1);
        let mut told = steps.iter().flat_map(|step| step["remove"].as_array().unwrap());
        assert!(!told.any(|removal| made.contains(removal)), "{next}");
    }
}

#[test]
fn mistakes_name_their_cells_and_stop_the_hint() {
    let folder = Folder::default();
    let solution = folder.run(&format!("solve {EASY}")).stdout;
    let mut notes = vec![String::new(); 81];
    notes[2] = "123456789".replace(&solution[2..3], "");
    let board = json!({"puzzle": EASY, "entries": format!("5{}", &EASY[1..]), "notes": notes});
    let answer = hint(&folder, "", &board);
    let missing: u8 = solution[2..3].parse().unwrap();
    let mistakes = json!([
        {"cell": 0, "digit": 5, "kind": "wrong"},
        {"cell": 2, "digit": missing, "kind": "missing"},
    ]);
    assert_eq!((&answer["mistakes"], &answer["steps"]), (&mistakes, &json!([])));
    let said = folder.pipe("explain --next", board.to_string()).exits(0).stdout;
    assert_eq!(said, format!("The 5 in r1c1 is wrong.\nThe notes of r1c3 lack the {missing}.\n\n"));
}

#[test]
fn a_board_or_an_order_that_makes_no_sense_is_refused_with_its_cause() {
    let folder = Folder::default();
    for (field, value, cause) in [
        ("entries", json!("123"), "entries: "),
        ("entries", json!(7), "entries: "),
        ("notes", json!(["12"]), "expected 81 strings"),
        ("notes", json!(vec!["1x"; 81]), "'x' in r1c1"),
    ] {
        let board = json!({"puzzle": EASY, field: value}).to_string();
        let answer = folder.pipe("explain --next --format jsonl", board).exits(1).json();
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    for (line, cause) in [
        ("explain --next --technique skyscrapper", "did you mean \"skyscraper\"?"),
        ("explain --language nl", "choices: en, de, es, fr"),
        ("generate --teaches bug --variant diagonal", "only on classic puzzles"),
        ("generate --teaches x-wing --level easy", "try hard"),
        ("generate --hardest empty-rectangle", "`teaches`"),
        ("generate --hardest skyscraper --teaches bug", "cannot also teach bug"),
    ] {
        folder.run(line).exits(2).says(cause);
    }
}

#[test]
fn stock_that_was_banked_earlier_is_selected_by_what_it_teaches() {
    let folder = Folder::default();
    let puzzles = table("graded.tsv").into_iter().step_by(4).map(|row| format!("{}\n", row[0]));
    folder.write("old.txt", puzzles.collect::<String>());
    folder.run("import old.txt --no-se").exits(0);
    let export =
        |keys: &str| folder.run(&format!("export {keys} --format jsonl")).exits(0).records();
    let (kites, turbots) = (export("--teaches two-string-kite"), export("--hardest turbot-fish"));
    assert!((2..turbots.len()).contains(&kites.len()), "{} kites", kites.len());
    assert!(kites.iter().all(|record| record["practice"]["step"]["name"] == "two-string-kite"));
    assert!(turbots.iter().all(|record| record.get("practice").is_none()));
    assert_eq!(export("--hardest kite"), kites);

    let taken = export("--teaches kite --publish drills --limit 2");
    assert_eq!(ids(&taken), ids(&kites[..2]));
    assert_eq!(taken[0]["practice"], kites[0]["practice"]);
    assert_eq!(export("--publication drills"), taken);
}

#[test]
fn a_sites_record_has_the_practice_of_a_slot_that_teaches() {
    let folder = Folder::default();
    let site = "name = 'd'\nlanguage = 'de'\n[[slot]]\nname = 'drill'\nsymbols = 'WORDPLAYS'\n";
    folder.write("daily.toml", format!("{site}teaches = 'kite'\n[[slot]]\nlevel = 'easy'"));
    folder.run("schedule --config daily.toml --start 2027-03-01 --days 1 --fill").exits(0);
    let puzzles = || {
        folder.run("site --config daily.toml --out site --today 2027-03-01").exits(0);
        let day = fs::read(folder.path("site/days/2027-03-01.json")).unwrap();
        serde_json::from_slice::<Value>(&day).unwrap()["puzzles"].take()
    };
    let day = puzzles();
    let step = &day[0]["practice"]["step"];
    assert!(step["text"].as_str().unwrap().contains("Drachen"), "{step}");
    let listed = hint(&folder, "--technique kite", &live_board(&day[0]));
    assert!(listed["steps"].as_array().unwrap().iter().any(|it| it["remove"] == step["remove"]));
    assert!(day[1].get("practice").is_none());
}

/// The blocks of code in one language under a heading of the manual.
fn blocks(heading: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(in_repository("docs/teaching.md")).unwrap();
    let section = page.split(&format!("\n## {heading}\n")).nth(1).unwrap().split("\n## ").next();
    let fenced = section.unwrap().split("```").skip(1).step_by(2);
    fenced.filter_map(|it| it.strip_prefix(&format!("{language}\n"))).map(str::to_owned).collect()
}

/// Saves a recipe's files, and gives what each of its commands prints as records.
fn follow(folder: &Folder, heading: &str, files: &[(&str, &str)]) -> Vec<String> {
    for (name, language) in files {
        folder.write(name, &blocks(heading, language)[0]);
    }
    let run = |line: &str| folder.run(line.strip_prefix("gridsmith ").unwrap()).exits(0).stdout;
    blocks(heading, "sh").concat().lines().map(run).collect()
}

#[test]
fn the_manuals_workbook_has_a_chapter_for_each_technique() {
    let folder = Folder::default();
    follow(&folder, "Recipe: a workbook", &[("workbook.toml", "toml")]);
    assert!(fs::read(folder.path("workbook.pdf")).unwrap().starts_with(b"%PDF"));
    let book = folder.run("export --publication single-digit-patterns --format jsonl").exits(0);
    let taught = book.records().into_iter().map(|it| it["practice"]["step"]["name"].clone());
    assert_eq!(Vec::from_iter(taught), [["skyscraper"; 6], ["empty-rectangle"; 6]].concat());
}

#[test]
fn the_manuals_tutor_serves_drills_and_finds_the_mistake() {
    let folder = Folder::default();
    let printed =
        follow(&folder, "Recipe: a tutor", &[("tutor.toml", "toml"), ("board.json", "json")]);
    let drills: Vec<Value> =
        printed[1].lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(drills.len(), 10);
    let german = hint(&folder, "--technique kite --language de", &live_board(&drills[0]));
    assert!(german["steps"][0]["text"].as_str().unwrap().contains("Drachen"), "{german}");
    let answer: Value = serde_json::from_str(&printed[2]).unwrap();
    assert_eq!(answer["mistakes"], json!([{"cell": 0, "digit": 5, "kind": "wrong"}]));
}

#[test]
fn a_puzzle_made_for_one_case_of_a_rung_shows_that_case_when_explained() {
    for name in ["two-string-kite", "skyscraper"] {
        let folder = Folder::default();
        let made = folder.run(&format!("generate --hardest {name} --count 12 --seed 1")).exits(0);
        for record in folder.pipe("explain --format jsonl", made.stdout).exits(0).records() {
            assert!(record["steps"].as_array().unwrap().iter().any(|step| step["name"] == name));
        }
    }
}
