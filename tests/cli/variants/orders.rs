//! The keys of a target, applied to variants.

use std::collections::HashSet;

use gridsmith_board::Symmetry;

use super::*;

#[test]
fn every_symmetry_can_be_ordered() {
    let others = ["4x4", "6x6", "6x6+killer", "8x8+jigsaw", "12x12"].map(named);
    for variant in VARIANTS.into_iter().chain(others) {
        let level = if variant.has(Rule::Killer) { "medium" } else { "easy" };
        for symmetry in Symmetry::ALL {
            let record =
                &generate(variant, 1, &format!("--level {level} --symmetry {symmetry}"))[0];
            assert!(Symmetry::of(&puzzle_of(record)).includes(symmetry), "{record}");
        }
    }
}

#[test]
fn a_clue_range_is_kept() {
    for (variant, fewest, most) in [(Variant::KILLER, 6, 9), (Variant::SAMURAI, 125, 130)] {
        for record in generate(variant, 3, &format!("--level medium --clues {fewest}..{most}")) {
            assert!((fewest..=most).contains(&puzzle_of(&record).clues()), "{record}");
        }
    }
}

#[test]
fn a_pattern_is_kept() {
    let shape =
        |record: &Value| text(record, "puzzle").replace(|c: char| c.is_ascii_alphanumeric(), "x");
    let sizes = [("4x4", "7..8"), ("jigsaw", "28..30"), ("16x16", "140..150")];
    for (name, clues) in [("killer", "10..12"), ("samurai", "140..150")].into_iter().chain(sizes) {
        let variant = named(name);
        let pattern = shape(&generate(variant, 1, &format!("--level easy --clues {clues}"))[0]);
        for record in generate(variant, 2, &format!("--pattern={pattern}")) {
            assert_eq!(shape(&record), pattern);
        }
    }
}

#[test]
fn a_rung_can_be_ordered() {
    let killer = ["hidden-single-line", "cage-locked", "innie-outie"].map(|r| (Variant::KILLER, r));
    let samurai = ["hidden-single-box", "naked-pair", "xy-wing"].map(|r| (Variant::SAMURAI, r));
    for (variant, rung) in killer.into_iter().chain(samurai) {
        assert_eq!(generate(variant, 1, &format!("--hardest {rung}"))[0]["hardest"], rung);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    for variant in VARIANTS.into_iter().chain(["4x4", "6x6", "jigsaw", "16x16"].map(named)) {
        let on = |threads| generate(variant, 10, &format!("--level medium --threads {threads}"));
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_target_that_cannot_exist_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("samurai --clues 22..26", "at least 32 clues"),
        ("samurai --clues 360..369", "an outer grid could be finished alone"),
        ("killer --hardest cage-combination", "places no digit"),
        ("thermo --hardest mark", "mark places no digit"),
        ("classic --hardest mark-locked", "marks that join cells can need mark-locked"),
        ("thermo --hardest mark-sum", "marks that give sums can need mark-sum"),
        ("hyper --hardest innie-outie", "only a killer"),
        ("diagonal --se 3..4", "classic puzzles only"),
        ("4x4 --level expert", "4x4 has no level \"expert\""),
        ("6x6 --clues 5..7", "at least 8 clues"),
        ("6x6 --level easy --effort 100..", "takes 0 to 70 seconds"),
        ("16x16 --clues 256", "nothing to solve"),
        ("classic --effort ..3", "even one blank takes"),
    ] {
        Folder::default().run(&format!("generate --variant {flags}")).exits(2).says(reason);
    }
}

#[test]
fn a_target_out_of_reach_is_given_up() {
    for flags in ["samurai --clues 40..50", "killer --level expert --clues 60..70"] {
        let ran =
            Folder::default().run(&format!("generate --give-up-after 20000 --variant {flags}"));
        assert_eq!(ran.exits(1).stdout, "");
    }
}

#[test]
fn when_the_4x4_puzzles_of_a_kind_run_out_every_one_has_been_made() {
    for (flags, count) in [("--clues 4", 143), ("--clues 4..8 --symmetry rot180", 307)] {
        let line = format!("generate --variant 4x4 --count 1000 --format jsonl {flags}");
        let records = Folder::default().run(&line).exits(1).says("run out").records();
        let ids: HashSet<_> = records.iter().map(|record| text(record, "id")).collect();
        assert_eq!((records.len(), ids.len()), (count, count));
    }
}

#[test]
fn a_range_of_effort_needs_no_clues() {
    for (name, level, least, most) in [
        ("classic", "", 0, 180),
        ("classic", "", 300, 330),
        ("classic", "", 1500, 9000),
        ("classic", "--level hard", 0, 500),
        ("jigsaw", "", 100, 150),
        ("12x12", "", 0, 300),
    ] {
        let flags = format!("{level} --effort {least}..{most} --give-up-after 50000 --no-se");
        for record in generate(named(name), 5, &flags) {
            assert!((least..=most).contains(&number(&record["effort"])), "{record}");
        }
    }
}

#[test]
fn most_hard_killers_need_a_killer_technique() {
    let records = generate(Variant::KILLER, 12, "--level hard");
    let rungs =
        records.iter().filter_map(|it| gridsmith_logic::Rung::from_name(text(it, "hardest")));
    assert!(rungs.filter(|rung| !rung.applies_to(Variant::CLASSIC)).count() >= 9);
}
