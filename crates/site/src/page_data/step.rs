//! The grader's steps, in a third of the bytes, and with their reasons in short paragraphs.

use gridsmith_board::Puzzle;
use gridsmith_logic::{Candidate, Rung, Step};
use gridsmith_phrases::Phrases;
use serde::Serialize;

use super::{Alphabet, SINGLES, indices};

/// A cell and a digit.
type Pair = (usize, u8);

#[derive(Serialize)]
pub struct StepData {
    technique: &'static str,
    reason: Vec<String>,
    place: Vec<Pair>,
    remove: Vec<Pair>,
    cells: Vec<usize>,
    filled: Vec<usize>,
    candidates: Vec<Pair>,
    houses: Vec<usize>,
    links: Vec<(Pair, Pair, bool)>,
}

/// Every step but the singles, which the player finds itself on the board as it then stands.
pub fn steps_data(
    steps: &[Step],
    puzzle: &Puzzle,
    alphabet: Alphabet,
    phrases: &Phrases,
) -> Vec<StepData> {
    let pair = |candidate: &Candidate| (candidate.cell.index(), candidate.digit.value());
    let pairs = |candidates: &[Candidate]| candidates.iter().map(pair).collect();
    let number = |house| puzzle.layout().houses().iter().position(|other| other == house);
    let mut is_filled: Vec<bool> = puzzle.givens().values().iter().map(|&it| it != 0).collect();
    let mut data = Vec::new();
    for step in steps {
        if !SINGLES.contains(&step.technique) {
            let cells = indices(&step.cells);
            data.push(StepData {
                technique: step.technique.name(),
                reason: paragraphs(step, alphabet, phrases),
                place: pairs(&step.place),
                remove: pairs(&step.remove),
                filled: cells.iter().copied().filter(|&cell| is_filled[cell]).collect(),
                cells,
                candidates: pairs(&step.candidates),
                houses: step.houses.iter().filter_map(number).collect(),
                links: step.links.iter().map(|l| (pair(&l.from), pair(&l.to), l.strong)).collect(),
            });
        }
        step.place.iter().for_each(|placed| is_filled[placed.cell.index()] = true);
    }
    data
}

fn paragraphs(step: &Step, alphabet: Alphabet, phrases: &Phrases) -> Vec<String> {
    // The last sentence is the move, which the player words for the notes on screen.
    let reason = step.text.rfind(". ").map_or(&*step.text, |stop| &step.text[..=stop]);
    short_lines(reason, step.technique, phrases).iter().map(|it| alphabet.spell(it)).collect()
}

/// A chain is one long sentence, which on a screen becomes a line for each inference.
fn short_lines(text: &str, technique: Rung, phrases: &Phrases) -> Vec<String> {
    // A chain's clauses come in pairs: one candidate goes, so another stays.
    let (joining_phrase, clauses_in_a_line) = match technique {
        Rung::ForcingNet => ("step.then", 1),
        Rung::XChain | Rung::XyChain | Rung::Aic | Rung::SumChain | Rung::ForcingChain => {
            ("step.so", 2)
        }
        _ => return vec![text.to_owned()],
    };
    let joint = phrases.fill_verbatim(joining_phrase, &[("first", &""), ("last", &"")]);
    let mut lines = Vec::new();
    for sentence in text.split_inclusive(". ") {
        let clauses: Vec<&str> = sentence.trim().split(&joint).collect();
        if clauses.len() <= 2 || joint.trim().is_empty() {
            lines.push(sentence.trim().to_owned());
            continue;
        }
        lines.push(clauses[0].to_owned());
        for next in clauses[1..].chunks(clauses_in_a_line) {
            lines.last_mut().expect("the first clause is there").push('.');
            lines.push(phrases.fill("player.chain_step", &[("steps", &next.join(&joint))]));
        }
    }
    lines
}

#[test]
fn a_chain_has_a_line_for_each_inference() {
    let text = "If a, then b, so c, so d, so e, so f. So a, or f, or both.";
    assert_eq!(
        short_lines(text, Rung::Aic, Phrases::english()),
        ["If a, then b.", "Then c, so d.", "Then e, so f.", "So a, or f, or both."]
    );
    let text = "Suppose a. Then b, then c, then d.";
    assert_eq!(
        short_lines(text, Rung::ForcingNet, Phrases::english()),
        ["Suppose a.", "Then b.", "Then c.", "Then d."]
    );
}
