//! Banks that cannot be used, and disks that cannot be written: a clear error, and no change.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use super::{configure, easy_puzzles, edit, lines, listing, stocked};
use crate::support::{Folder, Ran};

const READERS: [&str; 3] = ["stats", "export", "verify"];
const WRITERS: [&str; 5] = ["fill", "import -", "export --publish a", "regrade", "withdraw a"];
const NOBODY: u32 = 65534;

/// Runs each command, and checks that it fails with this message and changes no file.
fn assert_refused(folder: &Folder, commands: &[&str], message: &str, run: impl Fn(&str) -> Ran) {
    let state = || (listing(folder), fs::read(folder.path("bank.sqlite")).unwrap());
    let before = state();
    for command in commands {
        run(command).exits(2).says(message);
        assert!(state() == before, "{command} changed something: {:?}", listing(folder));
    }
}

fn set_mode(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_file_that_is_not_a_bank_is_left_alone() {
    let (text, database) = (Folder::default(), Folder::default());
    text.write("bank.sqlite", "Dear diary,\n".repeat(99));
    edit(&database, "CREATE TABLE puzzle (mine)");
    for folder in [text, database] {
        let commands = [&READERS[..], &WRITERS, &["backup a", "merge --bank new bank.sqlite"]];
        let message = "bank.sqlite is not a gridsmith bank";
        assert_refused(&folder, &commands.concat(), message, |command| folder.run(command));
    }
}

#[test]
fn a_bank_from_a_newer_release_is_left_alone() {
    for change in [
        "PRAGMA user_version = 999",
        "INSERT INTO rung VALUES (200, 'exocet', 200)",
        "INSERT INTO variant VALUES (200, 'yin-yang'); UPDATE puzzle SET variant = 200",
    ] {
        let folder = stocked(2);
        edit(&folder, change);
        let commands = [&READERS[..], &WRITERS].concat();
        assert_refused(&folder, &commands, "from a newer release", |command| folder.run(command));
    }
}

#[test]
fn a_bank_marked_read_only_can_be_read_but_not_written() {
    let folder = stocked(3);
    set_mode(&folder, "bank.sqlite", 0o444);
    assert_refused(&folder, &WRITERS, "is read-only", |command| folder.run(command));
    READERS.iter().for_each(|command| drop(folder.run(command).exits(0)));
    folder.run("backup copy.sqlite").exits(0);
    assert_eq!(listing(&folder), ["bank.sqlite", "copy.sqlite"]);
}

/// Root can write anywhere, so it hands over to another user, who needs a binary in reach.
struct Stranger(Folder);

impl Stranger {
    fn new() -> Self {
        let bin = Folder::default();
        let mut copy = Command::new("cp");
        copy.arg(env!("CARGO_BIN_EXE_gridsmith")).arg(bin.path("gridsmith"));
        assert!(copy.status().unwrap().success());
        set_mode(&bin, "", 0o755);
        set_mode(&bin, "gridsmith", 0o755);
        Self(bin)
    }

    /// For anyone but root, it is the same user again.
    fn run(&self, folder: &Folder, line: &str) -> Ran {
        let mut command = Command::new(self.0.path("gridsmith"));
        command.args(line.split(' ')).current_dir(folder.path(""));
        if fs::metadata(self.0.path("")).unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        Ran::of(command, "")
    }
}

#[test]
fn another_user_gets_right_answers_while_the_owner_fills() {
    let (folder, stranger) = (stocked(3), Stranger::new());
    set_mode(&folder, "", 0o755);
    configure(&folder, "per_run = 400");
    std::thread::scope(|scope| {
        let fills =
            scope.spawn(|| (0..8).for_each(|_| drop(folder.run("fill --threads 1").exits(0))));
        while !fills.is_finished() {
            let verdict = stranger.run(&folder, "verify --threads 1").exits(0).stdout;
            assert!(verdict.ends_with("the bank is sound\n"), "{verdict}");
        }
    });
    // These are what any other SQLite client needs, and an empty log makes the file whole.
    assert!(folder.path("bank.sqlite-shm").exists());
    folder.run("stats").exits(0);
    assert_eq!(folder.read("bank.sqlite-wal"), "");
}

#[test]
fn log_files_that_the_owner_cannot_write_are_replaced() {
    let (folder, stranger) = (stocked(3), Stranger::new());
    set_mode(&folder, "", 0o777);
    set_mode(&folder, "bank.sqlite", 0o666);
    ["bank.sqlite-wal", "bank.sqlite-shm"].iter().for_each(|log| set_mode(&folder, log, 0o444));
    stranger.run(&folder, "export --publish a").exits(0);
}

#[test]
fn an_interrupted_command_leaves_no_file_behind() {
    let folder = Folder::default();
    configure(&folder, "stock = 20000");
    folder.run("fill").exits(0);
    let before = listing(&folder);
    for line in
        ["export --publish a --format sudokupad --out a.txt", "export --format ipuz --out a.txt"]
    {
        let mut child = folder.command(&line.split(' ').collect::<Vec<_>>()).spawn().unwrap();
        while listing(&folder) == before {
            std::thread::yield_now();
        }
        let signal = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        child.wait().unwrap();
        // On a busy machine it may finish before the signal comes.
        let _ = fs::remove_file(folder.path("a.txt"));
        assert_eq!(listing(&folder), before);
    }
}

#[test]
fn a_site_is_not_written_if_its_days_cannot_be_recorded() {
    let folder = stocked(200);
    folder.write("daily.toml", "name = 'daily'\n[[slot]]");
    folder.run("schedule --start 2027-01-01 --days 2").exits(0);
    edit(
        &folder,
        "CREATE TRIGGER fail BEFORE UPDATE ON placement BEGIN SELECT RAISE(ABORT, 'no'); END",
    );
    folder.run("site --out public --today 2027-01-02").exits(2);
    assert!(!folder.path("public/index.html").exists());

    set_mode(&folder, "bank.sqlite", 0o444);
    folder.run("site --out public --today 2027-01-02").exits(0).says("the bank is read-only");
}

#[test]
fn a_bank_in_a_read_only_folder_can_be_read_but_not_written() {
    let (folder, stranger) = (stocked(3), Stranger::new());
    let run = |line: &str| stranger.run(&folder, line);
    ["bank.sqlite-wal", "bank.sqlite-shm"]
        .iter()
        .for_each(|log| fs::remove_file(folder.path(log)).unwrap());
    set_mode(&folder, "bank.sqlite", 0o666);
    set_mode(&folder, "", 0o555);
    assert_refused(&folder, &WRITERS, "is read-only", run);
    READERS.iter().for_each(|command| drop(run(command).exits(0)));
    set_mode(&folder, "", 0o755);
}

#[test]
fn a_file_size_limit_is_an_error_that_loses_nothing() {
    let folder = stocked(200);
    configure(&folder, "per_run = 600");
    folder.write("more.txt", easy_puzzles(900).join("\n"));
    folder.write("out.txt", "as it was");
    let limited = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -f 80 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_gridsmith")]);
        shell.args(line.split(' ')).current_dir(folder.path(""));
        Ran::of(shell, "")
    };
    assert_refused(&folder, &["fill", "import more.txt --no-se"], "file-size limit", limited);
    assert_refused(&folder, &["backup copy.sqlite"], "no room to write copy.sqlite", limited);
    // A copy that outgrows SQLite's cache fails before its commit, and so leaves a journal.
    let large = Folder::default();
    configure(&large, "level = 'easy'\nstock = 9000");
    large.run("fill").exits(0);
    limited(&format!("backup --bank {} copy.sqlite", large.path("bank.sqlite").display())).exits(2);
    assert!(!listing(&folder).iter().any(|name| name.starts_with(".gridsmith-")));
    let exports =
        ["export --format jsonl --out out.txt", "export --publish a --format jsonl --out out.txt"];
    assert_refused(&folder, &exports, "cannot write out.txt", limited);
    assert_eq!(folder.read("out.txt"), "as it was");
    assert_eq!(lines(&folder, "export --unpublished"), easy_puzzles(200));
}

#[test]
fn an_interrupted_regrade_keeps_its_work_and_the_next_carries_on() {
    let folder = Folder::default();
    configure(&folder, "level = 'easy'\nstock = 4500");
    folder.run("fill").exits(0);
    let mut regrade = folder.command(&["regrade", "--json", "--threads=1"]);
    let mut regrade = regrade.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(regrade.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let signal = format!("kill -INT {}", regrade.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let output = regrade.wait_with_output().unwrap();
    let first: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    // On a busy machine it may finish before the signal comes.
    assert_eq!(output.status.code(), Some((first["interrupted"] == true).into()));
    let left = 4500 - first["regraded"].as_u64().unwrap();
    assert_eq!(folder.run("regrade --json").exits(0).json()["regraded"], left);
}
