//! Packs for an app: chosen fields, orders, and every variant at once.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{edit, ids, lines, stocked};
use crate::support::Folder;

/// Twelve classic puzzles that are easy, six that are medium, three killers and three 4x4.
fn mixed() -> Folder {
    let folder = Folder::default();
    let target = |(variant, level, stock)| {
        format!("[[target]]\nvariant = '{variant}'\nlevel = '{level}'\nstock = {stock}\n")
    };
    let wanted = [
        ("classic", "easy", 12),
        ("classic", "medium", 6),
        ("killer", "easy", 3),
        ("4x4", "easy", 3),
    ];
    for wanted in wanted {
        folder.write("gridsmith.toml", target(wanted));
        folder.run("fill --seed 1").exits(0);
    }
    std::fs::remove_file(folder.path("gridsmith.toml")).unwrap();
    folder
}

#[track_caller]
fn records(folder: &Folder, command: &str) -> Vec<Value> {
    folder.run(command).exits(0).records()
}

#[test]
fn each_field_alone_is_that_of_the_whole_record() {
    let folder = mixed();
    let whole = records(&folder, "export --publish all --variant all --format jsonl");
    let names = whole.iter().flat_map(|record| record.as_object().unwrap().keys());
    let names = Vec::from_iter(BTreeSet::from_iter(names.map(String::as_str))).join(",");
    assert_eq!(records(&folder, &format!("export --publication all --fields {names}")), whole);

    let table = lines(&folder, "export --publication all --format csv");
    let export = format!("export --publication all --format csv --fields {}", table[0]);
    assert_eq!(lines(&folder, &export), table);

    let first = format!(r#"{{"level":"easy","id":{}}}"#, whole[0]["id"]);
    assert_eq!(lines(&folder, "export --fields level,cages,id --limit 1"), [first]);
}

#[test]
fn steps_are_those_of_explain_and_moves_are_their_bare_bones() {
    let folder = mixed();
    let export = "export --variant all --fields variant,puzzle,cages,steps,moves";
    let puzzles = lines(&folder, "export --variant all").join("\n");
    let explained = folder.pipe("explain --format jsonl -", puzzles).exits(0).records();
    assert_eq!(explained.len(), 24);
    for (record, explained) in records(&folder, export).iter().zip(explained) {
        assert_eq!(record["steps"], explained["steps"]);
        let bare = |step: &Value| json!({"name": step["name"], "place": step["place"], "remove": step["remove"]});
        let moves: Value = record["steps"].as_array().unwrap().iter().map(bare).collect();
        assert_eq!(record["moves"], moves);
    }
}

#[test]
fn extra_fields_come_only_when_named_and_stay_text() {
    let folder = stocked(2);
    let extra = json!({"sku": "=A1,\"x\"", "cost": 7});
    edit(&folder, &format!("UPDATE puzzle SET extra = '{extra}' WHERE number = 1"));
    folder.run("regrade --all").exits(0);
    assert_eq!(records(&folder, "export --fields extra"), [json!({"extra": extra}), json!({})]);
    let one = &records(&folder, "export --publish pack --fields number,extra.cost")[0];
    assert_eq!(*one, json!({"number": 1, "extra": {"cost": 7}}));
    let table = lines(&folder, "export --publish pack --format csv --fields extra.sku,number");
    assert_eq!(table, ["extra.sku,number", r#""'=A1,""x""",1"#, ",2"]);
    let show = format!("show {} --format jsonl", ids(&folder, "export")[0]);
    assert_eq!(records(&folder, &show)[0]["extra"], extra);
    for format in ["jsonl", "csv", "ipuz", "opensudoku"] {
        let export = format!("export --publication pack --format {format}");
        assert!(!lines(&folder, &export).concat().contains("=A1"));
    }
}

#[test]
fn fields_that_were_not_utf8_are_reported_and_the_next_import_mends_them() {
    let (folder, puzzle) = (Folder::default(), &super::easy_puzzles(1)[0]);
    let import = |title: &[u8]| {
        let file = [format!("puzzle,title\n{puzzle},").as_bytes(), title].concat();
        folder.pipe("import -", file).exits(0)
    };
    import(b"Caf\xe9").says("line 2: the text is not UTF-8");
    for title in ["Café", "Tea"] {
        assert!(!import(title.as_bytes()).stderr.contains("UTF-8"));
        assert_eq!(records(&folder, "export --fields extra")[0]["extra"]["title"], "Café");
    }
}

#[test]
fn a_mistake_in_the_flags_takes_no_stock() {
    let folder = stocked(2);
    for (flags, message) in [
        ("--fields id,soluton", r#"did you mean "solution""#),
        ("--fields sku", "extra.sku"),
        ("--fields id --format svg", "--fields is for --format jsonl or csv"),
        ("--fields id --format line", "--fields is for --format jsonl or csv"),
        ("--sort effort --seed 1", "--seed is for --sort random"),
        ("--variant all --level esay", r#"did you mean "easy""#),
    ] {
        folder.run(&format!("export --publish pack {flags}")).exits(2).says(message);
    }
    assert_eq!(ids(&folder, "export --unpublished").len(), 2);
    folder.run("generate --variant all").exits(2).says("name one variant");
}

#[test]
fn a_sort_orders_all_that_match_before_the_limit() {
    let folder = mixed();
    let mut all = records(&folder, "export --variant all");
    all.sort_by_key(|record| record["effort"].as_u64());
    assert_eq!(records(&folder, "export --variant all --sort effort --limit 9"), all[..9]);

    let random = |seed: u32| ids(&folder, &format!("export --sort random --seed {seed}"));
    let oldest_first = ids(&folder, "export");
    assert_eq!(random(1), random(1));
    assert!(random(1) != random(2) && random(1) != oldest_first);
    assert_eq!(BTreeSet::from_iter(random(1)), BTreeSet::from_iter(oldest_first));
    assert_eq!(ids(&folder, "export --sort random --seed 1 --limit 4"), random(1)[..4]);
    assert_ne!(ids(&folder, "export --sort random"), ids(&folder, "export --sort random"));
}

#[test]
fn a_batch_is_drawn_from_all_that_match_and_keeps_its_order() {
    for sort in ["effort", "random --seed 5"] {
        let folder = mixed();
        let selection = format!("--variant all --sort {sort} --limit 10");
        let listed = ids(&folder, &format!("export {selection}"));
        for _ in 0..2 {
            assert_eq!(ids(&folder, &format!("export --publish pack {selection}")), listed);
        }
        assert_eq!(ids(&folder, "export --publication pack"), listed);
        folder.run("export --publish pack --sort random").exits(0).says("keeps the order");
        folder.run("export --publish pack --variant all --level easy").exits(2);

        let sorted = records(&folder, "export --publication pack --sort effort --fields effort");
        assert!(sorted.len() == 10 && sorted.is_sorted_by_key(|it| it["effort"].as_u64()));
        folder.run("export --publish rest --variant all --limit 15").exits(1).says("1 short of 15");
        let rest = ids(&folder, "export --variant all --unpublished");
        assert_eq!(ids(&folder, "export --publish rest --variant all"), rest);
        folder.run("verify").exits(0);
    }
}

#[test]
fn keys_apply_to_each_variant_that_can_have_them() {
    let folder = mixed();
    assert_eq!(ids(&folder, "export --variant all --level easy").len(), 18);
    let small = ids(&folder, "export --variant 4x4");
    assert_eq!(ids(&folder, "export --variant ALL --clues 8..30 --effort ..30"), small);
    // The killers, which this format cannot write, do not match.
    assert_eq!(lines(&folder, "export --variant all --level medium --format sdm").len(), 6);
    assert_eq!(ids(&folder, "export --variant all --level expert"), [""; 0]);
}
