//! The grader's steps, packed for `player/src/steps.js`, and with their reasons in short paragraphs.

use std::collections::BTreeSet;

use gridsmith_board::{Digit, Puzzle};
use gridsmith_logic::{Candidate, Link, Rung, StatedRemainder, Step, Tier};
use gridsmith_phrases::Phrases;
use serde::Serialize;

use super::wording::Wording;
use super::{Playable, indices};

/// Its parts go without their names, which would be a fifth of its bytes.
#[derive(Serialize)]
pub struct StepData(
    /// The technique.
    &'static str,
    /// The reason.
    Vec<Paragraph>,
    /// The candidates to place, and those to remove.
    Vec<usize>,
    Vec<usize>,
    /// The cells that prove it, and those of them that have their digits by then.
    Vec<usize>,
    Vec<usize>,
    /// The pattern's candidates.
    Vec<usize>,
    /// The houses, by their places in the layout.
    Vec<usize>,
    /// Three numbers for each link: from, to, and 1 if it is strong.
    Vec<usize>,
    /// The marks that it reads.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    Vec<usize>,
);

#[derive(Serialize)]
#[serde(untagged)]
enum Paragraph {
    Text(String),
    /// The rule of 45, whose totals depend on the reader's digits, so that the player words it.
    Remainder {
        houses: String,
        area: Vec<usize>,
        innies: Vec<usize>,
        outies: Vec<usize>,
    },
}

/// Every step but the singles and plain readings of marks, which the player finds itself on the
/// board as it then stands.
pub fn steps_data(playable: &Playable) -> Vec<StepData> {
    let (puzzle, phrases) = (&playable.entry.puzzle, playable.labels.phrases);
    let wording = Wording::new(puzzle.layout(), playable.alphabet, phrases);
    let all = |candidates: &[Candidate]| candidates.iter().copied().map(packed).collect();
    let link = |link: &Link| [packed(link.from), packed(link.to), link.strong.into()];
    let number = |house| puzzle.layout().houses().iter().position(|other| other == house);
    let mut is_filled: Vec<bool> = puzzle.givens().values().iter().map(|&it| it != 0).collect();
    let mut data = Vec::new();
    for (step, remainders) in playable.steps.iter().zip(&playable.remainders) {
        if let Some(rung) = step.technique.rung()
            && !Rung::SINGLES.contains(&rung)
            && !is_plain_reading(step, puzzle, &is_filled)
        {
            let cells = indices(&step.cells);
            let filled = cells.iter().copied().filter(|&cell| is_filled[cell]).collect();
            data.push(StepData(
                rung.name(),
                paragraphs(step, rung, remainders, &wording, phrases),
                all(&step.place),
                all(&step.remove),
                cells,
                filled,
                all(&step.candidates),
                step.houses.iter().filter_map(number).collect(),
                step.links.iter().flat_map(link).collect(),
                step.marks.clone(),
            ));
        }
        step.place.iter().for_each(|placed| is_filled[placed.cell.index()] = true);
    }
    data
}

/// Whether a step only says what a mark, or the lack of one, allows in its last empty cell.
fn is_plain_reading(step: &Step, puzzle: &Puzzle, is_filled: &[bool]) -> bool {
    let of_marks = step.marks.iter().flat_map(|&mark| &puzzle.marks()[mark].cells);
    let cells = step.cells.iter().chain(of_marks).chain(step.remove.iter().map(|it| &it.cell));
    let empty: BTreeSet<_> = cells.filter(|cell| !is_filled[cell.index()]).collect();
    step.technique.rung() == Some(Rung::Mark) && empty.len() == 1
}

fn packed(Candidate { cell, digit }: Candidate) -> usize {
    cell.index() * Digit::MOST + digit.index()
}

fn paragraphs(
    step: &Step,
    rung: Rung,
    remainders: &[StatedRemainder],
    wording: &Wording,
    phrases: &Phrases,
) -> Vec<Paragraph> {
    let prose = |text: &str| {
        let lines = short_lines(text.trim(), rung, phrases).into_iter();
        lines.filter(|line| !line.is_empty()).map(|line| Paragraph::Text(wording.apply(&line)))
    };
    // The last sentence is the move, which the player words for the notes on screen.
    let mut rest = step.text.rfind(". ").map_or(&*step.text, |stop| &step.text[..=stop]);
    let mut paragraphs = Vec::new();
    for remainder in remainders {
        let Some((before, after)) = rest.split_once(&remainder.text) else { continue };
        paragraphs.extend(prose(before));
        paragraphs.push(Paragraph::Remainder {
            houses: wording.apply(&remainder.houses),
            area: indices(&remainder.area),
            innies: indices(&remainder.innies),
            outies: indices(&remainder.outies),
        });
        rest = after;
    }
    paragraphs.extend(prose(rest));
    paragraphs
}

/// A chain is one long sentence, which on a screen becomes a line for each inference.
fn short_lines(text: &str, technique: Rung, phrases: &Phrases) -> Vec<String> {
    // A chain's clauses come in pairs: one candidate goes, so another stays.
    let (joining_phrase, clauses_in_a_line) = match technique {
        Rung::ForcingNet => ("step.then", 1),
        chain if [Tier::Chains, Tier::Forcing].contains(&chain.tier()) => ("step.so", 2),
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
