//! What holds for every generated puzzle, in each variant and at each level.

use std::sync::LazyLock;

use gridsmith_board::{Symmetry, Transform};
use gridsmith_search::{reference, stream};

use super::*;

/// Each record with the level that was ordered.
static SAMPLE: LazyLock<Vec<(&str, Value)>> = LazyLock::new(|| {
    let order = |variant: Variant, level: &'static str| {
        let is_slow = variant.has(Rule::Killer) || variant.side() > 9;
        let count = if level == "easy" || !is_slow { 4 } else { 1 };
        let records = generate(variant, count, &format!("--level {level} --threads 1"));
        records.into_iter().map(move |record| (level, record))
    };
    let levels = |variant: Variant| {
        ["easy", "medium", "hard", "expert"].into_iter().take(if variant.size() == 4 {
            3
        } else {
            4
        })
    };
    Variant::traditional().iter().flat_map(|&v| levels(v).flat_map(move |l| order(v, l))).collect()
});

fn records() -> impl Iterator<Item = &'static Value> {
    SAMPLE.iter().map(|(_, record)| record)
}

#[test]
fn each_has_its_level_and_symmetry_and_only_a_classic_a_rating() {
    for (level, record) in SAMPLE.iter() {
        assert_eq!(text(record, "level"), *level);
        let puzzle = puzzle_of(record);
        if puzzle.variant().size() > 4 {
            assert!(Symmetry::of(&puzzle).includes(Symmetry::Rot180), "{record}");
        }
        assert!(puzzle.regions().is_none_or(|regions| regions.has(Symmetry::Rot180)), "{record}");
        assert_eq!(record.get("se").is_some(), puzzle.variant() == Variant::CLASSIC, "{record}");
    }
}

#[test]
fn the_reference_solver_finds_only_the_stated_solution() {
    for record in records() {
        let solution = reference::count_solutions(&puzzle_of(record), 2).unique();
        assert_eq!(solution.map(|grid| grid.to_string()).as_deref(), Ok(text(record, "solution")));
    }
}

#[test]
fn no_deduction_contradicts_the_solution() {
    let input = as_lines(&records().cloned().collect::<Vec<_>>());
    let explained = Folder::default().pipe("explain --format jsonl", input).exits(0).records();
    assert_eq!(explained.len(), SAMPLE.len());
    for (record, explanation) in records().zip(explained) {
        let solution = Grid::parse(puzzle_of(record).variant(), text(record, "solution")).unwrap();
        let is_right =
            |c: &Value| usize::from(solution.values()[number(&c["cell"])]) == number(&c["digit"]);
        let all =
            |field| list(&explanation["steps"]).iter().flat_map(move |step| list(&step[field]));
        assert!(all("place").all(is_right) && !all("remove").any(is_right), "{record}");
        assert_eq!(all("place").count(), text(record, "puzzle").matches('.').count());
    }
}

#[test]
fn equivalents_share_an_id_and_a_grade() {
    let random = &mut stream(&[8]);
    let originals: Vec<&Value> = records().flat_map(|record| [record; 3]).collect();
    let disguise = |record: &&Value| {
        let puzzle = puzzle_of(record);
        record_of(&Transform::random(puzzle.variant(), random).apply(&puzzle))
    };
    let input = as_lines(&originals.iter().map(disguise).collect::<Vec<_>>());
    let graded = Folder::default().pipe("grade --format jsonl", input).exits(0).records();
    assert_eq!(graded.len(), originals.len());
    for (original, equivalent) in originals.into_iter().zip(graded) {
        for field in ["id", "canonical", "level", "hardest", "techniques", "effort"] {
            assert!(!original[field].is_null(), "no {field} in {original}");
            assert_eq!(equivalent[field], original[field], "{field} of {original}");
        }
    }
}

#[test]
fn no_outer_grid_of_a_samurai_can_be_finished_alone() {
    for samurai in records().map(puzzle_of).filter(|puzzle| puzzle.variant() == Variant::SAMURAI) {
        for corner in [0, 12, 12 * 21, 12 * 21 + 12] {
            let value = |at: usize| samurai.givens().values()[corner + at / 9 * 21 + at % 9];
            let alone = Puzzle::new(Variant::CLASSIC, Grid::from_array(std::array::from_fn(value)));
            assert_eq!(reference::count_solutions(&alone, 2).count, 2, "{samurai:?}");
        }
    }
}

#[test]
fn killers_have_no_givens_and_small_cages_that_cover_the_board() {
    let killers = records().map(puzzle_of).filter(|puzzle| puzzle.variant().has(Rule::Killer));
    for killer in killers {
        let sizes = || killer.cages().iter().map(|cage| cage.cells.len());
        assert_eq!((killer.clues(), sizes().sum::<usize>()), (0, killer.layout().cells().len()));
        assert!(sizes().all(|size| (2..=7).contains(&size)), "{killer:?}");
        assert!(sizes().filter(|&size| size > 5).count() * 4 < sizes().count(), "{killer:?}");
    }
}
