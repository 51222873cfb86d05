use super::{configured, count};

/// So many clues leave nothing but singles, though no plain rule says so.
const HOPELESS: &str = "hardest = 'jellyfish'; clues = [76, 78]; stock = 3";

#[test]
fn a_hopeless_target_is_given_up_and_starves_no_other() {
    let folder = configured(&[HOPELESS, "level = 'medium'; stock = 25"]);
    let ran = folder.run("fill --json --give-up-after 20000").exits(1);
    let report = ran.says("short by 3 of 3: no progress in 20000 attempts").json();
    assert_eq!(report["targets"][0]["gave_up"], true);
    assert_eq!((count(&folder, "level = 'medium'"), count(&folder, "1")), (25, 25));
}

#[test]
fn the_time_limit_ends_a_run_with_its_shortfall() {
    let folder = configured(&[HOPELESS]);
    let ran = folder.run("fill --json --time-limit 200ms").exits(1).says("time limit");
    assert_eq!((&ran.json()["ending"], &ran.json()["short"]), (&"time_limit".into(), &3.into()));
}

#[cfg(unix)]
#[test]
fn a_signal_keeps_a_prefix_of_the_seeded_sequence() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = configured(&["per_run = 100000000"]);
    let mut fill = folder.command(&["fill", "--seed", "8", "--json", "--threads", "2"]);
    let mut child = fill.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
    log.find(|line| line.as_ref().unwrap().contains("stored")).unwrap().unwrap();
    let kill = format!("kill -TERM {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["ending"]), (Some(1), &"interrupted".into()));

    let stored = super::column(&folder, "SELECT puzzle FROM puzzles");
    assert_eq!(report["added"], stored.len());
    let sequence = folder.run(&format!("generate --seed 8 --count {}", stored.len())).exits(0);
    assert!(sequence.stdout.lines().eq(&stored));
}
