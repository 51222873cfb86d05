//! The command that publishes a book.

mod build;
mod files;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Book(build::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Book(args) => args.run(),
        }
    }
}
