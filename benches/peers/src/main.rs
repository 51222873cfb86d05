//! Runs gridsmith and its peers side by side. Start it with `benches/run`.

mod core_work;
mod directed;
mod modern;
mod nightly;
mod publishing;
mod rival;
mod runner;
mod scale;
mod sizes;
mod table;
mod teaching;
mod to_order;

use anyhow::{Context, Result, bail};

use crate::runner::Runner;

type Group = fn(&Runner) -> Result<()>;

const GROUPS: [(&str, Group); 9] = [
    ("nightly", nightly::measure),
    ("core", core_work::measure),
    ("order", to_order::measure),
    ("sizes", sizes::measure),
    ("modern", modern::measure),
    ("directed", directed::measure),
    ("teaching", teaching::measure),
    ("publishing", publishing::measure),
    ("scale", scale::measure),
];

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let binary = arguments.next().context("usage: benches/run [GROUP...]")?;
    let mut names: Vec<String> = arguments.collect();
    if names.is_empty() {
        // Scale takes minutes and gigabytes, so it runs only when named.
        names = GROUPS[..GROUPS.len() - 1].iter().map(|(name, _)| name.to_string()).collect();
    }
    for name in names {
        let Some((_, measure)) = GROUPS.iter().find(|(known, _)| *known == name) else {
            bail!("no group {name:?}: choose from {:?}", GROUPS.map(|(name, _)| name));
        };
        println!("\n## {name}");
        measure(&Runner::new(&binary)?)?;
    }
    Ok(())
}
