//! `export` of a schedule as pictures. `tests/pdf` reads the grids back.

use super::*;

const MARCH: &str = "export --publication paper --from 2027-03-06 --to 2027-03-07";

/// Every day from 27 February to 8 March has an easy puzzle, and each Sunday a second.
fn scheduled() -> Folder {
    let folder = Folder::default();
    stock(&folder, 12);
    let slots = "[[slot]]\nlevel = 'easy'\n[[slot]]\nname = '../Big, \"one\"'\nlevel = 'easy'\nweekdays = ['sun']";
    folder.write("daily.toml", format!("name = 'paper'\n{slots}"));
    folder.run("schedule --start 2027-02-27 --days 10").exits(0);
    folder
}

#[test]
fn files_are_named_by_date_and_slot_and_the_table_names_only_files_that_exist() {
    let folder = scheduled();
    folder.run(&format!("{MARCH} --format svg --width 2in --out out")).exits(0);
    let table = folder.read("out/index.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let column = |name: &str| {
        let at = rows[0].iter().position(|it| *it == name).unwrap();
        Vec::from_iter(rows[1..].iter().map(|row| row[at]))
    };
    assert_eq!(column("@easy_puzzle"), ["2027-03-06-easy.svg", "2027-03-07-easy.svg"]);
    assert_eq!(column("easy_previous_date"), ["2027-03-05", "2027-03-06"]);
    assert_eq!(column("@big-one_previous_solution"), ["", "2027-02-28-big-one-solution.svg"]);
    let named = BTreeSet::from_iter(rows.concat().into_iter().filter(|it| it.ends_with(".svg")));
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), named.len() + 2);
    for picture in named.iter().map(|name| folder.read(&format!("out/{name}"))) {
        assert!(picture.contains(r#"width="50.8mm""#) && !picture.contains("<text"));
        assert!(picture.split('#').skip(1).all(|colour| colour.starts_with("000000")));
    }
}

#[test]
fn the_tables_list_every_day_that_the_folder_holds_and_the_schedule_still_has() {
    let folder = scheduled();
    let draw = |days: &str, out: &str| {
        folder.run(&format!("export --publication paper {days} --format svg --out {out}")).exits(0);
        ["index.csv", "merge.txt"].map(|table| bytes(&folder, &format!("{out}/{table}")))
    };
    let (week, saturday) =
        ("--from 2027-03-04 --to 2027-03-07", "--from 2027-03-06 --to 2027-03-06");
    let before = draw(week, "out");
    folder.run("replace paper --date 2027-03-06 --fill --no-se").exits(0);
    let after = draw(saturday, "out");
    assert_ne!(after, before);
    assert_eq!(after, draw(week, "fresh"));

    fs::remove_file(folder.path("out/2027-03-04-easy.svg")).unwrap();
    folder.run("replace paper --date 2027-03-05 --fill --no-se").exits(0);
    assert_eq!(draw(saturday, "out"), draw("--from 2027-03-06 --to 2027-03-07", "weekend"));
}

#[test]
fn a_slot_is_drawn_in_its_own_symbols_unless_the_export_names_others() {
    let folder = Folder::default();
    stock(&folder, 4);
    let slots = "[[slot]]\nname = 'plain'\n[[slot]]\nname = 'word'\nsymbols = 'WORDPLAYS'";
    folder.write("daily.toml", format!("name = 'paper'\n{slots}"));
    folder.run("schedule --start 2027-03-06 --days 2").exits(0);
    let has = |slot: &str, symbol: char| {
        folder.read(&format!("out/2027-03-06-{slot}-solution.svg")).contains(&format!(">{symbol}<"))
    };
    folder.run(&format!("{MARCH} --format svg --out out")).exits(0);
    assert!(has("word", 'W') && !has("word", '1') && has("plain", '1'));
    folder.run(&format!("{MARCH} --format svg --out out --symbols ABCDEFGHI")).exits(0);
    assert!(has("word", 'B') && has("plain", 'B'));
}

#[test]
fn a_slot_can_have_widths_of_its_own() {
    let folder = scheduled();
    let widths = "--width big-one=120mm --width 50mm --solution-width Easy=30mm";
    folder.run(&format!("{MARCH} --format svg {widths} --out out")).exits(0);
    for (name, width) in
        [("easy", 50), ("easy-solution", 30), ("big-one", 120), ("big-one-solution", 120)]
    {
        let picture = folder.read(&format!("out/2027-03-07-{name}.svg"));
        assert!(picture.contains(&format!(r#"width="{width}mm""#)), "{name}");
    }
    folder
        .run("export --format svg --width easy=50mm --out loose")
        .exits(2)
        .says("needs a schedule");
}

#[test]
fn the_table_for_indesign_is_utf_16_and_in_the_schedules_language() {
    let folder = Folder::default();
    stock(&folder, 2);
    folder.write(
        "daily.toml",
        "name = 'paper'\nlanguage = 'es'\n[[slot]]\nname = 'Día'\nlevel = 'easy'",
    );
    folder.run("schedule --start 2027-03-06 --days 2").exits(0);
    folder.run(&format!("{MARCH} --format svg --out out")).exits(0);
    let file = bytes(&folder, "out/merge.txt");
    let units = Vec::from_iter(file.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)));
    let index = folder.read("out/index.csv");
    assert!(index.contains(",Easy,") && index.contains("2027-03-06-día.svg"));
    let expected = index.replace("Easy", "Fácil").replace(',', "\t").replace('\n', "\r\n");
    assert_eq!(String::from_utf16(&units).unwrap(), format!("\u{feff}{expected}"));
}

#[test]
fn a_png_has_the_pixels_of_its_width_and_states_its_resolution() {
    let folder = scheduled();
    folder.run(&format!("{MARCH} --format png --width 2in --dpi 254 --out out")).exits(0);
    let png = bytes(&folder, "out/2027-03-06-easy.png");
    let number = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    let per_metre = png.windows(4).position(|name| name == b"pHYs").unwrap() + 4;
    assert_eq!([number(16), number(per_metre)], [508, 10_000]);
}

#[test]
fn what_could_not_be_printed_is_refused_before_anything_is_written() {
    let folder = scheduled();
    for (flags, cause) in [
        ("--format pdf --width 50", "such as 50mm"),
        ("--format pdf --width 10mm", "--width must be at least 17mm"),
        ("--format pdf --width esy=50mm", "\"easy\""),
        ("--format pdf --width big-one=10mm", "one\\\"\": a classic puzzle cannot be read at 10mm"),
        ("--format png --width 20in", "over 10000 pixels"),
        ("--format csv --width 50mm", "--width is for pictures"),
        ("--format svg --width 50mm --symbols 一二三四五六七八九", "the font has no '一'"),
        ("--format pdf --to 2027-03-31", "scheduled only up to 2027-03-08"),
    ] {
        folder.run(&format!("export --publication paper --out out {flags}")).exits(2).says(cause);
        assert!(!folder.path("out").exists());
    }
}
