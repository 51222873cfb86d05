//! Grades an attempt, and finds it a target among those that its batch serves.

use std::cell::OnceCell;

use gridsmith_board::{Grid, Puzzle, Rule};
use gridsmith_logic::{
    Grade, Rung, SeRating, Tier, grade_up_to, hardest_up_to, is_upstaged, rate_se,
};
use gridsmith_search::{Fit, Orbit, Random};

use crate::appraise::Graded;
use crate::methods::{Lanes, Made};
use crate::report::Rejection;
use crate::targets::Target;

/// A target, and its method if that runs on the vector kernel. A batch's own comes first.
pub(super) struct Taker<'a> {
    pub target: &'a Target,
    pub lanes: Option<&'a Lanes>,
}

impl Taker<'_> {
    /// Whether a puzzle may come to a number of clues that suits, given where singles leave it.
    fn can_fit(&self, puzzle: &Puzzle, position: Option<&Grid>) -> bool {
        match (self.lanes, position) {
            (Some(lanes), Some(position)) => lanes.can_fit(puzzle.clues(), position.filled_count()),
            _ => true,
        }
    }
}

/// Where singles leave each puzzle, which the lanes tell for a tenth of the cost of a grade. The
/// list is empty if some target would take a puzzle that singles finish.
pub(super) fn positions_after_singles(served: &[Taker], made: &[Made]) -> Vec<Grid> {
    let all_need_more = served.iter().all(|taker| taker.target.needs_more_than_singles());
    match served[0].lanes {
        Some(lanes) if all_need_more => {
            lanes.kernel.after_singles(made.iter().map(|(puzzle, _)| puzzle))
        }
        _ => Vec::new(),
    }
}

pub(super) struct Judgement {
    /// The puzzle if any target takes it, or else why the batch's own does not.
    pub verdict: Result<Graded, Rejection>,
    /// A rating is dear, so it counts towards the batch's work.
    pub was_rated: bool,
}

/// A puzzle that nobody takes may only lack a clue, which is far cheaper to try than a new attempt.
pub(super) fn judge(
    served: &[Taker],
    made: Made,
    position: Option<Grid>,
    random: &mut Random,
) -> Judgement {
    let judgement = judge_as_made(served, &made, position.as_ref(), random);
    let is_too_much =
        matches!(judgement.verdict, Err(Rejection::TooHard | Rejection::Effort | Rejection::Clues));
    if is_too_much
        && let Some(position) = &position
        && let Some(eased) = ease(&served[..1], &made, position, random)
    {
        return eased;
    }
    judgement
}

/// Tries one more orbit at a time, until the puzzle suits the one target that is `served`.
fn ease(
    served: &[Taker],
    (puzzle, solution): &Made,
    position: &Grid,
    random: &mut Random,
) -> Option<Judgement> {
    let (rungs, lanes) = (&served[0].target.rungs, served[0].lanes?);
    // Above the patterns, grading is too dear to repeat.
    if rungs.end().tier() > Tier::Patterns {
        return None;
    }
    for orbit in lanes.easing_orbits(puzzle, position, random) {
        let eased = puzzle.with_givens(with_orbit(puzzle.givens(), orbit, solution));
        let hardest = hardest_up_to(&eased, solution, *rungs.end());
        if hardest.is_some_and(|hardest| rungs.contains(&hardest)) {
            let position = with_orbit(position, orbit, solution);
            let made = (eased, solution.clone());
            let judgement = judge_as_made(served, &made, Some(&position), random);
            if judgement.verdict.is_ok() {
                return Some(judgement);
            }
        }
    }
    None
}

fn with_orbit(grid: &Grid, orbit: &Orbit, solution: &Grid) -> Grid {
    let mut fuller = grid.clone();
    orbit.cells().for_each(|cell| fuller.values_mut()[cell] = solution.values()[cell]);
    fuller
}

fn judge_as_made(
    served: &[Taker],
    made: &Made,
    position: Option<&Grid>,
    random: &mut Random,
) -> Judgement {
    let graded = match graded(served, made, position, random) {
        Ok(graded) => graded,
        Err(why) => return Judgement { verdict: Err(why), was_rated: false },
    };
    // It is rated at most once, and only if a target's answer depends on that.
    let rating: OnceCell<Option<SeRating>> = OnceCell::new();
    let rate = || *rating.get_or_init(|| rate_se(&graded.puzzle, &graded.solution));
    let refusal = |Taker { target, .. }: &Taker| {
        let Graded { puzzle, solution, grade, .. } = &graded;
        if let Some(why) = target.refusal(grade, rate) {
            return Some(why);
        }
        if !target.recipe.is_taught_by(puzzle, solution, grade.hardest)
            || target.recipe.teaches.is_some_and(|taught| is_upstaged(puzzle, solution, taught))
        {
            return Some(Rejection::Technique);
        }
        target.refusal_of_clues(puzzle)
    };
    let (own, others) = (&served[0], &served[1..]);
    let own_refusal = refusal(own);
    let is_taken = own_refusal.is_none() || others.iter().any(|other| refusal(other).is_none());
    let se = rating.into_inner().flatten();
    let verdict = match own_refusal {
        Some(why) if !is_taken => Err(why),
        _ => Ok(Graded { se, ..graded }),
    };
    Judgement { verdict, was_rated: se.is_some() }
}

/// Climbs the ladder no higher than some target could use, and tops the clues up for that target.
fn graded(
    served: &[Taker],
    (puzzle, solution): &Made,
    position: Option<&Grid>,
    random: &mut Random,
) -> Result<Graded, Rejection> {
    // Singles finish it, so it needs no grade. That does not follow for a hyper: the lanes' singles
    // also work in the houses that its windows imply, and the grader's do not.
    if position == Some(solution) && !puzzle.variant().has(Rule::Hyper) {
        return Err(served[0].target.refusal_of_easy(Rung::NakedSingle));
    }
    let mut takers = served.iter().filter(|taker| taker.can_fit(puzzle, position));
    let Some(ceiling) = takers.clone().map(|taker| *taker.target.rungs.end()).max() else {
        return Err(Rejection::Clues);
    };
    let grade_of = |puzzle: &_| grade_up_to(puzzle, solution, ceiling).ok_or(Rejection::TooHard);
    let mut grade = grade_of(puzzle)?;
    let mut puzzle = puzzle.clone();
    if let Some(position) = position
        && let Some(taker) = takers.find(|taker| taker.target.rungs.contains(&grade.hardest))
        && let Some(lanes) = taker.lanes
        && let Some(fuller) = lanes.top_up(&puzzle, position, random)
    {
        // More clues shorten a puzzle, perhaps to below the effort that it had just reached.
        let is_taken = |puzzle: &Puzzle, grade: &Grade| {
            taker.target.fit(grade) == Fit::Right && taker.target.refusal_of_clues(puzzle).is_none()
        };
        let fuller_grade = grade_of(&fuller)?;
        if is_taken(&fuller, &fuller_grade) || !is_taken(&puzzle, &grade) {
            (puzzle, grade) = (fuller, fuller_grade);
        }
    }
    Ok(Graded { puzzle, solution: solution.clone(), grade, se: None })
}
