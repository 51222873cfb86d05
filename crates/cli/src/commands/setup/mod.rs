//! Commands that describe the command line to shells and to `man`.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print tab completions for a shell
    #[command(after_help = "Examples:
  gridsmith completions bash > ~/.local/share/bash-completion/completions/gridsmith
  gridsmith completions fish > ~/.config/fish/completions/gridsmith.fish")]
    Completions {
        /// The shell
        shell: Shell,
    },

    /// Write a manual page for each command
    #[command(after_help = "Examples:
  gridsmith man-pages --out ~/.local/share/man/man1")]
    ManPages {
        /// The folder to write them in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Self::Completions { shell } => {
                // The generator panics if it cannot write, so it gets memory to write to.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "gridsmith", &mut script);
                stdout().write_all(&script)?;
            }
            Self::ManPages { out } => std::fs::create_dir_all(&out)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &out))
                .with_context(|| format!("cannot write to {}", out.display()))?,
        }
        Ok(Outcome::Done)
    }
}
