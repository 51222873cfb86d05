use std::collections::BTreeSet;
use std::io::Read;
use std::process::Stdio;

use gridsmith_board::{Puzzle, Symmetry, Variant};

use crate::support::Folder;

#[test]
fn every_symmetry_can_be_ordered() {
    for symmetry in Symmetry::ALL {
        let command = format!("generate --count 20 --clues 28..40 --symmetry {symmetry}");
        let ran = Folder::default().run(&command).exits(0);
        assert_eq!(ran.stdout.lines().count(), 20);
        for line in ran.stdout.lines() {
            let puzzle = Puzzle::parse(Variant::CLASSIC, line).unwrap();
            assert!(Symmetry::of(&puzzle).includes(symmetry), "{symmetry}: {line}");
            assert!((28..=40).contains(&puzzle.clues()), "{symmetry}: {line}");
        }
    }
}

#[test]
fn clue_counts_are_drawn_evenly() {
    let ran = Folder::default().run("generate --count 1000 --clues 40..44 --seed 1").exits(0);
    for clues in 40..=44 {
        let lines = ran.stdout.lines().filter(|line| line.matches('.').count() == 81 - clues);
        assert!((140..260).contains(&lines.count()), "{clues} clues");
    }
}

#[test]
fn records_agree_with_a_separate_grading() {
    let folder = Folder::default();
    let made = folder.run("generate --count 40 --level hard --format jsonl").exits(0);
    let graded = folder.pipe("grade - --format jsonl", made.stdout.clone()).exits(0);
    for (line, (mut made, graded)) in (1..).zip(made.records().into_iter().zip(graded.records())) {
        (made["line"], made["extra"]) = (line.into(), serde_json::json!({}));
        assert_eq!(made, graded);
    }
    assert_eq!(graded.records().len(), 40);
    let ids: BTreeSet<_> = made.records().iter().map(|record| record["id"].to_string()).collect();
    assert_eq!(ids.len(), 40);
    assert!(made.records().iter().all(|record| record["level"] == "hard"));
}

#[test]
fn effort_and_configured_levels_select() {
    let folder = Folder::default();
    let all = folder.run("generate --count 101 --no-se --format jsonl").exits(0).records();
    let mut efforts: Vec<_> = all.iter().map(|record| record["effort"].as_u64().unwrap()).collect();
    efforts.sort_unstable();
    let (low, high) = (efforts[20], efforts[40]);
    folder.write("levels.toml", "[[level]]\nname = 'mild'\nup_to = 'pointing'");
    let flags = format!("--effort {low}..{high} --config levels.toml --level mild");
    let some =
        folder.run(&format!("generate --count 20 --format jsonl {flags}")).exits(0).records();
    assert_eq!(some.len(), 20);
    for record in some {
        assert!((low..=high).contains(&record["effort"].as_u64().unwrap()));
        assert_eq!(record["level"], "mild");
    }
}

#[test]
fn a_configuration_can_turn_the_rating_off() {
    let folder = Folder::default();
    folder.write("quick.toml", "rate_se = false");
    let made = folder.run("generate --config quick.toml --format jsonl").exits(0);
    let graded = folder.pipe("grade - --config quick.toml --format jsonl", made.stdout.clone());
    assert!(made.records()[0]["se"].is_null() && graded.exits(0).records()[0]["se"].is_null());
    assert!(folder.run("generate --format jsonl").records()[0]["se"].is_f64());
}

#[test]
fn an_impossible_order_names_its_flag() {
    Folder::default().run("generate --clues 16").exits(2).says("--clues: ").says("17");
    Folder::default().run("generate --threads 0").exits(2).says("--threads");
    Folder::default().run("generate --time-limit soon").exits(2).says("30m");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::default();
    let mut command = folder.command(&["generate", "--count", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"));
}
