use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::{Entry, Levels, Pattern, Selector};
use gridsmith_config::ConfigFile;
use gridsmith_logic::{Rung, grade};
use gridsmith_search::count_solutions;

use crate::{Amount, DEFAULT_CONFIG, FillConfig, RunError, Settings, Target, Watch, generate};

fn run(target: Target, threads: usize, emit: fn(&[Entry])) -> Result<u64, RunError> {
    let threads = NonZeroUsize::new(threads).unwrap();
    let settings = Settings { threads, ..Settings::new(vec![target], Levels::default()) };
    let watch = Watch { stop: &AtomicBool::new(false), observer: &mut |_, _| {} };
    let mut emit = |entries: &[Entry]| {
        emit(entries);
        Ok(())
    };
    generate(&settings, watch, &mut emit).map(|report| report.added)
}

fn endless() -> Target {
    Target::new(Selector::default(), Amount::PerRun(u64::MAX), &Levels::default()).unwrap()
}

#[test]
fn a_panic_in_a_stage_ends_the_run_with_an_error() {
    // No reader lets a samurai's pattern onto a classic target, and removal trips over it.
    let cells = Variant::SAMURAI.layout();
    let pattern =
        (0..441).map(gridsmith_board::Cell::new).map(|c| if cells.contains(c) { 'x' } else { '.' });
    let mut broken = endless();
    broken.recipe.pattern = Pattern::parse(Variant::SAMURAI, &pattern.collect::<String>()).ok();
    for threads in [1, 4] {
        let result = run(broken.clone(), threads, |_| ());
        assert!(matches!(result, Err(RunError::Panic { stage: "remove", .. })), "{result:?}");
    }
}

#[test]
fn a_panic_in_the_writer_releases_the_workers() {
    let result = run(endless(), 4, |_| panic!("out of ink"));
    let error = result.unwrap_err().to_string();
    assert!(error.contains("write stage") && error.contains("out of ink"), "{error}");
}

#[test]
fn the_default_targets_share_attempts_but_no_grid_and_keep_their_rungs_varied() {
    let config = DEFAULT_CONFIG.replace("stock = 1000", "stock = 400");
    let settings = FillConfig::read(&ConfigFile::new("test", &config)).unwrap().settings;
    let make = |threads| {
        let threads = NonZeroUsize::new(threads).unwrap();
        let settings = Settings { threads, seed: 1, rate_se: false, ..settings.clone() };
        let watch = Watch { stop: &AtomicBool::new(false), observer: &mut |_, _| {} };
        let mut made = Vec::new();
        let mut keep = |entries: &[Entry]| {
            made.extend_from_slice(entries);
            Ok::<_, RunError>(())
        };
        generate(&settings, watch, &mut keep).unwrap();
        made
    };
    let made = make(1);
    assert!(made.iter().map(|it| &it.puzzle).eq(make(3).iter().map(|it| &it.puzzle)));
    assert_eq!(made.iter().map(|it| &it.solution).collect::<HashSet<_>>().len(), 1600);
    assert!(made.iter().all(|it| grade(&it.puzzle, &it.solution) == it.grade));
    for target in &settings.targets[1..] {
        let own = made.iter().filter(|entry| target.accepts(entry, &settings.levels));
        let mut rungs = [0; Rung::COUNT];
        own.clone().for_each(|entry| rungs[entry.grade.hardest as usize] += 1);
        assert_eq!(rungs.iter().sum::<usize>(), 400, "{target}");
        assert!(rungs.iter().all(|&count| count < 280), "{target}: {rungs:?}");
        assert!(rungs.iter().filter(|&&count| count >= 20).count() >= 3, "{target}: {rungs:?}");
        assert!(own.map(|it| it.puzzle.clues()).collect::<HashSet<_>>().len() >= 3, "{target}");
    }
}

/// Makes a target's puzzles, and says how many attempts they took.
fn made_for(keys: &str) -> (Vec<Entry>, u64) {
    let config = ConfigFile::new("test", &format!("rate_se = false\ntarget = [{{{keys}}}]"));
    let settings = Settings { seed: 1, ..FillConfig::read(&config).unwrap().settings };
    let watch = Watch { stop: &AtomicBool::new(false), observer: &mut |_, _| {} };
    let mut made = Vec::new();
    let mut keep = |entries: &[Entry]| {
        made.extend_from_slice(entries);
        Ok::<_, RunError>(())
    };
    let attempts = generate(&settings, watch, &mut keep).unwrap().targets[0].attempts;
    (made, attempts)
}

#[test]
fn easing_saves_attempts_and_leaves_puzzles_proper_and_symmetric() {
    // Without it, one attempt in twenty gives a medium puzzle, and one in fifteen a hard one.
    for (level, most) in [("medium", 4096), ("hard", 5120)] {
        let (made, attempts) = made_for(&format!("stock = 400, level = '{level}'"));
        assert!(attempts <= most, "{level}: {attempts}");
        for entry in made {
            assert_eq!(count_solutions(&entry.puzzle, 2).unique(), Ok(entry.solution));
            assert!(entry.symmetry.includes(Symmetry::Rot180));
        }
    }
}

#[test]
fn an_extreme_jigsaw_comes_from_its_own_grid_and_can_be_proved_again() {
    let (made, attempts) = made_for("stock = 3, level = 'extreme', variant = 'jigsaw'");
    assert!(attempts < 1000, "{attempts}");
    assert_eq!(made.iter().map(|it| it.puzzle.regions()).collect::<HashSet<_>>().len(), 3);
    for entry in made {
        assert_eq!(entry.grade.hardest, Rung::Backtracking);
        assert_eq!(count_solutions(&entry.puzzle, 2).unique(), Ok(entry.solution));
    }
}

#[test]
fn a_minimal_target_gets_only_its_own_puzzles_even_when_the_bank_changes() {
    let config = "target = [{per_run = 1, clues = 'minimal'}, {per_run = 1}]";
    let settings = FillConfig::read(&ConfigFile::new("test", config)).unwrap().settings;
    let line = ".5.7.6.1...6...79....59486.79.......5...4...6.......37.48915....79...6...1.6.3.8.";
    let puzzle = gridsmith_board::Puzzle::parse(Variant::CLASSIC, line).unwrap();
    let entry = crate::appraise(&[&puzzle], false).remove(0).unwrap();
    for (made_for, expected) in [(0, [1, 0]), (1, [0, 1])] {
        let mut tally = crate::Tally::new(&settings, &[1, 1], 0);
        tally.offer(entry.clone(), &[made_for]);
        tally.reconcile(&[1, 1], &[false]);
        assert_eq!([0, 1].map(|target| tally.report.targets[target].added), expected);
    }
}
