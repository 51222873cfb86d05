use std::sync::atomic::AtomicBool;

use gridsmith_config::ConfigFile;

use super::*;
use crate::{FillConfig, Settings};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Runs a test on a planner for targets with these keys, each of which lacks one puzzle.
fn with_planner(targets: &[&str], test: impl FnOnce(&mut Planner, &mut [TargetReport])) {
    let tables: Vec<String> = targets.iter().map(|keys| format!("{{stock = 1, {keys}}}")).collect();
    let file = ConfigFile::new("test", &format!("target = [{}]", tables.join(", ")));
    let settings = FillConfig::read(&file).unwrap().settings;
    let settings = Settings { give_up_after: 100 * BATCH_WORK, ..settings };
    let stages = Stages::new(&settings, 0, &NEVER);
    let mut reports = vec![TargetReport { short: 1, ..TargetReport::default() }; targets.len()];
    test(&mut Planner::new(&stages, 0), &mut reports);
}

fn plans(planner: &mut Planner, reports: &[TargetReport], count: usize) -> Vec<Plan> {
    (0..count).map(|_| planner.plan_before(u64::MAX, reports).unwrap()).collect()
}

/// Tells the planner that so many batches' work gave the first target so many puzzles.
fn learn(planner: &mut Planner, is_directed: bool, batches: u64, puzzles: u64) -> bool {
    let plan = Plan { number: 0, nth: 0, serves: vec![0], is_directed, wanted: 1 };
    let ticket = Ticket { work: batches * BATCH_WORK, ..planner.stages.ticket(plan) };
    planner.learn(&ticket, puzzles)
}

#[test]
fn open_targets_get_equal_work_and_a_slow_one_fewer_batches() {
    let targets = ["level = 'easy'", "variant = 'killer', level = 'hard'", "level = 'hard'"];
    with_planner(&targets, |planner, reports| {
        reports[2].gave_up = true;
        let plans = plans(planner, reports, 10);
        assert_eq!(Vec::from_iter(plans.iter().map(Plan::target)), [0, 1, 0, 0, 0, 0, 1, 0, 0, 0]);
        assert!(plans.iter().map(|plan| plan.number).eq(0..10));
        assert_eq!(plans[6].nth, 1);
    });
}

#[test]
fn nothing_is_planned_beyond_the_window_or_for_targets_that_are_met() {
    with_planner(&["level = 'easy'"], |planner, reports| {
        assert!(planner.plan_before(1, reports).is_some());
        assert!(planner.plan_before(1, reports).is_none());
        reports[0].short = 0;
        assert!(planner.plan_before(2, reports).is_none());
    });
}

#[test]
fn a_target_that_the_batches_in_flight_will_meet_is_not_served_while_another_lacks() {
    with_planner(&["level = 'hard'", "level = 'expert'"], |planner, reports| {
        let first = plans(planner, reports, 10).remove(0);
        planner.land(&first);
        (reports[0].added, reports[0].short) = (70, 930);
        (reports[1].added, reports[1].short) = (150, 850);
        let serves = Vec::from_iter(plans(planner, reports, 6).into_iter().map(|it| it.serves));
        assert_eq!(serves[..5], [[0]; 5]);
        assert_eq!(serves[5].len(), 2, "both are provided for, but either may fall short");
    });
}

#[test]
fn search_starts_after_a_poor_trial_and_lasts_while_it_does_better() {
    with_planner(&["hardest = 'jellyfish'"], |planner, reports| {
        let mut is_directed_after = |was_directed, batches, puzzles| {
            learn(planner, was_directed, batches, puzzles);
            plans(planner, reports, 1)[0].is_directed
        };
        assert!(!is_directed_after(false, 7, 0), "the trial is not over");
        assert!(is_directed_after(false, 1, 4), "a puzzle cost 2,048 attempts");
        assert!(is_directed_after(true, 32, 0), "search has a trial of its own");
        assert!(!is_directed_after(true, 1, 0), "search did worse");
        assert!(is_directed_after(true, 1, 18), "search did better");
        assert!(!is_directed_after(false, 0, 1), "a puzzle cost under 2,000 attempts");
    });
}

#[test]
fn search_is_for_single_grids_without_cages_and_starts_at_once_for_extreme() {
    for (variant, is_searched) in
        [("jigsaw", true), ("12x12", true), ("killer", false), ("samurai", false), ("4x4", false)]
    {
        with_planner(&[&format!("variant = '{variant}', level = 'hard'")], |planner, reports| {
            learn(planner, false, 8, 0);
            assert_eq!(plans(planner, reports, 1)[0].is_directed, is_searched, "{variant}");
        });
    }
    with_planner(&["level = 'extreme'", "clues = 'minimal'"], |planner, reports| {
        let plan = plans(planner, reports, 1).remove(0);
        assert!(plan.is_directed && plan.serves == [0]);
    });
}

#[test]
fn an_extreme_variant_keeps_to_plain_removal_while_that_finds_a_few() {
    with_planner(&["level = 'extreme', variant = 'jigsaw'"], |planner, reports| {
        learn(planner, false, 64, 10);
        assert!(!plans(planner, reports, 1)[0].is_directed);
        learn(planner, false, 200, 0);
        assert!(plans(planner, reports, 1)[0].is_directed);
    });
}

#[test]
fn targets_share_attempts_only_if_they_would_be_made_alike() {
    for (one, other, do_share) in [
        ("level = 'hard'", "level = 'medium'", true),
        ("level = 'hard'", "level = 'easy'", false),
        ("level = 'hard'", "level = 'expert', symmetry = 'flip'", false),
        ("level = 'hard'", "level = 'expert', variant = 'hyper'", false),
        ("level = 'hard'", "level = 'expert', clues = [22, 26]", false),
        ("level = 'hard'", "level = 'expert', clues = [24, 30], balanced = true", true),
        ("level = 'easy', clues = 'minimal'", "hardest = 'x-wing'", true),
        ("hardest = 'x-wing'", "se = [3, 4]", false),
        ("variant = 'hyper', level = 'hard'", "variant = 'hyper', level = 'expert'", true),
        ("variant = 'hyper', level = 'hard'", "variant = 'hyper', level = 'medium'", false),
        ("variant = 'killer', level = 'hard'", "variant = 'killer', level = 'expert'", false),
    ] {
        with_planner(&[one, other], |planner, reports| {
            let serves = plans(planner, reports, 1).remove(0).serves;
            assert_eq!(serves == [0, 1], do_share, "{one} with {other}");
        });
    }
}

#[test]
fn a_target_is_given_up_only_after_an_unbroken_stretch_with_nothing() {
    with_planner(&["level = 'easy'"], |planner, _| {
        let gave_up = [(99, 0), (1, 1), (99, 0), (1, 0)]
            .map(|(batches, puzzles)| learn(planner, false, batches, puzzles));
        assert_eq!(gave_up, [false, false, false, true]);
    });
}
