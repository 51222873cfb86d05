//! The closing report, for people.

use std::io::{self, Write};

use gridsmith_pipeline::{Ending, Report, Settings, TargetReport};

use crate::logging::has_bars;
use crate::outcome::{Outcome, counted, tell};

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let labels = report.targets.iter().map(|target| target.label.chars().count());
    let width = labels.max().unwrap_or(0).max("target".len());
    writeln!(
        out,
        "{:width$}  {:>9}  {:>7}  {:>10}  rejected",
        "target", "added", "short", "per second"
    )?;
    for target in &report.targets {
        let TargetReport { label, added, short, .. } = target;
        let (rate, rejected) = (target.per_second(), rejections(target));
        writeln!(out, "{label:width$}  {added:>9}  {short:>7}  {rate:>10.0}  {rejected}")?;
    }
    let (added, seconds) = (counted(report.added, "puzzle"), report.elapsed.as_secs_f64());
    let (rate, seed) = (report.per_second(), report.seed);
    writeln!(out, "added {added} in {seconds:.2} s, {rate:.0} a second, with seed {seed}")
}

fn rejections(target: &TargetReport) -> String {
    let reasons = target.rejections().filter(|&(_, count)| count > 0);
    let reasons: Vec<_> = reasons.map(|(why, count)| format!("{count} {}", why.phrase())).collect();
    if reasons.is_empty() { "none".to_owned() } else { reasons.join(", ") }
}

/// Warns of each target that is still short, and says why.
pub fn outcome(report: &Report, settings: &Settings) -> Outcome {
    for target in report.targets.iter().filter(|target| target.short > 0) {
        let why = match report.ending {
            _ if target.gave_up => format!(
                "no progress in {} attempts; widen the target, or raise --give-up-after",
                settings.give_up_after
            ),
            Ending::TimeLimit => "the time limit was reached".to_owned(),
            _ => "the run was interrupted".to_owned(),
        };
        let TargetReport { label, short, wanted, .. } = target;
        let message = format!("target \"{label}\" is short by {short} of {wanted}: {why}");
        if has_bars() {
            tell(format_args!("error: {message}"));
        } else {
            tracing::error!("{message}");
        }
    }
    if report.short() == 0 { Outcome::Done } else { Outcome::FellShort }
}
