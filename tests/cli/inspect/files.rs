use std::fs;

use crate::support::{Folder, in_repository, table};

#[test]
fn each_file_that_people_bring_is_imported_rightly_or_refused_with_its_cause() {
    for row in table("files.tsv") {
        let [name, outcome, variant, cause, expected] = &row[..] else { panic!("{row:?}") };
        let folder = Folder::default();
        // No hint of the format, and no word for a message to repeat, comes from the file's name.
        folder.write("in", fs::read(in_repository(&format!("tests/data/files/{name}"))).unwrap());
        let import = folder.run("import --no-se in");
        let variant = if variant.is_empty() { "classic" } else { variant };
        let records = folder.run("export --variant all --format jsonl").records();
        assert!(records.iter().all(|record| record["variant"] == variant), "{name}: {records:?}");
        let mut puzzles: Vec<_> = records.iter().flat_map(|it| it["puzzle"].as_str()).collect();
        let mut wanted: Vec<_> = expected.split(' ').collect();
        puzzles.sort_unstable();
        wanted.sort_unstable();
        let is_read = import.code == Some(0) && puzzles == wanted;
        let is_error = import.code == Some(1) && import.stderr.contains("error: in: line");
        let is_refused =
            |word: &str| is_error && puzzles.is_empty() && import.stderr.contains(word);
        let holds = match outcome.as_str() {
            "read" => is_read,
            "refuse" => is_refused(expected),
            "either" => is_read || is_refused(cause),
            "error" => is_error && puzzles.iter().all(|puzzle| wanted.contains(puzzle)),
            other => panic!("{other}"),
        };
        assert!(holds, "{name}: {import:?}\n{puzzles:?}");
    }
}

#[test]
fn check_skips_answers_with_a_note_but_judges_a_lone_full_grid() {
    let check = |name: &str| {
        let file = fs::read(in_repository(&format!("tests/data/files/{name}"))).unwrap();
        Folder::default().pipe("check", file).exits(0)
    };
    let answered = check("answers-section.txt").says("skipped a full grid");
    assert_eq!(answered.stdout, "valid, unique solution\n".repeat(2));
    assert_eq!(check("full-grid.txt").stdout, "valid, unique solution\n");
}

#[test]
fn every_size_and_mix_gets_its_verdict_from_a_record_or_a_solo_id() {
    let text = fs::read_to_string(in_repository("tests/data/sizes.jsonl")).unwrap();
    let known: Vec<serde_json::Value> = text.lines().flat_map(serde_json::from_str).collect();
    // A record's Solo ID is the same puzzle again, and is not answered twice.
    let checked = Folder::default().pipe("check --format jsonl", &*text).records();
    assert_eq!(checked.len(), known.len());
    for (known, checked) in known.iter().zip(checked) {
        assert_eq!(checked["solutions"], known["solutions"], "{known}");
    }
    let made: Vec<_> = known.iter().filter(|record| record["solo_id"].is_string()).collect();
    let ids: Vec<_> = made.iter().flat_map(|record| record["solo_id"].as_str()).collect();
    let solved = Folder::default().pipe("solve --format jsonl", ids.join("\n")).exits(0).records();
    assert_eq!(solved.len(), made.len());
    for (known, solved) in made.into_iter().zip(solved) {
        for field in ["variant", "puzzle", "regions", "solution"] {
            assert_eq!(solved[field], known[field], "{known}");
        }
    }
}
