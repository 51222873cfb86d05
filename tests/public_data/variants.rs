//! Published killer, diagonal, windoku, jigsaw and samurai puzzles, some of them very hard.

use std::fs;

use crate::support::{Folder, in_repository, public_data};

#[test]
fn each_variant_has_exactly_its_published_solution() {
    let text = fs::read_to_string(public_data("variants.tsv")).unwrap();
    let mut solved = 0;
    for row in text.lines().skip(1) {
        let [name, kind, input, solution, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        // Regions on top of boxes, and cages that overlap, are rules that no variant has.
        if kind == "Jigsaw" || name.contains("overlap") {
            continue;
        }
        let result = &Folder::default().pipe("solve --format jsonl", input).exits(0).records()[0];
        assert_eq!(result["solutions"], "unique", "{name}");
        assert_eq!(result["solution"], solution, "{name}");
        solved += 1;
    }
    assert_eq!(solved, 22);
}

#[test]
fn the_samurai_has_exactly_its_published_solution() {
    let text = fs::read_to_string(public_data("samurai.txt")).unwrap();
    let solution: String = text.split_whitespace().skip(21).collect();
    let results = Folder::default().pipe("solve --format jsonl", text).exits(0).records();
    assert_eq!(results.len(), 1);
    assert_eq!(results[0]["solutions"], "unique");
    assert_eq!(results[0]["solution"], solution);
}

/// The limit of the search lies between these two. The killer is the one of its collection that
/// takes the most steps.
#[test]
fn the_hardest_killer_is_decided_and_one_with_scattered_cages_is_given_up() {
    let killers = fs::read_to_string(public_data("hardest-killers.txt")).unwrap();
    let hardest = killers.lines().nth(9).unwrap();
    assert_eq!(
        Folder::default().pipe("check", hardest).exits(0).stdout,
        "valid, unique solution\n"
    );
    let scattered = fs::read_to_string(in_repository("tests/data/scattered-killer.json")).unwrap();
    Folder::default().pipe("check", scattered).exits(1).says("line 1: the search gave up");
}
