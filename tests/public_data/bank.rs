//! Importing well-known collections.

use serde_json::json;

use crate::support::{Folder, Ran, public_data};

#[test]
fn both_17_clue_lists_leave_exactly_the_49_158_known_puzzles() {
    let folder = Folder::default();
    let import = |name| {
        let mut command = folder.command(&["import", "--no-se", "--json"]);
        command.arg(public_data(name));
        Ran::of(command, "").exits(0).json()
    };
    let first = import("17-clue-royle.sdm");
    let second = import("17-clue-minlex.txt");
    assert_eq!((&first["duplicate"], &second["duplicate"]), (&json!(0), &first["added"]));
    assert_eq!(folder.run("stats --json").json()["total"], 49_158);
    folder.run("verify").exits(0);
}
