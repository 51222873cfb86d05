use std::fs;

use gridsmith_pipeline::{DEFAULT_CONFIG, FillConfig};

use super::configured;
use crate::support::{Folder, in_repository};

#[test]
fn a_mistake_is_named_with_its_line_before_any_bank_is_made() {
    let two_empty_rows = format!("pattern = '{}{}'", ".".repeat(18), "x.x".repeat(21));
    let two_empty_columns = format!("pattern = '{}'", "xxx.x.x.x".repeat(9));
    let sparse = format!("pattern = '{}{}'", "x....".repeat(16), ".");
    for (keys, line, cause) in [
        ("levle = 'easy'", 4, "did you mean \"level\""),
        ("level = 'esay'", 4, "did you mean \"easy\""),
        ("clues = [30, 22]", 4, "[22, 30]"),
        ("clues = [16, 16]", 4, "at least 17 clues"),
        ("symmetry = 'rot90'; clues = [22, 22]", 5, "try 21 or 24"),
        ("level = 'easy'; hardest = 'x-wing'", 5, "x-wing is hard, not easy"),
        ("hardest = 'innie-outie'", 4, "only a killer"),
        ("variant = 'hyper'; se = [2, 3]", 5, "classic puzzles only"),
        ("level = 'easy'; se = [7, 8]", 5, "2.3 at most"),
        ("clues = 81", 4, "nothing to solve"),
        ("se = [30, 40]", 4, "above 11.9"),
        ("se = '9.5..'", 4, "above 9.4 cannot be made"),
        ("per_run = 1", 4, "not both"),
        (&two_empty_rows, 4, "two empty rows in one band (1 and 2)"),
        (&two_empty_columns, 4, "two empty columns in one stack (4 and 6)"),
        (&sparse, 4, "at least 17 clues"),
    ] {
        let folder = configured(&[&format!("stock = 1; {keys}")]);
        folder.run("fill").exits(2).says(&format!("gridsmith.toml:{line}: ")).says(cause);
        assert!(!folder.path("bank.sqlite").exists(), "{keys}");
    }
}

#[test]
fn a_target_needs_an_amount_and_a_file_needs_a_target() {
    configured(&["level = 'easy'"]).run("fill").exits(2).says("\"stock\" or \"per_run\"");
    configured(&[]).run("fill").exits(2).says("no [[target]]");
    Folder::default().run("fill --config absent.toml").exits(2).says("absent.toml");
}

#[test]
fn paths_are_relative_to_the_file() {
    let folder = Folder::default();
    folder.write("site/night.toml", "bank = 'mine.sqlite'\n[[target]]\nstock = 1");
    folder.run("fill --config site/night.toml").exits(0);
    assert!(folder.path("site/mine.sqlite").exists());
}

#[test]
fn the_shipped_default_is_the_built_in_one() {
    assert_eq!(fs::read_to_string(in_repository("config/default.toml")).unwrap(), DEFAULT_CONFIG);
}

#[test]
fn the_gentle_levels_call_cross_hatching_easy() {
    let gentle = FillConfig::load(&in_repository("config/gentle.toml")).unwrap().settings.levels;
    let cuts: Vec<_> = gentle.cuts().iter().map(|cut| (&*cut.name, cut.up_to.name())).collect();
    let expected =
        [("easy", "hidden-single-box"), ("medium", "naked-single"), ("hard", "hidden-triple")];
    assert_eq!(cuts[..3], expected);
}
