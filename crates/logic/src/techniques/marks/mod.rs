//! The rungs that read marks. Each works on [`Clue`]s, and only its words know their kinds.

mod bounds;
pub(crate) mod conflict;
mod gap;
pub(crate) mod locked;
mod pair;
pub(crate) mod reading;
mod sandwich;
pub(crate) mod sum;
mod words;

use crate::Candidate;
use crate::marks::Clue;
use crate::position::Position;
use crate::proof::Proof;
use crate::sums::Options;

/// The most ways to fill a mark that a person goes through, or that a step lists.
const FEW_WAYS: usize = 6;

/// Rests a proof on no more of a clue's earlier removals than `conclude` needs.
fn rest_on<const W: usize, const D: usize, T: PartialEq>(
    proof: &mut Proof<W, D>,
    at: &Position<W, D>,
    clue: &Clue<W>,
    conclude: impl Fn(&Options) -> T,
) {
    let options = at.options_of(clue);
    let conclusion = conclude(&options);
    let needed = options.widened(&at.first_options_of(clue), |wider| conclude(wider) == conclusion);
    proof.needs_gone |= clue.others(&needed);
}

/// The clue by which one candidate excludes another, unless a cell or a peer does that already. The
/// proof then rests on it.
pub(crate) fn link<'a, const W: usize, const D: usize>(
    at: &Position<'a, W, D>,
    [one, other]: [Candidate; 2],
    proof: &mut Proof<W, D>,
) -> Option<&'a Clue<W>> {
    if at.clues().is_empty() || at.excluded_by(one).contains(other) {
        return None;
    }
    let keeps_apart = |clue: &Clue<W>, options: &Options| {
        let has =
            |way: &Options, it: Candidate| way.digits[clue.place_of(it.cell)].contains(it.digit);
        !clue.ways(options).iter().any(|way| has(way, one) && has(way, other))
    };
    let clue = (at.clues().iter())
        .filter(|clue| clue.cells.contains(one.cell) && clue.cells.contains(other.cell))
        .find(|clue| keeps_apart(clue, &at.options_of(clue)))
        .expect("a clue gave the link");
    rest_on(proof, at, clue, |options| keeps_apart(clue, options));
    Some(clue)
}
