//! Commands that read and look after a bank.

mod backup;
mod export;
mod import;
mod merge;
mod regrade;
mod release;
mod replace;
mod retire;
mod show;
mod stats;
mod verify;
mod withdraw;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Stats(stats::Stats),
    Show(show::Show),
    Export(Box<export::Export>),
    Import(import::Import),
    Release(release::Release),
    Withdraw(withdraw::Withdraw),
    Replace(replace::Replace),
    Retire(retire::Retire),
    Verify(verify::Verify),
    Regrade(regrade::Regrade),
    Backup(backup::Backup),
    Merge(merge::Merge),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Stats(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Import(command) => command.run(),
            Self::Release(command) => command.run(),
            Self::Withdraw(command) => command.run(),
            Self::Replace(command) => command.run(),
            Self::Retire(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Regrade(command) => command.run(),
            Self::Backup(command) => command.run(),
            Self::Merge(command) => command.run(),
        }
    }
}
