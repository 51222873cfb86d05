//! Changing a book that already has its puzzles.

use super::*;

/// Builds `name` with so many easy puzzles, and these further sections.
fn edited(folder: &Folder, name: &str, title: &str, count: usize, more: &str) -> Ran {
    let text = format!(
        "name = '{name}'\ntitle = '{title}'\n[[section]]\nlevel = 'easy'\ncount = {count}\n{more}"
    );
    folder.write("book.toml", text);
    folder.run("book --out book.html --fill")
}

fn ids(folder: &Folder, name: &str) -> Vec<String> {
    let records =
        folder.run(&format!("export --publication {name} --format jsonl")).exits(0).records();
    records.iter().map(|record| record["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_book_keeps_its_puzzles_as_it_changes_and_once_released_only_grows() {
    let folder = Folder::default();
    let build = |count, more| edited(&folder, "one", "One", count, more);
    let kept_of = |before: &[String]| {
        Vec::from_iter(ids(&folder, "one").into_iter().filter(|id| before.contains(id)))
    };
    build(5, "").exits(0);
    let first = ids(&folder, "one");
    let medium = "[[section]]\nlevel = 'medium'\ncount = 2";
    build(7, medium).exits(0).says("took 4 puzzles");
    assert_eq!(kept_of(&first), first);

    let mut second = ids(&folder, "one");
    folder.run(&format!("retire {}", second.remove(2)));
    build(7, medium).exits(0);
    assert_eq!((kept_of(&second), ids(&folder, "one").len()), (second, 9));

    folder.run("release one").exits(0);
    build(6, medium).exits(2).says("released");
    build(8, medium).exits(2).says("only grow at its end").says("puzzle 8");
    let released = ids(&folder, "one");
    build(7, "[[section]]\nlevel = 'medium'\ncount = 6").exits(0).says("took 4 puzzles");
    assert!(ids(&folder, "one").starts_with(&released));
}

#[test]
fn a_changed_title_or_volume_is_refused_until_it_is_confirmed() {
    let folder = Folder::default();
    edited(&folder, "one", "One", 3, "").exits(0);
    let first = ids(&folder, "one");
    for title in ["Two", "One'\nvolume = 2\nauthor = 'A"] {
        edited(&folder, "one", title, 3, "").exits(2).says("`name`").says("--retitle");
        folder.run("book --out draft.html --draft").exits(0);
    }
    folder.run("book --out book.html --retitle").exits(0);
    folder.run("book --out book.html").exits(0);
    assert_eq!(ids(&folder, "one"), first);
}

#[test]
fn a_draft_shows_the_replacement_that_a_retired_puzzle_will_get() {
    let folder = Folder::default();
    edited(&folder, "one", "One", 4, "").exits(0);
    let old = ids(&folder, "one").remove(1);
    folder.run(&format!("retire {old}")).exits(1);
    folder.run("book --out draft.html --draft").exits(1).says("1 short of 1");
    folder.run("book --out draft.html --draft --fill").exits(0);
    folder.run("book --out book.html").exits(0);
    let draft = folder.read("draft.html");
    assert!(!draft.contains(&old) && ids(&folder, "one").iter().all(|id| draft.contains(id)));
}

#[test]
fn a_released_book_names_its_retired_puzzle_until_that_is_replaced() {
    let folder = Folder::default();
    stock(&folder, 9);
    edited(&folder, "one", "One", 4, "").exits(0);
    folder.run("release one").exits(0);
    let before = ids(&folder, "one");
    folder.run(&format!("retire {}", before[1])).exits(0);
    folder.run("book --out book.html").exits(0).says("number 2 has the retired").says(&before[1]);
    folder.run("replace one --number 2").exits(0);
    assert!(!folder.run("book --out book.html").exits(0).stderr.contains("retired"));
    let after = ids(&folder, "one");
    assert_eq!([0, 1, 2, 3].map(|at| before[at] == after[at]), [true, false, true, true]);
}

#[test]
fn a_book_of_4x4_puzzles_repeats_no_answer_until_all_288_are_used() {
    for (count, distinct) in [(120, 120), (288, 288), (400, 288)] {
        let folder = Folder::default();
        let section = format!("[[section]]\nvariant = '4x4'\nlevel = 'easy'\ncount = {count}");
        folder.write("book.toml", format!("name = 'kids'\ntitle = 'Kids'\n{section}"));
        folder.run("book --out book.html --fill --seed 1").exits(0);
        let records = folder.run("export --publication kids --format jsonl").exits(0).records();
        let answers = Vec::from_iter(records.iter().map(|it| it["solution"].as_str().unwrap()));
        assert_eq!(BTreeSet::from_iter(&answers).len(), distinct);
        assert!(answers.windows(12).all(|page| BTreeSet::from_iter(page).len() == 12));
        folder.run("verify").exits(0);
    }
}

#[test]
fn a_withdrawn_volume_gets_its_own_puzzles_back() {
    let folder = Folder::default();
    let volumes = ["one", "two"].map(|name| {
        edited(&folder, name, name, 3, "").exits(0);
        ids(&folder, name)
    });
    ["one", "two"]
        .into_iter()
        .for_each(|name| drop(folder.run(&format!("withdraw {name}")).exits(0)));
    edited(&folder, "two", "two", 3, "").exits(0).says("came back");
    assert_eq!(ids(&folder, "two"), volumes[1]);
}
