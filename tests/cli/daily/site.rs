use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use super::{CONFIG, field, scheduled, stocked};
use crate::support::{Folder, in_repository};

/// Every file of the site, by its path there.
fn files(folder: &Folder) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for part in ["", "days/"] {
        for entry in fs::read_dir(folder.path("public").join(part)).unwrap().map(Result::unwrap) {
            if let Ok(text) = fs::read_to_string(entry.path()) {
                files.insert(format!("{part}{}", entry.file_name().display()), text);
            }
        }
    }
    files
}

/// A folder with 1 to 4 March scheduled.
fn four_days(config: &str) -> Folder {
    let folder = stocked(config, 4);
    folder.run("schedule --start 2027-03-01 --days 4").exits(0);
    folder
}

#[test]
fn a_days_json_has_its_puzzles_and_steps_that_solve_them() {
    let folder = four_days(
        &fs::read_to_string(in_repository("tests/data/released/config/daily.toml")).unwrap(),
    );
    folder.run("site --config daily.toml --out public --today 2027-03-02").exits(0);
    let files = files(&folder);
    assert_eq!(files["today.json"], files["days/2027-03-02.json"]);
    let day: Value = serde_json::from_str(&files["today.json"]).unwrap();
    let puzzles = day["puzzles"].as_array().unwrap();
    assert_eq!(field(puzzles, "slot"), ["easy", "medium", "hard", "expert"]);
    assert_eq!(field(puzzles, "id"), field(&scheduled(&folder)[4..8], "id"));
    for puzzle in puzzles {
        let mut board = puzzle["puzzle"].as_str().unwrap().as_bytes().to_owned();
        let steps = puzzle["steps"].as_array().unwrap();
        for placed in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
            let [cell, digit] = ["cell", "digit"].map(|name| placed[name].as_u64().unwrap());
            board[cell as usize] = b'0' + digit as u8;
        }
        assert_eq!(String::from_utf8(board).unwrap(), puzzle["solution"]);
    }
}

#[test]
fn nothing_after_today_is_written() {
    let folder = four_days(CONFIG);
    folder.run("site --out public --today 2027-03-02").exits(0);
    let everything = format!("{:?}", files(&folder));
    for (index, record) in scheduled(&folder).iter().enumerate() {
        for name in ["date", "id", "puzzle", "solution"] {
            let text = record[name].as_str().unwrap();
            assert_eq!(everything.contains(text), index < 2, "{name} of day {index}");
        }
    }
}

#[test]
fn a_rebuild_removes_future_days_and_keeps_the_users_files() {
    let folder = stocked(CONFIG, 4);
    folder.run("schedule --start 2227-03-01 --days 4").exits(0);
    folder.run("site --out public --today 2227-03-02").exits(0);
    let mut expected = files(&folder);
    let copy = expected["index.html"].clone();
    for (name, text) in [
        ("CNAME", "example.org"),
        ("days/2230-01-01.html", "mine"),
        ("days/copy.html", &copy),
        ("days/2227-02-01 10.html", &copy),
        ("days/22270101.html", &copy),
    ] {
        folder.write(&format!("public/{name}"), text);
        expected.insert(name.to_owned(), text.to_owned());
    }
    folder.run("site --out public --today 2227-03-04").exits(0);
    folder.run("site --out public --today 2227-03-02").exits(0);
    assert!(files(&folder) == expected, "{:?}", files(&folder).keys());

    folder.write("other.toml", "name = 'daly'\n[[slot]]\nlevel = 'easy'");
    folder.run("site --config other.toml --out public").exits(2).says("no schedule named");
    assert!(files(&folder) == expected);

    folder.run("site --out public --today 2227-02-28").exits(1).says("nothing is scheduled");
    expected = files(&folder);
    expected.retain(|name, text| name.contains("2227-03") || text.contains("March"));
    assert_eq!(
        Vec::from_iter(expected.keys()),
        ["days/2227-02-01 10.html", "days/22270101.html", "days/copy.html"]
    );
}

#[test]
fn one_more_day_does_not_make_the_earlier_ones_again() {
    let folder = four_days(CONFIG);
    folder.run("site --out public --today 2027-03-03").exits(0);
    // Only a day that is left alone keeps a change that leaves its length as it was.
    let sheets = [1, 2, 3].map(|day| format!("public/days/2027-03-0{day}-print.html"));
    for sheet in &sheets {
        folder.write(sheet, folder.read(sheet).replace("<h1>Daily", "<h1>DAILY"));
    }
    folder.run("site --out public --today 2027-03-04").exits(0);
    assert_eq!(sheets.map(|sheet| folder.read(&sheet).contains("DAILY")), [true, true, false]);
}

#[test]
fn after_any_change_the_folder_is_as_a_first_build_would_make_it() {
    let folder = stocked(CONFIG, 5);
    folder.run("schedule --start 2027-03-02 --days 4").exits(0);
    let assert_as_new = |change: &str| {
        folder.run("site --out public --today 2027-03-05").exits(0);
        let updated = files(&folder);
        fs::remove_dir_all(folder.path("public")).unwrap();
        folder.run("site --out public --today 2027-03-05").exits(0);
        assert!(updated == files(&folder), "{change}");
    };
    folder.run("site --out public --today 2027-03-03").exits(0);
    assert_as_new("later days");
    folder.run("schedule --start 2027-03-01 --days 1").exits(0);
    assert_as_new("an earlier day");
    fs::remove_file(folder.path("public/days/2027-03-01-print.html")).unwrap();
    for name in ["public/days/2027-03-02.json", "public/days/2027-03-03.html"] {
        folder.write(name, folder.read(name).replace("Daily Sudoku", "Daily"));
    }
    assert_as_new("damage");
    let (mut keys, slot) = (String::from("name = 'daily'\n"), "[[slot]]\nlevel = 'easy'\n");
    for key in [
        "title = 'Ours'",
        "description = 'Fresh'",
        "theme.accent = '#a00'",
        "language = 'es'",
        "phrases.step.place = 'Pon {digit} en {cell}.'",
    ] {
        keys += &format!("{key}\n");
        folder.write("daily.toml", format!("{keys}{slot}"));
        assert_as_new(key);
    }
    folder.write("daily.toml", format!("{keys}{slot}title = 'Gentle'"));
    assert_as_new("a slot's title");
}

#[test]
fn a_users_file_is_never_replaced() {
    let folder = four_days(CONFIG);
    folder.write("public/index.html", "my home page");
    folder.run("site --out public --today 2027-03-02").exits(2).says("not written by gridsmith");
    assert_eq!(folder.read("public/index.html"), "my home page");
    assert_eq!(fs::read_dir(folder.path("public")).unwrap().count(), 1);
    folder.run("site --out bank.sqlite --today 2027-03-02").exits(2).says("bank.sqlite");
    assert_eq!(scheduled(&folder).len(), 4);
}

#[test]
fn days_that_readers_have_seen_cannot_be_withdrawn() {
    let folder = four_days(CONFIG);
    folder.run("site --out public --today 2027-03-02").exits(0);
    folder.run("withdraw daily").exits(0);
    assert_eq!(field(&scheduled(&folder), "date"), ["2027-03-01", "2027-03-02"]);
}

#[test]
fn the_feed_has_absolute_links_and_the_zones_midnight() {
    let keys = "url = 'https://example.org/a&b'\ntime_zone = 'Asia/Tokyo'";
    let folder = four_days(&format!("{keys}\n{CONFIG}"));
    folder.run("site --out public --today 2027-03-02").exits(0);
    let feed = folder.read("public/feed.xml");
    assert_eq!(feed.matches("<entry>").count(), 2);
    assert!(feed.contains(r#"href="https://example.org/a&amp;b/days/2027-03-02.html""#), "{feed}");
    assert!(feed.contains("<updated>2027-03-02T00:00:00+09:00</updated>"), "{feed}");
}

#[test]
fn the_language_covers_pages_dates_hints_and_the_feed_whose_id_stays() {
    let folder = four_days(CONFIG);
    folder.run("site --out public --today 2027-03-02").exits(0);
    let feed_id = || {
        folder.read("public/feed.xml").lines().find(|it| it.starts_with("<id>")).map(str::to_owned)
    };
    let english_id = feed_id().unwrap();
    let phrases =
        "[phrases.site]\narchive = 'Anciennes <grilles>'\n[phrases.player]\npaused = 'Chut'";
    folder.write(
        "daily.toml",
        format!("name = 'daily'\nlanguage = 'fr-CA'\n[[slot]]\nlevel = 'easy'\n{phrases}"),
    );
    folder.run("site --out public --today 2027-03-02").exits(0);
    let files = files(&folder);
    for (name, texts) in [
        (
            "index.html",
            &["lang=\"fr-CA\"", "mardi 2 mars 2027", ">Facile<", "Anciennes &lt;grilles&gt;"][..],
        ),
        ("embed.html", &["Pavé numérique", "\"paused\":\"Chut\"", "la ligne 1"]),
        ("archive.html", &["Mars 2027", ">D</i>"]),
        ("print.html", &["Solutions du lundi 1er mars 2027"]),
        ("feed.xml", &["xml:lang=\"fr-CA\"", "Sudoku du jour", "lundi 1er mars 2027", "Facile"]),
        ("today.json", &["Placez "]),
    ] {
        texts.iter().for_each(|text| assert!(files[name].contains(text), "{name} lacks {text}"));
        assert!(!files[name].contains("March") && !files[name].contains("row 1,"), "{name}");
    }
    assert_eq!(feed_id(), Some(english_id));
}

#[test]
fn a_language_that_is_not_built_in_lists_what_is_still_english() {
    let folder = four_days(&format!("language = 'nl'\n{CONFIG}[phrases.month]\nmar = 'maart'"));
    folder
        .run("site --out public --today 2027-03-02")
        .exits(0)
        .says("still in English")
        .says("controls.undo");
    assert!(folder.read("public/index.html").contains("Tuesday 2 maart 2027"));
}

#[test]
fn a_classic_days_page_with_its_script_and_styles_is_under_107_kb() {
    let folder = four_days(
        &fs::read_to_string(in_repository("tests/data/released/config/daily.toml")).unwrap(),
    );
    folder.run("site --config daily.toml --out public --today 2027-03-04").exits(0);
    let files = files(&folder);
    for day in 1..=4 {
        let page = format!("days/2027-03-0{day}.html");
        let bytes: usize =
            [&page, "player.js", "player.css"].map(|it| files[it].len()).iter().sum();
        assert!(bytes < 107_000, "{page}: {bytes}");
    }
}
