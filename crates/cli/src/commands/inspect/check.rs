//! `check`: clashes, and whether there is exactly one solution.

use gridsmith_board::{Clash, Puzzle, Symbols};
use gridsmith_search::{Solutions, count_all};
use serde::Serialize;

use super::{InspectArgs, verdict};
use crate::answers::{AnswerFormat, push_answer};
use crate::outcome::Outcome;

/// Find repeated digits, and say whether each puzzle has no, one or several solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith check puzzles.sdm
  gridsmith check --variant diagonal --format jsonl puzzles.txt
  gridsmith export --level hard | gridsmith check

The exit code is 1 unless every puzzle has exactly one solution.")]
pub struct Check {
    #[command(flatten)]
    args: InspectArgs,
}

#[derive(Serialize)]
struct Checked {
    valid: bool,
    clashes: Vec<ClashRecord>,
    solutions: &'static str,
}

/// An element of `clashes`.
#[derive(Serialize)]
struct ClashRecord {
    house: String,
    digit: u8,
    cells: Vec<usize>,
    text: String,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let print = |puzzle: &Puzzle, solutions: Solutions, out: &mut Vec<u8>| {
            let verdict = verdict(&solutions)?;
            let symbols = self.args.input.symbols.unwrap_or_default();
            // A board that has a solution has no clash.
            let clashes = if solutions.count == 0 { clashes(puzzle, symbols) } else { Vec::new() };
            match self.args.format {
                AnswerFormat::Line => print_line(&solutions, &clashes, out),
                AnswerFormat::Jsonl => {
                    let (valid, solutions) = (clashes.is_empty(), verdict);
                    push_answer(
                        out,
                        self.args.fields(puzzle),
                        Checked { valid, clashes, solutions },
                    );
                }
            }
            Ok(if solutions.count == 1 { Outcome::Done } else { Outcome::FellShort })
        };
        self.args.answers().give(
            self.args.input.open_boards()?,
            |puzzles| count_all(puzzles, 2),
            print,
        )
    }
}

fn print_line(solutions: &Solutions, clashes: &[ClashRecord], out: &mut Vec<u8>) {
    let line = match solutions.count {
        1 => "valid, unique solution\n",
        2.. => "valid, multiple solutions\n",
        0 if clashes.is_empty() => "valid, no solution\n",
        0 => {
            let texts: Vec<&str> = clashes.iter().map(|clash| clash.text.as_str()).collect();
            &format!("invalid, no solution: {}\n", texts.join("; "))
        }
    };
    out.extend_from_slice(line.as_bytes());
}

fn clashes(puzzle: &Puzzle, symbols: Symbols) -> Vec<ClashRecord> {
    let describe = |clash: Clash| ClashRecord {
        text: clash.describe(puzzle, symbols),
        house: clash.place.name(puzzle),
        digit: clash.digit.value(),
        cells: clash.cells.iter().map(|cell| cell.index()).collect(),
    };
    puzzle.clashes().into_iter().map(describe).collect()
}
