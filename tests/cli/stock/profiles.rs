//! An order for just a level takes the stock that fits its profile first.

use super::{configure, edit, ids, run_all, stocked};
use crate::support::Folder;

const OFF_PROFILE: &str = "fit the profile";

/// Four minimal easy puzzles, and then three that were made to the profile.
fn mixed() -> (Folder, Vec<String>, Vec<String>) {
    let folder = stocked(4);
    configure(&folder, "level = 'easy'\nper_run = 3");
    folder.run("fill").exits(0);
    let mut minimal = ids(&folder, "export");
    let fitting = minimal.split_off(4);
    (folder, minimal, fitting)
}

#[test]
fn a_batch_a_book_and_a_schedule_take_other_stock_last_and_say_so() {
    for route in ["batch", "book", "schedule"] {
        let (folder, minimal, fitting) = mixed();
        folder.write("daily.toml", "name = 'one'\n[[slot]]\nlevel = 'easy'");
        let take = |total: usize, more: usize| {
            let section = format!("[[section]]\nlevel = 'easy'\ncount = {total}");
            folder.write("book.toml", format!("name = 'one'\ntitle = 'One'\n{section}"));
            let command = match route {
                "batch" => format!("export --publish one --append --level easy --limit {more}"),
                "book" => "book --out book.html".to_owned(),
                _ => format!("schedule --days {total}"),
            };
            folder.run(&command).exits(0)
        };
        assert!(!take(2, 2).stderr.contains(OFF_PROFILE));
        assert_eq!(ids(&folder, "export --unpublished"), [&minimal[..], &fitting[2..]].concat());
        take(5, 3).says(OFF_PROFILE).says("2 of 3");
        assert_eq!(ids(&folder, "export --unpublished"), minimal[2..]);
    }
}

#[test]
fn the_projects_own_target_is_the_profile() {
    let (folder, minimal, fitting) = mixed();
    folder.write("own.toml", "[[target]]\nlevel = 'easy'\nclues = [17, 30]\nstock = 1");
    let take = |name| format!("export --publish {name} --level easy --limit 1");
    assert_eq!(ids(&folder, &take("built-in")), fitting[..1]);
    let own = ids(&folder, &format!("{} --config own.toml", take("named")));
    assert!(minimal.contains(&own[0]));
}

#[test]
fn regrade_gives_the_view_the_level_names_of_a_variant_under_cuts_by_time() {
    let folder = Folder::default();
    run_all(&folder, &["init --preset app"]);
    let killer = folder.run("generate --variant killer --level hard --seed 1").stdout;
    folder.pipe("import -", killer).exits(0);
    // As the second release had it: variants ignored the times.
    edit(&folder, "UPDATE level_limit SET effort = 4294967295");
    let in_view = || -> String {
        let bank = rusqlite::Connection::open(folder.path("bank.sqlite")).unwrap();
        bank.query_row("SELECT level FROM puzzles", [], |row| row.get(0)).unwrap()
    };
    assert_eq!(in_view(), "beginner");
    folder.run("regrade").exits(0);
    assert_ne!(in_view(), "beginner");
    assert_eq!(folder.run("export --variant killer").records()[0]["level"], in_view());
}
