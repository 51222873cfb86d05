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

#[test]
fn a_rare_target_is_called_so_within_seconds() {
    let ran =
        configured(&[HOPELESS]).run("fill --threads 1 --time-limit 4s --give-up-after 1000000000");
    ran.exits(1).says("is rare: none in ").says("so 3 will probably take over");
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command, Output, Stdio};

    use super::super::{column, configured};
    use crate::support::Folder;

    fn start(folder: &Folder, line: &str) -> Child {
        let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn await_first_save(child: &mut Child) {
        let mut log = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        log.find(|line| line.as_ref().unwrap().contains("stored")).unwrap().unwrap();
    }

    fn terminate(mut child: Child) -> Output {
        let kill = format!("kill -TERM {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait().unwrap();
        child.wait_with_output().unwrap()
    }

    #[test]
    fn a_fill_keeps_a_prefix_of_the_seeded_sequence() {
        let folder = configured(&["level = 'hard'; per_run = 100000000"]);
        let mut fill = start(&folder, "fill --seed 8 --json --threads 2");
        await_first_save(&mut fill);
        let output = terminate(fill);
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &report["ending"]), (Some(1), &"interrupted".into()));

        let stored = column(&folder, "SELECT puzzle FROM puzzles");
        assert_eq!(report["added"], stored.len());
        let again = format!("generate --seed 8 --level hard --count {}", stored.len());
        assert!(folder.run(&again).exits(0).stdout.lines().eq(&stored));
    }

    #[test]
    fn a_fill_stops_even_if_another_writer_never_lets_go() {
        let folder = configured(&["level = 'hard'; per_run = 100000000"]);
        let mut fill = start(&folder, "fill --threads 1");
        await_first_save(&mut fill);
        let other = rusqlite::Connection::open(folder.path("bank.sqlite")).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let output = terminate(fill);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("locked"));
    }

    #[test]
    fn generate_stops_even_if_its_reader_has_stalled() {
        let folder = Folder::default();
        let mut generate = start(&folder, "generate --count 100000000 --threads 1");
        BufReader::new(generate.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!(terminate(generate).status.code(), Some(1));
    }
}
