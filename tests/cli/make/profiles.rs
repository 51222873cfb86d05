//! A level means one thing, by every route.

use std::fs;

use gridsmith_board::{Puzzle, Symmetry, Variant};
use gridsmith_catalog::{Profile, is_balanced};
use gridsmith_logic::{Rung, hardest_up_to};
use gridsmith_search::count_solutions;
use serde_json::Value;

use super::{configured, count};
use crate::support::{Folder, in_repository};

fn generate(flags: &str) -> Vec<Value> {
    let line = format!("generate --seed 1 --no-se --format jsonl {flags}");
    Folder::default().run(&line).exits(0).records()
}

fn puzzle_of(record: &Value) -> Puzzle {
    let variant = record["variant"].as_str().unwrap().parse().unwrap();
    Puzzle::parse(variant, record["puzzle"].as_str().unwrap()).unwrap()
}

fn number(record: &Value, field: &str) -> u32 {
    record[field].as_u64().unwrap() as u32
}

#[test]
fn the_manual_shows_the_table_of_profiles() {
    let cell = |profile: &Profile| {
        let band = match profile.effort.clone().into_inner() {
            (start, u32::MAX) => format!("{start}+"),
            (start, end) => format!("{start}–{end}"),
        };
        match profile.clues.clone().into_inner() {
            (_, 0) => band,
            (fewest, most) => format!("{band}; {fewest}–{most}"),
        }
    };
    let mut rows: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    let modern = Variant::with_one_modern_rule().chain("xv+arrow".parse());
    for variant in Variant::traditional().iter().copied().chain(modern) {
        let name = match Profile::family(variant) {
            name if name == variant.name() => format!("`{name}`"),
            family => family.to_owned(),
        };
        let mut cells: Vec<String> = Profile::all_of(variant).iter().map(cell).collect();
        cells.resize(4, "none".into());
        match rows.iter_mut().find(|(_, others)| *others == cells) {
            Some((names, _)) if names.contains(&name) => {}
            Some((names, _)) => names.push(name),
            None => rows.push((vec![name], cells)),
        }
    }
    let line = |(names, cells): &(Vec<_>, Vec<_>)| {
        format!("| {} | {} |\n", names.join(", "), cells.join(" | "))
    };
    let table: String = rows.iter().map(line).collect();
    let manual = fs::read_to_string(in_repository("docs/filling.md")).unwrap();
    assert!(manual.contains(&format!("---|\n{table}\n")), "the table should be:\n{table}");
}

#[test]
fn a_bare_level_is_made_to_its_profile() {
    for name in ["classic", "diagonal", "4x4", "6x6", "12x12", "8x8+killer"] {
        for Profile { level, effort, clues, .. } in Profile::all_of(name.parse().unwrap()) {
            for record in generate(&format!("--variant {name} --level {level} --count 4")) {
                assert!(effort.contains(&number(&record, "effort")), "{record}");
                assert!(clues.contains(&(number(&record, "clues") as usize)), "{record}");
                assert!(*clues.end() == 0 || is_balanced(&puzzle_of(&record)), "{record}");
                assert!(record["level"] == **level && record["hardest"] != "forcing-net");
            }
        }
    }
    assert_eq!(generate("--variant 6x6+diagonal --level expert --count 200").len(), 200);
    assert_eq!(generate("--variant diagonal --hardest forcing-net")[0]["level"], "expert");
}

#[test]
fn with_no_level_a_variant_is_medium_or_easy_and_a_classic_puzzle_any() {
    for (name, level) in [("diagonal", "medium"), ("4x4", "medium"), ("killer", "easy")] {
        let records = generate(&format!("--variant {name} --count 20"));
        assert!(records.iter().all(|record| record["level"] == level), "{name}");
    }
    let classic = generate("--count 100");
    assert!(["easy", "expert"].iter().all(|level| classic.iter().any(|it| it["level"] == *level)));
}

#[test]
fn a_minimal_puzzle_can_lose_no_orbit() {
    for (flags, symmetry) in [
        ("--level easy", Symmetry::Rot180),
        ("--variant hyper --level medium", Symmetry::Rot180),
        ("--variant 4x4", Symmetry::None),
        ("--variant 12x12 --level easy", Symmetry::Rot180),
    ] {
        for record in generate(&format!("{flags} --clues minimal --count 4")) {
            let puzzle = puzzle_of(&record);
            let solution = count_solutions(&puzzle, 2).unique().unwrap();
            let mut orbits = symmetry.orbits(puzzle.layout());
            orbits.retain(|orbit| puzzle.givens().get(orbit[0]).is_some());
            for orbit in orbits {
                let mut givens = puzzle.givens().clone();
                orbit.iter().for_each(|&cell| givens.set(cell, None));
                let thinner = puzzle.with_givens(givens);
                let is_needed = match puzzle.variant().size() {
                    12 => hardest_up_to(&thinner, &solution, Rung::NakedSingle).is_none(),
                    _ => count_solutions(&thinner, 2).count > 1,
                };
                assert!(is_needed, "{record}");
            }
        }
    }
}

#[test]
fn stock_of_any_kind_counts_but_each_target_of_a_run_gets_its_own_kind() {
    let folder = configured(&["level = 'easy'; clues = 'minimal'; stock = 10"]);
    folder.run("fill --seed 1").exits(0);
    folder.write("gridsmith.toml", "[[target]]\nlevel = 'easy'\nstock = 15");
    folder.run("fill --seed 1").exits(0);
    assert_eq!([count(&folder, "clues < 36"), count(&folder, "clues >= 36")], [10, 5]);

    let (bare, minimal) = ("level = 'easy'; per_run = 8", "clues = 'minimal'; per_run = 2000");
    for targets in [[bare, minimal], [minimal, bare]] {
        let folder = configured(&targets);
        folder.run("fill --seed 1").exits(0);
        assert_eq!([count(&folder, "clues < 36"), count(&folder, "clues >= 36")], [2000, 8]);
    }
}

#[test]
fn a_book_is_filled_to_the_profile_or_to_the_projects_own_target() {
    let sections = ["medium", "hard"].map(|it| format!("[[section]]\nlevel = '{it}'\ncount = 6\n"));
    let folder = configured(&["level = 'hard'; clues = [29, 31]; stock = 0"]);
    folder.write("book.toml", format!("name = 'one'\ntitle = 'One'\n{}", sections.concat()));
    folder.run("book --fill --out one.html").exits(0);
    let medium = "level = 'medium' AND effort BETWEEN 300 AND 849 AND clues BETWEEN 27 AND 35";
    assert_eq!(count(&folder, medium), 6);
    assert_eq!(count(&folder, "level = 'hard' AND clues BETWEEN 29 AND 31"), 6);
}

#[test]
fn an_apps_levels_are_ordered_in_the_variants_too() {
    let config = in_repository("config/app.toml");
    for name in ["jigsaw", "8x8+killer", "samurai"] {
        let mut longest = 0;
        for level in ["beginner", "easy", "medium", "hard", "expert", "master"] {
            let flags = format!("--config {} --variant {name} --level {level}", config.display());
            let record = &generate(&flags)[0];
            assert!(record["level"] == level && number(record, "effort") > longest, "{record}");
            longest = number(record, "effort");
        }
    }
}
