//! The nightly script.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::{configure, edit};
use crate::support::{Folder, Ran, in_repository};

fn night(folder: &Folder, flags: &[&str]) -> Ran {
    let mut script = Command::new(in_repository("scripts/nightly.sh"));
    script.args(flags).arg(folder.path("")).env("GRIDSMITH", env!("CARGO_BIN_EXE_gridsmith"));
    Ran::of(script, "")
}

fn site_in(folder: &Folder, zone: &str) {
    folder.write("daily.toml", format!("name = 'daily'\ntime_zone = '{zone}'\n[[slot]]"));
}

fn prepared() -> Folder {
    let folder = Folder::default();
    configure(&folder, "stock = 40");
    folder.write("after-nightly", "#!/bin/sh\necho \"$@\" >> hook.log\n");
    fs::set_permissions(folder.path("after-nightly"), Permissions::from_mode(0o755)).unwrap();
    folder
}

#[test]
fn it_works_once_for_each_date_of_the_sites_time_zone() {
    let folder = prepared();
    // These two zones are 25 hours apart, so they never share a date.
    for zone in ["Pacific/Pago_Pago", "Pacific/Kiritimati"] {
        site_in(&folder, zone);
        night(&folder, &["--if-due"]).exits(0);
        let today = folder.run("today").exits(0).stdout;
        assert!(folder.path(&format!("public/days/{}.json", today.trim())).exists());
        assert_eq!(night(&folder, &["--if-due"]).exits(0).stdout, "");
    }
    assert_eq!(folder.read("hook.log"), "0\n0\n");
}

#[test]
fn a_damaged_bank_is_not_backed_up_and_the_hook_hears_of_it() {
    let folder = prepared();
    night(&folder, &[]).exits(0);
    fs::remove_dir_all(folder.path("backups")).unwrap();
    edit(&folder, "UPDATE puzzle SET solution = givens WHERE number = 7");
    night(&folder, &[]).exits(1);
    assert!(!folder.path("backups").exists());
    assert_eq!(folder.read("hook.log"), "0\n1 verify\n");
}

/// Runs the script with a binary that first runs this shell code, which sees the step as `$1`.
fn night_with(folder: &Folder, code: &str) -> Ran {
    let binary = env!("CARGO_BIN_EXE_gridsmith");
    folder.write("wrapper", format!("{code}\necho \"$1\" >> steps.log\nexec {binary} \"$@\""));
    folder.write("gridsmith", "#!/bin/sh\n. ./wrapper\n");
    fs::set_permissions(folder.path("gridsmith"), Permissions::from_mode(0o755)).unwrap();
    let mut script = Command::new(in_repository("scripts/nightly.sh"));
    script.arg("--if-due").arg(folder.path("")).env("GRIDSMITH", folder.path("gridsmith"));
    Ran::of(script, "")
}

fn times_run(folder: &Folder, step: &str) -> usize {
    folder.read("steps.log").lines().filter(|line| *line == step).count()
}

#[test]
fn a_night_that_is_cut_short_is_finished_by_the_next_run() {
    for step in ["fill", "site"] {
        let folder = prepared();
        site_in(&folder, "UTC");
        night_with(&folder, &format!("[ $1 != {step} ] || {{ kill -9 $PPID; exit; }}"));
        assert!(!folder.path("public").exists());
        night_with(&folder, "").exits(0);
        assert!(folder.path("public/index.html").exists());
        assert_eq!((times_run(&folder, "fill"), &*folder.read("hook.log")), (1, "0\n"));
    }
}

#[test]
fn a_run_that_starts_during_another_does_nothing() {
    let folder = prepared();
    let script = in_repository("scripts/nightly.sh");
    night_with(&folder, &format!("[ $1 != fill ] || {} --if-due . || exit 9", script.display()))
        .exits(0);
    assert_eq!(times_run(&folder, "fill"), 1);
}

#[test]
fn a_step_that_cannot_run_is_tried_again_and_raises_one_alarm() {
    let folder = prepared();
    let fail = "[ $1 != backup ] || exit 2";
    night_with(&folder, fail).exits(2);
    night_with(&folder, fail).exits(0);
    assert_eq!(folder.read("hook.log"), "2 backup\n");
    for _ in 0..2 {
        night_with(&folder, "").exits(0);
    }
    assert_eq!((times_run(&folder, "backup"), &*folder.read("hook.log")), (1, "2 backup\n0\n"));
}

#[test]
fn the_gauges_tell_when_the_night_the_check_and_the_backup_last_succeeded() {
    let folder = prepared();
    let have_succeeded = || {
        let metrics = folder.run("stats --format prometheus").exits(0).stdout;
        ["night", "verify", "backup"].map(|task| {
            let name = format!("gridsmith_last_good_{task}_timestamp_seconds");
            !metrics.lines().find(|line| line.starts_with(&name)).unwrap().ends_with(" 0")
        })
    };
    folder.write("backups", "a file in the folder's way");
    night(&folder, &[]).exits(2);
    assert_eq!(have_succeeded(), [false, true, false]);
    fs::remove_file(folder.path("backups")).unwrap();
    for (hook_code, is_good) in [(1, false), (0, true)] {
        folder.write("after-nightly", format!("#!/bin/sh\nexit {hook_code}\n"));
        night(&folder, &[]).exits(hook_code);
        assert_eq!(have_succeeded(), [is_good, true, true]);
    }
}
