//! `solve`: a solution, or how many there are.

use gridsmith_board::Puzzle;
use gridsmith_formats::JsonObject;
use gridsmith_search::{NotUnique, Solutions, count_all};

use super::{InspectArgs, verdict};
use crate::answers::AnswerFormat;
use crate::outcome::Outcome;

/// Solve each puzzle, or count its solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridsmith solve puzzles.sdm
  gridsmith solve --count 1000 drafts.txt
  gridsmith solve --format jsonl killer.ipuz

Without --count, the exit code is 1 unless every puzzle has exactly one solution.")]
pub struct Solve {
    #[command(flatten)]
    args: InspectArgs,

    /// Count the solutions, and stop at this many
    #[arg(long, value_name = "LIMIT", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Outcome> {
        // Even a count that stops at 1 should tell a unique solution from the first of several.
        let limit = self.count.unwrap_or(0).max(2);
        let print = |puzzle: &Puzzle, solutions: Solutions, out: &mut Vec<u8>| {
            if self.count.is_none() && solutions.count == 0 {
                return Err(NotUnique::NoSolution.to_string());
            }
            match self.args.format {
                AnswerFormat::Line => self.print_line(&solutions, out),
                AnswerFormat::Jsonl => self.print_record(puzzle, &solutions, out),
            }
            let is_answered = self.count.is_some() || solutions.count == 1;
            Ok(if is_answered { Outcome::Done } else { Outcome::FellShort })
        };
        self.args.answers().give(self.args.input.open()?, |boards| count_all(boards, limit), print)
    }

    fn counted(&self, solutions: &Solutions) -> Option<u64> {
        self.count.map(|limit| solutions.count.min(limit))
    }

    fn print_line(&self, solutions: &Solutions, out: &mut Vec<u8>) {
        if let Some(count) = self.counted(solutions) {
            out.extend(count.to_string().bytes());
        } else if let Some(solution) = &solutions.first {
            solution.push_text(out);
            if solutions.count > 1 {
                out.extend(b" # one of multiple solutions");
            }
        }
        out.push(b'\n');
    }

    fn print_record(&self, puzzle: &Puzzle, solutions: &Solutions, out: &mut Vec<u8>) {
        let mut record = JsonObject::new(out).puzzle(puzzle);
        if let Some(solution) = &solutions.first {
            record = record.grid("solution", solution);
        }
        record
            .field("solutions", verdict(solutions))
            .optional("count", self.counted(solutions))
            .end();
    }
}
