//! Commands that grade and explain.

mod explain;
mod grade;
mod progress;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Grade(grade::Grade),
    Explain(explain::Explain),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Grade(grade) => grade.run(),
            Self::Explain(explain) => explain.run(),
        }
    }
}
